package mona

// heed is the share of motive that a motor keeps in a situation: all of it if
// the latest lesson there chose it or there was none, and otherwise less.
func (m *Mona) heed(at situation, motor int32) float64 {
	s := m.site(deed{at.Receptor, teacher})
	if s.First == none || !m.follows(Obedience) {
		return 1
	}
	// A lesson does not count if its motor has since come to do something else.
	if lesson := m.latestLesson(s, at.Holding, motor); lesson != none && m.mediator(lesson).FiredAt > m.mediator(m.site(deed{at.Receptor, motor}).Former).FiredAt {
		return 1
	}
	if at.Holding&astray != 0 && m.mediator(s.First).level > 0 && m.find(deed{at.Receptor, teacher}, event{Motor: motor + 1}, false) != none {
		return 1
	}
	return 1 / (1 + m.s.Params.Obedience)
}

// latestLesson is the mediator by which a teacher last chose a motor at a site,
// or none if she has since chosen another.
func (m *Mona) latestLesson(s *site, held holding, motor int32) mediatorRef {
	found, latest := none, 0
	for ref, d := range m.each(m.wagering(s, held)) {
		if d.Won == 0 || d.FiredIn < latest {
			continue
		}
		if d.FiredIn > latest {
			found, latest = none, d.FiredIn
		}
		if m.mediator(d.base).Effect.Motor == motor+1 {
			found = ref
		}
	}
	return found
}

// stray is how she imagines some contexts once she has left a lesson.
func (m *Mona) stray(held holding) holding {
	for i := range m.s.Contexts {
		if c := &m.s.Contexts[i]; c.uses > 0 && c.uses == c.lessons {
			held = held&^(1<<i) | astray
		}
	}
	return held
}

// fumbled reports whether a move at an index of the history found a way shut.
func (m *Mona) fumbled(t int) bool {
	h := m.s.History
	if !m.follows(Slips) {
		return false
	}
	for ref, d := range m.from(m.site(deed{h[t].Receptor, h[t].Motor}).First) {
		if d.level == 0 && m.promises(ref) {
			return h[t+1].Receptor == h[t].Receptor
		}
	}
	return false
}

// takenBack reports whether a teacher's move at an index of the history was a bump,
// or was undone at once. A step to a place that stands out, as a key's does, is
// meant: more senses change there than on most of the trial's moves.
func (m *Mona) takenBack(t int) bool {
	h := m.s.History
	back := func(t, from int) bool {
		return t < len(h) && h[t].follows() && h[t-1].Taught && h[t].Receptor == h[from].Receptor
	}
	if undone := back(t+1, t) || back(t+2, t) && h[t].Taught && h[t+1].follows(); !undone || !m.follows(Slips) {
		return false
	}
	changed := func(t int) (senses int) {
		for i, value := range h[t].Senses {
			if value != h[t-1].Senses[i] && !m.Ignores(i) {
				senses++
			}
		}
		return senses
	}
	fewer, moves, own := 0, 0, changed(t+1)
	for u := max(t-8, 1); u < min(t+8, len(h)); u++ {
		if senses := changed(u); senses > 0 && h[u].follows() {
			if moves++; senses < own {
				fewer++
			}
		}
	}
	return 2*fewer <= moves
}

// slipped reports whether a teacher took back a move that she has made there only once.
func (m *Mona) slipped(t int) bool {
	if t < 0 || !m.s.History[t].Taught {
		return false
	}
	h := &m.s.History[t]
	return m.takenBack(t) && m.mediator(m.find(deed{h.Receptor, teacher}, event{Motor: h.Motor + 1}, false)).Won <= 1
}
