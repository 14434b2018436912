package tiles

import (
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

// scatter puts parts in cells of floor. Each entry has dice of its own, and draws among all
// the cells until one is free, so that an edit moves only what it is in the way of.
func (w *World) scatter() error {
	if !w.offer.Draws.Things {
		return nil
	}
	free, room := w.freeCells()
	for index, t := range w.tiles {
		if !t.scatters() {
			continue
		}
		if t.Scatter > room {
			return t.locate(world.Faultf("scatter", "%s has floor left for only %d", w.mapName(), room))
		}
		room -= t.Scatter
		dice := w.layouts.parts.DiceOf(w.layout.Draw, uint64(t.Rune))
		for left := t.Scatter; left > 0; {
			if cell := dice.IntN(len(w.cells)); free[cell] {
				w.cells[cell], free[cell] = uint16(index), false
				w.scattered = append(w.scattered, w.point(cell))
				left--
			}
		}
	}
	return nil
}

// freeCells marks and counts the floor for which the level has no other use.
func (w *World) freeCells() (free []bool, room int) {
	free = make([]bool, len(w.cells))
	for cell := range free {
		free[cell] = w.tile(cell).Kind == Floor
		room += count(free[cell])
	}
	named := slices.Concat(w.layouts.parts.Starts, w.layouts.parts.Stops)
	for i := range w.landmarks {
		named = append(named, w.landmarks[i].At)
	}
	for _, t := range w.tiles {
		named = append(named, t.Patrol...)
	}
	for _, at := range named {
		if settled, err := w.Settle(at); err == nil && free[w.cell(settled)] {
			free[w.cell(settled)] = false
			room--
		}
	}
	return free, room
}
