package mona

import "math"

// findAsides marks the steps of a lesson that its teacher undid: those in a
// loop, and a last one into a dead end. A loop that fetched something is none.
func (m *Mona) findAsides(steps []step) {
	usual := math.MaxInt
	for _, taken := range steps {
		if changes := m.changes(taken); changes > 0 {
			usual = min(usual, changes)
		}
	}
	for i := 0; i < len(steps); i++ {
		last := int(m.scratch.visits[steps[i].From].last)
		if m.fetches(steps[i:last], usual) {
			continue
		}
		for ; i < last; i++ {
			steps[i].Aside = true
		}
	}
	if last := &steps[len(steps)-1]; last.Fatal || last.From == last.To {
		last.Aside = true
	}
}

// fetches says that a loop passed, just once, a receptor that stands out, as a
// key's tile does: more senses than usual changed on the way in and the way out.
func (m *Mona) fetches(loop []step, usual int) bool {
	for i := 1; i < len(loop); i++ {
		if m.scratch.visits[loop[i].From].count == 1 && min(m.changes(loop[i-1]), m.changes(loop[i])) > usual {
			return true
		}
	}
	return false
}

// changes counts the senses that a step changed.
func (m *Mona) changes(taken step) int {
	before, after, changes := m.receptor(taken.From).Senses, m.receptor(taken.To).Senses, 0
	for i := range min(len(before), len(after)) {
		if before[i] != after[i] {
			changes++
		}
	}
	return changes
}

// learnLesson marks what the teacher meant. Where an earlier lesson went another
// way, its mediator loses, and she looks for a context that tells the two apart.
func (m *Mona) learnLesson(steps []step, paid bool) {
	need := m.s.Choice.Need
	if paid {
		need = m.s.Trial.Served
	}
	for i := range steps {
		steps[i].Meant = steps[i].Taught && !steps[i].Aside && !steps[i].Fatal
	}
	for i, taken := range steps {
		if !taken.Meant {
			continue
		}
		if m.receptor(taken.Stage).Plain == taken.From {
			m.teach(taken.Stage, taken, need)
		}
		// Of several visits, one that no long mediator covers speaks for the receptor.
		if v := &m.scratch.visits[taken.From]; taken.Stage == trialOver || int(v.last) == i && !v.taught {
			v.taught = true
			m.teach(taken.From, taken, need)
		}
	}
}

func (m *Mona) teach(cause receptorRef, taken step, need int32) {
	disputed, foreseen, heeded := false, true, true
	for _, d := range m.from(cause) {
		switch {
		case d.Motor == taken.Motor && d.Effect == taken.To:
			d.TaughtAt, d.Need, foreseen = m.s.Tick, need, m.rulingBridge(d) != nil
		case d.Motor != taken.Motor && m.taught(d, need) && m.fresh(d.FiredAt):
			ruling := m.ruling(d)
			disputed, heeded = true, heeded && ruling.Refused
			ruling.Refused = true
			m.enable(d)
		}
	}
	if disputed && (!foreseen || !heeded) && cause == taken.deepest() {
		m.puzzleOver(cause, everyMotor, true)
	}
}

func (m *Mona) taught(d *mediator, need int32) bool {
	return d.TaughtAt > m.s.Temper.LapsedAt && d.Need == need
}

// latestLesson is the mediator that a teacher last meant at a receptor.
func (m *Mona) latestLesson(r receptorRef, need int32) *mediator {
	latest := m.mediator(none)
	for _, d := range m.from(r) {
		if m.taught(d, need) && d.TaughtAt > latest.TaughtAt {
			latest = d
		}
	}
	return latest
}

// latestLessonAt is the tick of the last lesson through a receptor.
func (m *Mona) latestLessonAt(r receptorRef) int {
	tick := 0
	for _, d := range m.from(r) {
		tick = max(tick, d.TaughtAt)
	}
	return tick
}

// doubtLesson lets her lessons lapse when the one way that she was taught to
// leave a receptor breaks. If it is only blocked, she explores again.
func (m *Mona) doubtLesson(broken *mediator, blocked bool) {
	if m.s.Trial.Taught || !m.taught(broken, broken.Need) || broken.bridges != 0 || m.isStage(broken.Cause) || m.lookAlike(broken.Cause) {
		return
	}
	for _, d := range m.from(broken.Cause) {
		if d != broken && m.taught(d, broken.Need) {
			return
		}
	}
	m.s.Temper.LapsedAt = m.s.Tick
	if blocked {
		for i := range m.s.Receptors {
			m.s.Receptors[i].Hushed = false
		}
		for i := range m.s.Mediators {
			m.s.Mediators[i].Base.Refused = false
		}
		m.s.Temper.Hushed = false
		m.refresh()
	}
}

func (m *Mona) hush() {
	if !m.s.Temper.Hushed {
		m.s.Temper.Hushed = true
		m.refresh()
	}
}

// fresh says that something last done at that tick has not been done on her
// present way to a goal. Lessons and praise count once, so cannot trap her in a
// loop.
func (m *Mona) fresh(tick int) bool {
	return tick <= max(m.s.Trial.Bout, m.s.Trial.Spell)
}
