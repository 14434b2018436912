package mona

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/faculty"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
)

// decision is her latest choice, and all that Why? and the panels print of it.
type decision struct {
	motor int
	// term is the faculty that swayed it, if one did.
	term plan.Term
	// motives is what flowed back to each motor. It is empty if she has been loaded since.
	motives []float64
	// altered says that her network has been changed since. Her reason is then the one that was
	// read from it just before, or nil if she has also been loaded.
	altered bool
	reason  *reason
}

func (d decision) clone() decision {
	d.motives = slices.Clone(d.motives)
	return d
}

// look is her outlook at this moment.
func (m *Mona) look() (o plan.Outlook) {
	m.lookInto(&o)
	return o
}

func (m *Mona) lookInto(o *plan.Outlook) {
	*o = plan.NewOutlook(m.model, m.perception.Atlas)
	m.faculties.Colour(o)
}

// decide lets motive flow, and fires the motor that has most. Chance breaks a tie.
func (m *Mona) decide() {
	s, c := m.model, &m.choice
	m.lookInto(&m.outlook)
	acts := s.Now.Receptor != model.Nowhere && !s.Now.Over && s.Receptor(s.Now.Receptor).GoesOn() > 0
	flowed := m.planner.Motives(&m.outlook, m.faculties, acts, m.decision.motives)
	*c = faculty.Choice{
		Outlook: &m.outlook, Acts: acts, Flowed: flowed, Stream: &m.stream, Forced: -1,
		Motives: append(c.Motives[:0], flowed...), Terms: append(c.Terms[:0], make([]plan.Term, len(flowed))...),
	}
	m.faculties.Sway(c)
	motor := c.Forced
	if motor < 0 {
		motor = m.strongest(c.Motives)
	}
	m.decision = decision{motor: motor, term: c.Terms[motor], motives: flowed}
}

func (m *Mona) strongest(motives []float64) (chosen int) {
	best, ties := math.Inf(-1), 0
	for motor, motive := range motives {
		if motive > best {
			best, ties = motive, 0
		}
		if motive != best {
			continue
		}
		ties++
		if ties == 1 || m.stream.IntN(ties) == 0 {
			chosen = motor
		}
	}
	return chosen
}

// Demeanour implements [agents.Expressive].
func (m *Mona) Demeanour() agents.Demeanour {
	s, d := m.model, &m.decision
	if s.Tick == 0 || s.Now.Over || s.Now.Receptor == model.Nowhere || d.term != plan.NoTerm {
		return agents.Decided
	}
	if !s.Frozen && s.Site(model.Deed{Receptor: s.Now.Receptor, Motor: int32(d.motor)}).First == model.None {
		return agents.Curious
	}
	for motor, motive := range d.motives {
		if motor != d.motor && motive == d.motives[d.motor] {
			return agents.Torn
		}
	}
	return agents.Decided
}

// alter changes her between ticks. Her reason is read first, so that the change cannot rewrite it.
func (m *Mona) alter(change func()) {
	if !m.decision.altered && m.model.Tick > 0 {
		m.decision.reason, m.decision.altered = m.readReason(), true
	}
	change()
	m.planner.Refresh(m.model)
}
