package mona

import (
	"vivarium/agents/mona/internal/faculty"
	"vivarium/agents/mona/internal/model"
)

// Thinking things over is paid for from a credit that each tick adds to, so that no tick takes
// long and ten times the ticks cost ten times as much. A unit is about 2 ns.
const (
	mostCredit, wage = 2_000_000, 8000
	// mostAtOnce is the work after which she leaves the rest for the next tick.
	mostAtOnce = 500_000
	// reliveCost is the credit that it takes to learn one step again.
	reliveCost = 120
)

// reflect does as much of her agenda as one tick has time for: she chooses her senses, tells
// places apart, judges how chancy her world is, and explains what has surprised her.
func (m *Mona) reflect() {
	s := m.model
	if s.Frozen {
		return
	}
	m.credit = min(m.credit+wage, mostCredit)
	afterLesson := s.Now.Pause && len(s.History) > 1 && s.History[len(s.History)-2].Taught
	s.Now.Pause = false
	before := m.credit
	if m.perception.Attend(s, afterLesson, &m.credit) {
		m.relive(func(*model.Receptor) bool { return true })
	}
	m.perception.PlanSurveys(s, afterLesson)
	// Surveys are too rare to be paid for, but take their share of a tick.
	work := before - m.credit
	for m.perception.Surveying() && work < mostAtOnce {
		work += m.survey(mostAtOnce - work)
	}
	if s.Tick >= s.Priors.EstimateAt {
		s.EstimateChance()
	}
	for floor := max(m.credit+work-mostAtOnce, 0); m.credit > floor; {
		at, found := m.inducer.Next()
		if !found {
			break
		}
		cost, changed := m.inducer.Explain(s, m.perception.Ignored, at)
		m.credit -= cost
		if changed {
			m.faculties.Changed(s, at)
		}
	}
}

func (m *Mona) survey(allowed int) int {
	work, changed := m.perception.Survey(m.model, m.look().Discontent, allowed)
	if changed {
		m.relive(m.perception.Lost)
		work += reliveCost * len(m.model.History)
	}
	m.perception.Surveyed()
	return work
}

// relive learns the firing history afresh, once her senses or places have changed.
// What she knows of receptors that are not lost, and not in the history, stays.
func (m *Mona) relive(lost func(*model.Receptor) bool) {
	m.model.Unlearn(lost)
	m.faculties.Relearn()
	m.replay(0)
	m.perception.Relearned()
}

// retrace takes back the wagers of her steps from an index of the history on, and
// learns those steps again.
func (m *Mona) retrace(first int) {
	s := m.model
	// The receptor that she goes on from may have been culled since.
	from := &s.History[max(first-1, 0)]
	if s.Receptor(from.Receptor).ID == 0 {
		from.Receptor = m.perception.Receptor(s, from)
	}
	s.Now.Receptor = from.Receptor
	for t := len(s.History) - 1; t >= max(first, 1) && s.History[t].Follows(); t-- {
		before := &s.History[t-1]
		at := s.Receptor(before.Receptor)
		at.WentOn = max(at.WentOn-1, 0)
		if before.Taught {
			s.TakeBack(model.LessonsAt(before.Receptor), s.Lesson(before.Deed()), s.TickOf(t))
		}
		if !s.History[t].Echo {
			s.TakeBack(before.Deed(), s.History[t].Via, s.TickOf(t))
		}
	}
	m.replay(first)
}

// replay fires the steps of the history again, from an index on.
func (m *Mona) replay(first int) {
	s := m.model
	history, tick, now := s.History, s.Tick, s.Now
	var before model.Step
	s.Now.Trial, s.Now.Holding = 0, 0
	if first > 0 {
		before, s.History, s.Now.Trial = history[first-1], history[:first], now.Trial
	}
	s.Tick, s.Now.Bouts = tick-len(history[first:]), max(now.Bouts-model.CountBouts(history[first:]), 0)
	s.Now.Receptor, s.Now.Via, s.Now.Payoff = before.Receptor, before.Via, before.Payoff
	if first > 0 {
		s.Recall()
	}
	s.History = history
	for i := first; i < len(history); i++ {
		next := &history[i]
		s.Tick++
		m.fire(faculty.Arrival{From: before.Deed(), Step: next, Relived: true}, before.Taught)
		before = *next
		if next.Ends {
			s.Receptor(next.Receptor).Ended++
		}
		if next.Payoff > 0 && !next.First {
			s.EndBout()
		}
	}
	now.Receptor, now.Via, now.Holding, now.Bouts = s.Now.Receptor, s.Now.Via, s.Now.Holding, max(now.Bouts, s.Now.Bouts)
	s.Tick, s.Now = tick, now
	s.Version.Meaning++
	m.credit -= reliveCost * len(history[first:])
}
