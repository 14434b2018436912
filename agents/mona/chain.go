package mona

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
)

// Chain is her plan, step by step. While she has none it is the way that she came.
type Chain struct {
	From  Receptor
	Links []Link
	// Past says that the links are behind her, Unfinished that the plan goes on after
	// them, and Curious that it ends at something to try and not at a goal.
	Past, Unfinished, Curious bool
	// Needs has the bridges that rule its links, in their order.
	Needs []Need
}

// Link is one step of a chain.
type Link struct {
	// Mediator is the id of the one that it stands in, or 0, and Born its birth.
	Mediator, Born int
	Response       int
	To             Receptor
	// Chance is the share of tries in which she expects it to lead there.
	Chance float64
	Taught bool
}

// Need is a bridge that a chain rests on.
type Need struct {
	Mediator, Born int
	// Cause says in a level's words all that must have happened, and Holds that it has.
	Cause string
	Holds bool
	// Effect indexes the link that it rules, and Causes those that bring it about.
	Effect int
	Causes []int
	// Lesson says that it foretells a teacher's choice, and not where a step leads.
	Lesson bool
	// Won is the share of its wagers that it has won.
	Won float64
}

// Chain follows her plan for up to a limit of steps. It does not change her.
func (m *Mona) Chain(limit int, words agents.Words) Chain {
	net, v := m.model, m.viewer()
	route, lure := v.route(limit)
	c := Chain{From: v.receptor(v.here.Receptor), Unfinished: len(route) == limit, Curious: lure != plan.NoTerm}
	c.Past = len(route) == 0
	if c.Past {
		route = v.behind(limit)
	}
	if len(route) > 0 {
		c.From = v.receptor(route[0].From.Receptor)
	}
	c.Links = make([]Link, len(route))
	whole := model.None
	for i, next := range slices.Backward(route) {
		d := net.Mediator(next.Via)
		if net.Counted(d) || whole == model.None {
			whole = v.whole(next.Via)
		}
		taught := net.LatestLesson(net.DeedOf(d), next.From.Holding) != model.None
		c.Links[i] = Link{net.Mediator(whole).ID, net.Mediator(whole).Born, int(d.Motor), v.receptor(d.Effect.Receptor), 1, taught}
		if !c.Past {
			c.Links[i].Chance = next.Chance
		}
	}
	for i := 0; i < len(route) && !c.Past; i++ {
		if bridge := v.ruling(route[i]); bridge != model.None {
			c.Needs = append(c.Needs, v.need(bridge, route[:i+1], words))
		}
	}
	return c
}

// behind lists her latest steps in this trial, without those that left her where she was.
func (v *viewer) behind(limit int) (route []plan.Leg) {
	history := v.net.History
	for i := len(history) - 1; i >= max(len(history)-limit, 0) && history[i].Follows() && !v.net.Now.Gap; i-- {
		d := v.net.Mediator(history[i].Via)
		if d.ID == 0 || d.Effect.Receptor != history[i].Receptor {
			break
		}
		if d.Cause.Receptor != d.Effect.Receptor {
			route = append(route, plan.Leg{From: plan.Situation{Receptor: d.Cause.Receptor, Holding: v.here.Holding}, Outcome: plan.Outcome{Via: history[i].Via}})
		}
	}
	slices.Reverse(route)
	return route
}

// need describes the bridge that rules the last leg of a route.
func (v *viewer) need(bridge model.MediatorRef, route []plan.Leg, words agents.Words) Need {
	net, d := v.net, v.net.Mediator(bridge)
	n := Need{
		Mediator: d.ID, Born: d.Born, Cause: names(v.causes(bridge), words, cause.name), Effect: len(route) - 1,
		Lesson: net.Mediator(d.Base).Motor == model.Teacher, Won: v.baseEnablement(d),
	}
	for i, wanted := len(route)-2, d.Needs; i >= 0 && wanted != 0; i-- {
		if gained := wanted &^ route[i].From.Holding; gained != 0 {
			n.Causes, wanted = append(n.Causes, i), wanted&^gained
		}
	}
	n.Holds = len(n.Causes) == 0
	return n
}
