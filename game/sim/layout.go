package sim

import (
	"vivarium/levels"
	"vivarium/world"
)

// World is the level's, as it is laid out for her trial.
func (c *Creature) World() world.World { return c.adapter.world }

// openingFor says how a company's trial begins, but for where each starts.
func (s *state) openingFor(first *Creature, variant world.Variant) world.Opening {
	opening := world.Opening{Variant: variant, Turn: first.Turns, Trial: first.Trials}
	if s.phase() != nil {
		opening.Trial = first.Phases[s.Phase].Trials
	}
	return opening
}

// followLayout fits her to the layout of a trial that has just begun.
func (c *Creature) followLayout(level *levels.Level) {
	if !c.adapter.offer.Draws.Any() {
		return
	}
	in := world.In(level.World, c.Body.State)
	c.Body.Fit(in.Offer())
	c.timeLimit = level.TimeLimit(&c.Body)
	if !c.adapter.moveTo(c, in) {
		// The layouts of a level agree in all that fit could refuse.
		_ = c.fit(in)
	}
}

// guideOf leads in the layout that a body is in.
func (s *state) guideOf(body *world.Body) world.Guide {
	guide := s.guides[body.Layout()]
	if guide != nil {
		return guide
	}
	// Besides one for each creature, there is room for a short list of maps.
	const spare = 16
	if s.guides == nil || len(s.guides) > 2*len(s.creatures)+spare {
		s.guides = map[world.Layout]world.Guide{}
	}
	guide = world.In(s.level.World, body.State).NewGuide()
	s.guides[body.Layout()] = guide
	return guide
}

// turnTo begins her company's trial again, in one of the level's maps.
func (s *state) turnTo(c *Creature, index int) {
	s.restart(c, nil, 0)
	if !s.testing() {
		company := s.companyOf(c)
		s.beginAs(company, s.variantFor(company[0]), &world.Layout{Map: index})
		// An edit keeps the map, so it may as well begin the trial again.
		c.Next.Placed = false
	}
}
