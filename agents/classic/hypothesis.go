package classic

import (
	"slices"

	"vivarium/agents"
)

// priorWagers is how many wagers a new mediator's enablement counts for.
const priorWagers = 1

// history is the neurons that have fired in this trial, oldest first (section 3).
type history struct {
	// events has the receptors, with the motor between each two.
	events []*neuron
	// firings has mediators of any level.
	firings []firing
}

type firing struct {
	of *neuron
	span
}

func (h *history) clear() { h.events, h.firings = h.events[:0], h.firings[:0] }

// remember adds her last response and the present receptor to the history, and drops
// what is too old to be part of a new mediator.
func (n *Network) remember() {
	h := &n.history
	if n.response != agents.Wait {
		h.events = append(h.events, n.motors[n.response])
	}
	h.events = append(h.events, n.here)
	h.events = slices.Delete(h.events, 0, max(len(h.events)-(2*n.params.Sequence+1), 0))
	h.firings = slices.DeleteFunc(h.firings, func(f firing) bool { return n.tick-f.begin > n.params.History })
}

// hypothesise makes new mediators at random, each of something that has just fired and
// of what came before it.
func (n *Network) hypothesise() {
	for range n.params.Hypotheses {
		n.hypothesiseSequence()
	}
	for level := range n.params.MaxLevel {
		effect, found := n.part(level)
		if !found {
			break
		}
		for range n.params.Hypotheses {
			n.hypothesiseContext(effect)
		}
		n.history.firings = append(n.history.firings, effect)
	}
}

// hypothesiseSequence makes a mediator of level 0 from her last few responses.
func (n *Network) hypothesiseSequence() {
	events := n.history.events
	if len(events) < 3 {
		return
	}
	responses := 1 + n.stream.IntN(len(events)/2)
	n.suppose(events[len(events)-1-2*responses:], n.tick-responses)
}

// part is the firing, of those just ended at a level, that the level above is built of.
// They all end in the same way, so the briefest stands for the rest.
func (n *Network) part(level int) (part firing, found bool) {
	seen := 0
	for _, m := range n.scratch.fired {
		if m.level != level {
			continue
		}
		seen++
		if n.params.AnyPart && n.stream.IntN(seen) == 0 || !n.params.AnyPart && m.fired.begin > part.begin {
			part = firing{m, m.fired}
		}
	}
	return part, seen > 0
}

// hypothesiseContext makes a mediator whose cause is one that had fired when its effect began.
func (n *Network) hypothesiseContext(effect firing) {
	causes := n.scratch.causes[:0]
	for _, f := range n.history.firings {
		if f.of.level == effect.of.level && f.end <= effect.begin {
			causes = append(causes, f)
		}
	}
	n.scratch.causes = causes
	if len(causes) > 0 {
		cause := causes[n.stream.IntN(len(causes))]
		n.suppose([]*neuron{cause.of, effect.of}, cause.begin)
	}
}

// suppose adds the mediator of some events that began at a tick and have just ended,
// unless she has it. It has then just fired.
func (n *Network) suppose(events []*neuron, begin int) {
	for _, known := range events[len(events)-1].effectOf {
		if slices.Equal(known.events, events) {
			return
		}
	}
	m := n.addMediator(events, ratioOf(n.params.Prior*priorWagers, priorWagers))
	m.fired = span{begin, n.tick}
	n.scratch.fired = append(n.scratch.fired, m)
}
