package model

import (
	"slices"

	"vivarium/agents/anatomy"
)

const (
	// maxCulls is how many losses she keeps for a panel to show.
	maxCulls = 16
	// cullChoice is how many mediators are looked at for each that is culled.
	cullChoice = 128
	// uselessShare is how many times less the wins count of what leads nowhere, or only guesses.
	uselessShare = 100
	// keystoneWins is what it is worth to pay, or to be the cause of a bridge.
	keystoneWins = 10
)

// Cull keeps her within max_mediators. Those that have won least, and longest
// ago, go first.
func (m *Model) Cull() {
	for m.size > m.Params.MaxMediators {
		worst, least := None, 0.0
		for seen := 0; seen < min(cullChoice, m.size); {
			m.hand = (m.hand + 1) % len(m.Mediators)
			if d := &m.Mediators[m.hand]; m.Counted(d) {
				if use := m.usefulness(MediatorRef(m.hand)); worst == None || use < least {
					worst, least = MediatorRef(m.hand), use
				}
				seen++
			}
		}
		m.remove(worst)
	}
}

// usefulness is the wins of a mediator and the bridges on it, lessened by the
// bouts since the last of them.
func (m *Model) usefulness(ref MediatorRef) float64 {
	d, won, latest := m.Mediator(ref), 0.0, 0
	for other, above := range m.From(m.Site(m.DeedOf(d)).First) {
		if m.restsOn(other, ref) {
			won, latest = won+above.Won, max(latest, above.FiredIn)
			if base := m.Mediator(above.Base); base.Motor == Teacher && above.Won > 0 {
				// A lesson is in use for as long as she does as it says.
				for _, step := range m.From(m.Site(Deed{base.Cause.Receptor, base.Effect.Motor - 1}).First) {
					if step.Level == 0 {
						won, latest = won+step.Won, max(latest, step.FiredIn)
					}
				}
			}
		}
	}
	// What leads nowhere, or only guesses, is the first to go.
	if base := m.Mediator(d.Base); base.Motor != Teacher && !m.Promises(d.Base) || d.Level > 0 && m.LeavesLuck(m.Site(m.DeedOf(d))) {
		won /= uselessShare
	}
	if m.ContextOf(Condition{Mediator: ref}) >= 0 || d.Payoff > 0 {
		won += keystoneWins
	}
	return won / float64(1+max(m.Now.Bouts-latest, 0))
}

// LeavesLuck reports whether a site has two results in some one context.
func (m *Model) LeavesLuck(s *Site) bool {
	needs := ^Holding(0)
	for _, d := range m.From(s.First) {
		if d.Won == 0 {
			continue
		}
		if d.Needs == needs {
			return true
		}
		needs = d.Needs
	}
	return false
}

// restsOn reports whether a mediator is another, or a bridge above it.
func (m *Model) restsOn(above, below MediatorRef) bool {
	for above != None && above != below {
		above = m.Mediator(above).Effect.Mediator
	}
	return above != None
}

// Cut takes out a mediator, and all that rests on it.
func (m *Model) Cut(id int) bool {
	ref := m.WithID(id)
	if ref != None {
		m.remove(ref)
	}
	return ref != None
}

// WithID finds a mediator that counts towards her memory, or gives None.
func (m *Model) WithID(id int) MediatorRef {
	return MediatorRef(max(slices.IndexFunc(m.Mediators, func(d Mediator) bool { return d.ID == id && m.Counted(&d) }), 0))
}

// remove culls a mediator, and notes the loss.
func (m *Model) remove(ref MediatorRef) {
	d := m.Mediator(ref)
	m.Culls = append(m.Culls[max(len(m.Culls)+1-maxCulls, 0):], anatomy.Cull{ID: d.ID, Level: d.Level, Tick: m.Tick})
	m.discard(ref)
}

// discard frees a mediator with the bridges above it and those that it causes,
// and then the receptors that nothing else uses.
func (m *Model) discard(ref MediatorRef) {
	d := *m.Mediator(ref)
	m.Unlink(m.DeedOf(&d), func(other MediatorRef) bool { return m.restsOn(other, ref) })
	if d.Level > 0 {
		return
	}
	m.dropBridgesFrom(func(cause Condition) bool { return cause.Mediator == ref })
	m.Release(d.Cause.Receptor)
	m.Release(d.Effect.Receptor)
}

