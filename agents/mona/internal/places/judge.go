package places

import (
	"slices"

	"vivarium/agents/portable"
)

const (
	// placeErrs is how often a place is allowed not to do what it has mostly done.
	placeErrs = 0.1
	// lookCost is the nats that each look costs which is newly told apart, and
	// failureCost the most that one costs which is not, having done worse.
	lookCost, failureCost = 0.5, 1
	// A teacher who changes her choice at a look once may have erred, which is worth
	// forgiven nats. More changes are worth up to lessonsGain, unless she never
	// repeats herself: a teacher who tries one shut door after another crosses no maze.
	forgiven, lessonsGain = 1.7, 5.5
	// worthwhile is the nats that a look must gain to be told apart for its own sake. One
	// that is so already, or that leads to such looks, may lose harmless nats a step, and two more.
	worthwhile, harmless = 1, 0.05
	// stageCost is the nats that each new deed costs in a row of places that may have no end.
	stageCost = 0.1
)

// judge tests whether the place at which she seemed to be foretold what came next,
// better than its look did. It uses no hindsight, so an atlas cannot flatter itself.
type judge struct {
	plain *lore
	// alike has the looks that she tells apart now.
	alike      map[Look]bool
	motors     int
	discontent float64
}

// verdict is what an atlas makes of some steps: the looks that are better told
// apart, the nats that they gain, and the results that it still fails to foretell.
type verdict struct {
	atlas        *Atlas
	alike        map[Look]bool
	nats, misses float64
}

// evidence is what one look gains by being told apart.
type evidence struct {
	look Look
	// A place must beat its look both at doing what it usually does, and at doing
	// again what it did in the same trial, as a shut door does.
	overUsual, overLasting float64
	// It must beat a teacher who repeats her last choice at the look, and one with whims.
	overHabit, overWhim float64
	steps, misses       float64
	onward              tally[Look]
	// first is where it was first met, and several says that it has been elsewhere too.
	first   Position
	several bool
}

// deed is a motor at a look, or at a place.
type deed struct {
	at    uint64
	motor int32
}

// record is what a deed has led to, or what a teacher has chosen at a look or a place.
type record[K comparable] struct {
	all tally[K]
	// last came in a trial, of which first was the first. firsts has those of every trial.
	trial       int
	first, last K
	firsts      tally[K]
}

func (r *record[K]) add(trial int, result K) {
	if r.trial != trial {
		r.trial, r.first = trial, result
		r.firsts.add(result)
	}
	r.all.add(result)
	r.last = result
}

// records makes each record when it is first asked for.
type records[Key, K comparable] map[Key]*record[K]

func (all records[Key, K]) of(key Key) *record[K] {
	if all[key] == nil {
		all[key] = &record[K]{}
	}
	return all[key]
}

func (j *judge) weigh(a *Atlas, steps []Step) verdict {
	v, looks := verdict{atlas: a, alike: map[Look]bool{}}, j.gather(a, steps)
	for look := range j.alike {
		if !slices.ContainsFunc(looks, func(e *evidence) bool { return e.look == look }) {
			v.alike[look] = true
		}
	}
	looks = slices.DeleteFunc(looks, func(e *evidence) bool { return !j.alike[e.look] && (!e.several || !j.plain.of(e.look).recurs) })
	gain := func(e *evidence) float64 {
		nats := min(e.overUsual, e.overLasting)
		// Only in a space can she tell a teacher who goes on from one who has come back.
		if a.premise == Space || j.alike[e.look] {
			nats += min(max(e.overHabit-forgiven, 0), lessonsGain+min(e.overWhim, 0))
		}
		return nats
	}
	needed := func(e *evidence) bool {
		leadsOn := slices.ContainsFunc(e.onward, func(c count[Look]) bool { return v.alike[c.kind] })
		return gain(e)+max(j.discontent, 0) > worthwhile || (leadsOn || j.alike[e.look]) && gain(e) > -2-float64(harmless*e.steps)
	}
	for i := slices.IndexFunc(looks, needed); i >= 0; i = slices.IndexFunc(looks, needed) {
		e := looks[i]
		v.alike[e.look], v.nats, v.misses = true, v.nats+gain(e), v.misses+e.misses
		if !j.alike[e.look] {
			v.nats -= lookCost
		}
		looks = slices.Delete(looks, i, i+1)
	}
	// Of many looks, some would gain by chance alone.
	for _, e := range looks {
		v.nats -= min(max(-gain(e), 0), failureCost)
	}
	if len(v.alike) > 0 {
		v.nats += j.discontent
	}
	return v
}

