package mona

// faint is the motive that counts as none. It keeps products clear of the tiny
// numbers at which multiplying by a share no longer makes them smaller.
const faint = 1e-200

// Motive flows back from goals: a receptor's is the most that its own goal
// value, its lure or any mediator offers it. Every mediator passes on less than
// it gets, so there is one solution, whatever the order of the sums. That lets
// the flow be repaired lazily, strongest first and only as far as a question
// needs (as in Lifelong Planning A*), and lets it go unsaved.

// motive is a receptor's motive for one need.
func (m *Mona) motive(need int, r receptorRef) float64 {
	f := &m.flows[need]
	if at := m.receptor(r); at.out == none && at.causes == 0 {
		return f.cells[r].offer
	}
	for c := &f.cells[r]; len(f.queue) > 0 && (c.place != 0 || f.queue[0].key > c.motive); {
		m.propagate(need)
	}
	return f.cells[r].motive
}

// propagate settles the strongest receptor that is out of date.
func (m *Mona) propagate(need int) {
	f := &m.flows[need]
	r := f.queue[0].receptor
	c := &f.cells[r]
	old := c.motive
	if c.offer > old {
		c.motive = c.offer
	} else {
		// What it is offered may be an echo of the motive that it has lost.
		c.motive = 0
	}
	f.requeue(r)
	at := m.receptor(r)
	if at.After != none {
		m.passBack(need, m.mediator(at.After), old, c.motive)
	}
	for ref := at.in; ref != none; ref = m.mediator(ref).nextIn {
		d := m.mediator(ref)
		m.passBack(need, d, d.bearing*old, d.bearing*c.motive)
	}
}

// passBack tells a mediator's cause, and those of the bridges to it, that the
// motive of its effect has changed.
func (m *Mona) passBack(need int, d *mediator, old, motive float64) {
	f := &m.flows[need]
	c := &f.cells[d.Cause]
	if offer := d.strength * motive; offer > c.offer && offer >= faint {
		c.offer = offer
		f.requeue(d.Cause)
	} else if motive < old && d.strength*old >= c.offer {
		m.reoffer(need, d.Cause)
	}
	for b := range m.bridgesTo(d) {
		if b.pull > 0 {
			for _, cause := range b.causes() {
				m.reoffer(need, m.origin(cause))
			}
		}
	}
}

// touch notes that something has changed at a receptor.
func (m *Mona) touch(r receptorRef) {
	for need := range m.flows {
		m.reoffer(need, r)
	}
}

func (m *Mona) reoffer(need int, r receptorRef) {
	f, at := &m.flows[need], m.receptor(r)
	offer := at.lure
	if at.Goal {
		offer = max(offer, m.goalValue(need, r))
	}
	if at.causes != 0 {
		_, pull := m.strongestPull(f, at.causes)
		offer = max(offer, pull)
	}
	for _, d := range m.from(r) {
		if passed := d.strength * m.prospect(f, d); passed > offer {
			offer = passed
		}
	}
	if offer < faint {
		offer = 0
	}
	if c := &f.cells[r]; offer != c.offer {
		c.offer = offer
		f.requeue(r)
	}
}

// arrival is the motive that reaches a mediator from its effect.
func (f *flow) arrival(d *mediator) float64 {
	motive := d.bearing * f.cells[d.Effect].motive
	if then := f.cells[d.Then].motive; then > motive {
		return then
	}
	return motive
}

// prospect is the motive that reaches a mediator, from its effect or from a
// bridge that it would set going.
func (m *Mona) prospect(f *flow, d *mediator) float64 {
	if d.causes == 0 {
		return f.arrival(d)
	}
	_, pull := m.strongestPull(f, d.causes)
	return max(f.arrival(d), pull)
}

// strongestPull is the motive that bypasses a disabled mediator, and flows
// through a bridge to a cause that would enable it (Figure 2).
func (m *Mona) strongestPull(f *flow, first causeRef) (*bridge, float64) {
	var strongest *bridge
	most := 0.0
	for b, i := range m.bridgesFrom(first) {
		if pull := b.pull * f.arrival(m.mediator(b.Effect)); b.fired&(1<<i) == 0 && pull > most {
			strongest, most = b, pull
		}
	}
	return strongest, most
}

// settleArrival is arrival, brought up to date.
func (m *Mona) settleArrival(need int, d *mediator) float64 {
	motive := d.bearing * m.motive(need, d.Effect)
	if d.Then != trialOver {
		motive = max(motive, m.motive(need, d.Then))
	}
	return motive
}

// refresh derives every lure, strength and motive again, after a change that
// bears on all of them.
func (m *Mona) refresh() {
	for i := range m.flows {
		clear(m.flows[i].cells)
		m.flows[i].queue = m.flows[i].queue[:0]
	}
	m.updateBridges()
	for i := range m.s.Mediators {
		if d := &m.s.Mediators[i]; d.alive() {
			d.bearing = m.bearing(d)
			m.enable(d)
		}
	}
	for i := range m.s.Receptors {
		m.s.Receptors[i].lure = m.lure(receptorRef(i))
		m.touch(receptorRef(i))
	}
	for need := range m.flows {
		for len(m.flows[need].queue) > 0 {
			m.propagate(need)
		}
	}
}
