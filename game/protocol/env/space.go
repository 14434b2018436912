package env

import (
	"fmt"
	"slices"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/lists"
)

// space is all that the first creature can sense and do, in any phase. Phases are
// matched by name, as they are for a learner.
type space struct {
	Moves  []string `json:"moves"`
	Senses []*sense `json:"senses"`
	// Needs is how many she has, if several. The last of the Senses then tells which is greatest.
	Needs int `json:"needs"`
	// need and payoff are the indexes of those two among the Senses, or -1.
	need, payoff int
}

// sense has Values, in order, if it is discrete, and otherwise a Range.
type sense struct {
	Name   string      `json:"name"`
	Values []int       `json:"values,omitempty"`
	Range  *[2]float64 `json:"range,omitempty"`
}

// noiseReach is how many standard deviations of noise the payoff's range has room for.
const noiseReach = 6

// spaceOf looks at a level as it is in one phase, and in all that follow.
func spaceOf(level *levels.Level, phase int) *space {
	stages := []*levels.Level{level}
	for phase++; phase < len(level.Phases); phase++ {
		// A run also goes on without changes that cannot be made.
		if next, err := level.With(level.Changes(phase)...); err == nil && next != level {
			level, stages = next, append(stages, next)
		}
	}
	s := &space{need: -1, payoff: -1}
	paid, payoff := false, &sense{Name: "payoff"}
	for _, stage := range stages {
		offer := stage.World.Offer()
		for _, in := range world.Samples(stage.World) {
			s.admit(stage, in)
			s.Needs = max(s.Needs, len(in.Offer().Needs))
		}
		least, most := -noiseReach*offer.Noise, noiseReach*offer.Noise
		for _, landmark := range stage.Landmarks {
			if landmark.Attractant {
				least, most, paid = least+min(landmark.Peak, 0), most+max(landmark.Peak, 0), true
			}
		}
		payoff.widen(least, most)
	}
	for _, stage := range stages {
		for _, in := range world.Samples(stage.World) {
			s.admitAbsent(namesIn(stage, in))
		}
	}
	if s.Needs > 0 {
		s.need, s.Senses = len(s.Senses), append(s.Senses, &sense{Name: "need", Values: world.Span(0, s.Needs)})
	}
	if sightIn(level, level.World) == nil && (paid || len(s.Senses) == 0) {
		s.payoff, s.Senses = len(s.Senses), append(s.Senses, payoff)
	}
	return s
}

func sightIn(level *levels.Level, in world.World) world.Sight {
	return in.Offer().Sight(level.Agents[0].Senses)
}

func namesIn(level *levels.Level, in world.World) []string {
	if sight := sightIn(level, in); sight != nil {
		return sight.Symbols()
	}
	return in.Offer().Odours
}

// admit makes room for the senses and moves of one map in one phase.
func (s *space) admit(stage *levels.Level, in world.World) {
	s.Moves = lists.Unique(append(s.Moves, in.Offer().MoveNames()...))
	var values [][]int
	if sight, finite := sightIn(stage, in).(world.Finite); finite {
		values = sight.Values()
	}
	names := namesIn(stage, in)
	for i, place := range s.placesOf(names) {
		if place < 0 {
			place, s.Senses = len(s.Senses), append(s.Senses, &sense{Name: names[i]})
		}
		switch landmark := stage.Landmark(names[i]); {
		case values != nil:
			s.Senses[place].include(values[i]...)
		case landmark >= 0:
			s.Senses[place].widen(stage.Landmarks[landmark].Peak)
		default:
			s.Senses[place].widen()
		}
	}
}

// admitAbsent allows for the 0 that a sense gives in a phase that lacks it.
func (s *space) admitAbsent(present []string) {
	places := s.placesOf(present)
	for place, sense := range s.Senses {
		if sense.Values != nil && !slices.Contains(places, place) {
			sense.include(0)
		}
	}
}

func (s *sense) include(values ...int) {
	s.Values = append(s.Values, values...)
	slices.Sort(s.Values)
	s.Values = slices.Compact(s.Values)
}

// widen makes room for some strengths, and for any odour of the usual peak.
func (s *sense) widen(strengths ...float64) {
	if s.Range == nil {
		s.Range = &[2]float64{0, world.OdourPeak}
	}
	for _, strength := range strengths {
		s.Range[0], s.Range[1] = min(s.Range[0], strength), max(s.Range[1], strength)
	}
}

// placesOf finds each name among the Senses, or gives it -1.
func (s *space) placesOf(names []string) []int {
	return sim.PlacesIn(lists.Map(s.Senses, func(sense *sense) string { return sense.Name }), names)
}

// encode fills in a number for each of the Senses: the index of its value, or its
// strength. The places are those of the observation's names.
func (s *space) encode(seen *sim.Observation, places []int, numbers []float64) error {
	clear(numbers)
	for i, place := range places {
		if place < 0 {
			return fmt.Errorf("the level's description lacks the sense %q", seen.Names[i])
		}
		numbers[place] = seen.Senses[i]
	}
	if s.need >= 0 && len(seen.Needs) > 0 {
		numbers[s.need] = float64(slices.Index(seen.Needs, slices.Max(seen.Needs)))
	}
	if s.payoff >= 0 {
		numbers[s.payoff] = *seen.Payoff
	}
	for i, sense := range s.Senses {
		if sense.Range != nil {
			numbers[i] = min(max(numbers[i], sense.Range[0]), sense.Range[1])
			continue
		}
		index, listed := slices.BinarySearch(sense.Values, int(numbers[i]))
		if !listed {
			return fmt.Errorf("the level's description lacks the value %v of the sense %q", numbers[i], sense.Name)
		}
		numbers[i] = float64(index)
	}
	return nil
}
