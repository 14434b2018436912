// Package induce explains a deed that has surprised her, by Bayesian model comparison.
//
// Every account of a deed's results faces one test: how likely it makes them, times how
// likely it was beforehand. The accounts are that the results are fixed, that they are
// luck, that the world changed at some try, and that they depend on a context, on each
// side of which the same question is asked again. The winner is a decision tree of
// contexts, and becomes the deed's bridges.
//
// evidence.go is the test itself. tries.go and clues.go read its input from her history,
// and bridge.go writes its answer to her model.
package induce

import (
	"maps"
	"math"
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/stored"
	"vivarium/agents/numbering"
	"vivarium/agents/portable"
	"vivarium/agents/schema"
)

const (
	// changeOdds is the odds that a deed has changed, when contexts have theirs. A teacher's
	// choices depend on a context as often as not.
	changeOdds = 0.05
	// leastChancy keeps her from taking the first slip in a sure world for a sign, and
	// mostChancy lets a deed be sure in any world.
	leastChancy, mostChancy = 0.1, 0.9
	// teacherErrs is how often a teacher is expected to.
	teacherErrs = 0.1
	// unheardOf is the wins that she allows to a result that she has never had.
	unheardOf = 0.1
	// confirmed is the nats that a surprise costs her when it comes again at once.
	confirmed = 2
	// It takes firstSurprise nats to make her look for a reason, and then jading more for
	// each that the deed has cost her before.
	firstSurprise, jading = 0.3, 0.15
	// WearySurprise is the most that it ever takes.
	WearySurprise = 300
)

// Accounts says which she considers. Each is left out only for an experiment.
type Accounts struct {
	Contexts, Change bool
	// Slips passes over a move that a teacher takes straight back.
	Slips bool
}

// Inducer is the deeds that she has yet to explain.
type Inducer struct {
	Accounts Accounts
	// puzzles has them oldest first.
	puzzles   []model.Deed
	queued    map[model.Deed]bool
	surprises model.Table[surprise]
	examiner  examiner
}

// surprise is the nats that a deed has cost her since it was last explained, and before.
type surprise struct{ since, before float32 }

// New makes one that has nothing to explain, and considers every account.
func New() *Inducer {
	return &Inducer{Accounts: Accounts{true, true, true}, queued: map[model.Deed]bool{}}
}

// Clone is a copy that shares nothing.
func (in *Inducer) Clone() *Inducer {
	return &Inducer{Accounts: in.Accounts, puzzles: slices.Clone(in.puzzles), queued: maps.Clone(in.queued), surprises: in.surprises.Clone()}
}

// Observe notes how much a try that she has learned from surprised her.
func (in *Inducer) Observe(t *model.Transition) {
	if t.Expected < 1 && t.Site.Tries > 1 {
		in.surprise(t, -portable.Log(max(t.Expected, unheardOf/max(t.Among.Wagers, 1))))
	}
}

// Confirm notes that a surprise came again at once.
func (in *Inducer) Confirm(t *model.Transition) { in.surprise(t, confirmed) }

func (in *Inducer) surprise(t *model.Transition, nats float64) {
	s := in.surprises.At(t.Deed, t.Site)
	s.since += float32(nats)
	if s.since > firstSurprise+float32(jading*min(s.before, WearySurprise)) && !in.queued[t.Deed] {
		in.queued[t.Deed], in.puzzles = true, append(in.puzzles, t.Deed)
	}
}

// Next takes the oldest deed that she has yet to explain.
func (in *Inducer) Next() (at model.Deed, found bool) {
	if len(in.puzzles) == 0 {
		return at, false
	}
	at, in.puzzles = in.puzzles[0], in.puzzles[1:]
	delete(in.queued, at)
	return at, true
}

// examiner puts one deed's history to the test. It keeps nothing but its buffers.
type examiner struct {
	inquiry
	model    *model.Model
	accounts Accounts
	// ignored marks the senses that she takes for noise, or is empty.
	ignored []bool
	// at has the index in the history of each try.
	at        []int
	ofTeacher bool
	// cost is the credit that it has taken, apart from the test's own work.
	cost int

	trails []trail
	// receptorTrails and stepTrails have the trail of each, from 1.
	receptorTrails, stepTrails []int32
	clueAt                     numbering.Table
}

