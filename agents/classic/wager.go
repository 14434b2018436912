package classic

// wager is a mediator's bet, made when its cause fires, that its other events will follow.
type wager struct {
	by *neuron
	// span covers the events that have fired so far, and next is the index of the one awaited.
	span
	next int
}

func (w *wager) awaited() *neuron { return w.by.events[w.next] }

// outcome is how a wager stands.
type outcome uint8

const (
	undecided outcome = iota
	won
	lost
	// calledOff is a wager that was never put to the test.
	calledOff
)

// ratio is a weighted average of successes: its value is won over all.
type ratio struct{ won, all, value float64 }

func ratioOf(won, all float64) ratio { return ratio{won, all, won / all} }

// add counts a success of 1 or 0. Each fades those before it by a share.
func (r *ratio) add(success, weight, forgetting float64) {
	keep := 1 - float64(forgetting*weight)
	*r = ratioOf(float64(keep*r.won)+float64(weight*success), float64(keep*r.all)+weight)
}

// enablement is a mediator's base enablement, or that of a stronger one which is wagering
// on it (Figure 6). A receptor has none.
func (n *Network) enablement(m *neuron) float64 {
	if n.params.BoostAdds {
		return m.base.value + float64((1-m.base.value)*m.boost)
	}
	if m.boost > m.base.value {
		return m.boost
	}
	return m.base.value
}

// settleWagers moves every wager on by her last response and the receptor that it led
// to. A mediator whose last event has fired fires too, and is an event for those above.
func (n *Network) settleWagers() {
	n.scratch.fired = n.scratch.fired[:0]
	n.here.fired = span{n.tick, n.tick}
	n.steps = n.follow(n.steps, n.judgeStep)
	n.contexts = n.follow(n.contexts, n.judgeContext)
}

// follow settles some wagers, and returns those that are still open.
func (n *Network) follow(wagers []wager, judge func(*wager) outcome) []wager {
	kept := 0
	for i := range wagers {
		w := &wagers[i]
		result := judge(w)
		if result == undecided {
			wagers[kept] = *w
			kept++
		} else {
			n.settle(w, result)
		}
	}
	return wagers[:kept]
}

// judgeStep is for a wager of level 0, which awaits a motor and then a receptor.
func (n *Network) judgeStep(w *wager) outcome {
	if w.awaited() != n.motors[n.response] {
		if n.params.UntriedLoses {
			return lost
		}
		return calledOff
	}
	w.next++
	if w.awaited() != n.here {
		return lost
	}
	return n.advance(w)
}

// judgeContext is for a wager that awaits a mediator. It is lost if that one begins, and
// then does not fire.
func (n *Network) judgeContext(w *wager) outcome {
	since := func(s span) bool { return s.end == n.tick && s.begin >= w.end }
	switch awaited := w.awaited(); {
	case since(awaited.fired):
		return n.advance(w)
	case since(awaited.missed):
		return lost
	case n.tick-w.begin >= n.params.History:
		return calledOff
	}
	return undecided
}

func (n *Network) advance(w *wager) outcome {
	w.next, w.end = w.next+1, n.tick
	if w.next < len(w.by.events) {
		return undecided
	}
	return won
}

// settle is the paper's equation: base enablement = Σ successful wagers / Σ wagers. A
// mediator stakes only the part of its enablement that no context vouches for.
func (n *Network) settle(w *wager, result outcome) {
	m, success := w.by, 0.0
	m.wagers--
	if result == won {
		m.fired, success = w.span, 1
		n.scratch.fired = append(n.scratch.fired, m)
	} else {
		m.missed = span{w.begin, n.tick}
	}
	m.rate.add(success, 1, n.params.Forgetting)
	if result == calledOff {
		return
	}
	weight := 1 - m.boost
	if n.params.EqualWagers {
		weight = 1
	}
	m.base.add(success, weight, n.params.Forgetting)
}

// openWagers has each mediator wager whose cause has just fired. Above level 0, one
// open wager is all that a mediator has.
func (n *Network) openWagers() {
	for _, m := range n.here.causeOf {
		n.open(wager{m, n.here.fired, 1})
	}
	for _, cause := range n.scratch.fired {
		for _, m := range cause.causeOf {
			if m.wagers == 0 {
				n.open(wager{m, cause.fired, 1})
			}
		}
	}
}

// open keeps the wagers in order of level, so that one pass carries a firing up through
// all the levels, and one pass carries the boosts down.
func (n *Network) open(w wager) {
	w.by.wagers++
	if w.by.level == 0 {
		n.steps = append(n.steps, w)
		return
	}
	n.contexts = append(n.contexts, w)
	for i := len(n.contexts) - 1; i > 0 && n.contexts[i-1].by.level > w.by.level; i-- {
		n.contexts[i], n.contexts[i-1] = n.contexts[i-1], w
	}
}

// enable lets each wager boost the mediator that it awaits (Figures 3 and 6).
func (n *Network) enable() {
	for _, m := range n.scratch.boosted {
		m.boost, m.booster = 0, nil
	}
	n.scratch.boosted = n.scratch.boosted[:0]
	for i := len(n.contexts) - 1; i >= 0; i-- {
		w := &n.contexts[i]
		awaited := w.awaited()
		if boost := n.enablement(w.by); boost > awaited.boost {
			awaited.boost, awaited.booster = boost, w.by
			n.scratch.boosted = append(n.scratch.boosted, awaited)
		}
	}
}
