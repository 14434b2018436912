package induce

import (
	"slices"

	"vivarium/agents/mona/internal/model"
)

const (
	// gatherCost is the credit that it takes to begin on a deed.
	gatherCost = 1000
	// nearbyMoves is how many on each side show what a usual move changes.
	nearbyMoves = 8
)

// gatherTries finds a deed's latest tries and their results. It leaves out a move
// that a teacher took straight back, unless she has done the same before.
func (q *examiner) gatherTries(at model.Deed) (all tries) {
	m, history := q.model, q.model.History
	q.at, q.results = q.at[:0], q.results[:0]
	t, most := len(history)-2, min(int(m.Site(at).Tries), window)
	for ; t >= 0 && len(q.at) < most; t-- {
		h, next := &history[t], &history[t+1]
		if h.Receptor == at.Receptor && (h.Motor == at.Motor && !next.Echo || q.ofTeacher && h.Taught) && next.Follows() {
			q.at = append(q.at, t)
		}
	}
	q.cost += len(history) - t + gatherCost
	slices.Reverse(q.at)
	var takenBack tries
	for i, t := range q.at {
		base := history[t+1].Via
		if q.ofTeacher {
			base = m.Lesson(m.History[t].Deed())
			if q.fumbled(t) {
				continue
			}
			if q.takenBack(t) {
				takenBack |= 1 << i
			}
		}
		if d := m.Mediator(base); d.ID == 0 || d.Level > 0 || m.DeedOf(d) != at {
			continue // It has been culled.
		}
		k := slices.IndexFunc(q.results, func(r result) bool { return r.base == base })
		if k < 0 {
			k, q.results = len(q.results), append(q.results, result{base: base})
		}
		q.results[k].won |= 1 << i
		all |= 1 << i
	}
	for _, r := range q.results {
		if slips := r.won & takenBack; slips.count() == 1 {
			all &^= slips
		}
	}
	return all
}

// fumbled reports whether a move at an index of the history found a way shut.
func (q *examiner) fumbled(t int) bool {
	m := q.model
	if !q.accounts.Slips || m.History[t+1].Receptor != m.History[t].Receptor {
		return false
	}
	for ref, d := range m.From(m.Site(m.History[t].Deed()).First) {
		if d.Level == 0 && m.Promises(ref) {
			return true
		}
	}
	return false
}

// takenBack reports whether a teacher's move at an index of the history was a bump,
// or was undone at once. A step to a place that stands out, as a key's does, is
// meant: more senses change there than on most of the trial's moves.
func (q *examiner) takenBack(t int) bool {
	h := q.model.History
	back := func(t, from int) bool {
		return t < len(h) && h[t].Follows() && h[t-1].Taught && h[t].Receptor == h[from].Receptor
	}
	if undone := back(t+1, t) || back(t+2, t) && h[t].Taught && h[t+1].Follows(); !undone || !q.accounts.Slips {
		return false
	}
	fewer, moves, own := 0, 0, q.changed(t+1)
	for u := max(t-nearbyMoves, 1); u < min(t+nearbyMoves, len(h)); u++ {
		senses := q.changed(u)
		if senses == 0 || !h[u].Follows() {
			continue
		}
		moves++
		if senses < own {
			fewer++
		}
	}
	return 2*fewer <= moves
}

// changed counts the senses, of those that she attends to, that a step changed.
func (q *examiner) changed(t int) (senses int) {
	h := q.model.History
	for i, value := range h[t].Senses {
		if value != h[t-1].Senses[i] && (q.ignored == nil || !q.ignored[i]) {
			senses++
		}
	}
	return senses
}

// slipped reports whether a teacher took back a move that she has made there only once.
func (q *examiner) slipped(t int) bool {
	m := q.model
	return t >= 0 && m.History[t].Taught && q.takenBack(t) && m.Mediator(m.Lesson(m.History[t].Deed())).Won <= 1
}
