package world

import (
	"fmt"
	"math"
)

// Point is a place, measured from the top left. A tile or room has whole
// coordinates.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Add is p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub is p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale is p times a factor.
func (p Point) Scale(factor float64) Point {
	return Point{float64(p.X * factor), float64(p.Y * factor)}
}

// Dot is the dot product.
func (p Point) Dot(q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) }

// Distance is the straight distance to q.
func (p Point) Distance(q Point) float64 {
	gap := p.Sub(q)
	return math.Sqrt(gap.Dot(gap))
}

// Within reports whether p lies between the origin and a far corner.
func (p Point) Within(corner Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X <= corner.X && p.Y <= corner.Y
}

// String writes the point as a level would.
func (p Point) String() string { return fmt.Sprintf("[%v, %v]", p.X, p.Y) }

// Wall is a straight barrier on the plane.
type Wall struct {
	From Point `key:"from" required:"true" help:"One end"`
	To   Point `key:"to" required:"true" help:"The other end"`
}

// Nearest is the point of the wall that is nearest to p.
func (w Wall) Nearest(p Point) Point {
	along := w.To.Sub(w.From)
	share := 0.0
	if length := along.Dot(along); length > 0 {
		share = min(max(p.Sub(w.From).Dot(along)/length, 0), 1)
	}
	return w.From.Add(along.Scale(share))
}

// DistanceTo is the distance from the nearest point of the wall.
func (w Wall) DistanceTo(p Point) float64 { return p.Distance(w.Nearest(p)) }

// Crosses reports whether each of two segments has an end on either side of the
// other.
func (w Wall) Crosses(other Wall) bool {
	return w.Side(other.From)*w.Side(other.To) < 0 && other.Side(w.From)*other.Side(w.To) < 0
}

// Gap is the least distance between two segments, 0 if they cross.
func (w Wall) Gap(other Wall) float64 {
	if w.Crosses(other) {
		return 0
	}
	return min(w.DistanceTo(other.From), w.DistanceTo(other.To), other.DistanceTo(w.From), other.DistanceTo(w.To))
}

// Side has one sign on each side of the wall's line, and is 0 on it.
func (w Wall) Side(p Point) float64 {
	along, to := w.To.Sub(w.From), p.Sub(w.From)
	return float64(along.X*to.Y) - float64(along.Y*to.X)
}
