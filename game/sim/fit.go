package sim

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/world"
)

// A brain's senses and responses are matched to a world's by name. It grows for a
// new one, which was 0 in all that she remembers. It keeps one that has gone, as a
// sense that stays 0 or a response that does nothing, in case an edit brings it back.

// fit grows her brain to a world's senses and responses, or says why they are not
// hers. The first of each tells how she finds her place and how she walks, and
// nothing that she knows would outlast a change in those. One who adapts may
// know other places by them, so she keeps her brain all the same.
func (c *Creature) fit(in world.World) error {
	in = world.In(in, c.Body.State)
	senses, responses := offered(c.Agent, in.Offer())
	graded, smells := c.Agent.Kind.Style == agents.Graded, sightOf(c.Agent, in.Offer()) == nil
	unknown := lacking(c.Senses, senses)
	switch {
	case c.Self.Adapts && len(c.Responses)+len(lacking(c.Responses, responses)) <= mostOutputs:
	case responses[0] != c.Responses[0]:
		return misfit("responses", c.Responses, responses)
	case !smells && slices.Index(c.Senses, senses[0]) != 0, !graded && len(senses) > 0 && len(unknown) == len(senses):
		return misfit("senses", c.Senses, senses)
	}
	before := c.shape()
	c.Responses = slices.Concat(c.Responses, lacking(c.Responses, responses))
	// A new odour is seldom 0, and would make every situation that a symbolic
	// learner knows a strange one, so she goes without it.
	if _, weighs := c.Brain.(agents.Grader); weighs || graded || !smells || len(unknown) == len(senses) {
		c.Senses = slices.Concat(c.Senses, unknown)
	}
	if c.Brain != nil && c.shape() != before {
		c.Brain.Grow(c.shape())
	}
	if c.witnessed != nil && !slices.Equal(c.adapter.offer.Facts, in.Offer().Facts) {
		c.witnessed = nil
	}
	sensed := c.Sensed()
	c.adapter = newAdapter(c, in)
	c.grade()
	copy(c.adapter.percept.Senses, sensed)
	return nil
}

// HasIdleMoves reports whether some of her responses do nothing in this world.
func (c *Creature) HasIdleMoves() bool {
	_, responses := offered(c.Agent, c.adapter.offer)
	return len(c.Responses) > len(responses)
}

// lacking lists the offered names that a brain does not have.
func lacking(known, offered []string) (lacks []string) {
	for i, place := range PlacesIn(known, offered) {
		if place < 0 {
			lacks = append(lacks, offered[i])
		}
	}
	return lacks
}

// PlacesIn finds each of some names in a list, or gives it -1. A level may name a
// lamp "x", so a name that comes twice takes a place for each time.
func PlacesIn(list, names []string) []int {
	free := make(map[string][]int, len(list))
	for index, name := range list {
		free[name] = append(free[name], index)
	}
	places := slices.Repeat([]int{-1}, len(names))
	for i, name := range names {
		if len(free[name]) > 0 {
			places[i], free[name] = free[name][0], free[name][1:]
		}
	}
	return places
}

// orderIn has the index among a world's names of each of a brain's. Those that
// have gone get the indexes after the world's.
func orderIn(offered, known []string) []int {
	order, next := PlacesIn(offered, known), len(offered)
	for i, place := range order {
		if place < 0 {
			order[i], next = next, next+1
		}
	}
	return order
}

func misfit(what string, brain, level []string) error {
	return fmt.Errorf("the brain's %s are [%.200s], but this level's are [%s]", what, strings.Join(brain, ", "), strings.Join(level, ", "))
}