// Explain makes the bridges of a deed afresh, from its latest tries. It returns the credit
// that this took, and whether the deed now has another Former result.
func (in *Inducer) Explain(m *model.Model, ignored []bool, at model.Deed) (cost int, changed bool) {
	s, q := m.Site(at), &in.examiner
	felt := in.surprises.Get(at, s)
	in.surprises.Set(at, s, surprise{before: felt.before + felt.since})
	q.model, q.accounts, q.ignored, q.ofTeacher, q.cost = m, in.Accounts, ignored, at.Motor == model.Teacher, 0
	all := q.gatherTries(at)
	if all == 0 || len(q.results) < 2 && !m.Bridged(s) {
		return q.cost, false
	}
	odds := q.setPriors(s, all)
	untested := q.maxLevel > 0 && in.Accounts.Contexts && q.gatherClues(s, all, odds)
	best := q.account(all, 0, patience)
	// With nothing new to say, she keeps what older tries than these have told her.
	if best.on == nil && best.tries == all && (untested || !m.Bridged(s) && s.Former == model.None) {
		return q.cost + q.work, false
	}
	q.build(at, best)
	former := q.former(all, best)
	changed, s.Former = former != s.Former, former
	return q.cost + q.work, changed
}

// setPriors readies the test for a site's tries, and returns the odds of any context.
func (q *examiner) setPriors(s *model.Site, all tries) (odds float64) {
	m := q.model
	chancy, odds, change := max(m.Priors.Chancy[0], leastChancy), m.Priors.Explained, changeOdds*m.Priors.Explained/model.ContextOdds
	if q.ofTeacher {
		chancy, odds, change = teacherErrs, 1, changeOdds
	} else if m.Ending(m.Wagering(s, 0)) > 0 {
		chancy = max(m.Priors.Chancy[1], leastChancy)
	}
	q.chances = NewChances(min(chancy, mostChancy))
	q.naming, q.change = portable.Log(float64(max(len(q.results), 1))), portable.Log(change/float64(all.count()))
	if !q.accounts.Change {
		q.change = math.Inf(-1)
	}
	q.maxLevel, q.work, q.clues = m.Params.MaxLevel, 0, q.clues[:0]
	// One result may be a slip until she has had it again, if the trial lets her try.
	// A teacher is taken at her word.
	q.leastSince = 2
	if q.ofTeacher || s.Run.Length > 1 || m.Ending(m.Wagering(s, m.Now.Holding)) > 0 {
		q.leastSince = 1
	}
	return odds
}

// former is the step that a deed mostly took before the world changed, and seldom has
// since, or None.
func (q *examiner) former(all tries, a *account) model.MediatorRef {
	former, most, earlier := model.None, 0, all&^a.tries
	for _, r := range q.results {
		won := (r.won & earlier).count()
		if won > most && 2*won > earlier.count() && 2*(r.won&a.tries).count() < a.tries.count() && q.model.Promises(r.base) {
			former, most = r.base, won
		}
	}
	return former
}

// Store writes what she has yet to explain.
func (in *Inducer) Store(m *model.Model, into *stored.State) {
	into.Inquiry.Puzzles = schema.Convert(in.puzzles, model.StoreDeed)
	for at, site := range m.Sites(into) {
		felt := in.surprises.Get(at, m.Site(at))
		site.Surprise, site.Surprised, site.Queued = felt.since, felt.before, in.queued[at]
	}
}

// Load reads what Store wrote, and reports whether it is sound.
func (in *Inducer) Load(m *model.Model, from *stored.State) bool {
	in.puzzles = schema.Convert(from.Inquiry.Puzzles, model.LoadDeed)
	for _, at := range in.puzzles {
		in.queued[at] = true
	}
	for at, site := range m.Sites(from) {
		if !stored.Weights(float64(site.Surprise), float64(site.Surprised)) {
			return false
		}
		in.surprises.Set(at, m.Site(at), surprise{site.Surprise, site.Surprised})
	}
	return stored.Every(in.puzzles, m.IsDeed)
}
