package classic

import (
	"math"
	"slices"

	"vivarium/agents/anatomy"
)

const (
	// keptCulls is how many of her latest losses, at least, a panel can show.
	keptCulls = 16
	// sweepEvery is the ticks after which she drops the receptors that nothing uses.
	sweepEvery = 1024
)

// cull forgets the weakest mediators until her memory holds the rest.
func (n *Network) cull() {
	for len(n.mediators) > n.params.MaxMediators {
		n.remove(n.weakest())
	}
}

// weakest is the mediator that least often fires once its cause has. One that others are
// built on is spared for as long as they last.
func (n *Network) weakest() *neuron {
	var weakest *neuron
	least := math.Inf(1)
	for _, m := range n.mediators {
		strength := m.rate.value
		if n.params.CullByEnablement {
			strength = m.base.value
		}
		if strength < least && (m.wholes == 0 || !n.params.SpareParts) {
			weakest, least = m, strength
		}
	}
	return weakest
}

// remove takes out a mediator, and those that are built on it.
func (n *Network) remove(m *neuron) {
	for m.wholes > 0 {
		whole := slices.IndexFunc(n.mediators, func(other *neuron) bool { return slices.Contains(other.events, m) })
		n.remove(n.mediators[whole])
	}
	n.disconnect(m)
	if m.wagers > 0 {
		n.steps = slices.DeleteFunc(n.steps, func(w wager) bool { return w.by == m })
		n.contexts = slices.DeleteFunc(n.contexts, func(w wager) bool { return w.by == m })
	}
	n.history.firings = slices.DeleteFunc(n.history.firings, func(f firing) bool { return f.of == m })
	n.scratch.fired = slices.DeleteFunc(n.scratch.fired, func(other *neuron) bool { return other == m })
	n.scratch.spare = append(n.scratch.spare, m)
	if len(n.culls) == 2*keptCulls {
		n.culls = slices.Delete(n.culls, 0, keptCulls)
	}
	n.culls = append(n.culls, anatomy.Cull{ID: m.id, Level: m.level, Tick: n.tick})
}

// blank is a neuron with nothing in it, made of a culled one if there is any.
func (n *Network) blank() *neuron {
	last := len(n.scratch.spare) - 1
	if last < 0 {
		return &neuron{}
	}
	m := n.scratch.spare[last]
	n.scratch.spare = n.scratch.spare[:last]
	*m = neuron{causeOf: m.causeOf, effectOf: m.effectOf, mediator: mediator{events: m.events[:0]}}
	return m
}

// sweepReceptors now and then drops those that are in no mediator, and not in the history.
func (n *Network) sweepReceptors() {
	if n.tick%sweepEvery != 0 {
		return
	}
	used := map[*neuron]bool{}
	for _, event := range n.history.events {
		used[event] = true
	}
	for _, m := range n.mediators {
		for i := 0; i < len(m.events); i += 2 {
			used[m.events[i]] = true
		}
	}
	n.receptors = slices.DeleteFunc(n.receptors, func(r *neuron) bool { return !used[r] })
	n.indexAll()
}
