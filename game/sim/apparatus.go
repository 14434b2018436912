package sim

import (
	"errors"
	"slices"

	"vivarium/world"
)

// Apparatus lists what the player can [Work] by hand in her world. It is only to be read.
func (c *Creature) Apparatus() []world.Apparatus {
	if workable, is := c.World().(world.Workable); is {
		return workable.Apparatus()
	}
	return nil
}

// prepareWork leaves her unaware of the hand, so that she takes what it does for the result of her
// last move. A person is often later than that, so a pellet is also a click, which may come late.
func (s *state) prepareWork(c *Creature, at world.Point) (act func(), err error) {
	pieces := c.Apparatus()
	index := slices.IndexFunc(pieces, func(piece world.Apparatus) bool { return piece.At == at })
	if index < 0 {
		return nil, errors.New("there is no apparatus there")
	}
	piece := pieces[index]
	return func() {
		if piece.Feeds && s.rules.pelletClicks() {
			s.click(c, 1)
		}
		if piece.Everywhere {
			s.signal(c, at)
		} else {
			s.work(c, at)
		}
		for _, each := range s.companyOf(c) {
			each.Next.Placed = true
		}
	}, nil
}

// work does nothing where her world has no apparatus at a place, as may be since an edit or in another trial.
func (s *state) work(c *Creature, at world.Point) {
	if slices.ContainsFunc(c.Apparatus(), func(piece world.Apparatus) bool { return piece.At == at }) {
		c.World().(world.Workable).Work(c.Body.State, at, diceOf(s.companyOf(c)))
	}
}

// Signal is a whistle or the like, at its place among the apparatus, that the player gave after so many moves of a lesson.
type Signal struct {
	After int
	At    world.Point
}

// signal is meant for her next decision, so after a trial it begins another. It is
// part of her lesson, which without it would teach her the answer and not the question.
func (s *state) signal(c *Creature, at world.Point) {
	if c.Ending() {
		s.restart(c, nil, 0)
	}
	if s.testing() {
		return
	}
	s.work(c, at)
	// One that comes before the first move is in the lesson's Start.
	if lesson := &c.Lessons.Taking; len(lesson.Moves) > 0 {
		lesson.Signals = append(slices.Clip(lesson.Signals), Signal{len(lesson.Moves), at})
	}
}

// repeatSignals gives those that followed this move of the lesson that she is repeating.
func (s *state) repeatSignals(c *Creature) {
	for _, signal := range c.Lessons.Last.Signals {
		if signal.After == c.Trial.Ticks {
			s.work(c, signal.At)
		}
	}
}

// refresh tells her world that it has been edited, or that a body has been put down in it.
func (s *state) refresh(c *Creature, placed *world.Body) {
	if living, is := world.In(s.level.World, c.Body.State).(world.Living); is {
		living.Refresh(c.Body.State, placed)
	}
}

// inherit carries the trials under way, and the lessons, over from an earlier edit of the world.
func (s *state) inherit(before world.World) {
	if _, is := s.level.World.(world.Living); !is || before == s.level.World {
		return
	}
	carry := func(state *world.State) {
		world.In(s.level.World, state).(world.Living).Inherit(state, world.In(before, state))
	}
	for company := range s.companies {
		carry(company[0].Body.State)
	}
	for _, c := range s.creatures {
		for _, lesson := range []*Lesson{&c.Lessons.Taking, &c.Lessons.Last} {
			if len(lesson.Moves) > 0 {
				// Copies of the run share the last lesson, so it cannot be changed in place.
				start := lesson.Start.Alone()
				carry(start.State)
				lesson.Start = *start
			}
		}
	}
}
