package brain

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/sim"
)

// names are the words of her explanations. A level also goes by them to fit a
// saved brain to a creature.
type names struct{ sim.Names }

// names gives the client's, or else those of a loaded brain, or else numbers.
func (b *Server) names() names {
	return names{sim.Names{
		Senses:    firstOf(b.given.Senses, b.loaded.Senses, sim.Unnamed("sense", b.shape.Senses)),
		Responses: firstOf(b.given.Responses, b.loaded.Responses, sim.Unnamed("response", b.shape.Responses)),
	}}
}

func firstOf(lists ...[]string) []string {
	return lists[slices.IndexFunc(lists, func(list []string) bool { return list != nil })]
}

// name takes on the lists that are given.
func (b *Server) name(given names) error {
	switch senses := len(given.Senses); {
	case given.Responses != nil && len(given.Responses) != b.shape.Responses:
		return fmt.Errorf("names: got %d responses, want %d", len(given.Responses), b.shape.Responses)
	case given.Senses != nil && b.learner != nil && senses != b.shape.Senses:
		return fmt.Errorf("names: got %d senses, want the %d that she has", senses, b.shape.Senses)
	case senses > maxSenses:
		return fmt.Errorf("names: got %d senses, and the limit is %d", senses, maxSenses)
	case slices.Contains(given.Senses, ""), slices.Contains(given.Responses, ""):
		return errors.New("names: a name cannot be empty")
	}
	if given.Senses != nil {
		b.given.Senses, b.shape.Senses = given.Senses, len(given.Senses)
	}
	if given.Responses != nil {
		b.given.Responses = given.Responses
	}
	return nil
}

// Situation implements agents.Words.
func (n names) Situation(senses []float64) string {
	named := len(n.Senses) == len(senses) && !slices.Equal(n.Senses, sim.Unnamed("sense", len(senses)))
	words := make([]string, len(senses))
	for i, sense := range senses {
		words[i] = strconv.FormatFloat(sense, 'f', -1, 64)
		if named {
			words[i] = n.Senses[i] + " " + words[i]
		}
	}
	return "[" + strings.Join(words, ", ") + "]"
}
