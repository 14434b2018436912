package model

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/places"
)

// LongestHistory is the most steps that she remembers, and historySenses the most senses in
// all of them. However many senses she has, she remembers shortestHistory.
const LongestHistory, historySenses, shortestHistory = 10_000, 1 << 20, 8

// Step is one entry of the firing history: what she sensed, and then did.
type Step struct {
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
	Receptor ReceptorRef
	Via      MediatorRef
}

// Follows reports whether her last response led to it.
func (s *Step) Follows() bool { return !s.First && !s.Moved }

// Deed is what she did there.
func (s *Step) Deed() Deed { return Deed{s.Receptor, s.Motor} }

// Present is where she is in the present trial.
type Present struct {
	Receptor ReceptorRef
	// Via is the mediator that has just fired, if one has.
	Via     MediatorRef
	Holding Holding
	Payoff  float64
	// Response is what she then did, and Taught says that a teacher chose it.
	Response int
	Taught   bool
	// Need is the greatest.
	Need int32

	// Trial is the tick at which the trial began, and Over says that it has ended.
	Trial int
	Over  bool
	// A bout lasts from a trial's start or a reward to the next of either. Bout is
	// the tick at which this one began, and Led counts its taught steps.
	Bout  int
	Bouts int
	Led   int
	// Pause says that a bout or a trial has ended since she last thought things over.
	Pause bool
	// Gap says that the history lacks her last steps, as she was frozen.
	Gap bool
}

// Feel makes a need her greatest.
func (m *Model) Feel(need int32) {
	if need != m.Now.Need {
		m.Now.Need = need
		m.Version.Meaning++
	}
}

// Remember adds a step to the firing history. When that is full, its oldest quarter goes.
func (m *Model) Remember(next Step) {
	if own := m.Receptor(next.Receptor).Senses; slices.Equal(own, next.Senses) {
		next.Senses = own
	} else {
		next.Senses = agents.Bounded(next.Senses)
	}
	if most := min(LongestHistory, historySenses/(len(next.Senses)+1)+shortestHistory); len(m.History) >= most {
		m.ForgetAllBut(most * 3 / 4)
	}
	if len(m.History) == cap(m.History) {
		// Growing by the usual quarter would copy it several times as often.
		m.History = slices.Grow(m.History, min(len(m.History), LongestHistory-len(m.History)))
	}
	m.History = append(m.History, next)
}

// ForgetAllBut cuts the history down to its latest steps.
func (m *Model) ForgetAllBut(steps int) {
	if steps < len(m.History) {
		m.History = m.History[:copy(m.History, m.History[len(m.History)-steps:])]
		m.History[0].Moved, m.History[0].Via = true, None
	}
}

// Latest is up to so many of her latest steps.
func (m *Model) Latest(steps int) []Step { return m.History[max(len(m.History)-steps, 0):] }

// TickOf is the tick of the step at an index of the history.
func (m *Model) TickOf(index int) int { return m.Tick - (len(m.History) - 1 - index) }

// EndBout begins the next.
func (m *Model) EndBout() {
	now := &m.Now
	now.Bout, now.Bouts, now.Led, now.Pause = m.Tick, now.Bouts+1, 0, true
}

// EndHere notes that the present place has ended the trial.
func (m *Model) EndHere() {
	m.History[len(m.History)-1].Ends = true
	at := m.Receptor(m.Now.Receptor)
	at.Ended++
	if at.Ended == 1 || at.WentOn > 0 {
		m.Version.Structure++
	}
}

// TrialStart is the index of the first step of another step's trial.
func TrialStart(history []Step, index int) int {
	for index > 0 && !history[index].First {
		index--
	}
	return max(index, 0)
}

// CountBouts is how many begin in some steps.
func CountBouts(history []Step) (bouts int) {
	for i := range history {
		if history[i].First || history[i].Payoff > 0 {
			bouts++
		}
	}
	return bouts
}
