package mona

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/mona/places"
)

// Mona is one goal-seeking network. It implements [agents.Learner].
type Mona struct {
	s state
	// off has a bit for each Rule that is switched off.
	off uint32

	// These follow from the state, and are rebuilt when one is loaded.
	receptorAt map[uint64]receptorRef
	size       int

	scratch scratch
}

// state is all that is saved.
type state struct {
	Shape  agents.Shape
	Params params
	Stream chance.Stream
	Frozen bool
	Tick   int

	Network network
	// Contexts are the conditions on which bridges wager.
	Contexts []context
	// History is the firing history, oldest first.
	History []step
	// Ignored marks the senses that she takes for noise, or is empty.
	Ignored []bool
	// Atlas tells apart the places that look alike, or is nil if none do.
	Atlas *places.Atlas

	Now     present
	Priors  priors
	Inquiry agenda
	Clicks  clicks
	Plan    plan
}

// present is where she is in the present trial.
type present struct {
	Receptor receptorRef
	// Via is the mediator that has just fired, if one has.
	Via     mediatorRef
	Holding holding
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
	// Stranded says that in this bout a lesson has left her with no way to a goal,
	// and Strayed counts the steps that she has since taken to untaught places.
	Stranded bool
	Strayed  int
	// Gap says that the history lacks her last steps, as she was frozen.
	Gap bool
}

// scratch holds buffers that carry nothing from one tick to the next.
type scratch struct {
	flow, here flow
	inquiry    inquiry
	motives    []float64
	sites      table
	outcomes   table
}

// New makes a Mona who knows nothing, with the default parameters.
func New(shape agents.Shape, seed uint64) *Mona {
	m := &Mona{s: state{
		Shape: shape, Params: defaults, Stream: chance.New(seed, 0),
		Network: network{Receptors: make([]receptor, 1), Sites: make([]site, shape.Responses+1), Mediators: make([]mediator, 1)},
		Now:     present{Response: agents.Wait, Over: true},
		Priors:  priors{Chancy: [2]float64{0.5, 0.5}},
		Inquiry: agenda{Credit: mostCredit}, Plan: plan{Credit: mostCredit},
	}}
	m.rebuild()
	return m
}

// Propose settles the wagers on her last response, learns from them, and
// returns the motor with the most motive.
func (m *Mona) Propose(percept *agents.Percept) agents.Response {
	now := &m.s.Now
	payoff, begins := agents.Bound(percept.Payoff()), percept.NewTrial || now.Over
	m.hearClick(agents.Bound(percept.Click))
	if begins {
		m.blameUnseenEnd(percept.Moved)
		m.endTrial(percept.Moved)
	}
	if need := greatest(percept.Needs); need != now.Need {
		now.Need = need
		m.s.Plan.discard()
	}
	look, waited := m.look(percept.Senses, payoff > 0), now.Response == agents.Wait
	if begins || !waited || look != m.receptor(now.Receptor).Look && look|1 != m.receptor(now.Receptor).Look {
		m.arrive(step{
			Senses: percept.Senses, Look: look, Payoff: payoff, Need: greatest(percept.Reward),
			First: begins, Moved: percept.Moved || waited || now.Gap && !m.s.Frozen,
		})
	}
	if now.Response = agents.Wait; percept.Last {
		m.endTrial(percept.TimedOut)
	}
	m.reflect()
	m.cull()
	return agents.Response{Choice: m.choose()}
}

// Executed reports the response that was made, and whether a teacher chose it.
func (m *Mona) Executed(response agents.Response, taught bool) {
	now := &m.s.Now
	now.Response, now.Taught = response.Choice, taught
	if now.Response < 0 || now.Response >= m.s.Shape.Responses || now.Over {
		now.Response = agents.Wait
	}
}

// Freeze stops or resumes learning. Frozen, she has no curiosity.
func (m *Mona) Freeze(frozen bool) {
	if frozen == m.s.Frozen {
		return
	}
	if frozen {
		m.s.Inquiry.Credit = max(m.s.Inquiry.Credit, mostCredit/2)
		m.endBout()
		m.reflect()
		m.cull()
	}
	m.s.Frozen = frozen
	m.s.Plan.discard()
}

// Grow appends responses, which she is then curious about, and senses, which she
// takes to have been 0 until now.
func (m *Mona) Grow(shape agents.Shape) {
	n, old := &m.s.Network, m.s.Shape.Responses+1
	if added := shape.Senses - m.s.Shape.Senses; added > 0 {
		zeros := make([]float64, added)
		for i := range n.Receptors {
			if r := &n.Receptors[i]; r.ID != 0 {
				r.Senses = slices.Concat(r.Senses, zeros)
			}
		}
		for i := range m.s.History {
			m.s.History[i].Senses = slices.Concat(m.s.History[i].Senses, zeros)
		}
		if m.s.Shape.Senses = shape.Senses; m.s.Ignored != nil {
			m.s.Ignored = slices.Concat(m.s.Ignored, make([]bool, added))
		}
	}
	if shape.Responses < old {
		return
	}
	sites := make([]site, len(n.Receptors)*(shape.Responses+1))
	for r := range n.Receptors {
		copy(sites[r*(shape.Responses+1):], n.Sites[r*old:(r+1)*old])
	}
	n.Sites, m.s.Shape.Responses = sites, shape.Responses
	m.s.Plan.discard()
}

// Clone returns a *Mona that goes on exactly as this one would.
func (m *Mona) Clone() agents.Learner {
	c := &Mona{s: m.s, off: m.off}
	s, n := &c.s, &c.s.Network
	n.Receptors, n.Sites, n.Mediators = slices.Clone(n.Receptors), slices.Clone(n.Sites), slices.Clone(n.Mediators)
	n.FreeReceptors, n.FreeMediators = slices.Clone(n.FreeReceptors), slices.Clone(n.FreeMediators)
	n.Names, n.Culls = slices.Clone(n.Names), slices.Clone(n.Culls)
	s.Contexts, s.History, s.Atlas = slices.Clone(s.Contexts), slices.Clone(s.History), s.Atlas.Clone()
	s.Inquiry.Puzzles, s.Clicks.Praise = slices.Clone(s.Inquiry.Puzzles), slices.Clone(s.Clicks.Praise)
	s.Plan.Situations, s.Plan.Motives = slices.Clone(s.Plan.Situations), slices.Clone(s.Plan.Motives)
	c.rebuild()
	return c
}

// greatest is the index of the greatest value, or 0.
func greatest(values []float64) int32 {
	most := 0
	for i, value := range values {
		if value > values[most] {
			most = i
		}
	}
	return int32(most)
}

// toward moves an average a share of the way to a new value.
func toward(average, value, share float64) float64 {
	return average + float64(share*(value-average))
}
