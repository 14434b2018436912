package places

import (
	"maps"
	"slices"
)

// Window is the most steps by which a survey judges.
const Window = 768

const (
	// margin is the nats by which another atlas must be better, and forgetful the share
	// of the present one's gain, if she would have to forget her older steps.
	margin, forgetful = 3, 0.15
	// disgrace is the nats that the present one may lose before it is given up. A
	// change in the world costs it a few.
	disgrace = 8
	// fewMisses is the share of results that an atlas may miss, and still be right.
	fewMisses = 0.01
	// mostWork is the guessing after which a draft is dropped, so that no tick takes long.
	mostWork = 40_000
)

// Question is what a survey is to settle: whether an atlas drawn on a premise does
// better than the present one, which may be nil, and than none.
type Question struct {
	Present *Atlas
	Premise Premise
	Motors  int
	// Discontent is the nats that she adds for any atlas.
	Discontent float64
	// Partial says that she remembers steps from before those of the survey.
	Partial bool
	// Fruitless says that none of the steps paid.
	Fruitless bool
}

// Finding is the result of a survey.
type Finding struct {
	// Atlas is the best, or nil if looks alone do as well.
	Atlas *Atlas
	// Changed says that it is another, or tells other looks apart.
	Changed bool
	// Settled says that it foretells too much for her senses to be wrong.
	Settled bool
	// Work is in units of about 2 ns.
	Work int
}

// Survey draws a new atlas of some steps, which hold the present one's fixes. If the
// new one is best, they get its fixes.
func Survey(q Question, steps []Step) Finding {
	draft, believed := New(q.Motors, nil), []int32(nil)
	if draft.premise = q.Premise; q.Present != nil {
		draft.Alike, believed = q.Present.Alike, q.Present.undoes
	}
	for t, step := range steps {
		draft.lore.note(steps[max(t-1, 0)].Look, step)
	}
	if q.Premise != Landmarks {
		draft.pairOpposites(steps, believed)
	}
	j, best := judge{&draft.lore, draft.Alike, q.Motors, q.Discontent}, verdict{}
	if q.Present != nil {
		if best = j.weigh(q.Present, steps); best.nats < q.keep() {
			best = verdict{}
		}
	}
	drawn := draft.drawAll(steps)
	next := j.weigh(draft, drawn)
	if drawn != nil && next.nats > max(best.nats+q.lead(best), margin) {
		best = next
		copy(steps, drawn)
	}
	found := Finding{Atlas: best.atlas, Changed: best.atlas != q.Present || !maps.Equal(best.alike, j.alike), Work: 500*len(steps) + 60*draft.search.work}
	if best.atlas != nil {
		best.atlas.Alike, found.Settled = best.alike, best.misses <= fewMisses*float64(len(steps))
	}
	return found
}

// keep is the nats that the present atlas needs to stay. One that has long brought
// her nothing must earn its place again, or it could explain away every failure.
func (q Question) keep() float64 {
	if q.Partial && q.Fruitless {
		return margin
	}
	return min(q.Discontent, 0) - disgrace
}

// lead is the nats by which a new atlas must beat the best so far.
func (q Question) lead(best verdict) float64 {
	switch {
	case q.Partial:
		return max(margin, forgetful*best.nats)
	case q.Premise == Misreading && !best.atlas.Misreads():
		// It would take a sign that she has seldom seen for another.
		return 5
	case q.Premise != Landmarks || best.atlas == nil || best.atlas.premise == Landmarks:
		return margin
	case slices.Max(best.atlas.undoes) > 0:
		return max(margin, forgetful*best.nats)
	}
	// With no space to close her loops, landmarks are the safer guess.
	return -0.5
}

// drawAll maps some steps whose lore it has, and returns them with its fixes, or
// nil if that is too much work.
func (a *Atlas) drawAll(steps []Step) []Step {
	drawn := make([]Step, 0, len(steps))
	for _, step := range steps {
		a.advance(step, func(step Step) { drawn = append(drawn, step) })
		if a.search.work > mostWork {
			return nil
		}
	}
	return append(drawn, a.recent...)
}
