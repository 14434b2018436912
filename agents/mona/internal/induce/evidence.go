package induce

import (
	"math/bits"
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/portable"
)

// This file is the one test, a pure function from some tries to an account of them.
const (
	// patience is how many contexts in a row she follows that do not pay for themselves.
	patience = 2
	// Below the top, each of those takes triesToWait tries. Among more than that many, it
	// also takes leastAtStake nats that remain to be explained.
	triesToWait, leastAtStake = 8, 2
	// mostWork is where the search for one account stops going deeper.
	mostWork = 500_000
	// MostCounted is the largest count that evidence can be given.
	MostCounted = 1025
)

// tries is a set of a deed's latest tries, a bit for each, oldest first.
type tries uint64

// window is how many there can be.
const window = 64

func (t tries) count() int { return bits.OnesCount64(uint64(t)) }

// LogFactorials reaches as far as any count that evidence is given.
var LogFactorials = func() (table [MostCounted + 1]float64) {
	for n := 2; n < len(table); n++ {
		table[n] = table[n-1] + portable.Log(float64(n))
	}
	return table
}()

// Chances prices a set of results in nats, if they are fixed or else drawn as in
// a Chinese restaurant, where each comes again as often as it has come before.
type Chances struct {
	fixed  [window + 1]float64
	varied float64
}

// NewChances takes the probability that a deed is a matter of luck.
func NewChances(chancy float64) (c Chances) {
	for n := 1; n <= window; n++ {
		c.fixed[n] = portable.Log(1 - chancy + chancy/float64(n))
	}
	c.varied = portable.Log(chancy)
	return c
}

// Evidence is the log likelihood of n results of some kinds. Repeats is the sum,
// over the kinds, of the log factorial of one less than their count.
func (c *Chances) Evidence(n, kinds int, repeats float64) float64 {
	if kinds < 2 {
		return c.fixed[min(n, window)]
	}
	return c.varied + repeats - LogFactorials[n]
}

// inquiry is the search for an account of one deed.
type inquiry struct {
	// results has the tries that each step or lesson won.
	results []result
	clues   []clue
	chances Chances
	// naming is what it costs to say which result is new, and change that the
	// world changed.
	naming, change float64
	maxLevel, work int
	// leastSince is the fewest tries that can show a change.
	leastSince int
}

type result struct {
	base model.MediatorRef
	won  tries
}

// clue is a condition, the tries at which it held, and its odds beforehand.
type clue struct {
	cause model.Condition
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
	cause   model.Condition
	on, off *account
}

// fit is the evidence for some tries if they need no context.
func (q *inquiry) fit(some tries) float64 {
	kinds, repeats := 0, 0.0
	for _, r := range q.results {
		if won := (r.won & some).count(); won > 0 {
			kinds, repeats = kinds+1, repeats+LogFactorials[won-1]
		}
	}
	q.work += 2 + len(q.results)
	return q.chances.Evidence(some.count(), kinds, repeats) - float64(float64(kinds)*q.naming)
}

func (q *inquiry) varies(some tries) bool {
	return !slices.ContainsFunc(q.results, func(r result) bool { return some&^r.won == 0 })
}

// account finds the best account of some tries at a level of the hierarchy. It
// follows up to so many contexts in a row that do not pay for themselves, as the
// first half of an exclusive or does not.
func (q *inquiry) account(some tries, level, left int) *account {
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
	if level >= q.maxLevel || q.work > mostWork {
		return best
	}
	for _, c := range q.promising(some, whole, left) {
		rest := patience
		if c.gain <= 0 {
			rest = left - 1
			if left == 0 || some.count() < triesToWait*left && level > 0 || whole+c.odds > -leastAtStake && some.count() > triesToWait {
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
func (q *inquiry) promising(some tries, whole float64, left int) []candidate {
	var best, likeliest []candidate
	for i := range q.clues {
		c := &q.clues[i]
		if on := some & c.held; on != 0 && on != some {
			next := candidate{c, q.fit(on) + q.fit(some&^on) - whole + c.odds}
			best = rank(best, next, max(left, 1), func(c candidate) float64 { return c.gain })
			likeliest = rank(likeliest, next, left*left, func(c candidate) float64 { return c.odds })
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
		if c := &q.clues[i]; c.held&among == rest.tries && c.cause.Manner == model.Once && c.news && (best == nil || c.odds > best.odds) {
			best = c
		}
	}
	if best == nil {
		return rest
	}
	return &account{rest.tries, rest.score, best.cause, rest, &account{}}
}

func (q *inquiry) won(base model.MediatorRef) tries {
	for _, r := range q.results {
		if r.base == base {
			return r.won
		}
	}
	return 0
}
