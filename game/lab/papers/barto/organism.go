package barto

import (
	"context"
	"errors"
	"math"

	"vivarium/agents/asn"
	"vivarium/game/lab/papers"
	"vivarium/game/sim"
	"vivarium/world"
)

const (
	seeds = 200
	// near is how close to the tree a climb ends.
	near = 6
	// longestClimb stands for a climb that never ends.
	longestClimb = 1000
)

// The inputs and the outputs are both in this order.
const (
	north = iota
	south
	east
	west
)

var centre = world.Point{X: 50, Y: 50}

// organism is the first creature of a run whose first landmark is the tree.
type organism struct {
	*sim.Run
	brain asn.View
}

func organismOf(run *sim.Run) (organism, error) {
	network, isASN := run.Creatures()[0].Brain.(*asn.Network)
	if !isASN {
		return organism{}, errors.New("this paper's figures show the ASN's weights, so they need the learner asn")
	}
	return organism{run, network.View()}, nil
}

// study runs a built-in level over the seeds. It also returns an organism of
// the first seed that has yet to move, for the pictures.
func study[T any](page *papers.Page, name string, measure func(organism) T, settings ...string) ([]T, organism, error) {
	results, level, err := papers.Measure(page, name, seeds, func(_ context.Context, run *sim.Run) (result T, err error) {
		o, err := organismOf(run)
		if err == nil {
			result = measure(o)
		}
		return result, err
	}, settings...)
	if err != nil {
		return nil, organism{}, err
	}
	model, err := organismOf(sim.NewUnrecorded(level))
	return results, model, err
}

func (o organism) at() world.Point   { return o.Creatures()[0].Body.At }
func (o organism) tree() world.Point { return o.Level().Landmarks[0].At }
func (o organism) gap() float64      { return o.at().Distance(o.tree()) }

// wander runs so many ticks, and returns its mean distance from the tree.
func (o organism) wander(ticks int) (gap float64) {
	for range ticks {
		o.Step()
		gap += o.gap()
	}
	return gap / float64(ticks)
}

func (o organism) finishPhase() {
	for phase := o.PhaseIndex(); o.Phase() != nil && o.PhaseIndex() == phase; {
		o.Step()
	}
}

// climb counts the moves that bring it near the tree.
func (o organism) climb() (moves float64) {
	for ; moves < longestClimb && o.gap() > near; moves++ {
		o.Step()
	}
	return moves
}

// field is the paper's vector at a place: its most likely first step.
func (o organism) field(at world.Point) world.Point {
	odours := make([]float64, o.brain.Shape().Senses)
	o.Creatures()[0].SmellAt(at, o.Tick(), odours)
	sums := o.brain.AppendSums(nil, odours)
	return world.Point{X: sums[east] - sums[west], Y: sums[south] - sums[north]}
}

func (o organism) pointsAtTree(from world.Point) bool {
	return o.field(from).Dot(o.tree().Sub(from)) > 0
}

// middle is a grid over the ground between the landmarks.
func middle(spacing float64) (grid []world.Point) {
	for y := 30.0; y <= 70; y += spacing {
		for x := 30.0; x <= 70; x += spacing {
			grid = append(grid, world.Point{X: x, Y: y})
		}
	}
	return grid
}

// inward is the percentage of the places, of those not near the tree, at which
// the field leads closer to it.
func (o organism) inward(places []world.Point) float64 {
	right, all := 0.0, 0.0
	for _, place := range places {
		if place.Distance(o.tree()) > near {
			all++
			right += papers.Percent(o.pointsAtTree(place))
		}
	}
	return right / all
}

// focus is the place between the landmarks where the field is weakest.
func (o organism) focus() (focus world.Point) {
	weakest := math.Inf(1)
	for _, place := range middle(1) {
		if field := o.field(place); field.Dot(field) < weakest {
			focus, weakest = place, field.Dot(field)
		}
	}
	return focus
}

// repels reports whether a landmark inhibits the move towards its own compass
// point and excites the opposite one.
func (o organism) repels(landmark int) bool {
	return o.brain.Weight(landmark, landmark) < 0 && o.brain.Weight(landmark, landmark^1) > 0
}

// weightOf is the total size of some inputs' weights.
func (o organism) weightOf(inputs ...int) (total float64) {
	for _, input := range inputs {
		for output := range o.brain.Shape().Responses {
			total += math.Abs(o.brain.Weight(input, output))
		}
	}
	return total
}
