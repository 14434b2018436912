package plane

import "vivarium/world"

// WallRadius is half a wall's thickness. Without thickness, rounding would let
// a step slip through the joint of two walls.
const WallRadius = 0.5

// stepped is where a move ends. A blocked diagonal slides along the wall.
func (w *World) stepped(body *world.Body, move world.Move) world.Point {
	from := body.At
	to := from.Add(world.Compass[move].Heading.Scale(body.Step))
	if !to.Within(w.size) {
		to = world.Point{X: min(max(to.X, 0), w.size.X), Y: min(max(to.Y, 0), w.size.Y)}
	}
	if !w.blocked(from, to) {
		return to
	}
	for _, slide := range [...]world.Point{{X: to.X, Y: from.Y}, {X: from.X, Y: to.Y}} {
		if slide != from && !w.blocked(from, slide) {
			return slide
		}
	}
	return from
}

// blocked reports whether a straight way touches a wall.
func (w *World) blocked(from, to world.Point) bool { return w.passesWithin(WallRadius, from, to) }

// crosses reports whether a wall stands between two points, either of which
// may touch it.
func (w *World) crosses(from, to world.Point) bool { return w.passesWithin(1e-9, from, to) }

func (w *World) passesWithin(margin float64, from, to world.Point) bool {
	for i := range w.walls {
		wall := &w.walls[i]
		if apart(from.X, to.X, wall.From.X, wall.To.X) || apart(from.Y, to.Y, wall.From.Y, wall.To.Y) {
			continue
		}
		if wall.Gap(world.Wall{From: from, To: to}) < margin {
			return true
		}
	}
	return false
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
