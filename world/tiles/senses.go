package tiles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"vivarium/world"
)

// sight gives where she is, then the mark underfoot, and then her extras.
type sight struct {
	*World
	name   string
	senses Senses
	// sees says that she has Sight, which is among her extras.
	sees bool
	// around names the symbols before the mark.
	around []string
	extras []extra
}

var choicesOfSenses = []string{string(Place), string(Local), string(Underfoot)}

func (w *World) offerSights() error {
	usual, fault := w.compose(w.spec.Senses, "")
	if fault != nil {
		fault.Key = []string{"world", "senses"}
		return fault
	}
	w.offer.Sights = []world.Sight{usual}
	// A layout that lasts one trial makes the others only if it is asked for them.
	for _, senses := range choicesOfSenses[:len(choicesOfSenses)*count(!w.offer.Draws.Anew())] {
		if other, _ := w.compose(w.spec.Senses, senses); other.name != usual.name {
			w.offer.Sights = append(w.offer.Sights, other)
		}
	}
	w.offer.Compose = func(words string) (world.Sight, *world.Fault) { return w.compose(w.spec.Senses, words) }
	return nil
}

// compose makes a creature's senses from the world's words for them and then her own.
func (w *World) compose(worlds Senses, own string) (*sight, *world.Fault) {
	s := &sight{World: w, senses: Place}
	changes := s.choose(string(worlds))
	changes = append(changes, s.choose(own)...)
	all := s.offered()
	for _, change := range changes {
		name, taken := strings.CutPrefix(change, "not ")
		index := slices.IndexFunc(all, func(e extra) bool { return strings.EqualFold(e.name, strings.TrimSpace(name)) })
		if index >= 0 {
			all[index].usual = !taken
			continue
		}
		if slices.ContainsFunc(w.layouts.senses, func(other string) bool { return strings.EqualFold(other, strings.TrimSpace(name)) }) {
			// Another map of the list has it.
			continue
		}
		fault := &world.Fault{Cause: fmt.Sprintf("unknown sense %q", name), Word: name, Known: slices.Clone(choicesOfSenses)}
		for _, e := range all {
			fault.Known = append(fault.Known, e.name)
		}
		return nil, fault
	}
	s.name, s.extras = cmp.Or(own, string(s.senses)), slices.DeleteFunc(all, func(e extra) bool { return !e.usual })
	if own == "" && s.sees {
		s.name += " + " + string(Sight)
	}
	switch {
	case s.senses == Place:
		s.around = []string{"x", "y"}
	case s.senses == Local && w.spec.Heading:
		s.around = []string{"wall ahead", "wall left", "wall right"}
	case s.senses == Local:
		s.around = []string{"wall north", "wall south", "wall east", "wall west"}
	}
	return s, nil
}

// choose takes her chief senses from some words, in place of those before if they
// name any, and returns the other words.
func (w *sight) choose(words string) (changes []string) {
	var base Senses
	var sees, blind bool
	for word := range strings.SplitSeq(strings.ToLower(words), "+") {
		word = strings.TrimSpace(word)
		name, taken := strings.CutPrefix(word, "not ")
		switch {
		case slices.Contains(choicesOfSenses, word):
			base = Senses(word)
		case Senses(strings.TrimSpace(name)) == Sight && w.offersSight():
			sees, blind = !taken, taken
		case word != "":
			changes = append(changes, word)
		}
	}
	if base != "" || sees {
		w.senses, w.sees = cmp.Or(base, Underfoot), sees
	}
	w.sees = w.sees && !blind
	return changes
}

// offersSight is false where the level has given that name to something of its own.
func (w *World) offersSight() bool {
	return !slices.ContainsFunc(w.facts.names, func(name string) bool { return strings.EqualFold(name, string(Sight)) })
}

func (w *sight) Name() string { return w.name }

func (w *sight) Symbols() []string {
	symbols := append(slices.Clone(w.around), "mark")
	for _, e := range w.extras {
		if symbols = append(symbols, e.symbols...); len(e.symbols) == 0 {
			symbols = append(symbols, e.name)
		}
	}
	return symbols
}

// What a creature sees underfoot. Any other tile shows its map symbol, plus
// perFace for each step of its state, so that edits elsewhere never change it.
const (
	markPlain = -iota
	markTrap
	markCheese
	markWater
	markCrumb

	perFace = unicode.MaxRune + 1
)