// Unlink frees the mediators of a site that are doomed. Those above one must be too.
func (m *Model) Unlink(at Deed, doomed func(MediatorRef) bool) {
	s := m.Site(at)
	freed := len(m.freeMediators)
	for link := &s.First; *link != None; {
		if doomed(*link) {
			m.freeMediators, *link = append(m.freeMediators, *link), m.Mediator(*link).Next
		} else {
			link = &m.Mediator(*link).Next
		}
	}
	for _, ref := range m.freeMediators[freed:] {
		d := m.Mediator(ref)
		if stage := m.Receptor(d.Effect.Receptor); stage.Entry == ref {
			stage.Entry = None
		}
		if s.Former == ref {
			s.Former = None
		}
		if m.Now.Via == ref {
			m.Now.Via = None
		}
		m.tally(d, -1)
	}
	for _, ref := range m.freeMediators[freed:] {
		*m.Mediator(ref) = Mediator{}
	}
	if s.First == None {
		*s = Site{lives: s.lives}
		s.lives[WithSteps]++
	}
	m.Version.Structure++
}

// Empty frees all of a deed's mediators.
func (m *Model) Empty(at Deed) { m.Unlink(at, func(MediatorRef) bool { return true }) }

// Unbridge frees a deed's bridges.
func (m *Model) Unbridge(at Deed) {
	m.Unlink(at, func(ref MediatorRef) bool { return m.Mediator(ref).Level > 0 })
}

// DropBridges culls the bridges that are doomed, with those above them.
func (m *Model) DropBridges(doomed func(*Mediator) bool) {
	for i := range m.Mediators {
		if d := m.Mediator(MediatorRef(i)); d.Level > 0 && doomed(d) {
			m.Unlink(m.DeedOf(d), func(other MediatorRef) bool { return m.restsOn(other, MediatorRef(i)) })
		}
	}
}

func (m *Model) dropBridgesFrom(gone func(Condition) bool) {
	if slices.ContainsFunc(m.Contexts, func(c Context) bool { return c.Uses > 0 && gone(c.Condition) }) {
		m.DropBridges(func(d *Mediator) bool { return gone(d.Cause) })
	}
}

// Release forgets a receptor that no step uses, unless she is there.
func (m *Model) Release(r ReceptorRef) {
	if at := m.Receptor(r); at.uses > 0 || at.ID == 0 || r == m.Now.Receptor {
		return
	}
	m.dropBridgesFrom(func(cause Condition) bool { return cause.Receptor == r || cause.Until == r })
	for motor := Teacher; int(motor) < m.Shape.Responses; motor++ {
		m.Empty(Deed{r, motor})
		m.Site(Deed{r, motor}).lives[WithReceptor]++
	}
	delete(m.receptorAt, m.Receptor(r).Key)
	*m.Receptor(r) = Receptor{}
	m.freeReceptors = append(m.freeReceptors, r)
}

// Unlearn takes back all that the history has taught her, and forgets the receptors that are
// lost, so that she can learn the history afresh. Lessons that are older than it stay.
func (m *Model) Unlearn(lost func(*Receptor) bool) {
	m.Now.Receptor = Nowhere
	for i := 1; i < len(m.History); i++ {
		before, next := &m.History[i-1], &m.History[i]
		if !next.Follows() {
			continue
		}
		m.untry(before.Deed())
		if before.Taught {
			m.untry(LessonsAt(before.Receptor))
		}
		m.Receptor(before.Receptor).WentOn, m.Receptor(next.Receptor).Ended = 0, 0
	}
	for i := range m.Mediators {
		d := &m.Mediators[i]
		if d.ID != 0 && d.Level == 0 && (lost(m.Receptor(d.Cause.Receptor)) || d.Effect.Receptor != Nowhere && lost(m.Receptor(d.Effect.Receptor))) {
			m.discard(MediatorRef(i))
		}
	}
	for r := range m.Receptors {
		if lost(&m.Receptors[r]) {
			m.Release(ReceptorRef(r))
		}
	}
	m.Priors.Chancy, m.Priors.EstimateAt = evenChances, 0
}

// untry takes back a deed's wagers and its bridges. Its steps stay, as they may be the causes of others.
func (m *Model) untry(at Deed) {
	s := m.Site(at)
	if s.Tries == 0 {
		return
	}
	m.Unbridge(at)
	for _, d := range m.From(s.First) {
		d.Won, d.FiredAt, d.FiredIn = 0, 0, 0
	}
	*s = Site{First: s.First, lives: s.lives}
	s.lives[WithSteps]++
}
