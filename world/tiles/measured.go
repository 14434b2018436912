package tiles

import (
	"cmp"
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
func (w *World) EndNames() []string {
	return w.namesOnMap((*Tile).Title, func(t *Tile) bool {
		return t.part.outcome != nil || t.Kind == Cat || t.Kind == Nest || t == w.stowing.plate
	})
}

// PossibleEvents is those of the offer that the map and its options can give rise to.
func (w *World) PossibleEvents() (events world.Events) {
	causes := map[Kind]world.Events{
		Lever: pressed, Feeder: ate, Crumb: ate, Shock: shocked, Item: took | dropped, Nest: delivered | refused, Cat: caught,
	}
	for i := range w.tiles {
		if t := &w.tiles[i]; t.onMap {
			events |= causes[t.Kind] | t.event
		}
	}
	if len(w.blocks) > 0 {
		events |= pushed
	}
	if len(w.spec.Calls) > 0 {
		events |= calledOut
	}
	return events
}

// LeverNames lists the levers of the map.
func (w *World) LeverNames() []string {
	return w.namesOnMap((*Tile).FactName, func(t *Tile) bool { return t.Kind == Lever })
}

// PressOf is the event of a press of the levers of a name, or 0 if there are none.
func (w *World) PressOf(name string) world.Events {
	for i := range w.tiles {
		if t := &w.tiles[i]; t.Kind == Lever && t.FactName() == name {
			return cmp.Or(t.event, pressed)
		}
	}
	return 0
}

func (w *World) namesOnMap(nameOf func(*Tile) string, wanted func(*Tile) bool) (names []string) {
	for i := range w.tiles {
		if t := &w.tiles[i]; t.onMap && wanted(t) && !slices.Contains(names, nameOf(t)) {
			names = append(names, nameOf(t))
		}
	}
	return names
}
