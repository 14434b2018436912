package lab

import (
	"math"
	"slices"

	"vivarium/game/lab/chart"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// Path is a creature's way in her latest finished trial or, if she has finished
// none, so far. A long one keeps only its end.
type Path struct {
	finished, open []world.Point
	// finishedLeaps and openLeaps have the places in each to which a teleporter sent her.
	finishedLeaps, openLeaps []world.Point
}

// MostPathPoints is the length past which a Path loses its beginning.
const MostPathPoints = 2000

// Add takes her next step, in a world with an offer.
func (p *Path) Add(step sim.Step, offer *world.Offer) {
	if step.First || len(p.open) == 0 {
		p.open, p.openLeaps = []world.Point{step.From}, nil
	}
	if step.Events != 0 && step.Events&offer.EventNamed("teleport") != 0 && !slices.Contains(p.openLeaps, step.To) {
		p.openLeaps = append(p.openLeaps, step.To)
	}
	if step.To != p.open[len(p.open)-1] {
		p.open = append(p.open[max(len(p.open)+1-MostPathPoints, 0):], step.To)
	}
	if step.Last {
		p.finished, p.finishedLeaps, p.open = p.open, p.openLeaps, nil
	}
}

// Points are the places that she passed, in order, and leaps those of them to which she was sent.
func (p *Path) Points() (places, leaps []world.Point) {
	if p.finished != nil {
		return p.finished, p.finishedLeaps
	}
	return p.open, p.openLeaps
}

func alwaysSolid(w world.World, at world.Point) bool {
	if w.Offer().Draws.Mazes {
		return false
	}
	for _, sample := range world.Samples(w) {
		scatterer, scatters := sample.(interface{ Scattered() []world.Point })
		if _, err := sample.Settle(at); err == nil || scatters && slices.Contains(scatterer.Scattered(), at) {
			return false
		}
	}
	return true
}

// GroundOf is the outline of a level's world, for a map. A square is solid if it is so in every layout.
func GroundOf(level *levels.Level) chart.Ground {
	size := level.Extent()
	ground := chart.Ground{Size: size, Walls: level.Walls, Tiled: !level.World.Offer().Continuous}
	const mostTiledSquares, squaresOnAPlane = 128, 30
	ground.Square = max(size.X, size.Y) / squaresOnAPlane
	if ground.Tiled {
		ground.Square = math.Ceil(max(size.X, size.Y) / mostTiledSquares)
	}
	for square := 0; ground.Tiled && square < ground.Squares(); square++ {
		ground.Solid = append(ground.Solid, alwaysSolid(level.World, ground.Centre(square)))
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
