package tiles

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"
)

// Clause implements world.Sight.
func (w *sight) Clause(symbol int, value float64) string {
	switch {
	case symbol == len(w.around):
		return w.markClause(int(value))
	case symbol > len(w.around):
		return w.extraClause(symbol-len(w.around)-1, value)
	case w.senses == Place:
		return fmt.Sprintf("she is in %s %v", [...]string{"column", "row"}[symbol], value)
	case value == sideOpen:
		return "the way " + w.viewpoint().beside[symbol] + " is open"
	}
	return besideClause(cmp.Or(wordAt(sideNames, value), "something"), w.viewpoint().beside[symbol])
}

func besideClause(thing, way string) string {
	if way == "behind" {
		return thing + " is just behind her"
	}
	return thing + " is just " + way + " of her"
}

func (w *sight) markClause(mark int) string {
	switch {
	case mark == markPlain || mark < markCrumb:
		return "she is on plain floor"
	case mark < markPlain:
		return "she is on " + sharedMarkNames[-mark]
	case slices.ContainsFunc(w.tiles, func(t *Tile) bool { return int(t.Rune) == mark%perFace && !t.is(lettered) }):
		return "she is on " + w.describeOwn(mark)
	}
	return "the mark underfoot is " + symbolOf(mark%perFace)
}

// symbolOf is the map symbol of a number, which may come from any brain file.
func symbolOf(number int) string {
	if !unicode.IsGraphic(rune(number)) {
		return "?"
	}
	return string(rune(number))
}

func (w *sight) extraClause(symbol int, value float64) string {
	extras := w.extras
	for symbol >= extras[0].size() {
		symbol, extras = symbol-extras[0].size(), extras[1:]
	}
	if extras[0].clause == nil {
		return fmt.Sprintf("%s is %v", extras[0].name, value)
	}
	return extras[0].clause(symbol, value)
}

// noneOr is the clause of a single value, for which 0 means that nothing is there.
func noneOr(none string, some func(value float64) string) func(int, float64) string {
	return func(_ int, value float64) string {
		if value == 0 {
			return none
		}
		return some(value)
	}
}

// states is how to say that a part's name does not hold, and that it does. Each has %s for its title.
type states [2]string

var offOrOn = states{"%s is off", "%s is on"}

// factClause says that a name of a When holds, or that it does not.
func (w *World) factClause(fact int, holds bool) string {
	if w.facts.isGesture(fact) {
		return w.facts.gestureClause(fact, holds)
	}
	for _, t := range w.tiles {
		// A nest's own fact comes before those of its wants.
		face := fact - t.fact - count(t.is(signal))
		switch {
		case face >= 0 && face < len(t.Faces) && t.is(signal):
			return t.called + [...]string{" does not want ", " wants "}[count(holds)] + t.Faces[face]
		case face >= 0 && face < len(t.Faces):
			return t.called + [...]string{" does not show ", " shows "}[count(holds)] + t.Faces[face]
		case t.fact == fact:
			return fmt.Sprintf(cmp.Or(t.part.states, offOrOn)[count(holds)], t.called)
		}
	}
	return ""
}
