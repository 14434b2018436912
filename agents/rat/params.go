package rat

import "vivarium/agents"

// Params are her constants. Most can be set to 0, to see what she does without that rule.
type Params struct {
	Discount, PredictorRate, ActorRate, Trace float64
	Timing, Pairing                           float64
	Stillness, Freezing, Rousing              float64
	Wear, Loosening, Imitation                float64
	Fading, FadingTicks                       float64
	MaxUnits                                  int
}

var defaults = Params{
	Discount: 0.95, PredictorRate: 0.2, ActorRate: 5, Trace: 0.5,
	Timing: 1, Pairing: 1,
	Stillness: 1.3, Freezing: 1.2, Rousing: 1,
	Wear: 0.005, Loosening: 0.2, Imitation: 5,
	Fading: 0.65, FadingTicks: 4000,
	MaxUnits: 100_000,
}

var knobs = agents.Knobs[Params]{
	agents.RealKnob("discount", "γ: what a reward is worth if it comes one tick later", 0, 0.999,
		func(p *Params) *float64 { return &p.Discount }),
	agents.RealKnob("predictor_rate", "α: how far a surprise moves her hope and her fear", 0, 1,
		func(p *Params) *float64 { return &p.PredictorRate }),
	agents.RealKnob("actor_rate", "β: how far a surprise moves her preference for what she did", 0, 100,
		func(p *Params) *float64 { return &p.ActorRate }),
	agents.RealKnob("trace", "λ: the share of eligibility that outlasts a tick", 0, 0.95,
		func(p *Params) *float64 { return &p.Trace }),
	agents.RealKnob("timing", "the activity of the units for how long a sense has lasted", 0, 10,
		func(p *Params) *float64 { return &p.Timing }),
	agents.RealKnob("pairing", "the activity of the units for two senses at once", 0, 10,
		func(p *Params) *float64 { return &p.Pairing }),
	agents.RealKnob("stillness", "her inborn preference for keeping still", -100, 100,
		func(p *Params) *float64 { return &p.Stillness }),
	agents.RealKnob("freezing", "the chance that she freezes, for each unit of fear", 0, 100,
		func(p *Params) *float64 { return &p.Freezing }),
	agents.RealKnob("rousing", "how much each unit of pain that she feels lessens that chance", 0, 100,
		func(p *Params) *float64 { return &p.Rousing }),
	agents.RealKnob("wear", "the share of her present preferences that a tick wears away", 0, 1,
		func(p *Params) *float64 { return &p.Wear }),
	agents.RealKnob("loosening", "the further share for each unit of surprise", 0, 10,
		func(p *Params) *float64 { return &p.Loosening }),
	agents.RealKnob("imitation", "how far a teacher's move raises her preference for it", 0, 100,
		func(p *Params) *float64 { return &p.Imitation }),
	agents.RealKnob("fading", "the share of new learning that fades", 0, 1,
		func(p *Params) *float64 { return &p.Fading }),
	agents.RealKnob("fading_ticks", "the time constant of that", fadeEvery, 1e9,
		func(p *Params) *float64 { return &p.FadingTicks }),
	agents.WholeKnob("max_units", "the most units that she makes", 0, 10_000_000,
		func(p *Params) *int { return &p.MaxUnits }),
}

// Kind registers the learner.
var Kind = agents.Kind{
	Name: "rat", Title: "Rat", Style: agents.Symbolic, Revision: 1, Params: knobs.Params(defaults),
	New: func(shape agents.Shape, seed uint64) agents.Learner { return New(shape, seed) },
}

// Set changes one of the parameters that [Kind] lists.
func (r *Rat) Set(name string, value float64) error { return knobs.Set(&r.params, name, value) }