// gather lists the evidence of each look, in the order that they were met.
func (j *judge) gather(a *Atlas, steps []Step) (order []*evidence) {
	looks, trial := map[Look]*evidence{}, 0
	results, lessons := records[deed, Look]{}, records[uint64, int32]{}
	for t, step := range steps {
		if step.Motor == Placed {
			trial++
		}
		look := a.believe(step.Look, step.At)
		if looks[look] == nil {
			looks[look] = &evidence{look: look, first: step.At}
			order = append(order, looks[look])
		}
		e, place := looks[look], stageKey(look, step.At)
		e.several = e.several || e.first != step.At
		if t+1 == len(steps) || steps[t+1].Motor == Placed {
			continue
		}
		next, ofLook := steps[t+1], results.of(deed{uint64(step.Look), steps[t+1].Motor})
		j.weighResult(e, step.Look, next, trial, ofLook, results[deed{stageKey(a.believe(step.Look, step.Seemed), step.Seemed), next.Motor}])
		if results[deed{place, next.Motor}] == nil && !next.Taught && slices.Max(a.undoes) == 0 {
			e.overUsual, e.overLasting = e.overUsual-stageCost, e.overLasting-stageCost
		}
		ofLook.add(trial, next.Look)
		results.of(deed{place, next.Motor}).add(trial, next.Look)
		if next.Taught {
			j.weighLesson(e, next.Motor, trial, lessons.of(uint64(look)), lessons.of(place))
		}
	}
	return order
}

// weighResult compares the records of a look and of a place, which may be nil, on one step.
func (j *judge) weighResult(e *evidence, from Look, next Step, trial int, ofLook, ofPlace *record[Look]) {
	usual := j.plain.usual(from, next)
	staged, lasting := usual, (ofLook.firsts.of(next.Look)+float64(2*usual))/(ofLook.firsts.total()+2)
	if ofLook.trial == trial {
		lasting = repeating(ofLook.last == next.Look, placeErrs, usual)
	}
	if all := j.plain.habit(from, next.Motor).next; ofPlace != nil && len(all) > 1 {
		staged = max(1-placeErrs, usual)
		if expected := ofPlace.all.commonest(); expected != next.Look {
			staged, e.misses = usual*min(placeErrs/(1-all.of(expected)/all.total()), 1), e.misses+1
		}
	}
	e.overUsual, e.overLasting, e.steps = e.overUsual+portable.Log(staged/usual), e.overLasting+portable.Log(staged/lasting), e.steps+1
	if next.Look != e.look {
		e.onward.add(next.Look)
	}
}

// weighLesson compares the records of a look and of a place on one lesson, and adds it to both.
func (j *judge) weighLesson(e *evidence, motor int32, trial int, ofLook, ofPlace *record[int32]) {
	whim := 1 / float64(j.motors)
	if ofLook.trial > 0 {
		staged := repeating(ofLook.last == motor, even, whim)
		if ofPlace.trial > 0 {
			staged = repeating(ofPlace.last == motor, teacherErrs, whim)
		}
		e.overHabit += portable.Log(staged / repeating(ofLook.last == motor, teacherErrs, whim))
	}
	if ofPlace.trial > 0 && ofPlace.trial != trial {
		e.overWhim += portable.Log(repeating(ofPlace.first == motor, teacherErrs, whim) / whim)
	}
	ofLook.add(trial, motor)
	ofPlace.add(trial, motor)
}

// repeating is the likelihood of a result for one who expects the last again.
func repeating(again bool, errs, usual float64) float64 {
	if again {
		return 1 - errs + float64(errs*usual)
	}
	return float64(errs * usual)
}
