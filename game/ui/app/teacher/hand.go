package teacher

import (
	"slices"
	"time"

	"vivarium/game/kinds"
	"vivarium/game/ui/input"
	"vivarium/world"
)

const (
	// together is how long an arrow waits for a second to make a diagonal.
	together = 70 * time.Millisecond
	mostTaps = 256
)

// hand is the override keys: those held, and taps that no tick has taken yet.
type hand struct {
	held []input.Key
	taps []world.Move
	// open is how much longer the last tap may become a diagonal.
	open time.Duration
	// standing is a move that goes on until the next, as if its key were held.
	standing *world.Move
}

// steering is the moves that a world offers, and the keys that make them.
type steering struct {
	*world.Offer
	kinds.Controls
	keys input.KeySet
}

// moveOf returns the move that a key makes.
func (way steering) moveOf(key input.Key) (world.Move, bool) { return way.keys.Move(key, way.Offer) }

// move is what the held keys ask for: the latest, or the diagonal of the last two.
func (h *hand) move(way steering) (move world.Move, diagonal, ok bool) {
	count := len(h.held)
	if count == 0 {
		return world.Wait, false, false
	}
	if count > 1 {
		first, second := slices.Index(way.keys.Steer, h.held[count-2]), slices.Index(way.keys.Steer, h.held[count-1])
		if first >= 0 && second >= 0 {
			if move, ok := way.MoveToward(input.Headings[first].Add(input.Headings[second])); ok {
				return move, true, true
			}
		}
	}
	move, ok = way.moveOf(h.held[count-1])
	return move, false, ok
}

// press takes a key that moveOf knows.
func (h *hand) press(key input.Key, way steering) {
	h.lift(key)
	h.held = append(h.held, key)
	move, diagonal, _ := h.move(way)
	if diagonal && h.open > 0 && len(h.taps) > 0 {
		h.taps[len(h.taps)-1] = move
	} else {
		h.tap(move)
	}
	h.open = 0
	if !diagonal && move != world.Wait && way.Diagonals {
		h.open = together
	}
}

func (h *hand) tap(move world.Move) {
	if len(h.taps) < mostTaps {
		h.taps = append(h.taps, move)
	}
}

func (h *hand) lift(key input.Key) {
	if i := slices.Index(h.held, key); i >= 0 {
		h.held, h.open = slices.Delete(h.held, i, i+1), 0
	}
}

// take returns the override for the next tick.
func (h *hand) take(way steering) (world.Move, bool) {
	if len(h.taps) == 0 && len(h.held) == 0 && h.standing != nil {
		return *h.standing, true
	}
	if len(h.taps) == 0 {
		move, _, ok := h.move(way)
		return move, ok
	}
	move := h.taps[0]
	h.taps = h.taps[1:]
	return move, true
}

func (h *hand) idle() bool { return len(h.held) == 0 && len(h.taps) == 0 && h.standing == nil }

// ready reports whether a tap waits that can no longer change.
func (h *hand) ready() bool { return len(h.taps) > 1 || len(h.taps) == 1 && h.open <= 0 }

// drop forgets everything, so that a held key must be pressed afresh.
func (h *hand) drop() { *h = hand{} }

func (h *hand) holds(key input.Key) bool { return slices.Contains(h.held, key) }
