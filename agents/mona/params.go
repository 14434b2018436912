package mona

import "vivarium/agents"

// Kind registers the learner.
var Kind = agents.Kind{
	Name: "mona", Title: "Mona", Style: agents.Symbolic, Revision: 3,
	Params:  knobs.Params(defaults),
	Retired: []agents.Retired{{Name: "prune_parasites", Instead: `parasites arise in the learner "classic"`}},
	New:     func(shape agents.Shape, seed uint64) agents.Learner { return New(shape, seed) },
}

type params struct {
	MaxMediators int
	MaxLevel     int
	History      int
	Attenuation  float64
	Forgetting   float64
	Curiosity    float64
	Obedience    float64
}

var defaults = params{
	MaxMediators: 2_000_000, MaxLevel: 3, History: 2000,
	Attenuation: 0.005, Forgetting: 0.005, Curiosity: 2, Obedience: 1,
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
}

// Set changes one of the parameters that [Kind] lists. A lower limit on
// mediators or levels culls at once.
func (m *Mona) Set(name string, value float64) error {
	before := m.s.Params
	if err := knobs.Set(&m.s.Params, name, value); err != nil || m.s.Params == before {
		return err
	}
	if m.s.Params.MaxLevel < before.MaxLevel {
		m.dropBridges(func(d *mediator) bool { return d.level > m.s.Params.MaxLevel })
	}
	m.cull()
	m.s.Plan.discard()
	return nil
}

// Rule is one of the few that she follows beyond counting wagers and following
// motive. Each can be switched off, to see which tasks need it.
type Rule uint8

// The rules.
const (
	// Doubt has her try again what may be a matter of chance.
	Doubt Rule = iota
	// Reach keeps her from chasing what is new where only luck can take her.
	Reach
	// Appetite has her hope, where rewards never end, that something new brings more.
	Appetite
	// Frustration has her try again, and look for places, while trials end in nothing.
	Frustration
	// Restlessness has her try what she has left longest, when nothing else offers.
	Restlessness
	// Persistence has her expect a result to hold for the rest of the trial.
	Persistence
	// Caution makes an exception of being spared pain.
	Caution
	// Contexts are the bridges.
	Contexts
	// Change lets the world have changed, so that older wagers no longer count.
	Change
	// Extinction gives up a deed that has done nothing for longer than luck allows.
	Extinction
	// Return has her see, ever more rarely, whether a change has been undone.
	Return
	// Attention drops the senses that are noise.
	Attention
	// Places tells apart the places that look alike.
	Places
	// Obedience favours the response of the latest lesson.
	Obedience
	// Trust ends her curiosity once a teacher has led her to a goal.
	Trust
	// Slips passes over a move that a teacher takes straight back.
	Slips
	// Praise lets a trainer's clicks steer her, and make a goal of a trial's end.
	Praise
	// Rules is their number.
	Rules
)

func (r Rule) String() string {
	return [Rules]string{
		"doubt", "reach", "appetite", "frustration", "restlessness", "persistence", "caution", "contexts", "change", "extinction",
		"return", "attention", "places", "obedience", "trust", "slips", "praise",
	}[r]
}

// Without switches a rule off. That is for experiments, and is not saved.
func (m *Mona) Without(rule Rule) *Mona {
	m.off |= 1 << rule
	return m
}

func (m *Mona) follows(rule Rule) bool { return m.off>>rule&1 == 0 }
