package classic

import "vivarium/agents"

// Kind registers the learner.
var Kind = agents.Kind{
	Name: "classic", Title: "Classic Mona", Style: agents.Symbolic, Revision: 1,
	Params: knobs.Params(defaults),
	New:    func(shape agents.Shape, seed uint64) agents.Learner { return New(shape, seed) },
}

// params are the numbers that the paper leaves open, and then a switch for each place
// where it can be read in two ways.
type params struct {
	MaxMediators, MaxLevel         int
	Sequence, History, Hypotheses  int
	Prior, Forgetting, Attenuation float64

	UntriedLoses, EqualWagers    bool
	BoostAdds                    bool
	SumMotives, Bypass           bool
	AnyPart                      bool
	CullByEnablement, SpareParts bool
}

var defaults = params{
	MaxMediators: 2000, MaxLevel: 1, Sequence: 16, History: 32, Hypotheses: 2,
	Prior: 0.1, Forgetting: 0.01, Attenuation: 0.05,
	Bypass: true, SpareParts: true,
}

var knobs = agents.Knobs[params]{
	agents.WholeKnob("max_mediators", "the most mediators that she keeps", 0, 1_000_000_000,
		func(p *params) *int { return &p.MaxMediators }),
	agents.WholeKnob("max_level", "the highest level of mediator; 0 allows no bridges", 0, 100,
		func(p *params) *int { return &p.MaxLevel }),
	agents.WholeKnob("sequence", "the most responses in a mediator of level 0", 1, 1000,
		func(p *params) *int { return &p.Sequence }),
	agents.WholeKnob("history", "the most ticks that a mediator above level 0 spans", 0, 10_000,
		func(p *params) *int { return &p.History }),
	agents.WholeKnob("hypotheses", "how many mediators she thinks up at each level, each tick", 0, 16,
		func(p *params) *int { return &p.Hypotheses }),
	agents.RealKnob("prior", "the enablement of a new mediator", 0.001, 1,
		func(p *params) *float64 { return &p.Prior }),
	agents.RealKnob("forgetting", "the share of their weight that old wagers lose at each new one", 0, 0.9,
		func(p *params) *float64 { return &p.Forgetting }),
	agents.RealKnob("attenuation", "the share of motive lost at each mediator on the way to a goal", 0, 0.9,
		func(p *params) *float64 { return &p.Attenuation }),
	agents.FlagKnob("untried_loses", "another response loses a wager, and does not call it off",
		func(p *params) *bool { return &p.UntriedLoses }),
	agents.FlagKnob("equal_wagers", "a wager weighs as much under a boost as without one",
		func(p *params) *bool { return &p.EqualWagers }),
	agents.FlagKnob("boost_adds", "a boost adds to an enablement, and does not only stand in for a weaker one",
		func(p *params) *bool { return &p.BoostAdds }),
	agents.FlagKnob("sum_motives", "a motor adds its motives, and does not take the greatest",
		func(p *params) *bool { return &p.SumMotives }),
	agents.FlagKnob("bypass", "motive goes past a mediator that is not enabled, to those that would enable it",
		func(p *params) *bool { return &p.Bypass }),
	agents.FlagKnob("any_part", "a higher mediator is built of any firing, not the briefest",
		func(p *params) *bool { return &p.AnyPart }),
	agents.FlagKnob("cull_by_enablement", "cull by base enablement, not by how often a mediator fires",
		func(p *params) *bool { return &p.CullByEnablement }),
	agents.FlagKnob("spare_parts", "cull no mediator while another is built on it",
		func(p *params) *bool { return &p.SpareParts }),
}
