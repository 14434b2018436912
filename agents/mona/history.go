package mona

import (
	"slices"
	"vivarium/agents"
	"vivarium/agents/mona/places"
)

const (
	// longestHistory is the most steps that she remembers, and historySenses the
	// most senses in all of them.
	longestHistory, historySenses = 10_000, 1 << 20
)

// step is one entry of the firing history: what she sensed, and then did.
type step struct {
	Senses []float64
	Look   places.Look
	// Fix is where her atlas has her, if she has one.
	places.Fix
	Payoff float64
	Need   int32
	// First marks a trial's first step, and Moved one that no response led to.
	First bool
	Moved bool
	// Echo says that the result was only the last one again, and no fresh evidence.
	Echo bool
	// Ends says that the place ended the trial.
	Ends   bool
	Motor  int32
	Taught bool

	// Receptor fired, and Via was the step that led to it.
	Receptor receptorRef
	Via      mediatorRef
}

func (s *step) follows() bool { return !s.First && !s.Moved }

// remember adds a step to the firing history.
func (m *Mona) remember(next step) {
	s := &m.s
	if own := m.receptor(next.Receptor).Senses; slices.Equal(own, next.Senses) {
		next.Senses = own
	} else {
		next.Senses = agents.Bounded(next.Senses)
	}
	if most := min(longestHistory, historySenses/(len(next.Senses)+1)+8); len(s.History) >= most {
		m.forgetAllBut(most * 3 / 4)
	}
	s.History = append(s.History, next)
}

// forgetAllBut cuts the history down to its latest steps.
func (m *Mona) forgetAllBut(steps int) {
	if s := &m.s; steps < len(s.History) {
		s.History = s.History[:copy(s.History, s.History[len(s.History)-steps:])]
		s.History[0].Moved, s.History[0].Via = true, none
	}
}

// blameUnseenEnd is for a trial that ended unannounced, at a place from which others
// have gone on. Her last response is then taken to have led to a blank dead end.
func (m *Mona) blameUnseenEnd(cutShort bool) {
	now, at := &m.s.Now, m.receptor(m.s.Now.Receptor)
	// A task of one choice may well show the same place before and after it.
	oneChoice := m.s.Tick == now.Trial+1 && m.mediator(now.Via).Cause.Receptor == now.Receptor
	if cutShort || now.Over || now.Response == agents.Wait || now.Payoff > 0 || now.Led > 0 || at.WentOn == 0 || oneChoice {
		return
	}
	if !m.s.Frozen {
		at.Ended = 0
	}
	blank := slices.Repeat([]float64{agents.Largest}, m.s.Shape.Senses)
	m.arrive(step{Senses: blank, Look: m.look(blank, false)})
}

// endTrial notes, once, that the trial has ended, and whether the place ended it.
func (m *Mona) endTrial(cutShort bool) {
	s, now := &m.s, &m.s.Now
	if now.Over {
		return
	}
	if now.Over, now.Response = true, agents.Wait; s.Frozen {
		return
	}
	s.Inquiry.Pause = true
	if cutShort || now.Gap || len(s.History) == 0 {
		return
	}
	s.History[len(s.History)-1].Ends = true
	at := m.receptor(now.Receptor)
	if at.Ended++; at.Ended == 1 || at.WentOn > 0 {
		s.Plan.Outdated = true
	}
	m.praiseEnding()
	m.noteLetdown()
}

func (m *Mona) endBout() {
	now := &m.s.Now
	now.Bout, now.Bouts, now.Led, now.Stranded, now.Strayed = m.s.Tick, now.Bouts+1, 0, false, 0
	m.s.Inquiry.Pause = true
}

// trialStart is the index of the first step of another step's trial.
func trialStart(history []step, index int) int {
	for index > 0 && !history[index].First {
		index--
	}
	return max(index, 0)
}

func countBouts(history []step) (bouts int) {
	for i := range history {
		if history[i].First || history[i].Payoff > 0 {
			bouts++
		}
	}
	return bouts
}
