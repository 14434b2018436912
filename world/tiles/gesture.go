package tiles

import (
	"slices"

	"vivarium/world"
)

// Gesture is a move that leaves her where she is. It has an event of its name, and a
// fact that holds for one tick after it.
type Gesture string

// Choices lists the gestures that there are.
func (Gesture) Choices() []string { return []string{"sit", "spin", "beg"} }

// gestureDone says that each has been made.
var gestureDone = map[Gesture]string{"sit": "sat", "spin": "spun", "beg": "begged"}

// wireGestures gives them the first signals after never, and the first events after the usual ones.
func (w *World) wireGestures() error {
	for _, gesture := range w.spec.Gestures {
		if w.facts.number(string(gesture)) >= 0 {
			return world.Faultf("world.gestures", "%q is in the list twice, or is already the name of a key, switch or face", gesture)
		}
		fact := w.facts.add(string(gesture))
		w.facts.gestures = append(w.facts.gestures, fact)
		w.event(string(gesture))
		w.at(timing, func(k *tick) { k.set(fact, k.pressed.Has(fact)) })
	}
	return nil
}

func (f *facts) isGesture(fact int) bool { return slices.Contains(f.gestures, fact) }

// gesture makes one of the world's, by its index. To a feeder that is on it, that is a press.
func (k *tick) gesture(body *world.Body, index int) {
	body.Events |= k.offer.EventNamed(string(k.spec.Gestures[index]))
	k.gestured = true
	k.press(k.facts.gestures[index])
}

// gestureClause says that a gesture's fact holds, or does not.
func (f *facts) gestureClause(fact int, holds bool) string {
	return [...]string{"she has not just ", "she has just "}[count(holds)] + gestureDone[Gesture(f.names[fact])]
}

// gestureMoves lists the moves of them all, and of those that something heeds with no blast before.
func (w *World) gestureMoves() (all, unprompted []world.Move) {
	for index, fact := range w.facts.gestures {
		heeds := func(c clause) bool {
			return slices.Contains(c, term{fact, true}) && !slices.ContainsFunc(c, w.facts.isAnswer)
		}
		move := w.firstGesture + world.Move(index)
		all = append(all, move)
		if slices.ContainsFunc(w.tiles, func(t *Tile) bool { return t.On == w.facts.names[fact] || slices.ContainsFunc(t.when, heeds) }) {
			unprompted = append(unprompted, move)
		}
	}
	return all, unprompted
}
