package mona

// visit is what a review notes about one receptor.
type visit struct {
	count, last int32
	taught      bool
}

// review looks back over the steps since the last one: at a goal, at a trial's
// end, or when she is moved. Only then can she tell which receptors repeated,
// and which of a teacher's moves were meant.
func (m *Mona) review() {
	t := &m.s.Trial
	steps := m.lastSteps(t.Unreviewed)
	if t.Unreviewed = 0; len(steps) == 0 {
		return
	}
	if missing := len(m.s.Receptors) - len(m.scratch.visits); missing > 0 {
		m.scratch.visits = append(m.scratch.visits, make([]visit, missing)...)
	}
	visits, taught := m.scratch.visits, 0
	for i, taken := range steps {
		visits[taken.From] = visit{count: visits[taken.From].count + 1, last: int32(i)}
		if taken.Taught {
			taught++
		}
	}
	paid := m.receptor(steps[len(steps)-1].To).Goal
	if taught > 0 {
		m.findAsides(steps)
	}
	m.makeLongMediators(steps)
	if paid {
		m.markPaid(steps)
	}
	if taught > 0 {
		m.learnLesson(steps, paid)
	}
	if paid && 2*taught > len(steps) {
		m.hush()
	}
	for _, taken := range steps {
		if visits[taken.From].count > 0 {
			m.pruneErratic(taken.From)
		}
		visits[taken.From] = visit{}
	}
}

func (m *Mona) markPaid(steps []step) {
	for _, taken := range steps {
		m.receptor(taken.From).Paid = true
		if ref := m.find(taken.deepest(), taken.Motor, taken.To); ref != none {
			m.mediator(ref).Paid = true
		}
	}
}
