package mona

import (
	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/mona/internal/faculty"
	"vivarium/agents/mona/internal/induce"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/perceive"
	"vivarium/agents/mona/internal/plan"
)

// Mona is one goal-seeking network. It implements [agents.Learner].
type Mona struct {
	perception *perceive.Perception
	model      *model.Model
	inducer    *induce.Inducer
	planner    *plan.Planner
	faculties  *faculty.Set

	// place is where she has been told that she is, and elsewhere has her maps of others, oldest first.
	place     uint64
	elsewhere []*Mona

	stream chance.Stream
	// credit is what she has left for thinking things over.
	credit   int
	decision decision

	// These are handed to her parts, and kept only to spare the garbage collector.
	click      faculty.Click
	step       model.Step
	arrival    faculty.Arrival
	transition model.Transition
	outlook    plan.Outlook
	choice     faculty.Choice
}

// New makes a Mona who knows nothing, with the default parameters.
func New(shape agents.Shape, seed uint64) *Mona {
	return &Mona{
		perception: perceive.New(), model: model.New(shape, defaults), inducer: induce.New(), planner: plan.New(),
		faculties: faculty.NewSet(faculty.All(shape, seed)), stream: chance.New(seed, 0), credit: mostCredit,
	}
}

// Propose settles the wagers on her last response, learns from them, and
// returns the motor with the most motive.
func (m *Mona) Propose(percept *agents.Percept) agents.Response {
	need, payoff := percept.Relief()
	m.click = faculty.Click{Size: agents.Bound(percept.Click)}
	m.faculties.Hear(m.model, &m.click)
	if percept.Place != m.place && percept.Place != 0 {
		m.travel(percept.Place)
	}
	now := &m.model.Now
	begins := percept.NewTrial || now.Over
	if begins {
		m.blameUnseenEnd(percept.Moved)
		m.endTrial(percept.Moved)
	}
	m.model.Feel(int32(percept.GreatestNeed()))
	look, last, waited := m.perception.Look(percept.Senses, payoff > 0), m.model.Receptor(now.Receptor).Look, now.Response == agents.Wait
	// While she waits, a change that her map ignores may still be the signal for a trick.
	if begins || !waited || look != last && look|1 != last || m.habit().Startled(percept.Senses) {
		m.arrive(model.Step{
			Senses: percept.Senses, Look: look, Payoff: payoff, Need: int32(need),
			First: begins, Moved: percept.Moved || waited || now.Gap && !m.model.Frozen,
		})
	}
	now.Response = agents.Wait
	if percept.Last {
		m.endTrial(percept.TimedOut)
	}
	m.reflect()
	m.model.Cull()
	m.decide()
	return agents.Response{Choice: m.decision.motor}
}

// Executed reports the response that was made, and whether a teacher chose it.
func (m *Mona) Executed(response agents.Response, taught bool) {
	now := &m.model.Now
	now.Response, now.Taught = response.Choice, taught
	if now.Response < 0 || now.Response >= m.model.Shape.Responses || now.Over {
		now.Response = agents.Wait
	}
}

// Freeze stops or resumes learning. Frozen, she has no curiosity.
func (m *Mona) Freeze(frozen bool) {
	if frozen == m.model.Frozen {
		return
	}
	m.alter(func() {
		if frozen {
			m.credit = max(m.credit, mostCredit/2)
			m.model.EndBout()
			m.reflect()
			m.model.Cull()
		}
		m.model.Freeze(frozen)
	})
}

// Cut takes out a habit, or a mediator and all that rests on it. It implements [agents.Cutter].
func (m *Mona) Cut(id int) bool {
	if rule, found := m.habit().Find(id); found {
		m.alter(func() { m.habit().Cut(rule) })
		return true
	}
	found := m.model.WithID(id) != model.None
	if found {
		m.alter(func() { m.model.Cut(id) })
	}
	return found
}

// Grow appends responses, which she is then curious about, and senses, which she
// takes to have been 0 until now.
func (m *Mona) Grow(shape agents.Shape) {
	if shape.Senses > m.model.Shape.Senses || shape.Responses > m.model.Shape.Responses {
		m.alter(func() {
			m.model.Grow(shape)
			m.perception.Grow(m.model.Shape.Senses)
			m.habit().Grow(m.model.Shape)
		})
	}
}

// Clone returns a *Mona that goes on exactly as this one would.
func (m *Mona) Clone() agents.Learner {
	return &Mona{
		perception: m.perception.Clone(), model: m.model.Clone(), inducer: m.inducer.Clone(), planner: m.planner.Clone(),
		faculties: m.faculties.Clone(), stream: m.stream, credit: m.credit, decision: m.decision.clone(),
		place: m.place, elsewhere: m.elsewhere,
	}
}

// AppendCredit implements [agents.Crediter].
func (m *Mona) AppendCredit(shares []float64) []float64 {
	if praise, has := faculty.Find[*faculty.Praise](m.faculties); has {
		return append(shares, praise.Credit()...)
	}
	return shares
}
