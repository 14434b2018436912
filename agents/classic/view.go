package classic

import (
	"cmp"
	"slices"

	"vivarium/agents/anatomy"
)

// This file makes her an [anatomy.Network]. Every number in a view is one that she computes with.

// Tick is her own clock, which stands still while a teacher waits.
func (n *Network) Tick() int { return n.tick }

// Size is the number of her mediators.
func (n *Network) Size() int { return len(n.mediators) }

// Culls lists the last few mediators that she lost, oldest first.
func (n *Network) Culls() []anatomy.Cull { return slices.Clone(n.culls) }

// Firing is the receptor that her senses fire now, if she has sensed anything.
func (n *Network) Firing() (anatomy.Receptor, bool) {
	if n.here == nil {
		return anatomy.Receptor{}, false
	}
	return n.receptorView(n.here), true
}

// Motors lists her motors, by response.
func (n *Network) Motors() []anatomy.Motor {
	motors := make([]anatomy.Motor, len(n.motors))
	for response, motor := range n.motors {
		motors[response] = anatomy.Motor{Response: response, Motive: motor.motive, Firing: n.tick > 0 && response == n.choice}
	}
	return motors
}

// Mediators lists all of her mediators, oldest first.
func (n *Network) Mediators() []anatomy.Mediator { return n.views(n.mediators) }

// Mediator finds one by its id.
func (n *Network) Mediator(id int) (anatomy.Mediator, bool) {
	if m := n.withID(id); m != nil {
		return n.view(m), true
	}
	return anatomy.Mediator{}, false
}

// Strongest lists up to so many mediators that have won the most wagers, net of losses.
func (n *Network) Strongest(most int) []anatomy.Mediator {
	return n.views(n.best(most, func(m *neuron) float64 { return m.base.won * m.base.value }))
}

// Relevant lists up to so many mediators that bear on the present moment. First is the way
// by which motive reached her choice, then the newborn, and then those with most motive.
// Each bridge is followed by the mediators that it joins.
func (n *Network) Relevant(most int) []anatomy.Mediator {
	var list []*neuron
	var add func(m *neuron)
	add = func(m *neuron) {
		if m.level == ground || slices.Contains(list, m) {
			return
		}
		list = append(list, m)
		for _, part := range m.events {
			add(part)
		}
	}
	for _, m := range n.way() {
		if len(list) >= most {
			break
		}
		add(m)
		if n.enablement(m) > m.base.value {
			add(m.booster)
		}
	}
	for _, m := range slices.Backward(n.mediators) {
		if m.born == n.tick {
			add(m)
		}
	}
	for _, m := range n.best(most, func(m *neuron) float64 { return n.carried(m) + m.rate.value/1e6 }) {
		add(m)
	}
	return n.views(list[:min(len(list), max(most, 0))])
}

// Decider is the id of the mediator that passed her choice its motive.
func (n *Network) Decider() (id int, ok bool) {
	way := n.way()
	if len(way) == 0 || n.altered {
		return 0, false
	}
	return way[0].id, true
}

// way is the mediators through which motive reached her choice, from there to the goal.
func (n *Network) way() (way []*neuron) {
	for m := n.motors[n.choice].source; m != nil; m = m.source {
		if m.level > ground {
			way = append(way, m)
		}
	}
	return way
}

func (n *Network) best(most int, score func(*neuron) float64) []*neuron {
	ranked := slices.SortedStableFunc(slices.Values(n.mediators), func(a, b *neuron) int { return cmp.Compare(score(b), score(a)) })
	return ranked[:min(len(ranked), max(most, 0))]
}

func (n *Network) withID(id int) *neuron {
	if at := slices.IndexFunc(n.mediators, func(m *neuron) bool { return m.id == id }); at >= 0 {
		return n.mediators[at]
	}
	return nil
}

func (n *Network) justFired(m *neuron) bool { return n.tick > 0 && m.fired.end == n.tick }

func (n *Network) views(mediators []*neuron) []anatomy.Mediator {
	views := make([]anatomy.Mediator, len(mediators))
	for i, m := range mediators {
		views[i] = n.view(m)
	}
	return views
}

func (n *Network) view(m *neuron) anatomy.Mediator {
	view := anatomy.Mediator{
		ID: m.id, Level: m.level, Innate: m.name, Born: m.born, Fired: n.justFired(m), Wagering: m.wagers > 0,
		Base: m.base.value, Enablement: n.enablement(m), Motive: n.carried(m),
	}
	if m.level > 0 {
		for _, cause := range m.events[:len(m.events)-1] {
			view.Causes = append(view.Causes, cause.id)
		}
		view.Effect = m.effect().id
		return view
	}
	for i, event := range m.events {
		if i%2 == 0 {
			view.Receptors = append(view.Receptors, n.receptorView(event))
		} else {
			view.Responses = append(view.Responses, -1-event.id)
		}
	}
	if view.Wagering {
		view.Step = n.shownWager(m).next / 2
	}
	return view
}

// shownWager is the one of a mediator's open wagers that awaits her choice, or else its oldest.
func (n *Network) shownWager(m *neuron) *wager {
	for i := range n.steps {
		if w := &n.steps[i]; w.by == m && w.awaited() == n.motors[n.choice] {
			return w
		}
	}
	return n.wagerOf(m)
}

func (n *Network) receptorView(r *neuron) anatomy.Receptor {
	unpaid := receptor{senses: r.senses}
	return anatomy.Receptor{
		ID: r.id, Senses: r.senses, Goal: r.goal > 0, Firing: r == n.here, Motive: r.motive,
		Twin: r.goal > 0 && n.receptorAt[unpaid.key()] != nil,
	}
}