// mark is that of its floor where it shows none. A floor that is only there to be sensed also shows through a look that never changes.
func (t *Tile) mark(facts world.Facts, rewarded bool) (mark int) {
	switch {
	case t.part.mark != nil:
		mark = t.part.mark(t, facts, rewarded)
	case t.is(bare | loose), t.floor != nil && t.floor.is(lettered):
	default:
		mark = t.ownMark(0)
	}
	if mark == markPlain && t.floor != nil {
		return t.floor.ownMark(0)
	}
	return mark
}

// ownMark is one of the looks of a tile that shows its map symbol.
func (t *Tile) ownMark(look int) int { return int(t.Rune) + perFace*look }

// openMark is what a goal shows while its When holds.
func (t *Tile) openMark() int { return t.part.mark(&Tile{}, world.Facts{}, true) }

// canShow reports whether the tile has this mark in some trial.
func (t *Tile) canShow(mark int) bool {
	switch {
	case mark > 0:
		return t.mark(world.Facts{}, false)%perFace == mark%perFace
	case t.is(goal) && len(t.when) > 0:
		return mark == markTrap || mark == t.openMark()
	}
	return mark == t.mark(world.Facts{}, false) || mark == t.mark(world.Facts{}, true)
}

func (w *sight) Look(body *world.Body, symbols []float64) {
	cell := w.cell(body.At)
	w.lookAround(cell, body.Facing%4, symbols)
	symbols[len(w.around)] = float64(w.tile(cell).mark(body.Facts(), len(body.Reward) > 0 && body.Reward[hunger] != 0))
	for e, values := range w.eachExtra(symbols) {
		e.look(body, values)
	}
}

// What local senses give for each side. A door looks the same locked or not.
const (
	sideOpen = iota
	sideWall
	sideDoor
	sideLever
)

// side takes a solid part that answers her touch for a lever, and one that not all moves pass for a door.
func (p *Part) side() int {
	switch {
	case p.traits&solid != 0 && p.touch != nil:
		return sideLever
	case p.traits&solid != 0:
		return sideWall
	}
	return sideDoor * count(p.passes != nil)
}

// lookAround fills in the symbols before the mark.
func (w *sight) lookAround(cell int, facing world.Move, symbols []float64) {
	x, y := cell%w.width, cell/w.width
	switch w.senses {
	case Place:
		symbols[0], symbols[1] = float64(x), float64(y)
	case Local:
		ways := w.waysAround(facing)
		for side, way := range ways[:len(w.around)] {
			heading := world.Compass[way].Heading
			symbols[side] = float64(w.Tile(x+int(heading.X), y+int(heading.Y)).side)
		}
	}
}

func (w *sight) AppendPlaces(places []world.Point, symbols []float64) []world.Point {
	if w.senses == Place {
		at := world.Point{X: symbols[0], Y: symbols[1]}
		// What she saw there in another layout has no place in this one.
		if w.sees && (w.Tile(int(at.X), int(at.Y)).is(solid) || !w.couldGive(w.cell(at), symbols)) {
			return places
		}
		return append(places, at)
	}
	for cell := range w.cells {
		if t := w.tile(cell); !t.is(solid) && t.canShow(int(symbols[len(w.around)])) && w.couldGive(cell, symbols) {
			places = append(places, w.point(cell))
		}
	}
	return places
}

// couldGive reports whether a cell may give some symbols, the mark aside, to one who faces some way.
func (w *sight) couldGive(cell int, symbols []float64) bool {
	var seen [4]float64
	last := len(w.around)
	for facing := range world.Move(1 + 3*count(w.spec.Heading)) {
		w.lookAround(cell, facing, seen[:])
		if slices.Equal(seen[:last], symbols[:last]) && w.extrasAllow(cell, facing, symbols) {
			return true
		}
	}
	return false
}

func (w *sight) extrasAllow(cell int, facing world.Move, symbols []float64) bool {
	for e, values := range w.eachExtra(symbols) {
		if e.allows != nil && !e.allows(cell, facing, values) {
			return false
		}
	}
	return true
}

// Bases implements world.Sensory.
func (w *World) Bases() []string { return choicesOfSenses }

// SensesFor implements world.Sensory.
func (w *World) SensesFor(worlds, own string) (base string, senses []world.Sense) {
	sight, fault := w.compose(Senses(worlds), own)
	if fault != nil {
		sight, _ = w.compose("", "")
	}
	for _, e := range sight.offered() {
		has := slices.ContainsFunc(sight.extras, func(own extra) bool { return own.name == e.name })
		senses = append(senses, world.Sense{Name: strings.ToLower(e.name), Help: e.help, Has: has})
	}
	return string(sight.senses), senses
}
