package plane

import (
	"math"
	"slices"

	"vivarium/world"
)

// detours measures the shortest way to one source. Such a way bends only
// beside the ends of walls, so those are all that it needs to know.
type detours struct {
	plane *World
	// bends starts with the source, and rises in distance from it.
	bends []bend
}

type bend struct {
	at       world.Point
	distance float64
}

// detoursTo runs Dijkstra's algorithm over bends set off from the walls' ends.
func (w *World) detoursTo(source world.Point, clearance float64) *detours {
	d := &detours{plane: w}
	open := []bend{{source, 0}}
	for _, wall := range w.walls {
		for _, end := range [...]world.Point{wall.From, wall.To} {
			for _, diagonal := range world.Compass[world.NorthEast:] {
				if at, err := w.Settle(end.Add(diagonal.Heading.Scale(clearance))); err == nil {
					open = append(open, bend{at, math.Inf(1)})
				}
			}
		}
	}
	for len(open) > 0 {
		nearest := 0
		for i := range open {
			if open[i].distance < open[nearest].distance {
				nearest = i
			}
		}
		if math.IsInf(open[nearest].distance, 1) {
			break
		}
		d.bends = append(d.bends, open[nearest])
		open = slices.Delete(open, nearest, nearest+1)
		for i := range open {
			open[i].distance = d.via(len(d.bends)-1, open[i].at, open[i].distance)
		}
	}
	return d
}

// via returns the distance by way of one bend, if that beats the best so far.
func (d *detours) via(index int, at world.Point, best float64) float64 {
	corner := d.bends[index]
	distance := corner.distance + corner.at.Distance(at)
	if distance >= best || d.plane.crosses(corner.at, at) {
		return best
	}
	return distance
}

func (d *detours) distance(at world.Point) float64 {
	best := math.Inf(1)
	for i := 0; i < len(d.bends) && d.bends[i].distance < best; i++ {
		best = d.via(i, at, best)
	}
	return best
}
