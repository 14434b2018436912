package barto

import (
	"fmt"
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/portable"
	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/lab/papers"
	"vivarium/world"
	"vivarium/world/lists"
)

// The space has the arena's distances, measured from the tree.
const (
	spaceRadius, startRadius, landmarkRadius = 50, 40, 30
	treeRange, landmarkRange                 = 70, 40
	stride                                   = 2
	// practice is how many climbs come before the later one.
	practice = 20
)

// space is the arena in any number of dimensions. The tree is at the origin, and
// each axis has a pair of outputs, and a landmark on each side if there are any.
type space struct {
	brain     agents.Learner
	at        []float64
	landmarks bool
	starts    chance.Stream
}

func newSpace(o organism, dimensions int, landmarks bool) *space {
	brain := o.Creatures()[0].Brain.Clone()
	brain.Grow(agents.Shape{Senses: 2 * dimensions, Responses: 2 * dimensions})
	return &space{brain, make([]float64, dimensions), landmarks, chance.New(o.Level().Seed, uint64(dimensions))}
}

func length(v []float64) float64 { return math.Sqrt(portable.Dot(v, v)) }

func odour(distance, reach float64) float64 { return world.OdourPeak * max(1-distance/reach, 0) }

// sign is the direction, along its axis, of an output or a landmark.
func sign(index int) float64 { return float64(1 - 2*(index%2)) }

func (s *space) putAtRadius(radius float64) {
	scale := radius / length(s.at)
	for axis := range s.at {
		s.at[axis] *= scale
	}
}

func (s *space) smell(odours []float64) {
	for i := range odours {
		apart := slices.Clone(s.at)
		apart[i/2] -= float64(sign(i) * landmarkRadius)
		odours[i] = odour(length(apart), landmarkRange)
	}
}

// climb counts the moves that bring it near the tree from a random direction.
func (s *space) climb() (moves float64) {
	for axis := range s.at {
		s.at[axis] = s.starts.Normal()
	}
	s.putAtRadius(startRadius)
	percept := agents.Percept{Senses: make([]float64, 2*len(s.at)), Reward: make([]float64, 1)}
	for ; moves < longestClimb && length(s.at) > near; moves++ {
		if s.landmarks {
			s.smell(percept.Senses)
		}
		percept.Reward[0], percept.NewTrial = odour(length(s.at), treeRange), moves == 0
		response := s.brain.Propose(&percept)
		s.brain.Executed(response, false)
		for output, fired := range response.Bits {
			if fired {
				s.at[output/2] += float64(sign(output) * stride)
			}
		}
		if length(s.at) > spaceRadius {
			s.putAtRadius(spaceRadius)
		}
	}
	return moves
}

func (s *space) practise() climbs {
	first := s.climb()
	for range practice - 1 {
		s.climb()
	}
	return climbs{first, s.climb()}
}

func moreDimensions(page *papers.Page) error {
	page.Note(fmt.Sprintf("The arena becomes a ball of radius %d, with the same odours. Each axis has a pair of outputs, and a landmark %d to each side of the tree. "+
		"Each climb starts %d away, in a random direction, and is given up after %d ticks.", spaceRadius, landmarkRadius, startRadius, longestClimb))
	bars := chart.Chart{XLabel: "dimensions", YLabel: "ticks to the tree", Series: []chart.Series{
		{Name: "no landmarks"}, {Name: "landmarks, first climb"}, {Name: fmt.Sprint("landmarks, after ", practice)},
	}}
	for i, dimensions := range []int{2, 4, 8} {
		type pair struct{ blind, guided climbs }
		runs, _, err := study(page, "asn-arena", func(o organism) pair {
			return pair{newSpace(o, dimensions, false).practise(), newSpace(o, dimensions, true).practise()}
		})
		if err != nil {
			return err
		}
		blind := lists.Map(runs, func(p pair) float64 { return p.blind.later })
		first := lists.Map(runs, func(p pair) float64 { return p.guided.first })
		later := lists.Map(runs, func(p pair) float64 { return p.guided.later })
		bars.Categories = append(bars.Categories, fmt.Sprint(dimensions))
		for k, ticks := range [][]float64{blind, first, later} {
			spread, series := lab.SpreadOf(ticks), &bars.Series[k]
			series.Points = append(series.Points, chart.Point{X: float64(i), Y: spread.Mean, Spread: spread.SD})
			page.Observe(fmt.Sprintf("%d dimensions, %s.", dimensions, series.Name), "ticks", ticks)
		}
		page.Claim(fmt.Sprintf("In %d dimensions, landmarks at least halve a practised climb.", dimensions), "% of the climb without", lab.AtMost(50),
			lists.Map(later, func(ticks float64) float64 { return 100 * ticks / lab.SpreadOf(blind).Mean }))
	}
	page.Chart("climbs", "Means and standard deviations over the seeds. With no landmarks it has had the same practice.", bars)
	return nil
}
