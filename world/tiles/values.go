package tiles

import (
	"slices"

	"vivarium/world"
)

// Values implements world.Finite.
func (w *sight) Values() [][]int {
	values := [][]int{world.Span(0, w.width), world.Span(0, w.height)}
	var marks, sides []int
	for _, t := range w.tilesInUse() {
		sides = append(sides, t.part.side)
		if !t.part.solid {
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

func (w *World) tilesInUse() (tiles []*Tile) {
	met := make([]bool, len(w.tiles))
	for _, index := range w.cells {
		if !met[index] {
			met[index], tiles = true, append(tiles, &w.tiles[index])
		}
	}
	return tiles
}

// marks lists all that she can see underfoot on the tile.
func (t *Tile) marks() []int {
	marks := []int{t.mark(world.Facts{}, false), t.mark(world.Facts{}, true)}
	if t.part.goal && len(t.when) > 0 {
		return append(marks, markTrap, t.part.mark(&Tile{}, world.Facts{}, true))
	}
	if t.part.look != nil {
		// A look goes by which one of the tile's own facts holds.
		for fact := range t.fact + len(t.Faces) + 2 {
			marks = append(marks, t.mark(world.Facts{}.With(fact), false))
		}
	}
	return marks
}
