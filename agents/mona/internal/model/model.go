// Package model is what Mona has learned leads to what: receptors, the steps between them,
// the lessons at them, and the bridges that make either depend on a context. It is a
// transition model of counts, with the history from which it can be learned again.
//
// It knows nothing of how she perceives, reasons or chooses.
package model

import (
	"maps"
	"slices"

	"vivarium/agents"
	"vivarium/agents/anatomy"
)

// Model is her network, and where she is in it.
type Model struct {
	Shape  agents.Shape
	Params Params
	Frozen bool
	// Tick is her own clock, which stands still while a teacher waits.
	Tick    int
	Version Version

	// The first receptor and the first mediator stand for none.
	Receptors []Receptor
	Mediators []Mediator
	// sites has, for each receptor, the teacher's and then one for each motor.
	sites []Site
	// Contexts are the conditions on which bridges wager.
	Contexts []Context
	// History is the firing history, oldest first.
	History []Step
	Now     Present
	Priors  Priors

	Names []InnateName
	Culls []anatomy.Cull
	// LastID is the latest that a receptor or a mediator was given.
	LastID int

	freeReceptors []ReceptorRef
	freeMediators []MediatorRef
	// hand is the mediator at which culling goes on.
	hand       int
	receptorAt map[uint64]ReceptorRef
	size       int
}

// Params is what a level or a player can set. Package mona says what each means.
type Params struct {
	MaxMediators, MaxLevel, History int
	Attenuation, Forgetting         float64
	Curiosity, Obedience            float64
	Habits                          bool
}

// Version counts changes of three sizes, so that a plan can tell how old it is.
type Version struct {
	// Meaning rises when receptors, contexts or the worth of things come to mean something
	// else. No earlier plan can then be read.
	Meaning int
	// Structure rises when a mediator or a goal comes or goes.
	Structure int
	// Drift rises when an enablement or a payoff moves.
	Drift int
}

// InnateName is the name that a starting network gave a mediator.
type InnateName struct {
	ID   int
	Name string
}

// New makes a model that knows nothing.
func New(shape agents.Shape, params Params) *Model {
	return &Model{
		Shape: shape, Params: params, receptorAt: map[uint64]ReceptorRef{},
		Receptors: make([]Receptor, 1), Mediators: make([]Mediator, 1), sites: make([]Site, shape.Responses+1),
		Now:    Present{Response: agents.Wait, Over: true},
		Priors: Priors{Chancy: evenChances},
	}
}

// Clone is a copy that shares only sense vectors, which never change.
func (m *Model) Clone() *Model {
	c := *m
	c.Receptors, c.Mediators, c.sites = slices.Clone(m.Receptors), slices.Clone(m.Mediators), slices.Clone(m.sites)
	c.freeReceptors, c.freeMediators = slices.Clone(m.freeReceptors), slices.Clone(m.freeMediators)
	c.Contexts, c.History = slices.Clone(m.Contexts), slices.Clone(m.History)
	c.Names, c.Culls, c.receptorAt = slices.Clone(m.Names), slices.Clone(m.Culls), maps.Clone(m.receptorAt)
	return &c
}

// Grow appends responses, and senses that were 0 until now.
func (m *Model) Grow(shape agents.Shape) {
	if added := shape.Senses - m.Shape.Senses; added > 0 {
		zeros := make([]float64, added)
		for i := range m.Receptors {
			if r := &m.Receptors[i]; r.ID != 0 {
				r.Senses = slices.Concat(r.Senses, zeros)
			}
		}
		for i := range m.History {
			m.History[i].Senses = slices.Concat(m.History[i].Senses, zeros)
		}
		m.Shape.Senses = shape.Senses
	}
	old := m.Shape.Responses + 1
	if shape.Responses < old {
		return
	}
	sites := make([]Site, len(m.Receptors)*(shape.Responses+1))
	for r := range m.Receptors {
		copy(sites[r*(shape.Responses+1):], m.sites[r*old:(r+1)*old])
	}
	m.sites, m.Shape.Responses = sites, shape.Responses
	m.Version.Meaning++
}

// SetParams changes her parameters. A lower limit on mediators or levels culls at once.
func (m *Model) SetParams(params Params) {
	m.Params = params
	m.DropBridges(func(d *Mediator) bool { return d.Level > params.MaxLevel })
	m.Cull()
	m.Version.Meaning++
}

// Freeze stops or resumes learning.
func (m *Model) Freeze(frozen bool) {
	m.Frozen = frozen
	m.Version.Meaning++
}

// Size is the number of mediators that count towards her memory.
func (m *Model) Size() int { return m.size }

// Deeds is how many there are to try.
func (m *Model) Deeds() int { return (len(m.Receptors) - len(m.freeReceptors)) * m.Shape.Responses }

// Toward moves an average a share of the way to a new value. A caller's product is rounded too,
// since this is inlined.
func Toward(average, value, share float64) float64 {
	return average + float64(share*(float64(value)-average))
}
