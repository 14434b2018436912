package sim

import (
	"slices"

	"vivarium/world"
)

// Step is what a creature did in one tick.
type Step struct {
	From, To world.Point
	// Move is what she did, and Proposed what she would have done alone.
	Move, Proposed world.Move
	// Taught says that a teacher chose the move, and ByHand that it was the player.
	Taught, ByHand bool
	// First and Last mark the ends of a trial. On the last tick she stays put.
	First, Last bool
	// Rewarded says that the move reduced a need.
	Rewarded bool
	// Click is the sign of the click that she got before this move.
	Click int8
	// Reward is what the world paid for the move, without clicks, and Events what
	// befell her, which the world's Offer names.
	Reward float64
	Events world.Events
}

// Trail is a creature's latest steps, one a tick.
type Trail struct {
	ring []Step
	// newest indexes the ring.
	newest int
	// Ended is her body, and its state, as her last trial left them.
	Ended world.Body
}

// Len is the number of steps held.
func (t *Trail) Len() int { return len(t.ring) }

// Ago is the step of so many ticks before the latest, up to Len()-1.
func (t *Trail) Ago(ticks int) Step {
	index := t.newest - ticks
	if index < 0 {
		index += len(t.ring)
	}
	return t.ring[index]
}

// Latest is Ago(0) with no copy. Outside this package it is only to be read, and only
// until the run next changes.
func (t *Trail) Latest() *Step { return &t.ring[t.newest] }

// next makes room for a step, in a ring that grows up to a length.
func (t *Trail) next(length int) *Step {
	t.newest++
	if t.newest >= len(t.ring) {
		t.newest = len(t.ring)
		if len(t.ring) < length {
			t.ring = append(t.ring, Step{})
		} else {
			t.newest = 0
		}
	}
	return &t.ring[t.newest]
}

func (t Trail) clone() Trail { return Trail{slices.Clone(t.ring), t.newest, *t.Ended.Alone()} }
