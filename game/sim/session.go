package sim

import (
	"vivarium/levels"
	"vivarium/world"
)

// session is that of the present phase, or nil. An exam has none.
func (s *state) session() levels.Session {
	if phase := s.phase(); phase != nil && !s.examining {
		return phase.Session
	}
	return nil
}

// present turns on what the session has for the coming tick, and turns off what it had.
func (s *state) present() {
	cue, _ := s.session().At(s.PhaseTicks)
	for company := range s.companies {
		if lab, is := company[0].World().(world.Laboratory); is {
			lab.Present(company[0].Body.State, cue, diceOf(company))
		}
	}
}

// deliver gives a company the outcome of the session's trial, if that is due on this tick.
func (s *state) deliver(company []*Creature) {
	_, due := s.session().At(s.PhaseTicks)
	if lab, is := company[0].World().(world.Laboratory); is && due != nil {
		lab.Deliver(company[0].Body.State, due.Shock, due.Pellets, diceOf(company))
	}
}

// SessionTrial numbers the Pavlovian trial of the coming tick, from 1 and through all phases.
// Each lasts until the next begins. It is 0 before a session's first, and outside a session.
func (r *Run) SessionTrial() int {
	trial := r.now.session().Begun(r.now.PhaseTicks)
	for i := 0; trial > 0 && i < r.now.Phase; i++ {
		trial += len(r.Level().Phases[i].Session)
	}
	return trial
}
