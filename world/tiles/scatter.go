package tiles

import (
	"fmt"
	"slices"

	"vivarium/world"
)

func (e Entry) scatters() bool { return e.Scatter > 0 }

// Scatters reports whether the legend scatters a kind of tile.
func (s *Spec) Scatters(kind Kind) bool {
	return slices.ContainsFunc(s.Legend, func(e Entry) bool { return e.Kind == kind && e.scatters() })
}

// Scattered lists the places of what has been scattered. It is only to be read.
func (w *World) Scattered() []world.Point { return w.scattered }

func (w *World) isScattered(t *thing) bool { return w.tile(t.home).scatters() }

// scatter puts parts in cells of their floor. Each entry has dice of its own, and draws among all
// the cells until one is free, so that an edit moves only what it is in the way of.
func (w *World) scatter() error {
	if !w.offer.Draws.Things {
		return nil
	}
	taken := w.namedCells()
	for index, t := range w.tiles {
		if !t.scatters() {
			continue
		}
		free := func(cell int) bool { return !taken[cell] && t.liesOn(w.tile(cell)) }
		room := 0
		for cell := 0; cell < len(w.cells) && room < t.Scatter; cell++ {
			room += count(free(cell))
		}
		if room < t.Scatter {
			return t.locate(world.Faultf("scatter", "%s has %s left for only %d", w.mapName(), t.floorWord(), room))
		}
		dice := w.layouts.parts.DiceOf(w.layout.Draw, uint64(t.Rune))
		for left := t.Scatter; left > 0; {
			if cell := dice.IntN(len(w.cells)); free(cell) {
				w.cells[cell], taken[cell] = uint16(index), true
				w.scattered = append(w.scattered, w.point(cell))
				left--
			}
		}
	}
	return nil
}

// liesOn reports whether a tile is the floor that it has.
func (t *Tile) liesOn(floor *Tile) bool {
	return floor == t.floor || t.floor == nil && floor.Kind == Floor
}

func (t *Tile) floorWord() string {
	if t.floor == nil {
		return "floor"
	}
	return fmt.Sprintf("the floor %q", t.Floor)
}

// namedCells marks those for which the level has another use.
func (w *World) namedCells() []bool {
	cells := make([]bool, len(w.cells))
	named := slices.Concat(w.layouts.parts.Starts, w.layouts.parts.Stops)
	for i := range w.landmarks {
		named = append(named, w.landmarks[i].At)
	}
	for _, t := range w.tiles {
		named = append(named, t.Patrol...)
	}
	for _, at := range named {
		if settled, err := w.Settle(at); err == nil {
			cells[w.cell(settled)] = true
		}
	}
	return cells
}
