package monas

import (
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/agents/mona"
)

// reading is how the diagram finds, in one tick of a network, who matters and where motive runs.
type reading interface {
	// shortlist is the candidates for seats, the most deserving first.
	shortlist(n *network) []anatomy.Mediator
	// currents are those of a level-0 mediator's synapses.
	currents(n *network, d *anatomy.Mediator) (cause, effect, motor current)
	// bridgeCurrent is that between a bridge that is not wagering and one of its events.
	bridgeCurrent(d *anatomy.Mediator, event int) current
}

func readingOf(m anatomy.Network) reading {
	if h, ok := m.(anatomy.Hypothesiser); ok {
		return wayReading{h, h.Way()}
	}
	return planReading{m, m.(*mona.Mona).Intents(longestPlan)}
}

// planReading reads our Mona by her plan.
type planReading struct {
	anatomy.Network
	plan []anatomy.Intent
}

// shortlist puts first what she is using now, and then whoever has a seat, so
// that the picture changes no more than it must.
func (p planReading) shortlist(n *network) []anatomy.Mediator {
	const active, fresh, seated, other = 0, 1, 2, 3
	room := n.lanes.room
	soon := p.plan[:min(len(p.plan), max(room.mediators/2, 1))]
	var ranks [other + 1][]anatomy.Mediator
	for _, d := range p.Relevant(3 * (room.mediators + room.bridges)) {
		rank := other
		switch _, hasSeat := n.bounds(d.ID, d.Level); {
		case d.Wagering || d.Fired || serves(&d, soon):
			rank = active
		case p.Tick()-d.Born < Lately:
			rank = fresh
		case hasSeat || d.Level > 0:
			rank = seated
		}
		ranks[rank] = append(ranks[rank], d)
	}
	return slices.Concat(ranks[:]...)
}

// serves reports whether a mediator is on a plan, or a bridge's cause is.
func serves(d *anatomy.Mediator, plan []anatomy.Intent) bool {
	return slices.ContainsFunc(plan, func(step anatomy.Intent) bool {
		return step.Mediator == d.ID || slices.Contains(d.Causes, step.Mediator)
	})
}

// currents shows motive along her plan, and into the motors that it reaches from where she is.
func (p planReading) currents(n *network, d *anatomy.Mediator) (cause, effect, motor current) {
	planned := serves(d, p.plan)
	here := d.Wagering || d.Receptors[0].Firing
	var through current
	if planned {
		through = current{d.Motive, flowing}
	} else if here && d.Motive*d.Enablement > 0.005 {
		through.stress = rival
	}
	effect = through
	// Motive also passes through a mediator to a bridge that would enable it.
	awaits := func(b anatomy.Mediator) bool { return b.Effect == d.ID && !b.Wagering && serves(&b, p.plan) }
	if !planned && slices.ContainsFunc(n.bridges, awaits) {
		effect = current{1, flowing}
	}
	if here {
		return current{}, effect, through
	}
	return through, effect, current{}
}

func (p planReading) bridgeCurrent(d *anatomy.Mediator, _ int) current {
	if serves(d, p.plan) && d.Motive > 0.005 {
		return current{d.Motive, flowing}
	}
	return current{}
}
