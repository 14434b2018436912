package mona

import (
	"slices"
	"vivarium/agents"

	"vivarium/agents/mona/places"
)

// Each position of a look that stands for several places has a receptor of its own,
// a stage. The steps from stage to stage are the intermediate events of a long mediator.

// walked is a step as an atlas takes it.
func (m *Mona) walked(before, next *step) places.Step {
	motor := before.Motor
	if !next.follows() {
		motor = places.Placed
	}
	return places.Step{Look: next.Look, Motor: motor, Taught: before.Taught, Frozen: m.s.Frozen, Fix: next.Fix}
}

// locate finds where a step has led. If that shows that she was wrong about the
// steps before it, she learns them again.
func (m *Mona) locate(next *step) {
	s := &m.s
	recent := s.Atlas.Add(m.walked(&step{Motor: int32(s.Now.Response), Taught: s.Now.Taught}, next))
	if next.Fix, recent = recent[len(recent)-1].Fix, recent[:len(recent)-1]; s.Frozen {
		return
	}
	wrong := len(s.History)
	for back := 1; back <= min(len(recent), len(s.History)); back++ {
		h := &s.History[len(s.History)-back]
		h.Fix = recent[len(recent)-back].Fix
		if _, key := s.Atlas.Name(h.Look, h.At); key != m.receptor(h.Receptor).Key {
			wrong = len(s.History) - back
		}
	}
	if wrong < len(s.History) {
		m.retrace(wrong)
	}
}

// tellPlacesApart surveys her latest steps on the next premise, and keeps the atlas,
// if any, that best foretells them. It returns the work that it took.
func (m *Mona) tellPlacesApart() int {
	s, premise := &m.s, places.Premises-places.Premise(m.s.Inquiry.Premises)
	steps := s.History[max(len(s.History)-places.Window, 0):]
	walk := make([]places.Step, len(steps))
	for t := range steps {
		walk[t] = m.walked(&steps[max(t-1, 0)], &steps[t])
	}
	walk[0].Motor = places.Placed
	found := places.Survey(places.Question{
		Present: s.Atlas, Premise: premise, Motors: s.Shape.Responses, Discontent: m.discontent(steps),
		Partial: len(steps) < len(s.History), Fruitless: !slices.ContainsFunc(steps, func(h step) bool { return h.Payoff > 0 }),
	}, walk)
	if s.Inquiry.Premises--; found.Settled && premise == places.Landmarks {
		s.Inquiry.Premises = 0
	}
	if found.Atlas != s.Atlas {
		for t := range s.History {
			s.History[t].Fix = places.Fix{}
		}
		if s.Atlas = found.Atlas; s.Atlas != nil {
			for t := range steps {
				steps[t].Fix = walk[t].Fix
			}
			m.forgetAllBut(len(steps))
		}
	}
	misread := func(h step) bool {
		believed, _ := s.Atlas.Name(h.Look, h.At)
		return m.receptor(h.Receptor).ID != 0 && m.receptor(h.Receptor).Look != believed
	}
	if found.Changed || s.Atlas.Misreads() && slices.ContainsFunc(s.History, misread) {
		m.relive(func(at *receptor) bool { return at.isStage() || s.Atlas != nil && s.Atlas.Alike[at.Look] })
		found.Work += reliveCost * len(s.History)
	}
	s.Inquiry.Conflict = false
	return found.Work
}

// discontent is the nats by which she is readier to tell places apart. The longer she
// finds no goal, the likelier it is that she has missed a difference. While rewards
// keep coming with no end in sight, any that she has missed hardly matters.
func (m *Mona) discontent(latest []step) (nats float64) {
	if m.s.Priors.lost() {
		nats = m.s.Priors.Letdowns / 2
	}
	for _, h := range latest[max(len(latest)-max(m.s.Tick-m.s.Now.Trial-endless, 0), 0):] {
		if h.Payoff > 0 {
			nats -= 2
		}
	}
	return nats
}

// sensesOf is some senses that gave a look, if a step's own did not.
func (m *Mona) sensesOf(look places.Look, own *step) []float64 {
	for t := len(m.s.History) - 1; t >= 0 && own.Look != look; t-- {
		if m.s.History[t].Look == look {
			return m.s.History[t].Senses
		}
	}
	return agents.Bounded(own.Senses)
}
