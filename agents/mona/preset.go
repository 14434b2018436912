package mona

import (
	"errors"
	"fmt"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/places"
)

// innateWeight is how many wagers an innate enablement counts for.
const innateWeight = 10

type innateName struct {
	ID   int
	Name string
}

func (m *Mona) innate(id int) string {
	names := m.s.Network.Names
	if i := slices.IndexFunc(names, func(n innateName) bool { return n.ID == id }); i >= 0 {
		return names[i].Name
	}
	return ""
}

// Preset gives her a starting network, or changes nothing. Like a lesson that
// reaches a goal, it ends her curiosity. It implements [agents.Presetter].
func (m *Mona) Preset(network []agents.Innate) error {
	born := nursery{Mona: m.Clone().(*Mona), network: network}
	born.findAlike()
	for _, innate := range network {
		if err := born.add(innate); err != nil {
			return fmt.Errorf("mediator %q: %w", innate.Name, err)
		}
	}
	born.s.Priors.Trust = born.s.Priors.Best > 0
	born.dropBridges(func(d *mediator) bool { return d.level > m.s.Params.MaxLevel })
	born.cull()
	born.s.Plan.discard()
	*m = *born.Mona
	return nil
}

// nursery builds a starting network.
type nursery struct {
	*Mona
	network []agents.Innate
	// refs has the mediators built so far.
	refs []mediatorRef
}

// findAlike makes stages of the intermediate events of long mediators.
func (n *nursery) findAlike() {
	alike := map[places.Look]bool{}
	for _, innate := range n.network {
		for i := 1; i < min(len(innate.Responses), len(innate.Situations)); i++ {
			alike[n.look(innate.Situations[i], false)] = true
		}
	}
	for _, innate := range n.network {
		if len(innate.Situations) > 0 {
			delete(alike, n.look(innate.Situations[0], false))
		}
	}
	if len(alike) > 0 {
		n.s.Atlas = places.New(n.s.Shape.Responses, alike)
	}
}

func (n *nursery) add(innate agents.Innate) error {
	if err := innate.Check(n.s.Shape); err != nil {
		return err
	}
	add := n.addSteps
	if innate.Effect != "" {
		add = n.addBridge
	}
	ref, err := add(innate)
	if err != nil {
		return err
	}
	n.endow(ref, innateWeight*innate.Enablement, innateWeight*(1-innate.Enablement))
	n.refs, n.s.Network.Names = append(n.refs, ref), append(n.s.Network.Names, innateName{n.mediator(ref).ID, innate.Name})
	return nil
}

// endow gives a mediator wagers that it has not made. Those that it lost go to a
// rival that leads nowhere, and a bridge has no other rival.
func (m *Mona) endow(ref mediatorRef, won, lost float64) {
	at, needs := m.deedOf(m.mediator(ref)), m.mediator(ref).needs
	for _, d := range m.from(m.site(at).First) {
		if d.needs == needs && d.level > 0 {
			d.Won = 0
		}
	}
	if m.mediator(ref).Won = won; lost > 0 {
		m.mediator(m.beside(ref, m.hypothesise(at, event{}, false))).Won = lost
	}
}

func (n *nursery) addSteps(innate agents.Innate) (ref mediatorRef, err error) {
	at := n.receptorFor(spot{}, places.Placed, innate.Situations[0], false)
	for i, response := range innate.Responses {
		payoff, done := 0.0, deed{at.receptor, int32(response)}
		if i == len(innate.Responses)-1 {
			payoff = agents.Bound(innate.Reward)
		}
		at = n.receptorFor(at, done.Motor, innate.Situations[i+1], payoff > 0)
		ref = n.hypothesise(done, event{Receptor: at.receptor}, payoff < 0)
		n.mediator(ref).Won, n.mediator(ref).Payoff, n.site(done).Tries = innateWeight, payoff, innateWeight
		n.s.Priors.Best = max(n.s.Priors.Best, payoff)
	}
	return ref, nil
}

// spot is a receptor, with the step of her atlas that leads to it.
type spot struct {
	receptor receptorRef
	step     places.Step
}

// receptorFor finds or makes the receptor of some senses that follow a motor, or
// that she is placed at.
func (m *Mona) receptorFor(from spot, motor int32, senses []float64, goal bool) spot {
	to := places.Step{Look: m.look(senses, goal)}
	if m.s.Atlas != nil {
		to = m.s.Atlas.Endow(from.step, motor, to.Look)
	}
	_, key := m.s.Atlas.Name(to.Look, to.At)
	if r := m.receptorAt[key]; r != nowhere {
		return spot{r, to}
	}
	return spot{m.addReceptor(receptor{Senses: agents.Bounded(senses), Goal: goal, Look: to.Look, Key: key}), to}
}

// addBridge puts a bridge for each cause on the one before.
func (n *nursery) addBridge(innate agents.Innate) (mediatorRef, error) {
	ref, err := n.named(innate.Effect)
	for _, name := range innate.Causes {
		cause, causeErr := n.named(name)
		if err = errors.Join(err, causeErr); err != nil {
			return none, err
		}
		if n.mediator(cause).level > 0 {
			return none, fmt.Errorf("%q is a bridge: a cause is a mediator of situations and responses", name)
		}
		if ref = n.bridgeOn(ref, condition{Mediator: cause}); ref == none {
			return none, fmt.Errorf("she has room for %d causes in all", maxContexts)
		}
	}
	return ref, nil
}

// bridgeOn finds or makes a bridge from a cause to a mediator, if there is room.
// Until it has wagers of its own, it has its effect's and their rivals'.
func (m *Mona) bridgeOn(effect mediatorRef, cause condition) mediatorRef {
	if !m.adopt(cause, 0) {
		return none
	}
	if m.mediator(effect).needs&m.bitOf(cause) != 0 {
		return effect
	}
	below := *m.mediator(effect)
	s, needs := m.site(m.deedOf(&below)), below.needs|m.bitOf(cause)
	for ref, d := range m.from(s.First) {
		if d.needs == needs {
			return m.beside(ref, below.base)
		}
	}
	// It yields to those that need as many causes or more.
	ref, link := m.addMediator(mediator{Cause: cause, Effect: event{Mediator: effect}}), &s.First
	for m.mediator(*link).level > below.level {
		link = &m.mediator(*link).Next
	}
	m.mediator(ref).Next, *link = *link, ref
	for _, d := range m.from(ref) {
		if won := d.Won; d.needs == below.needs {
			m.mediator(m.beside(ref, d.base)).Won = won
		}
	}
	return ref
}

func (n *nursery) named(name string) (mediatorRef, error) {
	for i, ref := range n.refs {
		if n.network[i].Name == name {
			return ref, nil
		}
	}
	return none, fmt.Errorf("%q is not an earlier mediator", name)
}
