package induce

import (
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/portable"
)

// trail is the tries at which one receptor or mediator held, in each manner.
type trail struct {
	cause   model.Condition
	held    [model.Manners]tries
	firings int
	// news says that it is one of several things that could have happened, and so
	// tells her something that her own moves do not.
	news bool
	// last is the trail of the way that she last took on from a receptor, from 1.
	last int32
}

const (
	// newsWeight is how much likelier a cause is for being news, and newsRank how much it is
	// then preferred to another that held at the same tries.
	newsWeight, newsRank = 8, 1.5
	// stepWeight and stepRank are how many times less so a step is than a receptor.
	stepWeight, stepRank = 4, 8
	// usedRank puts a context that she already follows before any other.
	usedRank = 10
	// turnFlips is how often a way that she took last time must have changed to count.
	turnFlips = 5
	// trailCost and stepCost are the credit that it takes to weigh an event, and to go over a step.
	trailCost, stepCost = 60, 20
)

// mannerWeights is how likely a receptor is as a cause, in each manner.
var mannerWeights = [model.Manners]float64{model.Once: 1, model.Oddly: 0.2, model.Lately: 0.3}

// gatherClues finds, for every event in the history, the tries at which it held.
// It reports whether the cause of one of the site's bridges held at every try,
// as they then cannot tell whether it matters.
func (q *examiner) gatherClues(s *model.Site, all tries, odds float64) (untested bool) {
	m := q.model
	q.followTrails()
	q.clueAt.Reset()
	total, used := 0.0, 0.0
	for pass := range 2 {
		for i := range q.trails {
			t := &q.trails[i]
			for how, held := range t.held {
				cause := t.cause
				cause.Manner, held = model.Manner(how), held&all
				if cause.Manner != model.Lately {
					cause.Until = model.Nowhere
				}
				if held == 0 || cause.Manner == model.Oddly && held == t.held[model.Once]&all {
					continue
				}
				context := m.ContextOf(cause)
				inUse := context >= 0 && m.Contexts[context].Uses > 0
				switch {
				case held == all:
					untested = untested || inUse && q.wagersOn(s, cause)
				case flips(held, all) < q.leastFlips(s, cause):
				case pass == 0:
					total += t.weight(cause.Manner)
					if inUse {
						used++
					}
				case inUse:
					// A context that explains one deed is likely to explain another.
					q.addClue(clue{cause, held, t.weight(cause.Manner)/total + 1/used, t.rank(cause.Manner) + usedRank, t.firings, t.news})
				default:
					q.addClue(clue{cause, held, t.weight(cause.Manner) / total, t.rank(cause.Manner), t.firings, t.news})
				}
			}
		}
	}
	for i := range q.clues {
		q.clues[i].odds = portable.Log(q.clues[i].odds * odds)
	}
	q.cost += trailCost * len(q.trails)
	return untested
}

