package mona

import "vivarium/agents/portable"

// trail is the tries at which one receptor or mediator held, in each manner.
type trail struct {
	cause   condition
	held    [manners]tries
	firings int
	// news says that it is one of several things that could have happened, and so
	// tells her something that her own moves do not.
	news bool
	// last is the trail of the way that she last took on from a receptor, from 1.
	last int32
}

// newsWeight is how much likelier a cause is for being news.
const newsWeight = 8

// mannerWeights is how likely a receptor is as a cause, in each manner. A mediator
// is a quarter as likely.
var mannerWeights = [manners]float64{once: 1, oddly: 0.2, lately: 0.3}

// gatherClues finds, for every event in the history, the tries at which it held.
// It reports whether the cause of one of the site's bridges held at every try,
// as they then cannot tell whether it matters.
func (m *Mona) gatherClues(s *site, all tries, odds float64) (untested bool) {
	q := &m.scratch.inquiry
	m.followTrails()
	q.clueAt.reset()
	total, used := 0.0, 0.0
	for pass := range 2 {
		for i := range q.trails {
			t := &q.trails[i]
			for how, held := range t.held {
				cause := t.cause
				if cause.Manner, held = manner(how), held&all; cause.Manner != lately {
					cause.Until = nowhere
				}
				if held == 0 || cause.Manner == oddly && held == t.held[once]&all {
					continue
				}
				context := m.contextOf(cause)
				inUse := context >= 0 && m.s.Contexts[context].uses > 0
				switch {
				case held == all:
					untested = untested || inUse && m.wagersOn(s, cause)
				case flips(held, all) < m.leastFlips(s, cause):
				case pass == 0:
					if total += t.weight(cause.Manner); inUse {
						used++
					}
				case inUse:
					// A context that explains one deed is likely to explain another.
					q.addClue(clue{cause, held, t.weight(cause.Manner)/total + 1/used, t.rank(cause.Manner) + 10, t.firings, t.news})
				default:
					q.addClue(clue{cause, held, t.weight(cause.Manner) / total, t.rank(cause.Manner), t.firings, t.news})
				}
			}
		}
	}
	for i := range q.clues {
		q.clues[i].odds = portable.Log(q.clues[i].odds * odds)
	}
	m.s.Inquiry.Credit -= 60 * len(q.trails)
	return untested
}

// leastFlips is how often a cause must have come or gone between a site's tries. Once
// cannot be told from a change in the world, which the next try puts to the test.
func (m *Mona) leastFlips(s *site, cause condition) int {
	switch at := m.deedOf(m.mediator(s.First)); {
	case cause.Manner == lately && cause.Mediator != none:
		return 5
	case at.Motor == teacher || m.wagersOn(s, cause) || m.wagersOn(m.site(deed{at.Receptor, teacher}), cause):
		return 1
	}
	return 2
}

// flips counts the times that a cause came or went between one try and the next.
func flips(held, all tries) (count int) {
	for later := all & (all - 1); later != 0; all, later = later, later&(later-1) {
		if (held&all&-all == 0) != (held&later&-later == 0) {
			count++
		}
	}
	return count
}

func (t *trail) weight(how manner) float64 {
	weight := mannerWeights[how]
	if t.cause.Mediator != none {
		weight /= 4
	}
	if t.news {
		weight *= newsWeight
	}
	return weight
}

// rank chooses among causes that have held at the same tries: the simplest first.
func (t *trail) rank(how manner) float64 {
	rank := mannerWeights[how]
	if t.cause.Mediator != none {
		rank /= 8
	}
	if t.news {
		rank *= 1.5
	}
	return rank
}

func (m *Mona) wagersOn(s *site, cause condition) bool {
	for _, d := range m.from(s.First) {
		if d.level > 0 && d.Cause == cause {
			return true
		}
	}
	return false
}

// addClue joins a clue with any that held at the same tries.
func (q *inquiry) addClue(next clue) {
	index, fresh := q.clueAt.number(uint64(next.held))
	if fresh {
		q.clues = append(q.clues, next)
		return
	}
	c := &q.clues[index]
	if next.odds += c.odds; next.rank > c.rank || next.rank == c.rank && next.firings < c.firings {
		*c = next
	}
	c.odds = next.odds
}

