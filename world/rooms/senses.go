package rooms

import (
	"fmt"

	"vivarium/world"
)

// The marks of the paper's Appendix A, and one for a dead end. Marks of their
// own for look-alike rooms follow.
const (
	markStart = iota
	markA
	markAlike
	markB
	markGoal
	markDeadEnd
	firstOwnMark
)

var markNames = [firstOwnMark]string{"Start", "room A", "room M", "room B", "the cheese", "a dead end"}

func (w *World) mark(at world.Point) int {
	switch room := int(at.X); {
	case at.Y != 0:
		return markDeadEnd
	case room == Start:
		return markStart
	case room == A:
		return markA
	case room == w.B():
		return markB
	case room == w.Goal():
		return markGoal
	default:
		return markAlike
	}
}

// ownMarks counts those that the look-alike rooms take in turn, in place of markAlike.
func (w *World) ownMarks() int {
	switch alike := w.B() - (A + 1); {
	case w.marked:
		return alike
	case w.looks > 1:
		return min(w.looks, alike)
	}
	return 0
}

// Smell gives each mark an odour. The goal's grows along the chain.
func (w *World) Smell(body *world.Body, _ int, odours []float64) float64 {
	clear(odours)
	odours[w.mark(body.At)] = world.OdourPeak
	if body.At.Y != 0 {
		return 0
	}
	return world.OdourPeak * body.At.X / float64(w.Goal())
}

// sight is the room's mark. Every room shows all its doors, so they are not
// worth a sense.
type sight struct{ *World }

func (sight) Name() string { return "mark" }

func (sight) Symbols() []string { return []string{"room"} }

func (w sight) Look(body *world.Body, symbols []float64) {
	mark := w.mark(body.At)
	if own := w.ownMarks(); mark == markAlike && own > 0 {
		mark = firstOwnMark + (int(body.At.X)-(A+1))%own
	}
	symbols[0] = float64(mark)
}

func (sight) Describe(symbols []float64) string {
	mark := max(int(symbols[0]), 0)
	if mark < firstOwnMark {
		return markNames[mark]
	}
	return fmt.Sprintf("room M%d", mark-firstOwnMark+1)
}

func (w sight) Clause(_ int, value float64) string {
	if value == markStart || value == markGoal {
		return "she is at " + w.Describe([]float64{value})
	}
	return "she is in " + w.Describe([]float64{value})
}

func (w sight) Read(symbols []float64) []world.Reading {
	return []world.Reading{{Name: "room", Help: "The mark of the room that she is in.", Value: w.Describe(symbols)}}
}

func (w sight) AppendPlaces(places []world.Point, symbols []float64) []world.Point {
	var seen [1]float64
	for room := range w.Goal() + 1 {
		body := world.Body{At: world.Point{X: float64(room)}}
		w.Look(&body, seen[:])
		if seen[0] == symbols[0] {
			places = append(places, body.At)
		}
	}
	return places
}
