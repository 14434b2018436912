package tiles

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"vivarium/world"
)

func (w *sight) Describe(symbols []float64) string { return w.DescribeWithout(symbols, nil) }

// DescribeWithout leaves out the extras whose symbols are all ignored.
func (w *sight) DescribeWithout(symbols []float64, ignored []bool) string {
	words, first := w.describePlace(symbols)+w.tellApart(symbols), len(w.around)+1
	for e, values := range w.eachExtra(symbols) {
		heeded := len(ignored) < first+len(values) || slices.Contains(ignored[first:][:len(values)], false)
		if more := e.describe(values); more != "" && heeded {
			words += ", " + more
		}
		first += len(values)
	}
	return words
}

// tellApart says which of several tiles with one name her senses are of.
func (w *sight) tellApart(symbols []float64) string {
	mark, alike := int(symbols[len(w.around)]), 0
	if mark == markPlain || w.senses == Underfoot {
		return ""
	}
	name := w.describePlace(symbols)
	for _, t := range w.tiles {
		if mark > 0 && (t.canShow(mark) || t.Title() == name) || mark < 0 && t.canShow(mark) && t.nameShowing(mark) == name {
			alike += t.copies
		}
	}
	switch {
	case alike < 2:
		return ""
	case w.senses == Place:
		return fmt.Sprintf(" at %v,%v", symbols[0], symbols[1])
	}
	return " (" + w.describeAround(symbols) + ")"
}

// describeAround names what local senses give. Only a list tells a door or a lever from a gap.
func (w *sight) describeAround(symbols []float64) string {
	if w.spec.Heading || slices.Contains(symbols[:4], sideLever) || slices.Contains(symbols[:4], sideDoor) {
		return w.listSides(symbols)
	}
	return describeSides(symbols[:4])
}

func (w *sight) Read(symbols []float64) (readings []world.Reading) {
	switch w.senses {
	case Place:
		readings = []world.Reading{{Name: "place", Help: "Which tile she is on.", Value: fmt.Sprintf("%v,%v", symbols[0], symbols[1])}}
	case Local:
		for side, name := range w.around {
			readings = append(readings, world.Reading{
				Name: strings.TrimPrefix(name, "wall "), Help: "What is next to her on that side.", Value: wordAt(sideNames, symbols[side]),
				Idle: symbols[side] == sideOpen,
			})
		}
	}
	mark := world.Reading{Name: "mark", Help: "What is underfoot.", Value: "plain floor", Idle: symbols[len(w.around)] == markPlain}
	if !mark.Idle {
		mark.Value = w.describePlace(symbols)
	}
	readings = append(readings, mark)
	for e, values := range w.eachExtra(symbols) {
		if e.read != nil {
			readings = append(readings, e.read(values)...)
			continue
		}
		news := e.describe(values)
		readings = append(readings, world.Reading{Name: e.name, Help: e.help, Value: cmp.Or(news, "nothing"), Idle: news == ""})
	}
	return readings
}

var sideNames = []string{sideOpen: "open", sideWall: "a wall", sideDoor: "a door", sideLever: "a lever"}

func (w *sight) eachExtra(symbols []float64) iter.Seq2[*extra, []float64] {
	return func(yield func(*extra, []float64) bool) {
		for i, rest := 0, symbols[len(w.around)+1:]; i < len(w.extras) && yield(&w.extras[i], rest[:w.extras[i].size()]); i++ {
			rest = rest[w.extras[i].size():]
		}
	}
}

func (w *sight) describePlace(symbols []float64) string {
	switch mark := int(symbols[len(w.around)]); {
	case mark < markPlain && mark >= markCrumb:
		return w.describeShared(symbols, mark)
	case mark != markPlain:
		return w.describeOwn(mark)
	case w.senses == Underfoot:
		return "plain floor"
	case w.senses == Local:
		return w.describeAround(symbols)
	}
	t, noun := w.Tile(int(symbols[0]), int(symbols[1])), "tile"
	switch {
	case t.is(start) && len(w.starts) == 1:
		return t.Title()
	case t.is(bare):
		noun = cmp.Or(t.Name, noun)
	}
	return fmt.Sprintf("%s %v,%v", noun, symbols[0], symbols[1])
}

// sharedMarkNames is what the marks below markPlain are called where no tile
// gives them a name.
var sharedMarkNames = [...]string{-markTrap: "a trap", -markCheese: "the cheese", -markWater: "the water", -markCrumb: "a crumb"}

// describeShared names a goal, trap or crumb. All of one kind show the same
// mark, so it names each one that her other senses do not rule out.
func (w *sight) describeShared(symbols []float64, mark int) string {
	var names []string
	add := func(names []string, t *Tile) []string {
		if t.onMap && t.canShow(mark) && !slices.Contains(names, t.nameShowing(mark)) {
			return append(names, t.nameShowing(mark))
		}
		return names
	}
	for i := range w.tiles {
		names = add(names, w.tiles[i])
	}
	if len(names) > 1 {
		var there []string
		for _, at := range w.AppendPlaces(nil, symbols) {
			there = add(there, w.Tile(int(at.X), int(at.Y)))
		}
		// She may remember a place that an edit has changed.
		if len(there) > 0 {
			names = there
		}
	}
	return cmp.Or(strings.Join(names, " or "), sharedMarkNames[-mark])
}

// nameShowing is what a goal, trap or crumb is called while it shows a mark.
func (t *Tile) nameShowing(mark int) string {
	unpaid := t.is(goal) && mark == markTrap
	switch {
	case t.Name == "" && (unpaid || !t.is(goal)):
		return sharedMarkNames[-mark]
	case unpaid:
		return t.Name + " (a trap)"
	}
	return t.Title()
}

// describeOwn names a mark that is made from a tile's map symbol.
func (b *board) describeOwn(mark int) string {
	for _, t := range slices.Backward(b.tiles) {
		switch {
		case int(t.Rune) != mark%perFace:
		case t.part.describe != nil:
			return t.Title() + t.part.describe(t, mark/perFace)
		default:
			return t.Title()
		}
	}
	return "a mark that is gone"
}

// listSides names what is on each side that is not open.
func (w *sight) listSides(symbols []float64) string {
	var sides []string
	for side, name := range w.around {
		if symbols[side] != sideOpen {
			sides = append(sides, wordAt(sideNames, symbols[side])+strings.TrimPrefix(name, "wall"))
		}
	}
	return cmp.Or(strings.Join(sides, " and "), "open floor")
}

func describeSides(sides []float64) string {
	var open []string
	for side, seen := range sides {
		if seen != sideWall {
			open = append(open, world.Compass[side].Name)
		}
	}
	switch len(open) {
	case 0:
		return "a closed cell"
	case 1:
		return "a dead end open " + open[0]
	case 2:
		return "a passage " + strings.Join(open, "–")
	case 3:
		return "a fork walled " + world.Compass[slices.Index(sides, sideWall)].Name
	}
	return "open floor"
}
