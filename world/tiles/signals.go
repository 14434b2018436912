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

// signal gives a piece of apparatus the fact that its name stands for in a When.
func (f *facts) signal(t *Tile, earlier []*Tile) error {
	if !t.is(signal) {
		return nil
	}
	name := t.FactName()
	if t.fact = f.number(name); t.fact < 0 {
		t.fact = f.add(name)
	} else if !t.is(shared) || !slices.ContainsFunc(earlier, func(other *Tile) bool { return other.fact == t.fact && other.Kind == t.Kind }) {
		if t.Symbol == "" {
			return world.Faultf("world.whistle", "%q is already the name of something that is not a tone: give that another", name)
		}
		return t.locate(world.Faultf("name", "%q is already the name of something else: give this %s another", name, t.Kind))
	}
	return nil
}

// wire gives the apparatus its facts, readies each tile, and joins it to those that it names.
func (w *World) wire() error {
	f := w.facts
	f.names = append(f.names, make([]string, max(leastSignal-len(f.names), 0))...)
	f.firstSignal = f.add(never)
	if err := w.wireGestures(); err != nil {
		return err
	}
	for i, t := range w.tiles {
		if err := f.signal(t, w.tiles[:i]); err != nil {
			return err
		}
		if t.part.ready != nil {
			t.part.ready(w, t)
		}
	}
	for _, t := range w.tiles {
		if err := f.parseWhen(t); err != nil {
			return err
		}
		if t.On != "" && f.number(t.On) < 0 {
			return t.locate(world.Unknown("on", "lever or other apparatus", t.On, f.known()))
		}
		if t.hand != nil && t.hand.deed == changeOver {
			t.heldOn = f.hide("on " + t.Symbol)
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
func (t *Tile) Holds(facts world.Facts) bool { return t.is(signal) && facts.Has(t.fact) }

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
	state.Layout, state.Facts, state.Counts = w.layout, facts, state.Counts[:0]
	for i, count := range counts[:min(len(counts), len(old.counts))] {
		if count == 0 {
			continue
		}
		if now := slices.Index(w.counts, old.counts[i]); now >= 0 {
			state.SetCount(now, count)
		}
	}
	for _, body := range state.Bodies {
		held := old.portable.heldBy(body)
		body.Holding = 1 + slices.IndexFunc(w.portable, func(item *thing) bool { return held != nil && w.counts[item.count] == old.counts[held.count] })
	}
	w.runAlone(state, luck{}, filling)
}
