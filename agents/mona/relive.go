package mona

// reliveCost is the credit that it takes to learn one step again.
const reliveCost = 120

// relive learns the firing history afresh, once her senses or places have changed.
// What she knows of receptors that are not lost, and not in the history, stays.
func (m *Mona) relive(lost func(*receptor) bool) {
	s, n, all := &m.s, &m.s.Network, func(mediatorRef) bool { return true }
	m.dropBridges(func(*mediator) bool { return true })
	for i := 1; i < len(s.History); i++ {
		if before := &s.History[i-1]; s.History[i].follows() {
			m.unlink(deed{before.Receptor, before.Motor}, all)
			m.unlink(deed{before.Receptor, teacher}, all)
			m.receptor(before.Receptor).WentOn, m.receptor(s.History[i].Receptor).Ended = 0, 0
		}
	}
	for i := range n.Mediators {
		if d := &n.Mediators[i]; d.ID != 0 && (lost(m.receptor(d.Cause.Receptor)) || d.Effect.Receptor != nowhere && lost(m.receptor(d.Effect.Receptor))) {
			m.unlink(m.deedOf(d), all)
		}
	}
	s.Now.Receptor = nowhere
	for r := range n.Receptors {
		if lost(&n.Receptors[r]) {
			m.release(receptorRef(r))
		}
	}
	s.Priors.Retries, s.Priors.Chancy, s.Priors.EstimateAt = retries{}, [2]float64{0.5, 0.5}, 0
	m.replay(0)
	s.Inquiry.Novel = false
}

// retrace takes back the wagers of her steps from an index of the history on, and
// learns those steps again.
func (m *Mona) retrace(first int) {
	s := &m.s
	s.Now.Receptor = s.History[max(first-1, 0)].Receptor
	for t := len(s.History) - 1; t >= max(first, 1) && s.History[t].follows(); t-- {
		before, tick := &s.History[t-1], s.Tick-(len(s.History)-1-t)
		at := m.receptor(before.Receptor)
		if at.WentOn = max(at.WentOn-1, 0); before.Taught {
			lessons := deed{before.Receptor, teacher}
			m.takeBack(lessons, m.find(lessons, event{Motor: before.Motor + 1}, false), tick)
		}
		if !s.History[t].Echo {
			m.takeBack(deed{before.Receptor, before.Motor}, s.History[t].Via, tick)
		}
	}
	m.replay(first)
}

// takeBack undoes the wager that a step or lesson won at a tick.
func (m *Mona) takeBack(at deed, base mediatorRef, tick int) {
	s, winner := m.site(at), none
	for ref, d := range m.from(s.First) {
		if d.base == base && d.Won > 0 && (winner == none || d.FiredAt > m.mediator(winner).FiredAt) {
			winner = ref
		}
	}
	if winner == none {
		return
	}
	d := m.mediator(winner)
	if d.Won--; d.Won < 0.5 {
		d.Won = 0
	}
	if s.Tries, s.TriedAt = max(s.Tries-1, 0), min(s.TriedAt, m.s.Now.Trial); m.mediator(base).Born >= tick {
		m.discard(base)
	}
}

// replay fires the steps of the history again, from an index on.
func (m *Mona) replay(first int) {
	s := &m.s
	history, tick, now, pause := s.History, s.Tick, s.Now, s.Inquiry.Pause
	var before step
	if s.Now.Trial, s.Now.Holding = 0, 0; first > 0 {
		before, s.History, s.Now.Trial = history[first-1], history[:first], now.Trial
	}
	s.Tick, s.Now.Bouts = tick-len(history[first:]), max(now.Bouts-countBouts(history[first:]), 0)
	if s.Now.Receptor, s.Now.Via, s.Now.Payoff = before.Receptor, before.Via, before.Payoff; first > 0 {
		m.recall()
	}
	s.History = history
	for i := first; i < len(history); i++ {
		next := &history[i]
		s.Tick++
		m.fire(deed{s.Now.Receptor, before.Motor}, before.Taught, next)
		if before = *next; next.Ends {
			m.receptor(next.Receptor).Ended++
		}
		if next.Payoff > 0 && !next.First {
			m.endBout()
		}
	}
	now.Receptor, now.Via, now.Holding, now.Bouts = s.Now.Receptor, s.Now.Via, s.Now.Holding, max(now.Bouts, s.Now.Bouts)
	s.Tick, s.Now, s.Inquiry.Pause = tick, now, pause
	s.Inquiry.Credit -= reliveCost * len(history[first:])
	s.Plan.discard()
}
