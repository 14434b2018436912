package mona

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/places"
)

// maxTick is beyond any run, and leaves room to add to it.
const maxTick = math.MaxInt >> 4

func within[T ~int | ~int32](i T, n int) bool { return i >= 0 && int(i) < n }

func allWithin[T ~int | ~int32](n int, values ...T) bool {
	return every(values, func(v *T) bool { return within(*v, n) })
}

func ticks(values ...int) bool { return allWithin(maxTick, values...) }

// amounts accepts numbers that no sum can overflow, and weights those from 0 up.
func amounts(values ...float64) bool {
	return every(values, func(v *float64) bool { return math.Abs(*v) <= agents.Largest*1e12 })
}

func weights(values ...float64) bool { return amounts(values...) && slices.Min(values) >= 0 }

func shares(values ...float64) bool { return weights(values...) && slices.Max(values) <= 1 }

func every[T any](items []T, sound func(*T) bool) bool {
	for i := range items {
		if !sound(&items[i]) {
			return false
		}
	}
	return true
}

// check refuses a loaded state that could make her fail later.
func (m *Mona) check() error {
	s, n := &m.s, &m.s.Network
	if err := knobs.Check(s.Params); err != nil {
		return err
	}
	if len(n.Receptors) == 0 || len(n.Mediators) == 0 || len(n.Sites) != len(n.Receptors)*(s.Shape.Responses+1) ||
		len(s.Contexts) > maxContexts || len(s.History) > longestHistory || len(n.Culls) > maxCulls ||
		s.Ignored != nil && len(s.Ignored) != s.Shape.Senses || !ticks(s.Tick, n.LastID, n.Hand) {
		return errors.New("its parts differ in size")
	}
	for _, part := range []struct {
		name  string
		sound func() bool
	}{
		{"free places", m.soundFreeLists},
		{"receptors", func() bool { return every(n.Receptors, m.soundReceptor) }},
		{"contexts", func() bool { return every(s.Contexts, m.soundContext) }},
		{"mediators", func() bool { return every(n.Mediators, m.soundMediator) }},
		{"sites", m.soundSites},
		{"history", func() bool { return every(s.History, m.soundStep) }},
		{"clicks", m.soundClicks},
		{"plan", m.soundPlan},
		{"present", m.soundPresent},
	} {
		if !part.sound() {
			return fmt.Errorf("something in its %s does not fit the network", part.name)
		}
	}
	return nil
}

func (m *Mona) isReceptor(r receptorRef) bool { return within(r, len(m.s.Network.Receptors)) }

func (m *Mona) isMediator(d mediatorRef) bool { return within(d, len(m.s.Network.Mediators)) }

func (m *Mona) isDeed(at *deed) bool {
	return m.isReceptor(at.Receptor) && within(at.Motor+1, m.s.Shape.Responses+1)
}

// isStep also accepts none.
func (m *Mona) isStep(ref mediatorRef) bool {
	return ref == none || m.isMediator(ref) && m.mediator(ref).ID != 0 && m.mediator(ref).Effect.Mediator == none && m.mediator(ref).Motor != teacher
}

// soundFreeLists reports whether they list, once each, places that are empty.
func (m *Mona) soundFreeLists() bool {
	n := &m.s.Network
	return n.Receptors[nowhere].ID == 0 && n.Mediators[none] == mediator{} &&
		every(n.FreeReceptors, func(r *receptorRef) bool { return *r != nowhere && m.isReceptor(*r) && m.receptor(*r).ID == 0 }) &&
		every(n.FreeMediators, func(d *mediatorRef) bool { return *d != none && m.isMediator(*d) && m.mediator(*d).ID == 0 }) &&
		distinct(n.FreeReceptors) && distinct(n.FreeMediators)
}

func distinct[T ~int32](refs []T) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(refs)))) == len(refs)
}

func (m *Mona) soundReceptor(r *receptor) bool {
	if r.ID == 0 {
		return r.Senses == nil && !r.isStage() && r.Entry == none
	}
	return len(r.Senses) == m.s.Shape.Senses && amounts(r.Senses...) && weights(r.WentOn, r.Ended) && m.isStep(r.Entry)
}

func (m *Mona) soundContext(c *context) bool {
	cause := c.Condition
	return m.isReceptor(cause.Receptor) && m.isReceptor(cause.Until) && m.isMediator(cause.Mediator) && cause.Manner < manners
}

