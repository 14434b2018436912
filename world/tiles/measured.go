package tiles

import (
	"slices"

	"vivarium/world"
)

// Condition compiles one case of a When, for a measure.
func (w *World) Condition(when string) (holds func(*world.State) bool, err error) {
	t := &Tile{Entry: Entry{When: []string{when}}}
	if err := w.facts.parseWhen(t); err != nil {
		return nil, err
	}
	return func(state *world.State) bool { return t.met(state.Facts) }, nil
}

// EndNames lists what a body can have Reached.
func (b *board) EndNames() []string {
	return b.namesOnMap((*Tile).Title, func(t *Tile) bool { return t.is(final | morsel | ending) })
}

// PossibleEvents is those of the offer that the map and its options can give rise to.
func (w *World) PossibleEvents() (events world.Events) {
	for _, t := range w.tiles {
		if t.inPlay() {
			events |= t.events
		}
	}
	if len(w.heavy) > 0 {
		events |= pushed
	}
	if len(w.spec.Calls) > 0 {
		events |= calledOut
	}
	for _, gesture := range w.spec.Gestures {
		events |= w.offer.EventNamed(string(gesture))
	}
	return events
}

func (b *board) namesOnMap(nameOf func(*Tile) string, wanted func(*Tile) bool) (names []string) {
	for _, t := range b.tiles {
		if t.onMap && wanted(t) && !slices.Contains(names, nameOf(t)) {
			names = append(names, nameOf(t))
		}
	}
	return names
}
