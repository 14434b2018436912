package classic

import (
	"cmp"
	"slices"

	"vivarium/agents/anatomy"
)

// This file makes her an [anatomy.Hypothesiser]. Every number in a view is one that she computes with.

// Tick is her own clock, which stands still while a teacher waits.
func (n *Network) Tick() int { return n.tick }

// IgnoresClicks tells a teacher that the paper has no reward or punishment by hand.
func (*Network) IgnoresClicks() bool { return true }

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
	return n.views(best(n.mediators, most, func(m *neuron) float64 { return m.base.won * m.base.value }))
}

// Relevant lists up to so many mediators that bear on her choice, each bridge followed by
// the mediators that it joins. The one that passed it its motive is first, and then the bridge
// that matters most, the rest of the way, its other bridges, and those behind its close rivals.
// With no motive to follow, it is the last to fire and the surest that is wagering.
func (n *Network) Relevant(most int) []anatomy.Mediator {
	way := n.way()
	bridges := n.bridgesOf(way)
	var rivals []*neuron
	for _, motor := range n.motors {
		if motor.source != nil && motor.motive >= n.motors[n.choice].motive/2 {
			rivals = append(rivals, motor.source)
		}
	}
	slices.SortStableFunc(rivals, func(a, b *neuron) int { return cmp.Compare(n.carried(b), n.carried(a)) })

	var list []*neuron
	var add func(m *neuron)
	add = func(m *neuron) {
		if m.level == ground || len(list) >= most || slices.Contains(list, m) {
			return
		}
		list = append(list, m)
		for _, part := range m.events {
			add(part)
		}
	}
	for _, m := range slices.Concat(way[:min(len(way), 1)], bridges[:min(len(bridges), 1)], way, bridges, rivals) {
		add(m)
	}
	if len(way) == 0 {
		for _, m := range n.passing() {
			add(m)
		}
	}
	return n.views(list)
}

// passing is the briefest mediator of level 0 that has just fired, and the most enabled
// of those that are wagering.
func (n *Network) passing() []*neuron {
	if n.here == nil {
		return nil
	}
	var wagering []*neuron
	for _, w := range n.steps {
		wagering = append(wagering, w.by)
	}
	fired := slices.DeleteFunc(slices.Clone(n.here.effectOf), func(m *neuron) bool { return !n.justFired(m) })
	brevity := func(m *neuron) float64 { return -float64(len(m.events)) }
	return append(best(fired, 1, brevity), best(wagering, 1, n.enablement)...)
}

// noticeable is the least enablement that a bridge must add, to be worth showing.
const noticeable = 0.05

// bridgesOf lists the bridges that wager on a way, those that add most first. Last is the
// context of most worth, which may bide its time off the way (Figure 6), or be one
// that her choice would set wagering (Figure 5).
func (n *Network) bridgesOf(way []*neuron) []*neuron {
	if len(way) == 0 {
		return nil
	}
	gain := func(bridge *neuron) float64 { return n.enablement(bridge) - bridge.effect().base.value }
	worth := func(bridge *neuron) float64 { return n.enablement(bridge) * bridge.effect().motive }
	slight := func(bridge *neuron) bool { return bridge == nil || gain(bridge) < noticeable }
	var boosters, contexts []*neuron
	for _, m := range way {
		boosters = append(boosters, m.booster)
	}
	for _, w := range n.contexts {
		contexts = append(contexts, w.awaited().booster)
	}
	boosters = slices.DeleteFunc(boosters, slight)
	contexts = slices.DeleteFunc(append(contexts, way[0].causeOf...), slight)
	return append(best(boosters, len(boosters), gain), best(contexts, 1, worth)...)
}

// Way is how motive reached her choice, traced from that motor back to a goal.
func (n *Network) Way() (way []anatomy.Flow) {
	for to := n.motors[n.choice]; to.source != nil; to = to.source {
		way = append(way, anatomy.Flow{From: to.source.id, To: to.id, Motive: to.motive})
	}
	return way
}

// Intents is up to so many responses that lie along the way, for as far as each
// mediator begins where the last one ends.
func (n *Network) Intents(most int) (intents []anatomy.Intent) {
	at := n.here
	for i, m := range n.way() {
		if m.level > 0 {
			continue
		}
		next := 1
		if i == 0 {
			next = n.shownWager(m).next
		}
		if m.events[next-1] != at || len(intents) >= most {
			break
		}
		for ; next < len(m.events); next += 2 {
			intents = append(intents, anatomy.Intent{Mediator: m.id, Response: responseOf(m.events[next]), Senses: m.events[next+1].senses})
		}
		at = m.effect()
	}
	return intents[:min(len(intents), most)]
}

// Births is her youngest mediators, apart from any that she was born with.
func (n *Network) Births() (births anatomy.Batch) {
	for _, m := range slices.Backward(n.mediators) {
		if m.name != "" || m.born < births.Tick {
			break
		}
		births = anatomy.Batch{Tick: m.born, Mediators: append(births.Mediators, n.view(m))}
	}
	return births
}

// Losses is the mediators that she culled last. One can be told in full only until
// its memory is used again.
func (n *Network) Losses() (losses anatomy.Batch) {
	spare := n.scratch.spare
	for _, cull := range slices.Backward(n.culls) {
		if cull.Tick < losses.Tick {
			break
		}
		lost := anatomy.Mediator{ID: cull.ID, Level: cull.Level}
		if last := len(spare) - 1; last >= 0 && spare[last].id == cull.ID {
			gone := *spare[last]
			gone.wagers = 0
			lost, spare = n.view(&gone), spare[:last]
		} else {
			// The memory of its parts may have been used again too.
			spare = nil
		}
		losses = anatomy.Batch{Tick: cull.Tick, Mediators: append(losses.Mediators, lost)}
	}
	return losses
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

// best is up to so many neurons with the highest scores. Of equals, the earlier is first.
func best(neurons []*neuron, most int, score func(*neuron) float64) (podium []*neuron) {
	for _, m := range neurons {
		at, points := len(podium), score(m)
		for at > 0 && score(podium[at-1]) < points {
			at--
		}
		if at < most {
			podium = slices.Insert(podium, at, m)
			podium = podium[:min(len(podium), most)]
		}
	}
	return podium
}

func responseOf(motor *neuron) int { return -1 - motor.id }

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
			view.Responses = append(view.Responses, responseOf(event))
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
