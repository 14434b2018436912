package mona

import (
	"errors"
	"fmt"

	"vivarium/agents"
	"vivarium/agents/mona/internal/faculty"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/perceive"
	"vivarium/agents/mona/internal/places"
)

// innateWeight is how many wagers an innate enablement counts for.
const innateWeight = 10

// Preset gives her a starting network, or changes nothing. Like a lesson that
// reaches a goal, it ends her curiosity. It implements [agents.Presetter].
func (m *Mona) Preset(network []agents.Innate) error {
	born := m.Clone().(*Mona)
	n := nursery{Model: born.model, perception: born.perception, network: network}
	n.findAlike()
	for _, innate := range network {
		if err := n.add(innate); err != nil {
			return fmt.Errorf("mediator %q: %w", innate.Name, err)
		}
	}
	if trust, has := faculty.Find[*faculty.Trust](born.faculties); has {
		trust.Trusts = n.Priors.Best > 0
	}
	born.alter(func() { n.SetParams(n.Params) })
	*m = *born
	return nil
}

// nursery builds a starting network.
type nursery struct {
	*model.Model
	perception *perceive.Perception
	network    []agents.Innate
	// refs has the mediators built so far.
	refs []model.MediatorRef
}

// findAlike makes stages of the intermediate events of long mediators.
func (n *nursery) findAlike() {
	alike := map[places.Look]bool{}
	for _, innate := range n.network {
		for i := 1; i < min(len(innate.Responses), len(innate.Situations)); i++ {
			alike[n.perception.Look(innate.Situations[i], false)] = true
		}
	}
	for _, innate := range n.network {
		if len(innate.Situations) > 0 {
			delete(alike, n.perception.Look(innate.Situations[0], false))
		}
	}
	if len(alike) > 0 {
		n.perception.Atlas = places.New(n.Shape.Responses, alike)
	}
}

func (n *nursery) add(innate agents.Innate) error {
	if err := innate.Check(n.Shape); err != nil {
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
	n.Endow(ref, innateWeight*innate.Enablement, innateWeight*(1-innate.Enablement))
	n.refs, n.Names = append(n.refs, ref), append(n.Names, model.InnateName{ID: n.Mediator(ref).ID, Name: innate.Name})
	return nil
}

func (n *nursery) addSteps(innate agents.Innate) (ref model.MediatorRef, err error) {
	at := n.perception.Endow(n.Model, perceive.Spot{}, places.Placed, innate.Situations[0], false)
	for i, response := range innate.Responses {
		payoff, done := 0.0, model.Deed{Receptor: at.Receptor, Motor: int32(response)}
		if i == len(innate.Responses)-1 {
			payoff = agents.Bound(innate.Reward)
		}
		at = n.perception.Endow(n.Model, at, done.Motor, innate.Situations[i+1], payoff > 0)
		ref = n.Hypothesise(done, model.Event{Receptor: at.Receptor}, payoff < 0)
		n.Mediator(ref).Won, n.Mediator(ref).Payoff, n.Site(done).Tries = innateWeight, payoff, innateWeight
		n.Priors.Best = max(n.Priors.Best, payoff)
	}
	return ref, nil
}

// addBridge puts a bridge for each cause on the one before.
func (n *nursery) addBridge(innate agents.Innate) (model.MediatorRef, error) {
	ref, err := n.named(innate.Effect)
	for _, name := range innate.Causes {
		cause, causeErr := n.named(name)
		err = errors.Join(err, causeErr)
		if err != nil {
			return model.None, err
		}
		if n.Mediator(cause).Level > 0 {
			return model.None, fmt.Errorf("%q is a bridge: a cause is a mediator of situations and responses", name)
		}
		ref = n.BridgeOn(ref, model.Condition{Mediator: cause})
		if ref == model.None {
			return model.None, fmt.Errorf("she has room for %d causes in all", model.MaxContexts)
		}
	}
	return ref, nil
}

func (n *nursery) named(name string) (model.MediatorRef, error) {
	for i, ref := range n.refs {
		if n.network[i].Name == name {
			return ref, nil
		}
	}
	return model.None, fmt.Errorf("%q is not an earlier mediator", name)
}
