package agents

import (
	"fmt"
	"math"
)

// Sound reports whether loaded numbers are all small enough that no sum of
// their products can overflow.
func Sound(values ...float64) bool {
	for _, value := range values {
		if math.Abs(value) > 1e40 {
			return false
		}
	}
	return true
}

// Largest bounds every sense, reward and click, so that no sum of them overflows.
const Largest = 1e30

// Bound keeps a number within Largest, and takes NaN for 0.
func Bound(x float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return min(max(x, -Largest), Largest)
}

// Bounded is a copy of some senses that can be saved.
func Bounded(senses []float64) []float64 {
	return AppendBounded(make([]float64, 0, len(senses)), senses)
}

// AppendBounded appends such a copy.
func AppendBounded(to, senses []float64) []float64 {
	for _, value := range senses {
		to = append(to, Bound(value))
	}
	return to
}

// Fits says how a loaded state's shape differs from the learner's.
func (s Shape) Fits(learner Shape) error {
	if s == learner {
		return nil
	}
	return fmt.Errorf("got %d senses and %d responses, want %d and %d", s.Senses, s.Responses, learner.Senses, learner.Responses)
}
