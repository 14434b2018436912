package mona

const (
	// maxTaughtSpan and maxFoundSpan are the most steps of a long mediator that
	// she makes from a lesson and from her own wandering.
	maxTaughtSpan = 2000
	maxFoundSpan  = 200
	// maxStages bounds the intermediate events of all long mediators together.
	maxStages = 8000
)

// visit is what a review notes about one receptor.
type visit struct{ count, last int32 }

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
		visits[taken.From] = visit{visits[taken.From].count + 1, int32(i)}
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

// makeLongMediators spans each stretch of repeating receptors, from the last
// receptor before it to the first after it.
func (m *Mona) makeLongMediators(steps []step) {
	repeats := func(i int) bool {
		return i < len(steps) && (m.scratch.visits[steps[i].From].count > 1 || m.lookAlike(steps[i].From) && steps[i].Fatal)
	}
	for first := 0; first < len(steps); {
		end := first + 1
		for repeats(end) {
			end++
		}
		if end > first+1 {
			m.span(steps[first:end])
		}
		first = end
	}
}

// span makes one long mediator of a stretch, if a teacher led her through it or
// it holds look-alikes. Otherwise its repeats are only bumps and backtracks.
func (m *Mona) span(stretch []step) {
	taught, alike := true, false
	for _, taken := range stretch[1:] {
		if m.erratic(taken.From) {
			return
		}
		taught = taught && taken.Taught
		alike = alike || m.lookAlike(taken.From)
	}
	switch {
	case taught && len(stretch) <= maxTaughtSpan:
		if deliberate := m.show(m.chain(stretch), stretch[1].From); deliberate || alike {
			for i := range stretch {
				stretch[i].Aside = false
			}
		}
	case alike && len(stretch) <= maxFoundSpan:
		m.chain(stretch)
	}
}

// show notes that a lesson held a long mediator, and reports whether its loop is
// no mistake: it was in three lessons running, or in the only two.
func (m *Mona) show(ref mediatorRef, through receptorRef) bool {
	if ref == none {
		return false
	}
	d := m.mediator(ref)
	if d.ShownAt < m.latestLessonAt(through) {
		d.Shown = 0
	}
	d.Shown, d.ShownAt = min(d.Shown+1, 3), m.s.Tick
	return d.Shown == 3 || d.Shown == 2 && m.mediator(m.firstStep(ref)).Base.Won <= 2
}

// chain finds or makes the mediator of each step of a stretch, notes the stages
// in the history, and returns the last.
func (m *Mona) chain(stretch []step) mediatorRef {
	ref := m.find(stretch[0].From, stretch[0].Motor, stretch[0].To)
	for i := 1; i < len(stretch) && ref != none; i++ {
		taken, stage := &stretch[i], m.mediator(ref).Then
		if m.mediator(ref).Effect != taken.From {
			return none
		}
		if stage == trialOver {
			stage = m.addStage(ref)
		}
		taken.Stage = stage
		if ref = m.find(stage, taken.Motor, taken.To); ref == none {
			ref = m.addMediator(stage, taken.Motor, taken.To)
			d := m.mediator(ref)
			d.Base.Won, d.FiredAt = 1, m.s.Tick
			m.enable(d)
		}
	}
	return ref
}

func (m *Mona) lookAlike(r receptorRef) bool {
	return m.receptor(r).Alike && !m.s.Temper.Slippery
}

// erratic says that the way she came to a receptor does not tell what happens
// there, so that long mediators through it would only be superstition.
func (m *Mona) erratic(r receptorRef) bool {
	at := m.receptor(r)
	return at.Misled >= 4 && 10*at.Misled > at.Led
}

func (m *Mona) judgeStage(taken step, foreseen bool, rivals int) {
	at := m.receptor(taken.From)
	switch {
	case foreseen && rivals == 0:
		at.Led = min(at.Led+1, maxCount)
	case rivals > 0 && m.receptor(taken.To).GoesOn:
		at.Misled = min(at.Misled+1, maxCount)
	}
}
