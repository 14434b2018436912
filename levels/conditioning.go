package levels

import (
	"fmt"
	"slices"

	"vivarium/agents"
	"vivarium/world"
)

// conditioningMeasures are those of the Skinner box and of Pavlovian sessions.
var conditioningMeasures = []measureInfo{
	{
		kind: Suppression, unit: "ratio", label: "suppression ratio", traits: Contrasting | Cued,
		help: "her presses during a stimulus, over those during it and for as long before it. No fear gives 0.5, and complete fear 0",
		tick: func(p *Probe) Tally {
			during, before, known := p.contrast(p.pressed())
			return Tally{Part: during, Whole: during + before}.onlyIf(known)
		},
		varies: func(l *Level, _ string) bool { return l.HasLever() && l.HasSessions() },
	}, {
		kind: "approach", of: OfZone, unit: "points", label: "rise in time in OF (points)", traits: Contrasting | Cued | Signed,
		help: "the percentage of a stimulus that she spent in the zone, less that of as long before it",
		tick: func(p *Probe) Tally {
			during, before, known := p.contrast(p.isThere())
			return Tally{Part: 100 * (during - before), Whole: 1}.onlyIf(known)
		},
		varies: func(l *Level, _ string) bool { return l.HasSessions() },
	}, {
		kind: "latency", of: OfEvent, unit: "ticks", label: "ticks before OF", traits: Cued,
		help: "the mean ticks before the event, from the start of each trial, or of each stretch in which its condition holds. One without the event counts whole",
		tick: func(p *Probe) Tally {
			if p.bout == 0 {
				p.memory = 0
			}
			p.note(p.happened())
			return Tally{Part: one(p.memory == 0), Whole: one(p.bout == 0)}
		},
		varies: func(l *Level, event string) bool { return event == Press && (!l.Endless() || l.HasSessions()) },
	}, {
		kind: "pause", unit: "ticks", label: "pause after a pellet (ticks)", help: "the mean ticks from eating to her next press",
		tick: func(p *Probe) Tally {
			was := p.memory
			p.memory = one(p.ate() || was > 0 && !p.pressed())
			return Tally{Part: was, Whole: one(p.memory > was)}
		},
		varies: func(l *Level, _ string) bool { return l.HasLever() && l.HasFeeder() },
	}, {
		kind: RateAfter, of: OfSpan, unit: "per 100 ticks", label: "press rate OF ticks after a pellet",
		help: "her presses in every 100 ticks, of those within a span such as `30-40` since she last ate",
		tick: func(p *Probe) Tally {
			since := int(p.memory) - 1
			p.note(since >= 0)
			if p.ate() {
				p.memory = 1
			}
			return percent(p.pressed()).onlyIf(since >= p.span[0] && since < p.span[1])
		},
	}, {
		kind: "pellets", of: OfFeeder, unit: "times", label: "pellets from OF", traits: Total, help: "the pellets that she ate from the feeder of that name",
		tick: func(p *Probe) Tally { return Tally{Part: one(p.ateThere()), Whole: 1} }, varies: hasFeeders,
	}, {
		kind: "pellet_share", of: OfFeeder, unit: "%", label: "pellets from OF (%)", help: "the percentage of her meals that were those",
		tick: func(p *Probe) Tally { return percent(p.ateThere()).onlyIf(p.ate()) }, varies: hasFeeders,
	}, {
		kind: "hope", unit: "expected", label: "hope", traits: Inward | Cued | Signed, varies: predicts,
		help: "the mean reward that her learner expects, if it is one that predicts",
		tick: func(p *Probe) Tally {
			hope, _, known := p.prediction()
			return Tally{Part: hope, Whole: 1}.onlyIf(known)
		},
	}, {
		kind: "fear", unit: "expected", label: "fear", traits: Inward | Cued | Signed, varies: predicts,
		help: "the same for pain",
		tick: func(p *Probe) Tally {
			_, fear, known := p.prediction()
			return Tally{Part: fear, Whole: 1}.onlyIf(known)
		},
	},
}

func one(yes bool) float64 { return percent(yes).Part / 100 }

func (t Tally) onlyIf(counts bool) Tally {
	if counts {
		return t
	}
	return Tally{}
}

func feederNames(in world.World) []string {
	if box, fitted := in.(world.Laboratory); fitted {
		return box.FeederNames()
	}
	return nil
}

// HasFeeder reports whether there can be pellets.
func (l *Level) HasFeeder() bool { return len(l.namesOf(OfFeeder)) > 0 }

func hasFeeders(l *Level, _ string) bool { return len(l.namesOf(OfFeeder)) > 1 }

func predicts(l *Level, _ string) bool {
	return slices.ContainsFunc(l.Agents, func(agent Agent) bool {
		_, able := agent.Kind.New(agents.Shape{Senses: 1, Responses: 2}, 0).(agents.Predictor)
		return able
	})
}

func (p *Probe) pressed() bool { return p.Events&p.press != 0 }
func (p *Probe) ate() bool     { return p.Events&p.eat != 0 }

func (p *Probe) ateThere() bool {
	box, fitted := world.In(p.level.World, p.Body.State).(world.Laboratory)
	return fitted && p.ate() && box.FeederAt(p.At) == p.measure.Of
}

func (p *Probe) prediction() (hope, fear float64, known bool) {
	predictor, known := p.Brain.(agents.Predictor)
	if known {
		hope, fear = predictor.Prediction()
	}
	return hope, fear, known
}

// contrast remembers whether something was seen on this tick. It returns that, and whether
// it was on the tick as far before the stimulus as this one is into it, if that is remembered.
func (p *Probe) contrast(seen bool) (during, before float64, known bool) {
	const remembered = 4096
	if len(p.past) == 2*remembered {
		p.past = slices.Delete(p.past, 0, remembered)
	}
	p.past = append(p.past, seen)
	mirror := len(p.past) - 2*(p.bout+1)
	return one(seen), one(mirror >= 0 && p.past[mirror]), mirror >= 0
}

// span reads an Of such as 30-40, which takes in its first tick and not its last.
func (m Measure) span() (span [2]int, err error) {
	_, err = fmt.Sscanf(m.Of+"\n", "%d-%d\n", &span[0], &span[1])
	if err != nil || span[0] < 0 || span[1] <= span[0] {
		return span, fmt.Errorf("want a span of ticks, as in %s:30-40", m.Kind)
	}
	return span, nil
}
