package classic

// motivate lets motive flow back from each goal, as strongly as its need is felt, until
// it reaches the motors (Figure 2). A neuron has the greatest motive that reaches it.
func (n *Network) motivate() {
	for _, neurons := range [...][]*neuron{n.mediators, n.motors, n.scratch.receptors.neurons} {
		for _, old := range neurons {
			old.motive, old.source = 0, nil
		}
	}
	n.scratch.receptors = queue{neurons: n.scratch.receptors.neurons[:0]}
	n.scratch.mediators = queue{neurons: n.scratch.mediators.neurons[:0]}
	if n.over {
		return
	}
	for _, goal := range n.goals {
		n.raise(goal, n.urgency(goal.need)*goal.goal, nil)
	}
	// A receptor has no enablement, so all of its motive goes on to the mediators that lead to it.
	for effect := n.nextRisen(); effect != nil; effect = n.nextRisen() {
		bypassing := effect.motive * (1 - n.enablement(effect))
		for _, m := range effect.effectOf {
			if bypassing > m.motive {
				n.carry(m, bypassing, effect)
			}
		}
	}
	for i := range n.steps {
		if w := &n.steps[i]; w.by.motive > 0 {
			n.drive(w.awaited(), w.by)
		}
	}
}

func (n *Network) urgency(need int) float64 {
	if need < len(n.needs) {
		return n.needs[need]
	}
	return 1
}

// raise gives a receptor or a mediator some motive, if that is more than it has.
func (n *Network) raise(to *neuron, motive float64, source *neuron) {
	switch {
	case motive <= to.motive:
	case to.level > ground:
		n.carry(to, motive, source)
	default:
		to.motive, to.source = motive, source
		n.scratch.receptors.add(to)
	}
}

// carry gives a mediator more motive. It passes that to the event that it awaits, as far
// as it is enabled. The rest will bypass it, in search of a mediator that would enable it.
func (n *Network) carry(m *neuron, motive float64, source *neuron) {
	m.motive, m.source = motive, source
	if m.wagers == 0 {
		n.raise(m.cause(), n.carried(m), m)
	} else if m.level > 0 && len(m.events) > 2 {
		n.raise(n.wagerOf(m).awaited(), n.carried(m), m)
	}
	if len(m.effectOf) > 0 && n.params.Bypass {
		n.scratch.mediators.add(m)
	}
}

// queue is neurons that have yet to pass new motive to the mediators whose effect they are.
type queue struct {
	neurons []*neuron
	done    int
}

func (q *queue) add(risen *neuron) {
	if !risen.queued {
		risen.queued, q.neurons = true, append(q.neurons, risen)
	}
}

// nextRisen takes a receptor from its queue, or else a mediator, or else gives nil.
func (n *Network) nextRisen() *neuron {
	q := &n.scratch.receptors
	if q.done == len(q.neurons) {
		q = &n.scratch.mediators
	}
	if q.done == len(q.neurons) {
		return nil
	}
	risen := q.neurons[q.done]
	risen.queued, q.done = false, q.done+1
	return risen
}

// drive passes a mediator's motive to the motor that its wager awaits.
func (n *Network) drive(motor, m *neuron) {
	motive := n.carried(m)
	if n.params.SumMotives {
		motive += motor.motive
	}
	if motive > motor.motive {
		motor.motive, motor.source = motive, m
	}
}

// carried is the motive that a mediator passes on.
func (n *Network) carried(m *neuron) float64 {
	return float64(m.motive * n.enablement(m) * (1 - n.params.Attenuation))
}

// wagerOf is a mediator's oldest open wager, or nil.
func (n *Network) wagerOf(m *neuron) *wager {
	wagers := n.steps
	if m.level > 0 {
		wagers = n.contexts
	}
	for i := range wagers {
		if wagers[i].by == m {
			return &wagers[i]
		}
	}
	return nil
}

// strongestMotor is the response that has the most motive. Chance breaks a tie.
func (n *Network) strongestMotor() (best int) {
	ties := 0
	for response, motor := range n.motors {
		if most := n.motors[best].motive; motor.motive > most {
			best, ties = response, 1
		} else if motor.motive == most {
			ties++
			if ties > 1 && n.stream.IntN(ties) == 0 {
				best = response
			}
		}
	}
	return best
}