// leastFlips is how often a cause must have come or gone between a site's tries. Once
// cannot be told from a change in the world, which the next try puts to the test.
func (q *examiner) leastFlips(s *model.Site, cause model.Condition) int {
	m := q.model
	switch at := m.DeedOf(m.Mediator(s.First)); {
	case cause.Manner == model.Lately && cause.Mediator != model.None:
		return turnFlips
	case at.Motor == model.Teacher || q.wagersOn(s, cause) || q.wagersOn(m.Site(model.LessonsAt(at.Receptor)), cause):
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

func (t *trail) weight(how model.Manner) float64 { return t.favour(how, stepWeight, newsWeight) }

// rank chooses among causes that have held at the same tries: the simplest first.
func (t *trail) rank(how model.Manner) float64 { return t.favour(how, stepRank, newsRank) }

// favour is a manner's weight, lowered if the cause is a step and raised if it is news.
func (t *trail) favour(how model.Manner, againstStep, forNews float64) float64 {
	favour := mannerWeights[how]
	if t.cause.Mediator != model.None {
		favour /= againstStep
	}
	if t.news {
		favour *= forNews
	}
	return favour
}

func (q *examiner) wagersOn(s *model.Site, cause model.Condition) bool {
	for _, d := range q.model.From(s.First) {
		if d.Level > 0 && d.Cause == cause {
			return true
		}
	}
	return false
}

// addClue joins a clue with any that held at the same tries.
func (q *examiner) addClue(next clue) {
	index, fresh := q.clueAt.Number(uint64(next.held))
	if fresh {
		q.clues = append(q.clues, next)
		return
	}
	c := &q.clues[index]
	next.odds += c.odds
	if next.rank > c.rank || next.rank == c.rank && next.firings < c.firings {
		*c = next
	}
	c.odds = next.odds
}

// followTrails goes through the trials of the tries, and the trial before each.
func (q *examiner) followTrails() {
	m, history := q.model, q.model.History
	for i := range q.trails {
		*q.trailAt(q.trails[i].cause) = 0
	}
	q.trails = q.trails[:0]
	q.receptorTrails = append(q.receptorTrails, make([]int32, len(m.Receptors)-len(q.receptorTrails))...)
	q.stepTrails = append(q.stepTrails, make([]int32, len(m.Mediators)-len(q.stepTrails))...)
	for first, done := 0, 0; first < len(q.at); {
		start, end := model.TrialStart(history, q.at[first]), first+1
		for end < len(q.at) && model.TrialStart(history[q.at[end-1]:], q.at[end]-q.at[end-1]) == 0 {
			end++
		}
		// The tries from first to end are those of one trial.
		from := max(model.TrialStart(history, start-1), done, q.at[first]-m.Params.History)
		next, reach := first, first
		for t := from; t <= q.at[end-1]; t++ {
			for q.at[next] < t {
				next++
			}
			for reach < len(q.at) && q.at[reach] <= t+m.Params.History {
				reach++
			}
			recent, inTrial := span(next, reach), span(next, end)
			if t < start {
				inTrial = 0
			}
			// A teacher's slip is no reason for what she does later.
			if slip := q.ofTeacher && (q.slipped(t-1) || q.slipped(t-2) && history[t].Receptor == history[t-2].Receptor); !slip {
				q.markTrails(t, inTrial, recent)
			}
		}
		q.cost += stepCost * (q.at[end-1] - from)
		first, done = end, q.at[end-1]+1
	}
	for i := range q.trails {
		q.trails[i].held[model.Oddly] &= q.trails[i].held[model.Once]
	}
}

// span is the tries from one index up to another.
func span(from, to int) tries { return (1<<to - 1) &^ (1<<from - 1) }

// markTrails notes the events of one step, for the later tries of its trial and
// for those that are recent enough.
func (q *examiner) markTrails(index int, inTrial, recent tries) {
	m, h := q.model, &q.model.History[index]
	via, from := m.Mediator(h.Via), model.Nowhere
	if via.Level == 0 && via.Effect.Receptor == h.Receptor {
		from = via.Cause.Receptor
	}
	if m.Receptor(h.Receptor).ID == 0 {
		return
	}
	rival, choice := model.Nowhere, false
	if from != model.Nowhere {
		for _, d := range m.From(m.Site(model.Deed{Receptor: from, Motor: via.Motor}).First) {
			if d.Level == 0 && d != via {
				rival = d.Effect.Receptor
			}
		}
		choice = m.Mediator(m.Site(model.LessonsAt(from)).First).Next != model.None
	}
	mark := func(cause model.Condition, news bool) int32 {
		index := q.trailOf(cause)
		t := &q.trails[index]
		t.held[model.Once] |= inTrial & recent
		t.held[model.Oddly] ^= inTrial
		t.firings, t.news = t.firings+1, t.news || news
		return index
	}
	if from != h.Receptor {
		t := mark(model.Condition{Receptor: h.Receptor}, h.First || rival != model.Nowhere && rival != from)
		if rival != model.Nowhere && rival != from {
			other := q.trailOf(model.Condition{Receptor: rival})
			q.trails[t].cause.Until, q.trails[other].cause.Until = rival, h.Receptor
		}
		if until := q.trails[t].cause.Until; until != model.Nowhere {
			q.trails[t].held[model.Lately] |= inTrial & recent
			other := q.trailOf(model.Condition{Receptor: until})
			q.trails[other].held[model.Lately] &^= inTrial
		}
	}
	// A move that left her where she was is no cause if it always does, or only found a way shut.
	if from == model.Nowhere || from == h.Receptor && (rival == model.Nowhere || m.Receptor(rival).GoesOn() > 0) {
		return
	}
	t := mark(model.Condition{Mediator: h.Via}, rival != model.Nowhere || choice)
	if from == h.Receptor {
		return
	}
	source := q.trailOf(model.Condition{Receptor: from})
	if last := q.trails[source].last; last > 0 {
		q.trails[last-1].held[model.Lately] &^= recent
	}
	q.trails[source].last = t + 1
	q.trails[t].held[model.Lately] |= recent
}

// trailOf finds or makes the trail of a receptor or a mediator.
func (q *examiner) trailOf(cause model.Condition) int32 {
	at := q.trailAt(cause)
	if *at == 0 {
		q.trails = append(q.trails, trail{cause: cause})
		*at = int32(len(q.trails))
	}
	return *at - 1
}

func (q *examiner) trailAt(cause model.Condition) *int32 {
	if cause.Mediator != model.None {
		return &q.stepTrails[cause.Mediator]
	}
	return &q.receptorTrails[cause.Receptor]
}
