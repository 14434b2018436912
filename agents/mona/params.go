package mona

import (
	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
)

// Kind registers the learner.
var Kind = agents.Kind{
	Name: "mona", Title: "Mona", Style: agents.Symbolic, Revision: 4,
	Params:  knobs.Params(defaults),
	Retired: []agents.Retired{{Name: "prune_parasites", Instead: `parasites arise in the learner "classic"`}},
	New:     func(shape agents.Shape, seed uint64) agents.Learner { return New(shape, seed) },
}

type params = model.Params

var defaults = params{
	MaxMediators: 2_000_000, MaxLevel: 3, History: 2000,
	Attenuation: 0.005, Forgetting: 0.005, Curiosity: 2, Obedience: 1, Habits: true,
}

var knobs = agents.Knobs[params]{
	agents.WholeKnob("max_mediators", "the most mediators that she keeps", 0, 1_000_000_000,
		func(p *params) *int { return &p.MaxMediators }),
	agents.WholeKnob("max_level", "the highest level of mediator; 0 allows no bridges", 0, 100,
		func(p *params) *int { return &p.MaxLevel }),
	agents.WholeKnob("history", "how many ticks before its effect a bridge's cause may fire", 0, 1_000_000,
		func(p *params) *int { return &p.History }),
	agents.RealKnob("attenuation", "the share of motive lost at each response on the way to a goal", 1e-6, 0.5,
		func(p *params) *float64 { return &p.Attenuation }),
	agents.RealKnob("forgetting", "the share of their weight that old wagers lose at each new one", 0.001, 0.9,
		func(p *params) *float64 { return &p.Forgetting }),
	agents.RealKnob("curiosity", "what an untried response is worth, where the best goal is worth 1", 0, 10,
		func(p *params) *float64 { return &p.Curiosity }),
	agents.RealKnob("obedience", "the share by which the latest lesson raises a response's motive over the others'", 0, 10,
		func(p *params) *float64 { return &p.Obedience }),
	agents.FlagKnob("habits", "whether she forms habits, which guide her where her map does not",
		func(p *params) *bool { return &p.Habits }),
}

// Set changes one of the parameters that [Kind] lists. A lower limit on
// mediators or levels culls at once.
func (m *Mona) Set(name string, value float64) error {
	changed := m.model.Params
	if err := knobs.Set(&changed, name, value); err != nil || changed == m.model.Params {
		return err
	}
	m.alter(func() { m.model.SetParams(changed) })
	return nil
}
