package tiles

import (
	"slices"
	"strconv"
	"strings"

	"vivarium/world"
)

var feederPart = Part{
	Kind: Feeder, Symbol: "F", Help: "It drops pellets for presses, and holds while one waits. She eats one on each tick that she ends there.",
	Keys: []string{"on", "schedule", "when", "reward"}, reward: 1, traits: signal | shared | feeding, events: ate,
	states:   states{"%s is empty", "there is a pellet in %s"},
	hand:     &hand{"Drop a pellet", func(k *tick, _ *Tile, cell int) { k.state.AddCount(k.things.from(cell).count+pellets, 1) }},
	mark:     func(t *Tile, _ world.Facts, rewarded bool) int { return t.ownMark(count(rewarded)) },
	describe: noting(" (eating)"),
	ready: func(w *World, t *Tile) {
		t.heard = heard{"a pellet in %s", "there is a pellet in %s"}
		// Any feeder of its name that has a pellet sets it again.
		w.at(settling, func(k *tick) { k.set(t.fact, false) })
	},
	install: func(w *World) error {
		for _, thing := range w.things.of(Feeder) {
			feeder{thing}.install(w)
		}
		w.at(staying, eatPellets)
		return nil
	},
}

// schedule is when a feeder pays. The zero schedule never does.
type schedule struct {
	interval, variable bool
	// size is in presses, or for an interval in ticks.
	size int
}

func parseSchedule(text string) (s schedule, ok bool) {
	text = strings.ToUpper(strings.TrimSpace(text))
	switch {
	case text == "":
		return schedule{size: 1}, true
	case text == "NEVER":
		return s, true
	case len(text) < 3 || !slices.Contains([]string{"FR", "VR", "FI", "VI"}, text[:2]):
		return s, false
	}
	size, err := strconv.ParseInt(strings.TrimSpace(text[2:]), 10, 32)
	return schedule{text[1] == 'I', text[0] == 'V', int(size)}, err == nil && size > 0
}

// A feeder's counts. The presses and the ticks are those since its last pellet.
const (
	pellets = iota
	presses
	ticksWaited
)

// Pellets counts those that wait at a place.
func (w *World) Pellets(state *world.State, at world.Point) int {
	if cell := w.cell(at); w.tile(cell).Kind == Feeder {
		return state.Count(w.things.from(cell).count + pellets)
	}
	return 0
}

type feeder struct{ *thing }

func (f feeder) install(w *World) {
	on := w.facts.number(f.On)
	w.at(waking, f.wait)
	w.at(settling, func(k *tick) { k.set(f.fact, f.Holds(k.state.Facts) || k.state.Count(f.count+pellets) > 0) })
	w.at(pressing, func(k *tick) {
		if (f.On == "" && !w.facts.isGesture(k.lever) || on == k.lever) && f.met(k.state.Facts) {
			f.respond(k.state, k.dice)
		}
	})
	if f.On == "" || w.PressOf(f.On) != 0 || w.facts.isGesture(on) {
		return
	}
	// For one that is on anything else, it is a press when that comes to hold.
	w.at(answering, func(k *tick) {
		if k.state.Facts.Has(on) && !k.before.Has(on) && f.met(k.before) {
			f.respond(k.state, k.dice)
			k.run(settling, shining)
		}
	})
}

// wait lets a tick pass. A variable interval is as likely to end on any tick, so
// that time tells her nothing.
func (f feeder) wait(k *tick) {
	switch s, waited := f.schedule, f.count+ticksWaited; {
	case !s.interval || k.state.Count(waited) >= s.size:
	case !s.variable:
		k.state.AddCount(waited, 1)
	case k.dice.IntN(s.size) == 0:
		k.state.SetCount(waited, s.size)
	}
}

// respond counts one press, and drops a pellet if that earns it.
func (f feeder) respond(state *world.State, dice world.Dice) {
	s, earned := f.schedule, false
	switch {
	case s.size == 0:
	case s.interval:
		earned = state.Count(f.count+ticksWaited) >= s.size
	case s.variable:
		earned = dice.IntN(s.size) == 0
	default:
		state.AddCount(f.count+presses, 1)
		earned = state.Count(f.count+presses) >= s.size
	}
	if earned {
		state.AddCount(f.count+pellets, 1)
		state.SetCount(f.count+presses, 0)
		state.SetCount(f.count+ticksWaited, 0)
	}
}

func eatPellets(k *tick) {
	for body, t := range k.on(Feeder) {
		if waiting := k.things.from(k.cell(body.At)).count + pellets; k.state.Count(waiting) > 0 {
			k.state.AddCount(waiting, -1)
			body.Events |= ate
			k.reward(body, t)
		}
	}
}
