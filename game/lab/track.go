package lab

import (
	"math"
	"slices"

	"vivarium/game/lab/chart"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// Record is a cumulative record: a total against time, in bounded memory.
type Record struct {
	points []chart.Point
	// ticks counts those added, of which one in stride is kept.
	ticks, stride int
	total         float64
}

// Add takes the total after one more tick.
func (r *Record) Add(total float64) {
	const mostPoints = 1000
	r.ticks, r.stride, r.total = r.ticks+1, max(r.stride, 1), total
	if r.ticks%r.stride == 0 {
		r.points = append(r.points, chart.Point{X: float64(r.ticks), Y: total})
	}
	if len(r.points) == mostPoints {
		r.stride *= 2
		r.points = slices.DeleteFunc(r.points, func(p chart.Point) bool { return int(p.X)%r.stride != 0 })
	}
}

// Points run from the origin to the latest tick.
func (r *Record) Points() []chart.Point {
	return slices.Compact(slices.Concat([]chart.Point{{}}, r.points, []chart.Point{{X: float64(r.ticks), Y: r.total}}))
}

// Path is a creature's way in her latest finished trial or, if she has finished
// none, so far. A long one keeps only its end.
type Path struct{ finished, open []world.Point }

// MostPathPoints is the length past which a Path loses its beginning.
const MostPathPoints = 2000

// Add takes her next step.
func (p *Path) Add(step sim.Step) {
	if step.First || len(p.open) == 0 {
		p.open = []world.Point{step.From}
	}
	if step.To != p.open[len(p.open)-1] {
		p.open = append(p.open[max(len(p.open)+1-MostPathPoints, 0):], step.To)
	}
	if step.Last {
		p.finished, p.open = p.open, nil
	}
}

// Points are the places that she passed, in order.
func (p *Path) Points() []world.Point {
	if p.finished != nil {
		return p.finished
	}
	return p.open
}

// GroundOf is the outline of a level's world, for a map.
func GroundOf(level *levels.Level) chart.Ground {
	size := level.World.Size()
	ground := chart.Ground{Size: size, Walls: level.Walls, Tiled: !level.World.Offer().Continuous}
	const mostTiledSquares, squaresOnAPlane = 128, 30
	ground.Square = max(size.X, size.Y) / squaresOnAPlane
	if ground.Tiled {
		ground.Square = math.Ceil(max(size.X, size.Y) / mostTiledSquares)
	}
	for square := 0; ground.Tiled && square < ground.Squares(); square++ {
		_, err := level.World.Settle(ground.Centre(square))
		ground.Solid = append(ground.Solid, err != nil)
	}
	for _, landmark := range level.Landmarks {
		if !landmark.Removed {
			ground.Labels = append(ground.Labels, chart.Label{Text: landmark.Name, At: landmark.At})
		}
	}
	for i := range level.Zones {
		least, most := level.Zones[i].Corners()
		ground.Labels = append(ground.Labels, chart.Label{Text: level.Zones[i].Name, At: least.Add(most).Scale(0.5)})
	}
	return ground
}
