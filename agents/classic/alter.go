package classic

import (
	"fmt"
	"slices"

	"vivarium/agents"
)

// This file has what an experimenter can do to her. None of it is in the paper.

// innateWagers is how many wagers an innate enablement counts for.
const innateWagers = 10

// Set changes one of the parameters that [Kind] lists. A lower limit on mediators or
// levels culls at once.
func (n *Network) Set(name string, value float64) error {
	before := n.params
	if err := knobs.Set(&n.params, name, value); err != nil || n.params == before {
		return err
	}
	n.refit()
	return nil
}

// Cut takes out a mediator, and those that are built on it. It implements [agents.Cutter].
func (n *Network) Cut(id int) bool {
	m := n.withID(id)
	if m != nil {
		n.remove(m)
		n.refit()
	}
	return m != nil
}

// refit brings her within her limits, and her enablements and motives up to date.
func (n *Network) refit() {
	for _, m := range slices.Backward(slices.Clone(n.mediators)) {
		if m.level > n.params.MaxLevel {
			n.remove(m)
		}
	}
	n.cull()
	n.enable()
	n.motivate()
	n.altered = true
}

// Freeze stops or resumes learning. Frozen, she makes and culls no mediator. Her wagers
// still count, or she would try one shut door for ever, but only until the trial ends.
func (n *Network) Freeze(frozen bool) {
	if frozen == n.frozen {
		return
	}
	n.frozen = frozen
	if !frozen {
		n.thaw()
		n.refit()
		return
	}
	for _, m := range n.mediators {
		m.thawed = [2]ratio{m.base, m.rate}
	}
}

// thaw takes back the wagers that she has made while frozen.
func (n *Network) thaw() {
	for _, m := range n.mediators {
		m.base, m.rate = m.thawed[0], m.thawed[1]
	}
}

// Grow appends motors, and senses, which she takes to have been 0 until now.
func (n *Network) Grow(shape agents.Shape) {
	n.shape = agents.Shape{Senses: max(shape.Senses, n.shape.Senses), Responses: max(shape.Responses, n.shape.Responses)}
	for len(n.motors) < shape.Responses {
		n.motors = append(n.motors, &neuron{id: -1 - len(n.motors), level: ground})
	}
	for _, r := range n.receptors {
		r.senses = slices.Concat(r.senses, make([]float64, n.shape.Senses-len(r.senses)))
	}
	n.indexAll()
}

// Preset gives her a starting network, or changes nothing. Several causes must fire in
// the order given. It implements [agents.Presetter].
func (n *Network) Preset(network []agents.Innate) error {
	born := n.Clone().(*Network)
	for _, innate := range network {
		events, err := born.eventsOf(innate)
		if err != nil {
			return fmt.Errorf("mediator %q: %w", innate.Name, err)
		}
		born.addMediator(events, ratioOf(innate.Enablement*innateWagers, innateWagers)).name = innate.Name
	}
	born.refit()
	*n = *born
	return nil
}

func (n *Network) eventsOf(innate agents.Innate) (events []*neuron, err error) {
	if err := innate.Check(n.shape); err != nil {
		return nil, err
	}
	if innate.Effect != "" {
		return n.named(append(slices.Clone(innate.Causes), innate.Effect))
	}
	for i, response := range innate.Responses {
		events = append(events, n.receptorOf(innate.Situations[i], 0, 0), n.motors[response])
	}
	return append(events, n.receptorOf(innate.Situations[len(innate.Responses)], 0, agents.Bound(innate.Reward))), nil
}

func (n *Network) named(names []string) (found []*neuron, err error) {
	for _, name := range names {
		at := slices.IndexFunc(n.mediators, func(m *neuron) bool { return m.name == name })
		if at < 0 {
			return nil, fmt.Errorf("%q is not an earlier mediator", name)
		}
		found = append(found, n.mediators[at])
	}
	return found, nil
}
