package mona

import (
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
)

// longestRoute is how many steps of her plan a reason follows.
const longestRoute = 10_000

// reason is her decision, with the route that motive took to it. It refers to nothing
// that can change, so that it can outlive the network that it was read from.
type reason struct {
	motor int
	// over says that the trial had ended.
	over bool
	// term is what gave it motive in place of a route, if there is none or a faculty overruled it.
	term plan.Term
	// habit is why habit chose it, if it did.
	habit *habitReason
	// rival is the next best motor, with a share of her choice's motive, or -1 if that says nothing.
	rival int
	share float64

	// decider is the id of the bridge that wagers on her choice, or else of the mediator that
	// passed it motive.
	decider int
	// causes are that bridge's, which has won a share of its wagers. taught says that it is
	// about a teacher or, with no bridge, that the latest lesson here chose as she did.
	causes []cause
	won    float64
	taught bool
	// long is the long mediator that she is on her way through, if any.
	long *Mediator
	aim  aim
}

// aim is where a route leads.
type aim struct {
	to      Receptor
	moves   int
	purpose purpose
	// An errand is for a later motor, at a place.
	motor int
	place Receptor
	// chance is that of the first move, if it is a matter of luck, and otherwise 0.
	chance float64
}

type purpose uint8

const (
	goal purpose = iota
	somethingToTry
	wanted
	onward
	errandForStep
	errandForLesson
)

// reason reads that of her latest decision.
func (v *viewer) reason() *reason {
	net, d, motives := v.net, v.decision, v.decided()
	r := &reason{motor: d.motor, over: net.Now.Over, rival: -1}
	if r.over {
		return r
	}
	for motor, motive := range motives {
		if motor != d.motor && (r.rival < 0 || motive > motives[r.rival]) {
			r.rival = motor
		}
	}
	own := motives[d.motor]
	if r.rival >= 0 && own > plan.Faint*v.Outlook.Scale && motives[r.rival] <= own {
		r.share = motives[r.rival] / own
	} else {
		r.rival = -1
	}
	route, lure := v.route(longestRoute)
	switch {
	case d.term != plan.NoTerm && (d.term != plan.Praised || len(route) == 0 || own < slices.Max(motives)):
		r.term = d.term
	case len(route) > 0:
		r.aim = v.aim(route, lure)
	case v.Outlook.Hope > 0:
		r.term = lure
	}
	if len(route) > 0 {
		v.ground(r, route[0])
	}
	return r
}

// ground finds what speaks for the first leg of her route.
func (v *viewer) ground(r *reason, first plan.Leg) {
	net, bridge, whole := v.net, v.ruling(first), v.whole(first.Via)
	r.decider = net.Mediator(whole).ID
	r.taught = net.LatestLesson(net.DeedOf(net.Mediator(first.Via)), v.here.Holding) != model.None
	d := net.Mediator(bridge)
	if bridge != model.None {
		r.decider, r.causes, r.won, r.taught = d.ID, v.causes(bridge), v.baseEnablement(d), net.Mediator(d.Base).Motor == model.Teacher
	}
	if whole != model.None && net.Receptor(v.here.Receptor).IsStage() {
		if long := v.mediator(whole); long.Wagering {
			r.long = &long
		}
	}
}

// aim finds where the motive for a route comes from. If a bridge on the way has
// yet to be enabled, that is the errand to its cause.
func (v *viewer) aim(route []plan.Leg, lure plan.Term) (a aim) {
	net := v.net
	switch end := net.Mediator(route[len(route)-1].Via); {
	case lure != plan.NoTerm:
		a.purpose = somethingToTry
	case end.Praise > 0 && end.Payoff <= 0:
		a.purpose = wanted
	case end.Payoff <= 0 && net.Receptor(end.Effect.Receptor).GoesOn() > 0:
		a.purpose = onward
	}
	for _, later := range route {
		bridge := net.Mediator(v.ruling(later))
		lacking := bridge.Needs &^ v.here.Holding
		if lacking == 0 {
			continue
		}
		route = route[:slices.IndexFunc(route, func(l plan.Leg) bool { return l.From.Holding&lacking != 0 })]
		a.purpose, a.motor, a.place = errandForStep, int(net.Mediator(later.Via).Motor), v.receptor(later.From.Receptor)
		if net.Mediator(bridge.Base).Motor == model.Teacher {
			a.purpose = errandForLesson
		}
		break
	}
	a.to, a.moves = v.receptor(net.Mediator(route[len(route)-1].Via).Effect.Receptor), len(route)
	if among := net.Wagering(net.Site(net.DeedOf(net.Mediator(route[0].Via))), v.here.Holding); among.Needs == 0 && among.Kinds > 1 {
		a.chance = net.Enablement(among, route[0].Via)
	}
	return a
}
