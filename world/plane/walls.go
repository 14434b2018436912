package plane

import (
	"math"

	"vivarium/world"
)

// WallRadius is half a wall's thickness. Without thickness, rounding would let
// a step slip through the joint of two walls.
const WallRadius = 0.5

// hair is the thickness that a wall has for odours and for sight.
const hair = 1e-9

// wallGrid files the walls under the cells of a grid, so that a straight way is
// tested only against those that it comes near.
type wallGrid struct {
	walls   []world.Wall
	x, y    axis
	squares [][]*world.Wall
}

// axis cuts one direction into strips. The first and last have no outer end.
type axis struct {
	origin, pitch float64
	strips        int
}

func (a axis) strip(at float64) int {
	if strip := (at - a.origin) / a.pitch; strip >= 1 {
		return int(min(strip, float64(a.strips-1)))
	}
	return 0
}

func newWallGrid(walls []world.Wall, size world.Point) wallGrid {
	least, most := size, world.Point{}
	for _, wall := range walls {
		least = world.Point{X: min(least.X, wall.From.X, wall.To.X), Y: min(least.Y, wall.From.Y, wall.To.Y)}
		most = world.Point{X: max(most.X, wall.From.X, wall.To.X), Y: max(most.Y, wall.From.Y, wall.To.Y)}
	}
	strips := max(int(math.Sqrt(float64(len(walls)))), 1)
	cut := func(least, most float64) axis { return axis{least, max(most-least, 1) / float64(strips), strips} }
	g := wallGrid{walls, cut(max(least.X, 0), min(most.X, size.X)), cut(max(least.Y, 0), min(most.Y, size.Y)), make([][]*world.Wall, strips*strips)}
	for i := range walls {
		// The margin is twice what any test asks for, which covers rounding.
		g.along(walls[i], 2*WallRadius, func(square int) bool {
			g.squares[square] = append(g.squares[square], &walls[i])
			return true
		})
	}
	return g
}

// along visits the squares within a margin of a segment, until told to stop.
func (g *wallGrid) along(way world.Wall, margin float64, visit func(square int) bool) {
	left, right := way.From, way.To
	if left.X > right.X {
		left, right = right, left
	}
	first, last := g.x.strip(left.X-margin), g.x.strip(right.X+margin)
	slope := (right.Y - left.Y) / (right.X - left.X)
	for column := first; column <= last; column++ {
		enter, leave := left.Y, right.Y
		edge := g.x.origin + float64(float64(column)*g.x.pitch)
		if x := edge - margin; column > first && x > left.X {
			enter = left.Y + float64((x-left.X)*slope)
		}
		if x := edge + g.x.pitch + margin; column < last && x < right.X {
			leave = left.Y + float64((x-left.X)*slope)
		}
		if enter > leave {
			enter, leave = leave, enter
		}
		for row, end := g.y.strip(enter-margin), g.y.strip(leave+margin); row <= end; row++ {
			if !visit(column*g.y.strips + row) {
				return
			}
		}
	}
}

// blocked reports whether a straight way touches a wall.
func (g *wallGrid) blocked(from, to world.Point) bool {
	return len(g.walls) > 0 && g.find(world.Wall{From: from, To: to}, WallRadius) != nil
}

// crosses reports whether a wall stands between two points, either of which
// may touch it.
func (g *wallGrid) crosses(from, to world.Point) bool {
	return len(g.walls) > 0 && g.find(world.Wall{From: from, To: to}, hair) != nil
}

// find returns a wall that a way passes within a margin of, or nil.
func (g *wallGrid) find(way world.Wall, margin float64) (found *world.Wall) {
	g.along(way, 0, func(square int) bool {
		for _, wall := range g.squares[square] {
			if passesWithin(margin, &way, wall) {
				found = wall
				return false
			}
		}
		return true
	})
	return found
}

// lookout answers crosses for a series of ways that run close together, by
// first trying the wall that stopped the last.
type lookout struct {
	grid *wallGrid
	last *world.Wall
}

func (l *lookout) sees(from, to world.Point) bool {
	way := world.Wall{From: from, To: to}
	if l.last == nil || !passesWithin(hair, &way, l.last) {
		l.last = l.grid.find(way, hair)
	}
	return l.last == nil
}

func passesWithin(margin float64, way, wall *world.Wall) bool {
	// Most walls lie well to one side of the way's line, which is quick to see.
	clearance := (math.Abs(way.To.X-way.From.X) + math.Abs(way.To.Y-way.From.Y)) * 2 * margin
	if from, to := way.Side(wall.From), way.Side(wall.To); from > clearance && to > clearance || from < -clearance && to < -clearance {
		return false
	}
	return !apart(way.From.X, way.To.X, wall.From.X, wall.To.X) && !apart(way.From.Y, way.To.Y, wall.From.Y, wall.To.Y) && wall.Gap(*way) < margin
}

// apart is a quick test that two spans on one axis are clear of each other.
func apart(a, b, c, d float64) bool {
	if a > b {
		a, b = b, a
	}
	if c > d {
		c, d = d, c
	}
	return a > d+WallRadius || c > b+WallRadius
}
