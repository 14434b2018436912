package sim

import "vivarium/world"

// A creature senses where a move led only on the tick after it. Whatever would
// come between the two lets her sense it first, so that nothing is half learned.

// heedless reports that she has sensed her trial's end already, or is never to.
func (s *state) heedless(c *Creature) bool {
	return c.Trial.Concluded || s.level.Setup.Abrupt && c.Body.Outcome == world.Failure
}

// conclude lets her learn all of her trial now, as its last tick would. One
// that is still under way is cut short.
func (s *state) conclude(c *Creature) {
	if c.Trial.Ticks == 0 || s.heedless(c) || !c.Ending() && c.adapter.graded {
		return
	}
	last := Step{Last: true}
	s.notice(c, &last, s.level.Landmarks.Blinked(s.Tick))
	s.think(c, &last)
	c.Next.Clicks[s.Tick%len(c.Next.Clicks)], c.Trial.Concluded = 0, true
}

// witness lets her sense where her last move led, before she or her world is
// moved. A graded learner need not: she learns a taught move as she makes it.
func (s *state) witness(c *Creature) {
	if c.Ending() {
		s.conclude(c)
	} else if c.Trial.Ticks > 0 && !c.Next.Moved && !c.adapter.graded && c.controller.witness(s, c) {
		c.Next.Moved, c.Next.Sensed = true, true
	}
}

// concludeEnded concludes the trials of those who stand at the end of one.
func (s *state) concludeEnded() {
	for _, c := range s.creatures {
		if c.Ending() {
			s.conclude(c)
		}
	}
}

// Learned returns a creature to export. If her trial has ended, that is a copy
// which has learned from the end, as she herself will on her next tick.
func (r *Run) Learned(creature int) *Creature {
	r.Finish()
	c := r.now.creatures[creature]
	if c.Ending() {
		return r.now.leaving(c)
	}
	return c
}

// leaving is a copy of her for whom her trial is over.
func (s *state) leaving(c *Creature) *Creature {
	twin := c.clone()
	twin.Self.School = s.schoolingOf(c)
	s.conclude(twin)
	return twin
}
