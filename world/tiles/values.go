package tiles

import (
	"slices"

	"vivarium/world"
)

// Values implements world.Finite.
func (w *sight) Values() [][]int {
	values := [][]int{world.Span(0, w.width), world.Span(0, w.height)}
	var marks, sides []int
	for _, t := range w.tiles {
		if !t.onMap {
			continue
		}
		sides = append(sides, t.side)
		if !t.is(solid) {
			marks = append(marks, t.marks()...)
		}
	}
	if w.senses != Place {
		// Beyond the edge all is wall.
		values = slices.Repeat([][]int{append(sides, sideWall)}, len(w.around))
	}
	values = append(values, marks)
	for i := range w.extras {
		values = append(values, w.extras[i].values()...)
	}
	return values
}

// marks lists all that she can see underfoot on the tile.
func (t *Tile) marks() []int {
	marks := []int{t.mark(world.Facts{}, false), t.mark(world.Facts{}, true)}
	if t.is(goal) && len(t.when) > 0 {
		return append(marks, markTrap, t.openMark())
	}
	if t.part.describe != nil {
		// A look goes by which one of the tile's own facts holds.
		for fact := range t.fact + len(t.Faces) + 2 {
			marks = append(marks, t.mark(world.Facts{}.With(fact), false))
		}
	}
	return marks
}
