package tiles

import (
	"math"
	"slices"

	"vivarium/world"
)

// odours is what there is to smell. Each is spread when it is first needed.
type odours struct {
	over      grid
	landmarks world.Landmarks
	flows     []func() []int32
	goalOdour func() []float32
}

// Smell adds the goals' odour to that of any attractant.
func (o *odours) Smell(body *world.Body, tick int, smelled []float64) float64 {
	return o.landmarks.Smell(body.At, tick, smelled, o.Flow) + o.GoalOdour(body.At)
}

// GoalOdour is the odour of the nearest goal on a tile. It flows round walls,
// and reaches as far as the floor does.
func (o *odours) GoalOdour(at world.Point) float64 { return float64(o.goalOdour()[o.over.cell(at)]) }

// Flow is the number of moves round walls from a landmark.
func (o *odours) Flow(landmark int, at world.Point) float64 {
	if moves := o.flows[landmark]()[o.over.cell(at)]; moves != unreached {
		return float64(moves)
	}
	return math.Inf(1)
}

func (m *maze) spreadGoalOdour() []float32 {
	moves := m.flood(slices.DeleteFunc(slices.Clone(m.goals), func(cell int) bool { return m.tile(cell).Odourless }))
	reach := float64(slices.Max(moves) + 1)
	odour := make([]float32, len(moves))
	for cell, distance := range moves {
		if distance != unreached {
			odour[cell] = float32(world.OdourPeak * (1 - float64(distance)/reach))
		}
	}
	return odour
}

// flood goes back through teleporters, so that an odour rises along her way to it.
func (b *board) flood(sources []int) []int32 {
	r := b.ripple(func(cell int) bool { return !b.tile(cell).is(solid) }, sources...)
	r.entrances = b.entrances
	return r.flood()
}
