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
	// signMargin is the margin for believing in misreadings, and safer the nats by which
	// landmarks may do worse than a space in which no move undoes another.
	signMargin, safer = 5, 0.5
	// fewMisses is the share of results that an atlas may miss, and still be right.
	fewMisses = 0.01
	// mostWork is the guessing after which a draft is dropped, as it can tell her little.
	mostWork = 40_000
)

// Question is what a survey is to settle: whether a draft does better than the present
// atlas, which may be nil, and than none.
type Question struct {
	Present *Atlas
	// Discontent is the nats that she adds for any atlas.
	Discontent float64
	// Partial says that she remembers steps from before those of the survey.
	Partial bool
	// Fruitless says that none of the steps paid.
	Fruitless bool
	// Signs are the looks that she knows to mean something, however rare they are.
	Signs []Look
}

// Finding is the result of a survey.
type Finding struct {
	// Atlas is the best, or nil if looks alone do as well.
	Atlas *Atlas
	// Changed says that it is another, or tells other looks apart.
	Changed bool
	// Settled says that it foretells too much for her senses to be wrong.
	Settled bool
}

// Draft is an atlas that is being drawn of some steps, a few at a time.
type Draft struct {
	atlas *Atlas
	steps []Step
	// Drawn counts the steps that it has taken, of which mapped has those that are settled.
	Drawn  int
	mapped []Step
}

// NewDraft begins one on a premise, with what the present atlas, if any, believes.
func NewDraft(present *Atlas, premise Premise, motors int, steps []Step) *Draft {
	a, believed := New(motors, nil), []int32(nil)
	a.premise = premise
	if present != nil {
		a.Alike, believed = present.Alike, present.undoes
	}
	for t, step := range steps {
		a.lore.note(steps[max(t-1, 0)].Look, step)
	}
	if premise != Landmarks {
		a.pairOpposites(steps, believed)
	}
	return &Draft{atlas: a, steps: steps, mapped: make([]Step, 0, len(steps))}
}

// Done reports whether it has taken all its steps, or has been too much work to go on with.
func (d *Draft) Done() bool { return d.Drawn == len(d.steps) || d.dropped() }

func (d *Draft) dropped() bool { return d.atlas.search.work > mostWork }

// Draw takes its next step, and returns the positions that it weighed.
func (d *Draft) Draw() (work int) {
	before := d.atlas.search.work
	d.take(d.steps[d.Drawn])
	d.Drawn++
	return d.atlas.search.work - before
}

func (d *Draft) take(step Step) {
	d.atlas.advance(step, func(step Step) { d.mapped = append(d.mapped, step) })
}

// Judge weighs a draft that is done, on its own steps and those that have followed them. They
// hold the present atlas's fixes. If the draft is best, they get its fixes.
func (d *Draft) Judge(q Question, steps []Step) Finding {
	draft, dropped := d.atlas, d.dropped()
	for t := len(d.steps); t < len(steps); t++ {
		draft.lore.note(steps[t-1].Look, steps[t])
		if !dropped {
			d.take(steps[t])
		}
	}
	j, best := judge{&draft.lore, draft.Alike, len(draft.undoes), q.Discontent}, verdict{}
	draft.signs = q.Signs
	if q.Present != nil {
		q.Present.signs = q.Signs
		best = j.weigh(q.Present, steps)
	}
	if best.nats < q.keep() {
		best = verdict{}
	}
	if !dropped {
		drawn := slices.Concat(d.mapped, draft.recent)
		if next := j.weigh(draft, drawn); next.nats > max(best.nats+q.lead(draft.premise, best), margin) {
			best = next
			copy(steps, drawn)
		}
	}
	found := Finding{Atlas: best.atlas, Changed: best.atlas != q.Present || !maps.Equal(best.alike, j.alike)}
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
func (q Question) lead(premise Premise, best verdict) float64 {
	switch {
	case q.Partial:
		return max(margin, forgetful*best.nats)
	case premise == Misreading && !best.atlas.Misreads():
		// It would take a sign that she has seldom seen for another.
		return signMargin
	case premise != Landmarks || best.atlas == nil || best.atlas.premise == Landmarks:
		return margin
	case slices.Max(best.atlas.undoes) > 0:
		return max(margin, forgetful*best.nats)
	}
	// With no space to close her loops, landmarks are the safer guess.
	return -safer
}
