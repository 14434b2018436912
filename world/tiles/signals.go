package tiles

import (
	"fmt"
	"slices"

	"vivarium/world"
)

// A signal is a fact that apparatus sets, such as that a lamp is lit. Signals
// follow the faces of signs, and leave those some room to grow in an edit.
const leastSignal = 32

// never is the name of a signal that nothing sets.
const never = "never"

// signal gives a tile the fact that its name stands for in a When.
func (f *facts) signal(t *Tile, earlier []Tile) error {
	name := t.FactName()
	if t.fact = f.number(name); t.fact < 0 {
		t.fact = f.add(name)
	} else if !t.part.shared || !slices.ContainsFunc(earlier, func(other Tile) bool { return other.fact == t.fact && other.Kind == t.Kind }) {
		return t.locate(world.Faultf("name", "%q is already the name of something else: give this %s another", name, t.Kind))
	}
	if t.Kind == Nest {
		for _, item := range t.Faces {
			f.add(name + " wants " + item)
		}
	}
	return nil
}

// wire gives the apparatus its facts, and joins each tile to those that it names.
func (f *facts) wire(tiles []Tile) error {
	f.names = append(f.names, make([]string, max(leastSignal-len(f.names), 0))...)
	f.firstSignal = f.add(never)
	for i := range tiles {
		if tiles[i].part.signal {
			if err := f.signal(&tiles[i], tiles[:i]); err != nil {
				return err
			}
		}
	}
	for i := range tiles {
		t := &tiles[i]
		if err := f.parseWhen(t); err != nil {
			return err
		}
		if t.on = f.number(t.On); t.On != "" && t.on < 0 {
			return t.locate(world.Unknown("on", "lever or other apparatus", t.On, f.known()))
		}
		t.onSignal = t.On != "" && !slices.ContainsFunc(tiles, func(lever Tile) bool { return lever.Kind == Lever && lever.fact == t.on })
		if t.part.deed == changeOver {
			t.hand = f.hide("on " + t.Symbol)
			f.hide("off " + t.Symbol)
		}
	}
	return nil
}

func (f *facts) add(name string) int {
	f.later[factName(name)], f.names = len(f.names), append(f.names, name)
	return len(f.names) - 1
}

// hide makes a fact that no When can name. An edited level knows it by its label.
func (f *facts) hide(label string) int { return f.add(hidden + label) }

const hidden = "\x00"

// known lists the names that a When can use.
func (f *facts) known() (names []string) {
	for fact, name := range f.names {
		if f.nameable(fact) {
			names = append(names, name)
		}
	}
	return names
}

func (f *facts) nameable(fact int) bool {
	return f.names[fact] != "" && fact != f.firstSignal && f.names[fact][:1] != hidden
}

// reserve makes room among a state's counts, under a label that outlasts an edit.
func (w *World) reserve(counts int, label string) (first int) {
	first = len(w.counts)
	for i := range counts {
		w.counts = append(w.counts, fmt.Sprint(label, " ", i))
	}
	return first
}

// Holds reports whether its name does: a lamp is lit, a plate held, a lever just
// pressed, a pellet waiting or a nest full.
func (t *Tile) Holds(facts world.Facts) bool { return t.part.signal && facts.Has(t.fact) }

// Held reports whether the player's hand keeps it as it is.
func (t *Tile) Held(facts world.Facts) bool {
	return t.hand > 0 && (facts.Has(t.hand) || facts.Has(t.hand+1))
}

// unlessHeld is what the player's hand makes of what a tile would do by itself.
func (t *Tile) unlessHeld(facts world.Facts, natural bool) bool {
	if t.Held(facts) {
		return facts.Has(t.hand)
	}
	return natural
}

