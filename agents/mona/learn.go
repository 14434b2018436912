package mona

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/faculty"
	"vivarium/agents/mona/internal/model"
)

// arrive moves her on by one tick, to the receptor of a look.
func (m *Mona) arrive(step model.Step) {
	s, now, next := m.model, &m.model.Now, &m.step
	*next = step
	if wrong := m.perception.Locate(s, next); wrong < len(s.History) {
		m.retrace(wrong)
	}
	s.Tick++
	from := model.Deed{Receptor: now.Receptor, Motor: int32(now.Response)}
	if last := len(s.History) - 1; last >= 0 && next.Follows() && !s.Frozen {
		s.History[last].Motor, s.History[last].Taught = from.Motor, now.Taught
	}
	if now.Taught && next.Follows() {
		now.Led++
	}
	m.fire(faculty.Arrival{From: from, Step: next}, now.Taught)
	now.Gap = s.Frozen
	if !s.Frozen {
		s.Remember(*next)
		s.Release(from.Receptor)
	}
	if next.Payoff > 0 && !next.First {
		s.EndBout()
	}
}

// fire fires the receptor of a step, and settles the wagers on the deed before it.
func (m *Mona) fire(arrival faculty.Arrival, taught bool) {
	s, now, from, next := m.model, &m.model.Now, arrival.From, arrival.Step
	m.arrival = arrival
	m.faculties.Arrive(s, &m.arrival)
	next.Receptor, next.Via = m.perception.Receptor(s, next), model.None
	if next.Follows() && from.Receptor != model.Nowhere {
		if taught && !s.Frozen {
			m.settle(model.LessonsAt(from.Receptor), model.Choosing(from.Motor), false)
		}
		next.Via, next.Echo = m.settle(from, model.Event{Receptor: next.Receptor}, next.Payoff < 0)
		if !s.Frozen {
			s.LearnPayoff(from.Receptor, next)
		}
	}
	if next.First {
		now.Trial, now.Over = s.Tick, false
		s.EndBout()
	}
	s.Follow(s.Tick, from.Receptor, next)
	now.Receptor, now.Via, now.Payoff = next.Receptor, next.Via, next.Payoff
}

// settle decides the wagers on a deed, and returns the step or lesson that won.
// It reports whether that only echoed a result that lasts.
func (m *Mona) settle(at model.Deed, effect model.Event, hurts bool) (_ model.MediatorRef, echo bool) {
	s, t := m.model, &m.transition
	*t = s.Try(at, effect, hurts)
	if t.Conflicts {
		m.perception.NoteConflict()
	}
	novel := t.Fired == model.None
	echo = at.Motor != model.Teacher && m.faculties.Echoes(s, t) && !novel
	switch {
	case s.Frozen:
	case echo && t.Site.Run.Length == 2:
		m.inducer.Confirm(t)
	case !echo && s.Learn(t):
		if novel {
			m.perception.NoteNovelty()
		}
		m.inducer.Observe(t)
		m.faculties.Observe(s, t)
	}
	return t.Fired, echo
}

// blameUnseenEnd is for a trial that ended unannounced, at a place from which others
// have gone on. Her last response is then taken to have led to a blank dead end.
func (m *Mona) blameUnseenEnd(cutShort bool) {
	s, now := m.model, &m.model.Now
	at := s.Receptor(now.Receptor)
	// A task of one choice may well show the same place before and after it.
	oneChoice := s.Tick == now.Trial+1 && s.Mediator(now.Via).Cause.Receptor == now.Receptor
	if cutShort || now.Over || now.Response == agents.Wait || now.Payoff > 0 || now.Led > 0 || at.WentOn == 0 || oneChoice {
		return
	}
	if !s.Frozen {
		at.Ended = 0
	}
	blank := slices.Repeat([]float64{agents.Largest}, s.Shape.Senses)
	m.arrive(model.Step{Senses: blank, Look: m.perception.Look(blank, false)})
}

// endTrial notes, once, that the trial has ended, and whether the place ended it.
func (m *Mona) endTrial(cutShort bool) {
	s, now := m.model, &m.model.Now
	if now.Over {
		return
	}
	now.Over, now.Response = true, agents.Wait
	if s.Frozen {
		return
	}
	now.Pause = true
	if cutShort || now.Gap || len(s.History) == 0 {
		return
	}
	s.EndHere()
	if m.faculties.Review(s).Puzzling {
		m.perception.NoteConflict()
	}
}
