package mazefile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// mostSymbols is how many different ones a map is likely to have. A table or prose has more.
const mostSymbols = 16

// alphabet says how a form's symbols are read: each of from as the one of to in its place.
type alphabet struct {
	from, to string
	// wanted lists the symbols for a message.
	wanted string
}

// textRow is a row of a map, with the number of its line in the file.
type textRow struct {
	text string
	line int
}

func numbered(lines []string, first int) []textRow {
	return lists.Make(len(lines), func(i int) textRow { return textRow{lines[i], first + i} })
}

// translate reads rows as a grid, and fills out the short ones with a symbol.
func (r *reading) translate(a alphabet, rows []textRow, filler byte) (grid, error) {
	width := 0
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row.text))
	}
	if width == 0 {
		return nil, errNoMap
	}
	if len(rows) > tiles.MaxSide {
		return nil, errorf(rows[tiles.MaxSide].line, "this row is past the limit of %d tiles a side", tiles.MaxSide)
	}
	if err := checkSize(rows[0].line, width, len(rows)); err != nil {
		return nil, err
	}
	g, meanings := newGrid(width, len(rows), filler), r.askAlphabet(a, rows)
	for y, row := range rows {
		for x, symbol := range []rune(row.text) {
			g[y][x] = meanings[symbol]
			if g[y][x] == 0 {
				return nil, Choice{named(Symbol, string(symbol)), floor}.errorf(row.line, "unknown map symbol %q at [%d, %d]; want one of: %s", string(symbol), x, y, a.wanted)
			}
		}
	}
	return g, nil
}

// askAlphabet assumes nothing of a symbol that the form does not have, since it may be a slip.
func (r *reading) askAlphabet(a alphabet, rows []textRow) map[rune]byte {
	counts, meanings := map[rune]int{}, map[rune]byte{}
	for _, row := range rows {
		for _, symbol := range row.text {
			counts[symbol]++
		}
	}
	for i, symbol := range []rune(a.from) {
		meanings[symbol] = a.to[i]
	}
	if len(counts) > mostSymbols {
		return meanings
	}
	for _, symbol := range slices.Sorted(maps.Keys(counts)) {
		usual := kindShown(meanings[symbol])
		// Sokoban has symbols for two things at once.
		if usual == "" && meanings[symbol] != 0 {
			continue
		}
		// Many draw walls with an X.
		basis := Settled.or(Custom, usual == trap && symbol != 'H' && counts['#'] == 0).or(Guess, usual == "")
		taken := r.ask(Assumption{named(Symbol, string(symbol)), usual, counted(counts[symbol], "cell"), kindOptions, basis})
		if taken != usual {
			meanings[symbol] = taken.symbol()
		}
	}
	return meanings
}

// kindShown is the kind that a grid's symbol stands for, or "".
func kindShown(symbol byte) Option {
	if strings.IndexByte(bareSymbols, symbol) >= 0 {
		symbol = strings.ToUpper(string(symbol))[0]
	}
	kind, _ := lists.Find(kindOptions, func(kind Option) bool { return kind.symbol() == symbol })
	return kind
}

// usage is how a sheet uses one of its symbols.
type usage struct {
	name string
	// edge counts those of its cells that are in the border.
	cells, edge int
}

// usualKind is what a sheet's symbol means wherever it is used, or "".
func usualKind(name string) Option {
	switch {
	case name == "1", name == "█":
		return wall
	case name == "0", name == "":
		return floor
	case len(name) == 1 && strings.Contains(bareSymbols, name):
		return kindShown(name[0])
	case len(name) > 1:
		return Option(kindCalled(strings.ToLower(name)))
	}
	return ""
}

// askSheet reads a sheet's symbols, which come in the order of their names. Of those with no usual
// meaning, one that stands alone is an end that is missing, and one is wall if nothing else is.
func (r *reading) askSheet(used []usage) map[string]byte {
	kinds := map[string]Option{}
	for _, u := range used {
		kinds[u.name] = cmp.Or(r.choices[named(Symbol, u.name)], r.usualInSheet(u.name))
	}
	lacks := func(kind Option) bool { return !slices.Contains(slices.Collect(maps.Values(kinds)), kind) }
	if name, found := r.likeliestWall(used, kinds); found && lacks(wall) {
		kinds[name] = wall
	}
	meanings := map[string]byte{}
	for _, u := range used {
		for _, end := range []Option{start, goal} {
			if kinds[u.name] == "" && u.cells == 1 && lacks(end) {
				kinds[u.name] = end
			}
		}
		basis := Guess
		if kind := kinds[u.name]; kind != "" && kind == usualKind(u.name) {
			basis = Settled.or(Custom, strings.ContainsAny(u.name, "01X"))
		}
		taken := r.ask(Assumption{named(Symbol, u.name), cmp.Or(kinds[u.name], floor), counted(u.cells, "cell"), kindOptions, basis})
		meanings[u.name] = taken.symbol()
	}
	return meanings
}

func (r *reading) usualInSheet(name string) Option {
	switch name {
	case "1":
		return r.opposite(Subject{Symbol, "0"}, wall)
	case "0":
		return r.opposite(Subject{Symbol, "1"}, floor)
	}
	return usualKind(name)
}

// likeliestWall is an X, or else the unknown symbol that has most of the border.
func (r *reading) likeliestWall(used []usage, kinds map[string]Option) (name string, found bool) {
	most := -1
	for _, u := range used {
		_, chosen := r.choices[named(Symbol, u.name)]
		switch {
		case chosen || u.cells == 1:
		case u.name == "X":
			return u.name, true
		case kinds[u.name] == "" && u.edge > most:
			name, most = u.name, u.edge
		}
	}
	return name, most >= 0
}
