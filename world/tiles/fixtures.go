package tiles

import (
	"fmt"
	"slices"

	"vivarium/world"
)

// The most of each in one map.
const (
	MaxCrumbs = 4096
	// MaxThings counts blocks, items, cats and feeders together.
	MaxThings = 256
)

// place puts a tile in a cell, and notes what it is.
func (w *World) place(cell int, index uint16) {
	w.cells[cell] = index
	t := &w.tiles[index]
	t.copies++
	t.onMap = true
	if !t.part.solid {
		w.open++
	}
	switch {
	case t.part.start:
		w.starts = append(w.starts, cell)
	case t.part.goal:
		w.goals = append(w.goals, cell)
	case t.part.single:
		w.crumbs = append(w.crumbs, cell)
	}
}

// singleOutCrumbs makes each crumb a tile of its own, as each is eaten by itself.
// The guide's search carries their facts only if it has room for them all.
func (w *World) singleOutCrumbs() error {
	if len(w.crumbs) > MaxCrumbs {
		return world.Faultf("world.map", "%d crumbs are past the limit of %d", len(w.crumbs), MaxCrumbs)
	}
	carried := w.facts.carried + len(w.crumbs)
	few := carried <= MaxCarried && len(w.cells) <= maxSituations>>carried
	for _, cell := range w.crumbs {
		crumb := *w.tile(cell)
		crumb.copies = 0 // The tile that it is made from has counted it.
		if !few {
			crumb.fact = w.facts.hide(fmt.Sprint("crumb ", w.point(cell)))
		} else if err := w.facts.carry(&crumb, ""); err != nil {
			return err
		}
		w.cells[cell], w.tiles, w.carriedCrumbs = uint16(len(w.tiles)), append(w.tiles, crumb), w.carriedCrumbs|crumb.carried
	}
	return nil
}

// install lists the things and apparatus of a map that is laid out, and gives them their counts.
func (w *World) install() error {
	for i := range w.tiles {
		t := &w.tiles[i]
		if t.part.signal {
			w.signals = append(w.signals, t)
		}
		if t.Kind == Timer {
			t.count = w.reserve(timerCounts, "timer "+t.FactName())
		} else if t.Kind == Nest && t.onMap {
			t.count, w.nests = len(w.counts), append(w.nests, t)
			for _, item := range t.Faces {
				w.reserve(1, t.FactName()+" has "+item)
			}
		}
	}
	things := 0
	for cell := range w.cells {
		t := w.tile(cell)
		if t.part.deed != "" {
			w.apparatus = append(w.apparatus, world.Apparatus{Name: t.called, Deed: t.part.deed, At: w.point(cell)})
		}
		if t.Loaded {
			t = loadedBlock()
		}
		if t.part.things == nil {
			continue
		}
		things++
		if things > MaxThings {
			return world.Faultf("world.map", "more than the limit of %d blocks, items, cats and feeders", MaxThings)
		}
		list := t.part.things(w)
		*list = append(*list, thing{Tile: t, home: cell, count: w.reserve(max(thingCounts, feederCounts), fmt.Sprint(t.Kind, " ", w.point(cell)))})
	}
	for i := range w.cats {
		if err := w.planRounds(&w.cats[i]); err != nil {
			return err
		}
	}
	w.installStowing()
	w.lively = things > 0 || len(w.signals) > 0 || w.spec.Together || w.spec.Heading || len(w.spec.Calls) > 0
	return w.checkWants()
}

func (w *World) checkWants() error {
	var items []string
	for i := range w.tiles {
		if t := &w.tiles[i]; t.Kind == Item {
			items = append(items, t.FactName())
		}
	}
	for _, nest := range w.nests {
		for _, item := range nest.Faces {
			if !slices.Contains(items, item) {
				return nest.locate(world.Unknown("wants", "item", item, items))
			}
		}
		if nest.Count > len(nest.Wants) {
			return nest.locate(world.Faultf("count", "it wants only %d items: repeat one in wants to have more", len(nest.Wants)))
		}
	}
	return nil
}

// Room is the most creatures who can be together in the map.
func (w *World) Room() (room int) {
	for cell := range w.cells {
		if w.tile(cell).part.roomy() {
			room++
		}
	}
	return room - len(w.blocks) - len(w.cats)
}
