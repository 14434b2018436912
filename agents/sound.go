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

// Fits says how a loaded state's shape differs from the learner's.
func (s Shape) Fits(learner Shape) error {
	if s == learner {
		return nil
	}
	return fmt.Errorf("got %d senses and %d responses, want %d and %d", s.Senses, s.Responses, learner.Senses, learner.Responses)
}
