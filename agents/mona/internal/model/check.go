package model

import (
	"errors"
	"fmt"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/stored"
)

// Check refuses a loaded state that could make her fail later.
func (m *Model) Check() error {
	if len(m.Receptors) == 0 || len(m.Mediators) == 0 || len(m.sites) != len(m.Receptors)*(m.Shape.Responses+1) ||
		len(m.Contexts) > MaxContexts || len(m.History) > LongestHistory || len(m.Culls) > maxCulls || !stored.Ticks(m.Tick, m.LastID, m.hand) {
		return errors.New("its parts differ in size")
	}
	for _, part := range []struct {
		name  string
		sound func() bool
	}{
		{"free places", m.soundFreeLists},
		{"receptors", func() bool { return stored.Every(m.Receptors, m.soundReceptor) }},
		{"contexts", func() bool { return stored.Every(m.Contexts, m.soundContext) }},
		{"mediators", func() bool { return stored.Every(m.Mediators, m.soundMediator) }},
		{"sites", m.soundSites},
		{"history", func() bool { return stored.Every(m.History, m.soundStep) }},
		{"present", m.soundPresent},
	} {
		if !part.sound() {
			return fmt.Errorf("something in its %s does not fit the network", part.name)
		}
	}
	return nil
}

// IsReceptor reports whether a loaded reference can be followed.
func (m *Model) IsReceptor(r ReceptorRef) bool { return stored.Within(len(m.Receptors), r) }

func (m *Model) isMediator(d MediatorRef) bool { return stored.Within(len(m.Mediators), d) }

// IsDeed reports whether a loaded deed has a site.
func (m *Model) IsDeed(at *Deed) bool {
	return m.IsReceptor(at.Receptor) && stored.Within(m.Shape.Responses+1, at.Motor+1)
}

// isStep also accepts none.
func (m *Model) isStep(ref MediatorRef) bool {
	return ref == None || m.isMediator(ref) && m.Mediator(ref).ID != 0 && m.Mediator(ref).Effect.Mediator == None && m.Mediator(ref).Motor != Teacher
}

// soundFreeLists reports whether they list, once each, places that are empty.
func (m *Model) soundFreeLists() bool {
	return m.Receptors[Nowhere].ID == 0 && m.Mediators[None] == Mediator{} &&
		stored.Every(m.freeReceptors, func(r *ReceptorRef) bool { return *r != Nowhere && m.IsReceptor(*r) && m.Receptor(*r).ID == 0 }) &&
		stored.Every(m.freeMediators, func(d *MediatorRef) bool { return *d != None && m.isMediator(*d) && m.Mediator(*d).ID == 0 }) &&
		distinct(m.freeReceptors) && distinct(m.freeMediators)
}

func distinct[T ~int32](refs []T) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(refs)))) == len(refs)
}

func (m *Model) soundReceptor(r *Receptor) bool {
	if r.ID == 0 {
		return r.Senses == nil && !r.IsStage() && r.Entry == None
	}
	return len(r.Senses) == m.Shape.Senses && stored.Amounts(r.Senses...) && stored.Weights(r.WentOn, r.Ended) && m.isStep(r.Entry)
}

func (m *Model) soundContext(c *Context) bool {
	cause := c.Condition
	return m.IsReceptor(cause.Receptor) && m.IsReceptor(cause.Until) && m.isMediator(cause.Mediator) && cause.Manner < Manners
}

func (m *Model) soundMediator(d *Mediator) bool {
	switch {
	case d.ID == 0:
		return *d == Mediator{}
	case !m.isMediator(d.Next) || !stored.Weights(d.Won) || !stored.Amounts(d.Payoff) || !stored.Shares(d.Praise) || !stored.Ticks(d.FiredIn):
		return false
	case d.Effect.Mediator != None:
		return m.isMediator(d.Effect.Mediator) && d.Effect == Event{Mediator: d.Effect.Mediator} && m.ContextOf(d.Cause) >= 0 && m.isStep(d.Cause.Mediator)
	case d.Motor == Teacher:
		return stored.Within(m.Shape.Responses, d.Effect.Motor-1) && d.Effect.Receptor == Nowhere
	}
	return d.Effect.Motor == 0 && (d.Effect.Receptor == Nowhere || m.IsReceptor(d.Effect.Receptor) && m.Receptor(d.Effect.Receptor).ID != 0)
}

// soundSites reports whether every mediator is in its own site's list, and a bridge
// before its effect.
func (m *Model) soundSites() bool {
	stride := m.Shape.Responses + 1
	// listed has each mediator's site, from 1.
	listed := make([]int, len(m.Mediators))
	for i := range m.sites {
		s, at := &m.sites[i], Deed{ReceptorRef(i / stride), int32(i%stride) - 1}
		if !m.isMediator(s.First) || !m.isStep(s.Former) || !m.IsReceptor(s.Run.Effect) || s.Tries < 0 {
			return false
		}
		for ref, d := range m.From(s.First) {
			if listed[ref] != 0 || d.ID == 0 || m.Receptor(at.Receptor).ID == 0 {
				return false
			}
			listed[ref] = i + 1
			if listed[d.Effect.Mediator] != 0 || d.Effect.Mediator == None && (d.Cause != Condition{Receptor: at.Receptor} || d.Motor != at.Motor) {
				return false
			}
		}
	}
	for ref := range m.Mediators {
		if d := &m.Mediators[ref]; d.ID != 0 && (listed[ref] == 0 || d.Effect.Mediator != None && listed[d.Effect.Mediator] != listed[ref]) {
			return false
		}
	}
	return true
}

func (m *Model) soundStep(h *Step) bool {
	return len(h.Senses) == m.Shape.Senses && stored.Amounts(h.Senses...) && stored.Amounts(h.Payoff) &&
		stored.Within(m.Shape.Responses, h.Motor) && m.IsReceptor(h.Receptor) && m.isMediator(h.Via)
}

func (m *Model) soundPresent() bool {
	now, p := &m.Now, &m.Priors
	return m.IsReceptor(now.Receptor) && m.isStep(now.Via) && stored.Within(m.Shape.Responses+1, now.Response-agents.Wait) && stored.Ticks(now.Bouts) && stored.Amounts(now.Payoff) &&
		stored.Weights(p.Best, -p.Toll) && stored.Shares(p.Chancy[0], p.Chancy[1], p.Explained)
}