func (m *Mona) soundMediator(d *mediator) bool {
	switch {
	case d.ID == 0:
		return *d == mediator{}
	case !m.isMediator(d.Next) || !weights(d.Won) || !amounts(d.Payoff) || !shares(d.Praise) || !ticks(d.FiredIn):
		return false
	case d.Effect.Mediator != none:
		return m.isMediator(d.Effect.Mediator) && d.Effect == event{Mediator: d.Effect.Mediator} && m.contextOf(d.Cause) >= 0 && m.isStep(d.Cause.Mediator)
	case d.Motor == teacher:
		return within(d.Effect.Motor-1, m.s.Shape.Responses) && d.Effect.Receptor == nowhere
	}
	return d.Effect.Motor == 0 && (d.Effect.Receptor == nowhere || m.isReceptor(d.Effect.Receptor) && m.receptor(d.Effect.Receptor).ID != 0)
}

// soundSites reports whether every mediator is in its own site's list, and a bridge
// before its effect.
func (m *Mona) soundSites() bool {
	n, stride := &m.s.Network, m.s.Shape.Responses+1
	// listed has each mediator's site, from 1.
	listed := make([]int, len(n.Mediators))
	for i := range n.Sites {
		s, at := &n.Sites[i], deed{receptorRef(i / stride), int32(i%stride) - 1}
		if !m.isMediator(s.First) || !m.isStep(s.Former) || !m.isReceptor(s.Run.Effect) || !within(s.Praise, len(m.s.Clicks.Praise)+1) ||
			s.Tries < 0 || !weights(float64(s.Surprise), float64(s.Surprised)) || !s.Run.Retries.sound() {
			return false
		}
		for ref, d := range m.from(s.First) {
			if listed[ref] != 0 || d.ID == 0 || m.receptor(at.Receptor).ID == 0 {
				return false
			}
			if listed[ref] = i + 1; listed[d.Effect.Mediator] != 0 || d.Effect.Mediator == none && (d.Cause != condition{Receptor: at.Receptor} || d.Motor != at.Motor) {
				return false
			}
		}
	}
	for ref := range n.Mediators {
		if d := &n.Mediators[ref]; d.ID != 0 && (listed[ref] == 0 || d.Effect.Mediator != none && listed[d.Effect.Mediator] != listed[ref]) {
			return false
		}
	}
	return true
}

func (r retries) sound() bool { return weights(float64(r.Differed), float64(r.Expected)) }

func (m *Mona) soundStep(h *step) bool {
	return len(h.Senses) == m.s.Shape.Senses && amounts(h.Senses...) && amounts(h.Payoff) &&
		within(h.Motor, m.s.Shape.Responses) && m.isReceptor(h.Receptor) && m.isMediator(h.Via)
}

func (m *Mona) soundClicks() bool {
	c := &m.s.Clicks
	return every(c.Recent[:], m.isDeed) && ticks(c.Count) && within(c.Heard, c.Count+1) && amounts(c.Mood) && weights(c.Guesses) && weights(c.Errors[:]...) &&
		shares(c.Credit[:]...) && every(c.Praise, func(p *praise) bool { return amounts(p.Means[:]...) && amounts(p.Approval) })
}

func (m *Mona) soundPlan() bool {
	p := &m.s.Plan
	return len(p.Motives) == len(p.Situations) && within(p.Expanded, len(p.Situations)+1) && within(p.Choice, m.s.Shape.Responses) &&
		every(p.Motives, func(motive *float64) bool { return math.Abs(*motive) < 1e100 }) &&
		every(p.Situations, func(s *situation) bool { return m.isReceptor(s.Receptor) })
}

func (m *Mona) soundPresent() bool {
	now, p := &m.s.Now, &m.s.Priors
	return m.isReceptor(now.Receptor) && m.isStep(now.Via) && within(now.Response-agents.Wait, m.s.Shape.Responses+1) && ticks(now.Bouts) && amounts(now.Payoff) &&
		weights(p.Best, -p.Toll, p.Plenty, p.Letdowns) && shares(p.Chancy[0], p.Chancy[1], p.Explained) && p.Retries.sound() &&
		every(m.s.Inquiry.Puzzles, m.isDeed) && within(m.s.Inquiry.Premises, int(places.Premises)+1)
}
