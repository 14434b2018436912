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
		if sides = append(sides, t.part.side); !t.part.solid {
			marks = append(marks, t.marks()...)
		}
	}
	if w.senses != Place {
		// Beyond the edge all is wall.
		values = slices.Repeat([][]int{append(sides, sideWall)}, len(w.around))
	}
	values = append(values, marks)
	for i := range w.extras {
		values = append(values, w.valuesOf(&w.extras[i])...)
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

// valuesOf lists what each symbol of an extra can be.
func (w *World) valuesOf(e *extra) (values [][]int) {
	bearings := world.Span(0, len(compassBearings))
	switch {
	case slices.Contains(e.symbols, "block x"):
		for i := range w.blocks {
			home := w.point(w.blocks[i].home)
			values = append(values, world.Span(-int(home.X), w.width), world.Span(-int(home.Y), w.height))
		}
		return values
	case len(e.symbols) > 0:
		return [][]int{bearings, world.Span(0, min(w.spec.Range, w.width+w.height)+1)}
	case e.name == "facing" && w.spec.Heading:
		return [][]int{world.Span(0, len(world.CompassOutputs))}
	case e.name == "call" && len(w.spec.Calls) > 0:
		return [][]int{world.Span(0, len(w.spec.Calls)+1)}
	case e.name == "crumb" && len(w.crumbs) > 0:
		return [][]int{bearings}
	case (e.name == "held" || e.name == "item") && len(w.items) > 0:
		items := []int{0}
		for i := range w.items {
			items = append(items, int(w.items[i].Rune))
		}
		return [][]int{items}
	}
	return [][]int{{0, 1}}
}