// followTrails goes through the trials of the tries, and the trial before each.
func (m *Mona) followTrails() {
	q, history := &m.scratch.inquiry, m.s.History
	q.trails = q.trails[:0]
	q.trailAt.reset()
	for first, done := 0, 0; first < len(q.at); {
		start, end := trialStart(history, q.at[first]), first+1
		for end < len(q.at) && trialStart(history[q.at[end-1]:], q.at[end]-q.at[end-1]) == 0 {
			end++
		}
		// The tries from first to end are those of one trial.
		from := max(trialStart(history, start-1), done, q.at[first]-m.s.Params.History)
		next, reach := first, first
		for t := from; t <= q.at[end-1]; t++ {
			for q.at[next] < t {
				next++
			}
			for reach < len(q.at) && q.at[reach] <= t+m.s.Params.History {
				reach++
			}
			recent, inTrial := span(next, reach), span(next, end)
			if t < start {
				inTrial = 0
			}
			// A teacher's slip is no reason for what she does later.
			if slip := q.ofTeacher && (m.slipped(t-1) || m.slipped(t-2) && history[t].Receptor == history[t-2].Receptor); !slip {
				m.markTrails(t, inTrial, recent)
			}
		}
		m.s.Inquiry.Credit -= 20 * (q.at[end-1] - from)
		first, done = end, q.at[end-1]+1
	}
	for i := range q.trails {
		q.trails[i].held[oddly] &= q.trails[i].held[once]
	}
}

// span is the tries from one index up to another.
func span(from, to int) tries { return (1<<to - 1) &^ (1<<from - 1) }

// markTrails notes the events of one step, for the later tries of its trial and
// for those that are recent enough.
func (m *Mona) markTrails(index int, inTrial, recent tries) {
	q, h := &m.scratch.inquiry, &m.s.History[index]
	via, from := m.mediator(h.Via), nowhere
	if via.level == 0 && via.Effect.Receptor == h.Receptor {
		from = via.Cause.Receptor
	}
	if m.receptor(h.Receptor).ID == 0 {
		return
	}
	rival, choice := nowhere, false
	if from != nowhere {
		for _, d := range m.from(m.site(deed{from, via.Motor}).First) {
			if d.level == 0 && d != via {
				rival = d.Effect.Receptor
			}
		}
		choice = m.mediator(m.site(deed{from, teacher}).First).Next != none
	}
	mark := func(cause condition, news bool) int32 {
		index := q.trailOf(cause)
		t := &q.trails[index]
		t.held[once] |= inTrial & recent
		t.held[oddly] ^= inTrial
		t.firings, t.news = t.firings+1, t.news || news
		return index
	}
	if from != h.Receptor {
		t := mark(condition{Receptor: h.Receptor}, h.First || rival != nowhere && rival != from)
		if rival != nowhere && rival != from {
			other := q.trailOf(condition{Receptor: rival})
			q.trails[t].cause.Until, q.trails[other].cause.Until = rival, h.Receptor
		}
		if until := q.trails[t].cause.Until; until != nowhere {
			q.trails[t].held[lately] |= inTrial & recent
			other := q.trailOf(condition{Receptor: until})
			q.trails[other].held[lately] &^= inTrial
		}
	}
	if from == nowhere || from == h.Receptor && rival == nowhere {
		return
	}
	if t := mark(condition{Mediator: h.Via}, rival != nowhere || choice); from != h.Receptor {
		source := q.trailOf(condition{Receptor: from})
		if last := q.trails[source].last; last > 0 {
			q.trails[last-1].held[lately] &^= recent
		}
		q.trails[source].last = t + 1
		q.trails[t].held[lately] |= recent
	}
}

func (q *inquiry) trailOf(cause condition) int32 {
	index, fresh := q.trailAt.number(uint64(cause.Receptor)<<32 | uint64(cause.Mediator))
	if fresh {
		q.trails = append(q.trails, trail{cause: cause})
	}
	return index
}
