package mona

import (
	"cmp"
	"slices"
)

// maxCulls is how many culls she remembers for a viewer.
const maxCulls = 16

// rank is a mediator's claim to stay in memory.
type rank struct {
	usefulness float64
	id         int
	mediator   mediatorRef // none for a bridge
}

// cull brings her memory within its limits, least useful first.
func (m *Mona) cull() {
	limit := m.s.Params.MaxMediators
	if m.count > limit {
		// A large memory is culled in batches, so that ranking it is seldom needed.
		limit -= limit / 200
		for _, r := range m.ranking(false) {
			if m.count <= limit {
				break
			}
			m.cullRanked(r)
		}
	}
	if m.stages > maxStages {
		for _, r := range m.ranking(true) {
			if m.stages <= maxStages*3/4 {
				break
			}
			m.cullRanked(r)
		}
	}
	if len(m.s.Receptors)-len(m.s.FreeReceptors)-m.stages > 3*limit+1000 {
		m.forgetReceptors()
	}
}

func (m *Mona) cullRanked(r rank) {
	if r.mediator == none {
		m.dropBridges(func(b *bridge) bool { return b.ID == r.id })
	} else if m.mediator(r.mediator).ID == r.id {
		m.noteCull(r.id, 0)
		m.removeMediator(r.mediator)
	}
}

// ranking lists the mediators, or only the long ones, least useful first. None
// is less useful than one that rests on it.
func (m *Mona) ranking(longOnly bool) []rank {
	ranks := append(m.scratch.ranks[:0], make([]rank, len(m.s.Mediators))...)
	for i := range m.s.Mediators {
		if d := &m.s.Mediators[i]; m.counted(d) {
			ranks[i] = rank{m.usefulness(d, &d.Base), d.ID, mediatorRef(i)}
		}
	}
	support := func(ref mediatorRef, usefulness float64) {
		ranks[ref].usefulness = max(ranks[ref].usefulness, usefulness+faded)
	}
	for i := range m.s.Bridges {
		b := &m.s.Bridges[i]
		usefulness := m.usefulness(m.mediator(b.Effect), &b.Wagers)
		if !longOnly {
			ranks = append(ranks, rank{usefulness, b.ID, none})
		}
		support(b.Effect, usefulness)
		for _, cause := range b.causes() {
			support(cause.Mediator, usefulness)
		}
	}
	for i := range m.s.Mediators {
		if d := &m.s.Mediators[i]; m.counted(d) && m.isStage(d.Cause) {
			support(m.firstStep(mediatorRef(i)), ranks[i].usefulness)
		}
	}
	ranks = slices.DeleteFunc(ranks, func(r rank) bool {
		return r.id == 0 || longOnly && !m.isStage(m.mediator(r.mediator).Cause)
	})
	slices.SortFunc(ranks, func(a, b rank) int {
		return cmp.Or(cmp.Compare(a.usefulness, b.usefulness), cmp.Compare(a.id, b.id))
	})
	m.scratch.ranks = ranks
	return ranks
}

func (m *Mona) firstStep(ref mediatorRef) mediatorRef {
	for m.isStage(m.mediator(ref).Cause) {
		ref = m.receptor(m.mediator(ref).Cause).After
	}
	return ref
}

// usefulness is highest for a mediator that is on a way to a goal, well proven
// and lately used.
func (m *Mona) usefulness(d *mediator, w *wagers) float64 {
	proof := w.Won
	if w != &d.Base {
		proof += w.Missed + w.Failed // a bridge may be there to inhibit
	}
	usefulness := proof/(proof+1) + 500/float64(500+m.s.Tick-max(d.FiredAt, d.Born))
	onWay := d.Paid || d.TaughtAt > 0 || m.receptor(d.Effect).Paid
	if onWay && !m.inPlace(d) && !m.receptor(d.Effect).deadEnd() {
		usefulness += 2
		if m.isStage(d.Cause) && !m.lookAlike(m.receptor(d.Cause).Plain) && proof < 1.5 {
			usefulness-- // as yet only one lesson's loop
		}
	}
	return usefulness
}

// forgetReceptors frees those that no mediator uses, and with them the history
// and the praise, which may name them.
func (m *Mona) forgetReceptors() {
	s := &m.s
	for i := range s.Receptors {
		r := &s.Receptors[i]
		if r.Plain != trialOver && r.out == none && r.in == none && r.causes == 0 && r.Plain != s.Trial.Receptor {
			m.freeReceptor(receptorRef(i))
		}
	}
	s.History, s.Trial.Steps, s.Trial.Unreviewed = s.History[:0], 0, 0
	s.Clicks.Recent = [attention + lags]deed{}
	s.Clicks.Praise = slices.DeleteFunc(s.Clicks.Praise, func(p praise) bool { return m.receptor(p.Deed.Receptor).Plain == trialOver })
	m.rebuild()
}

func (m *Mona) noteCull(id, level int) {
	if len(m.s.Culls) >= maxCulls {
		m.s.Culls = slices.Delete(m.s.Culls, 0, 1)
	}
	m.s.Culls = append(m.s.Culls, Cull{ID: id, Level: level, Tick: m.s.Tick})
}

// Cut removes a mediator and all that rests on it, or every mediator of a
// receptor. It implements [agents.Cutter].
func (m *Mona) Cut(id int) bool {
	if id <= 0 {
		return false
	}
	before := m.count
	m.dropBridges(func(b *bridge) bool { return b.ID == id })
	for i := range m.s.Mediators {
		d := &m.s.Mediators[i]
		if m.counted(d) && d.ID == id || d.alive() && (m.receptor(d.Cause).ID == id || m.receptor(d.Effect).ID == id) {
			m.noteCull(d.ID, 0)
			m.removeMediator(mediatorRef(i))
		}
	}
	m.dropBridges(func(b *bridge) bool {
		return slices.ContainsFunc(b.causes(), func(e event) bool { return m.receptor(e.Receptor).ID == id })
	})
	m.refresh()
	return m.count < before
}

// Parasites counts the mediators that live off others: those that only work in
// a bridge's context but have grown enabled without it, and bridges that are
// wrong nearly as often as right.
func (m *Mona) Parasites() int {
	parasites := 0
	for i := range m.s.Mediators {
		d := &m.s.Mediators[i]
		hosted := false
		for b := range m.bridgesTo(d) {
			enablement := b.Wagers.enablement()
			hosted = hosted || enablement > 1-surprise
			if reliability := b.Wagers.reliability(); reliability > surprise && reliability < 1-surprise {
				parasites++
			}
		}
		if hosted && d.Base.enablement() > 1-surprise {
			parasites++
		}
	}
	return parasites
}
