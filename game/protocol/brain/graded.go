package brain

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"vivarium/agents"
)

// grade notes which senses are strengths.
func (b *Server) grade(text json.RawMessage) error {
	if b.sensed {
		return errors.New("graded: it must come before the first tick")
	}
	values, err := numbers("graded", text, maxSenses)
	if err != nil {
		return err
	}
	senses := []int{}
	for _, value := range values {
		if value != math.Trunc(value) || value < 0 || value >= maxSenses || slices.Contains(senses, int(value)) {
			return fmt.Errorf("graded = %.40s: want senses by their numbers from 0, each once", text)
		}
		senses = append(senses, int(value))
	}
	if b.shaped() {
		if err := handGraded(b.learner, senses, b.shape.Senses); err != nil {
			return err
		}
	}
	b.graded = senses
	return nil
}

// handGraded checks a list against a count of senses, and gives it to a learner who has a use for it.
func handGraded(learner agents.Learner, graded []int, senses int) error {
	if len(graded) > 0 && slices.Max(graded) >= senses {
		return fmt.Errorf("graded: there is no sense %d, as she has %d, counted from 0", slices.Max(graded), senses)
	}
	if grader, able := learner.(agents.Grader); able && graded != nil {
		grader.Grade(slices.Clone(graded))
	}
	return nil
}
