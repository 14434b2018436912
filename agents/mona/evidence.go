package mona

import (
	"math"
	"math/bits"
	"slices"

	"vivarium/agents/portable"
)

// Every account of a deed's results faces one test: how likely it makes them,
// times how likely it was beforehand. The accounts are that the results are
// fixed, that they are luck, that the world changed at some try, and that they
// depend on a context, on each side of which the same question is asked again.
const (
	// contextOdds is the most odds beforehand that a deed depends on some context. A
	// teacher's choices do so as often as not.
	contextOdds = 0.1
	// changeOdds is the odds that a deed has changed, when contexts have theirs.
	changeOdds = 0.05
	// leastChancy keeps her from taking the first slip in a sure world for a sign.
	leastChancy = 0.1
	// teacherErrs is how often a teacher is expected to.
	teacherErrs = 0.1
)

// tries is a set of a deed's latest tries, a bit for each, oldest first.
type tries uint64

const window = 64

func (t tries) count() int { return bits.OnesCount64(uint64(t)) }

// logFactorials reaches as far as any count that evidence is given.
var logFactorials = func() (table [attentionWindow + 2]float64) {
	for n := 2; n < len(table); n++ {
		table[n] = table[n-1] + portable.Log(float64(n))
	}
	return table
}()

// chances prices a set of results in nats, if they are fixed or else drawn as in
// a Chinese restaurant, where each comes again as often as it has come before.
type chances struct {
	fixed  [window + 1]float64
	varied float64
}

func newChances(chancy float64) (c chances) {
	for n := 1; n <= window; n++ {
		c.fixed[n] = portable.Log(1 - chancy + chancy/float64(n))
	}
	c.varied = portable.Log(chancy)
	return c
}

// evidence is the log likelihood of n results of some kinds. Repeats is the sum,
// over the kinds, of the log factorial of one less than their count.
func (c *chances) evidence(n, kinds int, repeats float64) float64 {
	if kinds < 2 {
		return c.fixed[min(n, window)]
	}
	return c.varied + repeats - logFactorials[n]
}

// inquiry is the search for an account of one deed.
type inquiry struct {
	// at has the index in the history of each try, and results the tries that
	// each step or lesson won.
	at      []int
	results []result
	clues   []clue
	chances chances
	// naming is what it costs to say which result is new, and change that the
	// world changed.
	naming, change float64
	maxLevel, work int
	// leastSince is the fewest tries that can show a change.
	leastSince int
	ofTeacher  bool

	trails  []trail
	trailAt table
	clueAt  table
}

type result struct {
	base mediatorRef
	won  tries
}

// clue is a condition, the tries at which it held, and its odds beforehand.
type clue struct {
	cause condition
	held  tries
	// odds is shared by all that held at the same tries. Of those, cause is the
	// first by its rank, and of equals the rarest.
	odds, rank float64
	firings    int
	news       bool
}

// account explains some tries. If on is nil, their results are fixed or luck.
type account struct {
	tries   tries
	score   float64
	cause   condition
	on, off *account
}

// explain makes the bridges of a deed afresh, from its latest tries.
func (m *Mona) explain(at deed) {
	s, q := m.site(at), &m.scratch.inquiry
	s.Queued, s.Surprise, s.Surprised = false, 0, s.Surprised+s.Surprise
	all := m.gatherTries(at)
	if len(q.results) < 2 && m.mediator(s.First).level == 0 {
		return
	}
	chancy, odds, change := max(m.s.Priors.Chancy[0], leastChancy), m.s.Priors.Explained, changeOdds*m.s.Priors.Explained/contextOdds
	if at.Motor == teacher {
		chancy, odds, change = teacherErrs, 1, changeOdds
	} else if m.ending(m.wagering(s, 0)) > 0 {
		chancy = max(m.s.Priors.Chancy[1], leastChancy)
	}
	q.chances, q.naming, q.change = newChances(min(chancy, 0.9)), portable.Log(float64(max(len(q.results), 1))), portable.Log(change/float64(max(all.count(), 1)))
	if q.maxLevel, q.work, q.clues = m.s.Params.MaxLevel, 0, q.clues[:0]; !m.follows(Change) {
		q.change = math.Inf(-1)
	}
	if all == 0 {
		return
	}
	// One result may be a slip until she has had it again, if the trial lets her try.
	// A teacher is taken at her word.
	if q.ofTeacher, q.leastSince = at.Motor == teacher, 2; q.ofTeacher || s.Run.Length > 1 || m.ending(m.wagering(s, m.s.Now.Holding)) > 0 {
		q.leastSince = 1
	}
	untested := q.maxLevel > 0 && m.follows(Contexts) && m.gatherClues(s, all, odds)
	best := q.account(all, 0, 2)
	m.s.Inquiry.Credit -= q.work
	// With nothing new to say, she keeps what older tries than these have told her.
	if best.on == nil && best.tries == all && (untested || m.mediator(s.First).level == 0 && s.Former == none) {
		return
	}
	m.build(at, best)
	m.noteChange(at, all, best)
}

