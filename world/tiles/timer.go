package tiles

import (
	"cmp"
	"slices"

	"vivarium/world"
)

var timerPart = Part{
	Kind: Timer, like: Wall, Symbol: "t", Help: "It is solid, and holds after a wait. She does not sense it.",
	Keys: []string{"when", "after", "lasts"}, traits: solid | signal, hand: changing((*Tile).Holds),
	ready: func(w *World, t *Tile) {
		t.count = w.reserve(timerCounts, "timer "+t.FactName())
		w.at(timing, t.runTimer)
		w.at(settling, func(k *tick) { k.set(t.fact, t.unlessHeld(k.state.Facts, k.state.Count(t.count+timeLeft) != 0)) })
	},
}

// A timer's counts. The time left is -1 while it holds with no end.
const (
	timeToWait = iota
	timeLeft
	timerCounts
)

// runTimer moves it on, by the facts with which the tick began.
func (t *Tile) runTimer(k *tick) {
	wait, left := k.state.Count(t.count+timeToWait), k.state.Count(t.count+timeLeft)
	switch {
	case left > 0:
		left--
	case !t.met(k.before):
		wait, left = 0, 0
	case left == 0:
		if wait <= 0 {
			wait = t.drawWait(k.dice)
		}
		wait--
		if wait == 0 {
			left = cmp.Or(t.Lasts, -1)
		}
	}
	k.state.SetCount(t.count+timeToWait, wait)
	k.state.SetCount(t.count+timeLeft, left)
}

func (t *Tile) drawWait(dice world.Dice) int {
	if len(t.After) == 0 {
		return 1
	}
	least, most := slices.Min(t.After), slices.Max(t.After)
	if least == most {
		return least
	}
	return least + dice.IntN(most-least+1)
}

// Countdown is the ticks until a timer next changes, out of the most that there
// can be. None are left while it is idle, or holds with no end.
func (t *Tile) Countdown(state *world.State) (left, most int) {
	if left := state.Count(t.count + timeLeft); left != 0 {
		return max(left, 0), t.Lasts
	}
	if len(t.After) == 0 {
		return 0, 1
	}
	return state.Count(t.count + timeToWait), slices.Max(t.After)
}
