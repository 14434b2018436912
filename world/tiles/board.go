package tiles

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"vivarium/world"
)

// grid numbers the cells of a map, row by row.
type grid struct{ width, height int }

// Size implements world.World.
func (g *grid) Size() world.Point { return world.Point{X: float64(g.width), Y: float64(g.height)} }

func (g *grid) cell(at world.Point) int { return int(at.Y+0.5)*g.width + int(at.X+0.5) }

func (g *grid) point(cell int) world.Point {
	return world.Point{X: float64(cell % g.width), Y: float64(cell / g.width)}
}

// stride is what a move adds to a cell's index.
func (g *grid) stride(move world.Move) int {
	return [...]int{world.North: -g.width, world.South: g.width, world.East: 1, world.West: -1}[move]
}

func (g *grid) beside(cell int, way world.Move) (to int, inside bool) {
	switch way {
	case world.North:
		return cell - g.width, cell >= g.width
	case world.South:
		return cell + g.width, cell+g.width < g.width*g.height
	case world.East:
		return cell + 1, (cell+1)%g.width != 0
	}
	return cell - 1, cell%g.width != 0
}

// board is a map that is laid out.
type board struct {
	grid
	// cells holds an index into tiles for each place.
	cells []uint16
	tiles []*Tile
	open  int
	// exits leads from each teleporter to the next, and entrances back.
	exits, entrances links
	// sought lists the kinds of thing that Sight finds from afar.
	sought func() []sought
}

// AppendLayout implements world.World.
func (b *board) AppendLayout(layout []byte) []byte {
	for cell := range b.cells {
		t := b.tile(cell)
		layout = append(layout, t.Kind...)
		if t.floor != nil {
			layout = append(layout, t.floor.Kind...)
		}
	}
	return fmt.Append(layout, b.width)
}

// OpenTiles counts the tiles that are not wall.
func (b *board) OpenTiles() int { return b.open }

// Tile is the tile at a place. Beyond the edge all is wall.
func (b *board) Tile(x, y int) *Tile {
	if x < 0 || y < 0 || x >= b.width || y >= b.height {
		return b.tiles[0]
	}
	return b.tile(y*b.width + x)
}

func (b *board) tile(cell int) *Tile { return b.tiles[b.cells[cell]] }

// Settle implements world.World.
func (b *board) Settle(at world.Point) (world.Point, error) {
	tile := world.Point{X: math.Floor(at.X + 0.5), Y: math.Floor(at.Y + 0.5)}
	switch {
	case !tile.Within(b.Size().Sub(world.Point{X: 1, Y: 1})):
		return at, fmt.Errorf("outside the world, whose map is %d×%d and counts from [0, 0]", b.width, b.height)
	case b.tile(b.cell(tile)).is(solid):
		return at, errors.New("inside a " + string(b.tile(b.cell(tile)).Kind))
	}
	return tile, nil
}

// facingAt is the way that a start tile points, or else the first that is open.
func (b *board) facingAt(cell int) world.Move {
	if t := b.tile(cell); t.Toward != "" {
		return t.Heading
	}
	for way := range world.Move(4) {
		if to, inside := b.beside(cell, way); inside && !b.tile(to).is(solid) {
			return way
		}
	}
	return world.North
}

// tilesOf lists a part's entries, whether or not they are on the map.
func (b *board) tilesOf(kind Kind) []*Tile {
	return slices.DeleteFunc(slices.Clone(b.tiles), func(t *Tile) bool { return t.Kind != kind })
}

// has reports whether the map has a tile of some sort.
func (b *board) has(wanted func(*Tile) bool) bool {
	return slices.ContainsFunc(b.tiles, func(t *Tile) bool { return t.onMap && wanted(t) })
}

// step is the rule of movement, which the guide's search shares.
func (b *board) step(from int, facts world.Facts, move world.Move) (to int, moved bool) {
	to, inside := b.beside(from, move)
	if !inside {
		return from, false
	}
	here, there := b.tile(from), b.tile(to)
	return to, !there.is(solid) && (here.part.passes == nil || here.part.passes(here, facts, move, true)) &&
		(there.part.passes == nil || there.part.passes(there, facts, move, false))
}

// entered gives the facts after a move onto it.
func (t *Tile) entered(facts world.Facts) world.Facts {
	if t.part.enter == nil {
		return facts
	}
	return t.part.enter(t, facts)
}

// apart counts the moves between two places, walls aside.
func apart(a, b world.Point) int {
	x, y := int(a.X-b.X), int(a.Y-b.Y)
	return max(x, -x) + max(y, -y)
}
