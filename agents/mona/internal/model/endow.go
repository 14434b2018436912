package model

// This file gives her what she has not learned, for starting networks and older brains.

// Endow gives a mediator wagers that it has not made. Those that it lost go to a
// rival that leads nowhere, and a bridge has no other rival.
func (m *Model) Endow(ref MediatorRef, won, lost float64) {
	at, needs := m.DeedOf(m.Mediator(ref)), m.Mediator(ref).Needs
	for _, d := range m.From(m.Site(at).First) {
		if d.Needs == needs && d.Level > 0 {
			d.Won = 0
		}
	}
	m.Mediator(ref).Won = won
	if lost > 0 {
		m.Mediator(m.beside(ref, m.Hypothesise(at, Event{}, false))).Won = lost
	}
}

// BridgeOn finds or makes a bridge from a cause to a mediator, if there is room.
// Until it has wagers of its own, it has its effect's and their rivals'.
func (m *Model) BridgeOn(effect MediatorRef, cause Condition) MediatorRef {
	if !m.Adopt(cause, 0) {
		return None
	}
	if m.Mediator(effect).Needs&m.BitOf(cause) != 0 {
		return effect
	}
	below := *m.Mediator(effect)
	s, needs := m.Site(m.DeedOf(&below)), below.Needs|m.BitOf(cause)
	for ref, d := range m.From(s.First) {
		if d.Needs == needs {
			return m.beside(ref, below.Base)
		}
	}
	// It yields to those that need as many causes or more.
	ref, link := m.AddMediator(Mediator{Cause: cause, Effect: Event{Mediator: effect}}), &s.First
	for m.Mediator(*link).Level > below.Level {
		link = &m.Mediator(*link).Next
	}
	m.Mediator(ref).Next, *link = *link, ref
	for _, d := range m.From(ref) {
		won := d.Won
		if d.Needs == below.Needs {
			m.Mediator(m.beside(ref, d.Base)).Won = won
		}
	}
	return ref
}
