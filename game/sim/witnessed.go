package sim

import (
	"slices"

	"vivarium/agents"
	"vivarium/world"
)

// mostWitnessed is how many proposals [Creature.Witnessed] goes back.
const mostWitnessed = 256

// propose gives her learner a percept.
func (c *Creature) propose(percept *agents.Percept) agents.Response {
	if c.adapter.scales != nil {
		if len(c.witnessed) == 2*mostWitnessed {
			c.witnessed = slices.Delete(c.witnessed, 0, mostWitnessed)
		}
		c.witnessed = append(c.witnessed, c.Body.Facts())
	}
	return c.Brain.Propose(percept)
}

// Witnessed has, for a learner who takes strengths, the facts that held at each of her latest proposals, oldest first.
// Her trail would not do, as a rest has no proposal and a command can add one. They are only to be read, and no saved run holds them.
func (c *Creature) Witnessed() []world.Facts {
	return c.witnessed[max(len(c.witnessed)-mostWitnessed, 0):]
}
