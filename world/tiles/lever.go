package tiles

import (
	"cmp"
	"slices"

	"vivarium/world"
)

var leverPart = Part{
	Kind: Lever, Symbol: "L", Help: "It is solid, and a move into it is a press. It holds for one tick after.",
	traits: solid | signal | shared, events: pressed, states: states{"%s is at rest", "%s has just been pressed"},
	touch: func(k *tick, body *world.Body, t *Tile) {
		body.Events |= t.events
		k.press(t.fact)
	},
	// Pressed by hand, it holds through the coming tick.
	hand: &hand{"Press it", func(k *tick, t *Tile, _ int) {
		k.press(t.fact)
		k.set(t.fact, true)
	}},
	install: func(w *World) error {
		levers := w.tilesOf(Lever)
		for _, t := range levers {
			w.at(timing, func(k *tick) { k.set(t.fact, k.pressed.Has(t.fact)) })
			if slices.ContainsFunc(levers, func(other *Tile) bool { return other.fact != t.fact }) {
				t.events |= w.event("press " + t.FactName())
			}
		}
		return nil
	},
}

func (k *tick) press(fact int) {
	k.lever, k.pressed = fact, k.pressed.With(fact)
	k.run(pressing)
}

// LeverNames lists the levers of the map.
func (b *board) LeverNames() []string {
	return b.namesOnMap((*Tile).FactName, func(t *Tile) bool { return t.Kind == Lever })
}

// PressOf is the event of a press of the levers of a name, or 0 if there are none.
func (b *board) PressOf(name string) world.Events {
	for _, t := range b.tilesOf(Lever) {
		if t.FactName() == name {
			return cmp.Or(t.events&^pressed, pressed)
		}
	}
	return 0
}
