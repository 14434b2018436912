package mona

import "slices"

const (
	// maxCulls is how many losses she keeps for a panel to show.
	maxCulls = 16
	// cullChoice is how many mediators are looked at for each that is culled.
	cullChoice = 128
)

// cull keeps her within max_mediators. Those that have won least, and longest
// ago, go first.
func (m *Mona) cull() {
	n := &m.s.Network
	for m.size > m.s.Params.MaxMediators {
		worst, least := none, 0.0
		for seen := 0; seen < min(cullChoice, m.size); {
			n.Hand = (n.Hand + 1) % len(n.Mediators)
			if d := &n.Mediators[n.Hand]; m.counted(d) {
				if use := m.usefulness(mediatorRef(n.Hand)); worst == none || use < least {
					worst, least = mediatorRef(n.Hand), use
				}
				seen++
			}
		}
		m.remove(worst)
	}
}

// usefulness is the wins of a mediator and the bridges on it, lessened by the
// bouts since the last of them.
func (m *Mona) usefulness(ref mediatorRef) float64 {
	d, won, latest := m.mediator(ref), 0.0, 0
	for other, above := range m.from(m.site(m.deedOf(d)).First) {
		if m.restsOn(other, ref) {
			won, latest = won+above.Won, max(latest, above.FiredIn)
			if base := m.mediator(above.base); base.Motor == teacher && above.Won > 0 {
				// A lesson is in use for as long as she does as it says.
				for _, step := range m.from(m.site(deed{base.Cause.Receptor, base.Effect.Motor - 1}).First) {
					if step.level == 0 {
						won, latest = won+step.Won, max(latest, step.FiredIn)
					}
				}
			}
		}
	}
	// What leads nowhere, or only guesses, is the first to go.
	if base := m.mediator(d.base); base.Motor != teacher && !m.promises(d.base) || d.level > 0 && m.leavesLuck(m.site(m.deedOf(d))) {
		won /= 100
	}
	if m.contextOf(condition{Mediator: ref}) >= 0 || d.Payoff > 0 {
		won += 10
	}
	return won / float64(1+max(m.s.Now.Bouts-latest, 0))
}

// leavesLuck reports whether a site has two results in some one context.
func (m *Mona) leavesLuck(s *site) bool {
	needs := ^holding(0)
	for _, d := range m.from(s.First) {
		if d.Won == 0 {
			continue
		}
		if d.needs == needs {
			return true
		}
		needs = d.needs
	}
	return false
}

// restsOn reports whether a mediator is another, or a bridge above it.
func (m *Mona) restsOn(above, below mediatorRef) bool {
	for above != none && above != below {
		above = m.mediator(above).Effect.Mediator
	}
	return above != none
}

// Cut takes out a mediator, and all that rests on it. It implements [agents.Cutter].
func (m *Mona) Cut(id int) bool {
	ref := m.withID(id)
	if ref != none {
		m.remove(ref)
	}
	return ref != none
}

func (m *Mona) withID(id int) mediatorRef {
	return mediatorRef(max(slices.IndexFunc(m.s.Network.Mediators, func(d mediator) bool { return d.ID == id && m.counted(&d) }), 0))
}

// remove culls a mediator, and notes the loss.
func (m *Mona) remove(ref mediatorRef) {
	n, d := &m.s.Network, m.mediator(ref)
	n.Culls = append(n.Culls[max(len(n.Culls)+1-maxCulls, 0):], Cull{ID: d.ID, Level: d.level, Tick: m.s.Tick})
	m.discard(ref)
}

// discard frees a mediator with the bridges above it and those that it causes,
// and then the receptors that nothing else uses.
func (m *Mona) discard(ref mediatorRef) {
	d := *m.mediator(ref)
	m.unlink(m.deedOf(&d), func(other mediatorRef) bool { return m.restsOn(other, ref) })
	if d.level > 0 {
		return
	}
	m.dropBridgesFrom(func(cause condition) bool { return cause.Mediator == ref })
	m.release(d.Cause.Receptor)
	m.release(d.Effect.Receptor)
}

// unlink frees the mediators of a site that are doomed. Those above one must be too.
func (m *Mona) unlink(at deed, doomed func(mediatorRef) bool) {
	n, s := &m.s.Network, m.site(at)
	freed := len(n.FreeMediators)
	for link := &s.First; *link != none; {
		if doomed(*link) {
			n.FreeMediators, *link = append(n.FreeMediators, *link), m.mediator(*link).Next
		} else {
			link = &m.mediator(*link).Next
		}
	}
	for _, ref := range n.FreeMediators[freed:] {
		d := m.mediator(ref)
		if stage := m.receptor(d.Effect.Receptor); stage.Entry == ref {
			stage.Entry = none
		}
		if s.Former == ref {
			s.Former = none
		}
		if m.s.Now.Via == ref {
			m.s.Now.Via = none
		}
		m.tally(d, -1)
	}
	for _, ref := range n.FreeMediators[freed:] {
		*m.mediator(ref) = mediator{}
	}
	if s.First == none {
		*s = site{Praise: s.Praise, Queued: s.Queued}
	}
	m.s.Plan.Outdated = true
}

// dropBridges culls the bridges that are doomed, with those above them.
func (m *Mona) dropBridges(doomed func(*mediator) bool) {
	for i := range m.s.Network.Mediators {
		if d := m.mediator(mediatorRef(i)); d.level > 0 && doomed(d) {
			m.unlink(m.deedOf(d), func(other mediatorRef) bool { return m.restsOn(other, mediatorRef(i)) })
		}
	}
}

func (m *Mona) dropBridgesFrom(gone func(condition) bool) {
	if slices.ContainsFunc(m.s.Contexts, func(c context) bool { return c.uses > 0 && gone(c.Condition) }) {
		m.dropBridges(func(d *mediator) bool { return gone(d.Cause) })
	}
}

// release forgets a receptor that no step uses, unless she is there.
func (m *Mona) release(r receptorRef) {
	if at := m.receptor(r); at.uses > 0 || at.ID == 0 || r == m.s.Now.Receptor {
		return
	}
	m.dropBridgesFrom(func(cause condition) bool { return cause.Receptor == r || cause.Until == r })
	for motor := teacher; int(motor) < m.s.Shape.Responses; motor++ {
		m.unlink(deed{r, motor}, func(mediatorRef) bool { return true })
		m.s.Clicks.forget(m.site(deed{r, motor}))
	}
	delete(m.receptorAt, m.receptor(r).Key)
	*m.receptor(r) = receptor{}
	m.s.Network.FreeReceptors = append(m.s.Network.FreeReceptors, r)
}