// settle sets the signals that follow from how things stand. Lamps come last, in
// the order of the legend.
func (w *World) settle(state *world.State) {
	w.noteStowed(state)
	facts := state.Facts
	for _, t := range w.signals {
		if t.part.weighs || t.Kind == Feeder {
			facts = facts.Set(t.fact, false)
		}
	}
	weigh := func(cell int) {
		if t := w.tile(cell); t.part.weighs {
			facts = facts.With(t.fact)
		}
	}
	for _, body := range state.Bodies {
		weigh(w.cell(body.At))
	}
	for i := range w.blocks {
		weigh(w.whereIs(state, &w.blocks[i]))
	}
	for _, feeder := range w.feeders {
		if state.Count(feeder.count+pellets) > 0 {
			facts = facts.With(feeder.fact)
		}
	}
	for _, t := range w.signals {
		switch t.Kind {
		case Plate:
			facts = facts.Set(t.fact, t.unlessHeld(facts, facts.Has(t.fact)))
		case Timer:
			facts = facts.Set(t.fact, t.unlessHeld(facts, state.Count(t.count+timeLeft) != 0))
		}
	}
	for _, t := range w.signals {
		if t.part.shines {
			facts = facts.Set(t.fact, t.Open(facts))
		}
	}
	state.Facts = facts
}

// A timer's counts. The time left is -1 while it holds with no end.
const (
	timeToWait = iota
	timeLeft
	timerCounts
)

// runTimers moves each timer on, by the facts with which the tick began.
func (w *World) runTimers(state *world.State, before world.Facts, dice world.Dice) {
	for _, t := range w.signals {
		if t.Kind != Timer {
			continue
		}
		wait, left := state.Count(t.count+timeToWait), state.Count(t.count+timeLeft)
		switch {
		case left > 0:
			left--
		case !t.met(before):
			wait, left = 0, 0
		case left == 0:
			if wait <= 0 {
				wait = t.drawWait(dice)
			}
			wait--
			if wait == 0 {
				if left = t.Lasts; left == 0 {
					left = -1
				}
			}
		}
		state.SetCount(t.count+timeToWait, wait)
		state.SetCount(t.count+timeLeft, left)
	}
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

// Apparatus implements world.Workable.
func (w *World) Apparatus() []world.Apparatus { return w.apparatus }

// Work implements world.Workable.
func (w *World) Work(state *world.State, at world.Point, dice world.Dice) {
	cell, before := w.cell(at), state.Facts
	switch t := w.tile(cell); {
	case t.Kind == Lever:
		w.press(state, t, dice)
	case t.Kind == Feeder:
		w.feederAt(cell).drop(state)
	case t.Kind == Switch:
		state.Facts = state.Facts.Toggled(t.fact)
	case t.Held(before):
		state.Facts = before.Set(t.hand, false).Set(t.hand+1, false)
	case t.Kind == Plate || t.Kind == Timer:
		state.Facts = before.Set(t.hand, !t.Holds(before)).Set(t.hand+1, t.Holds(before))
	default:
		state.Facts = before.Set(t.hand, !t.Open(before)).Set(t.hand+1, t.Open(before))
	}
	w.settle(state)
	w.feedOnSignals(state, before, dice)
}

// Refresh implements world.Living.
func (w *World) Refresh(state *world.State, placed *world.Body) {
	if !w.lively {
		return
	}
	if placed != nil && slices.ContainsFunc(state.Bodies, func(other *world.Body) bool { return other != placed && other.At == placed.At }) {
		placed.At = w.point(w.nearestFree(state, w.cell(placed.At)))
	}
	w.spread(state)
	w.settle(state)
}

// Inherit implements world.Living.
func (w *World) Inherit(state *world.State, before world.World) {
	old, tiled := before.(*World)
	if !tiled {
		return
	}
	facts, counts := world.Facts{}, slices.Clone(state.Counts)
	for fact := range state.Facts.All() {
		if fact < min(old.facts.firstSignal, w.facts.firstSignal) {
			facts = facts.With(fact)
		} else if fact >= old.facts.firstSignal && fact < len(old.facts.names) {
			if now, kept := w.facts.later[factName(old.facts.names[fact])]; kept {
				facts = facts.With(now)
			}
		}
	}
	state.Facts, state.Counts = facts, state.Counts[:0]
	for i, count := range counts[:min(len(counts), len(old.counts))] {
		if count == 0 {
			continue
		}
		if now := slices.Index(w.counts, old.counts[i]); now >= 0 {
			state.SetCount(now, count)
		}
	}
	for _, body := range state.Bodies {
		held := old.heldBy(body)
		body.Holding = 1 + slices.IndexFunc(w.items, func(item thing) bool { return held != nil && w.counts[item.count] == old.counts[held.count] })
	}
	for _, nest := range w.nests {
		w.want(state, nest, luck{})
	}
}
