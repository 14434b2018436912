package sim

import (
	"vivarium/agents"
	"vivarium/world"
)

// AtRest reports whether the coming tick is one in the home cage.
func (r *Run) AtRest() bool { return r.now.atRest() }

func (s *state) atRest() bool {
	phase := s.phase()
	return phase != nil && phase.Rest && !s.examining
}

// rest is her turn in the home cage. Her world stands still, with a new trial waiting.
func (s *state) rest(c *Creature) {
	*c.Trail.next(s.trailLength()) = Step{From: c.Body.At, To: c.Body.At, Move: world.Wait, Proposed: world.Wait}
	c.takeCue()
	if rester, able := c.Brain.(agents.Rester); able && !c.Driven() {
		rester.Rest()
	}
	c.Next.Override, c.cue, c.Payoff = nil, nil, 0
	clear(c.Next.Clicks[:])
}