// gatherTries finds a deed's latest tries and their results. It leaves out a move
// that a teacher took straight back, unless she has done the same before.
func (m *Mona) gatherTries(at deed) (all tries) {
	q, history := &m.scratch.inquiry, m.s.History
	q.at, q.results = q.at[:0], q.results[:0]
	t, most := len(history)-2, min(int(m.site(at).Tries), window)
	for ; t >= 0 && len(q.at) < most; t-- {
		if h := &history[t]; h.Receptor == at.Receptor && (h.Motor == at.Motor && !history[t+1].Echo || at.Motor == teacher && h.Taught) && history[t+1].follows() {
			q.at = append(q.at, t)
		}
	}
	m.s.Inquiry.Credit -= len(history) - t + 1000
	slices.Reverse(q.at)
	var takenBack tries
	for i, t := range q.at {
		base := history[t+1].Via
		if at.Motor == teacher {
			base = m.find(at, event{Motor: history[t].Motor + 1}, false)
			if m.fumbled(t) {
				continue
			}
			if m.takenBack(t) {
				takenBack |= 1 << i
			}
		}
		if d := m.mediator(base); d.ID == 0 || d.level > 0 || m.deedOf(d) != at {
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

// fit is the evidence for some tries if they need no context.
func (q *inquiry) fit(some tries) float64 {
	kinds, repeats := 0, 0.0
	for _, r := range q.results {
		if won := (r.won & some).count(); won > 0 {
			kinds, repeats = kinds+1, repeats+logFactorials[won-1]
		}
	}
	q.work += 2 + len(q.results)
	return q.chances.evidence(some.count(), kinds, repeats) - float64(float64(kinds)*q.naming)
}

func (q *inquiry) varies(some tries) bool {
	return !slices.ContainsFunc(q.results, func(r result) bool { return some&^r.won == 0 })
}

// account finds the best account of some tries at a level of the hierarchy. It
// follows up to so many contexts in a row that do not pay for themselves, as the
// first half of an exclusive or does not.
func (q *inquiry) account(some tries, level, patience int) *account {
	best := &account{tries: some, score: q.fit(some)}
	if !q.varies(some) {
		return best
	}
	whole := best.score
	for later := some & (some - 1); later.count() >= q.leastSince; later &= later - 1 {
		if score := q.fit(some&^later) + q.fit(later) + q.change; score > best.score {
			best.tries, best.score = later, score
		}
	}
	if level >= q.maxLevel || q.work > mostCredit/4 {
		return best
	}
	for _, c := range q.promising(some, whole, patience) {
		rest := 2
		if c.gain <= 0 {
			if rest = patience - 1; patience == 0 || some.count() < 8*patience && level > 0 || whole+c.odds > -2 && some.count() > 8 {
				continue
			}
		}
		on, off := q.account(some&c.held, level+1, rest), q.account(some&^c.held, level, rest)
		if score := on.score + off.score + c.odds; score > best.score {
			best = &account{some, score, c.cause, on, q.cover(off, some)}
		}
		if c.gain > 0 {
			break
		}
	}
	if best.on == nil && best.tries != some && q.varies(best.tries) {
		since := q.account(best.tries, level, 0)
		since.score = best.score
		return since
	}
	return best
}

type candidate struct {
	*clue
	gain float64
}

// promising lists the clue that best divides some tries and then, for a patient
// search, the next best and those that were likeliest beforehand.
func (q *inquiry) promising(some tries, whole float64, patience int) []candidate {
	var best, likeliest []candidate
	for i := range q.clues {
		c := &q.clues[i]
		if on := some & c.held; on != 0 && on != some {
			next := candidate{c, q.fit(on) + q.fit(some&^on) - whole + c.odds}
			best = rank(best, next, max(patience, 1), func(c candidate) float64 { return c.gain })
			likeliest = rank(likeliest, next, patience*patience, func(c candidate) float64 { return c.odds })
		}
	}
	return append(best, slices.DeleteFunc(likeliest, func(c candidate) bool { return slices.Contains(best, c) })...)
}

// rank puts a candidate in its place among the best few.
func rank(best []candidate, next candidate, most int, score func(candidate) float64) []candidate {
	at := len(best)
	for at > 0 && score(best[at-1]) < score(next) {
		at--
	}
	if at >= most {
		return best
	}
	return slices.Insert(best, at, next)[:min(len(best)+1, most)]
}

// cover gives the tries that are left over a cause of their own, if a likely one
// held at just those. What holds when no cause has fired is then still open.
func (q *inquiry) cover(rest *account, among tries) *account {
	if rest.on != nil {
		return rest
	}
	var best *clue
	for i := range q.clues {
		if c := &q.clues[i]; c.held&among == rest.tries && c.cause.Manner == once && c.news && (best == nil || c.odds > best.odds) {
			best = c
		}
	}
	if best == nil {
		return rest
	}
	return &account{rest.tries, rest.score, best.cause, rest, &account{}}
}

func (q *inquiry) won(base mediatorRef) tries {
	for _, r := range q.results {
		if r.base == base {
			return r.won
		}
	}
	return 0
}
