package tiles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"vivarium/world/tiles"
)

// shelf is what a look's stock may depend on.
type shelf struct {
	kind   tiles.Kind
	legend []tiles.Entry
	// variantsOf lists what the palette offers for another part.
	variantsOf func(tiles.Kind) []variant
}

// variants lists the level's own entries for a part, and then the stock that it lacks.
func (l *look) variants(legend []tiles.Entry) []variant {
	var all []variant
	for i, entry := range legend {
		alias := strings.Contains(" sgx", entry.Symbol) && entry.Slip == 0 && len(all) > 0
		if lookOf(&entry) == l && !alias && !isUnderstudy(legend, i) {
			all = append(all, variant{Entry: entry})
		}
	}
	own, stock := len(all), []variant{{}}
	if l.stock != nil {
		stock = l.stock(shelf{l.kind, legend, func(kind tiles.Kind) []variant { return lookOfKind(kind).variants(legend) }})
	} else if l.named {
		stock = another(tiles.Entry{})(shelf{kind: l.kind, legend: legend})
	}
	for _, offered := range stock {
		offered.Kind, offered.Symbol = l.kind, cmp.Or(offered.Symbol, l.kind.Part().Symbol)
		if !slices.ContainsFunc(all[:own], func(v variant) bool { return alike(v.Entry, offered.Entry) }) {
			all = append(all, offered)
		}
	}
	return all
}

// only is a stock that is the same in every level.
func only(entries ...tiles.Entry) func(shelf) []variant {
	return func(shelf) (stock []variant) {
		for _, entry := range entries {
			stock = append(stock, variant{Entry: entry})
		}
		return stock
	}
}

// another is a stock of one more entry, under a name of its own. It works when the
// first of some kinds that the level has does.
func another(fresh tiles.Entry, follows ...tiles.Kind) func(shelf) []variant {
	return func(s shelf) []variant {
		entry := fresh
		entry.Kind = s.kind
		for n := 2; slices.ContainsFunc(s.legend, func(own tiles.Entry) bool { return own.FactName() == entry.FactName() }); n++ {
			entry.Name = string(s.kind) + " " + strconv.Itoa(n)
		}
		for _, leader := range follows {
			if i := slices.IndexFunc(s.legend, func(own tiles.Entry) bool { return own.Kind == leader }); i >= 0 && entry.When == nil {
				entry.When = []string{s.legend[i].FactName()}
			}
		}
		return []variant{{Entry: entry}}
	}
}

var eachWay = only(
	tiles.Entry{Symbol: ">", Toward: "east"}, tiles.Entry{Symbol: "v", Toward: "south"},
	tiles.Entry{Symbol: "<", Toward: "west"}, tiles.Entry{Symbol: "^", Toward: "north"},
)

var beacons = another(tiles.Entry{}, tiles.Timer, tiles.Plate)

var keys = only(tiles.Entry{Name: "gold key"}, tiles.Entry{Symbol: "r", Name: "red key"}, tiles.Entry{Symbol: "b", Name: "blue key"})

var teleporters = only(tiles.Entry{Name: "purple teleporter"}, tiles.Entry{Symbol: "Q", Name: "green teleporter"}, tiles.Entry{Symbol: "U", Name: "red teleporter"})

// tiedTo is an entry whose condition names another's fact.
func tiedTo(other variant, symbol, when string) variant {
	return variant{tiles.Entry{Symbol: symbol, When: []string{when}}, []tiles.Entry{other.Entry}}
}

func doors(s shelf) (stock []variant) {
	for _, key := range s.variantsOf(tiles.Key) {
		stock = append(stock, tiedTo(key, strings.Replace(strings.ToUpper(key.Symbol), "K", "D", 1), key.FactName()))
	}
	for _, lever := range s.variantsOf(tiles.Switch) {
		stock = append(stock, tiedTo(lever, "+", lever.FactName()), tiedTo(lever, "-", "not "+lever.FactName()))
	}
	plates := s.variantsOf(tiles.Plate)
	// The last plate on offer is a new one, which is of use only as the first.
	for _, plate := range plates[:max(len(plates)-1, 1)] {
		stock = append(stock, tiedTo(plate, "P", plate.FactName()))
	}
	return stock
}

func signGoals(s shelf) (stock []variant) {
	for _, sign := range s.variantsOf(tiles.Sign) {
		for _, face := range slices.Compact(slices.Sorted(slices.Values(sign.Shows))) {
			stock = append(stock, tiedTo(sign, strings.ToUpper(string([]rune(face + "G")[0])), face))
		}
	}
	return stock
}

func marks(s shelf) (stock []variant) {
	for mark := 1; mark <= 5; mark++ {
		if symbol := strconv.Itoa(mark); !claims(s.legend, symbol) {
			stock = append(stock, variant{Entry: tiles.Entry{Symbol: symbol}})
		}
	}
	if len(stock) == 0 {
		return []variant{{}}
	}
	return stock
}
