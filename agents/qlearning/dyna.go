package qlearning

import (
	"math"
	"slices"
)

// outcome is what a response last led to, in Dyna's model of the world. She supposes that one
// which she has never tried leaves her where she is.
type outcome struct {
	To     int
	Reward float64
	// At is her count of steps when it did, or 0 if she has never tried it.
	At int64
}

// model notes a step, if she plans.
func (s *state) model(taken step) {
	if s.Params.Planning == 0 {
		return
	}
	from := &s.Table[taken.From]
	for len(from.Outcomes) < s.Shape.Responses {
		from.Outcomes = append(from.Outcomes, outcome{To: taken.From})
	}
	s.Steps++
	from.Outcomes[taken.Response] = outcome{taken.To, taken.Reward, s.Steps}
}

// plan is Dyna-Q: she learns from steps drawn from her model. With a bonus it is Dyna-Q+, in
// which a step is worth more the longer she has left it untried.
func (s *state) plan() {
	// Some rows have no outcome, so a draw may be in vain.
	const drawsAStep = 16
	for left, draws := s.Params.Planning, drawsAStep*s.Params.Planning; left > 0 && draws > 0; draws-- {
		from, response := &s.Table[s.Stream.IntN(len(s.Table))], s.Stream.IntN(s.Shape.Responses)
		if response >= len(from.Outcomes) || from.Outcomes[response].At == 0 && s.Params.Bonus == 0 {
			continue
		}
		known := from.Outcomes[response]
		target := known.Reward + float64(s.Params.Bonus*math.Sqrt(float64(s.Steps-known.At)))
		if known.To != nowhere {
			target += float64(s.Params.Discount * slices.Max(s.Table[known.To].Values))
		}
		from.Values[response] += float64(s.Params.Rate * (target - from.Values[response]))
		left--
	}
}
