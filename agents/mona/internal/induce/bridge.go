package induce

import (
	"math/bits"
	"slices"

	"vivarium/agents/mona/internal/model"
)

// build replaces a deed's bridges and wagers with those of an account.
func (q *examiner) build(at model.Deed, a *account) {
	m := q.model
	b := builder{Model: m, examiner: q, kept: m.InUse()}
	for _, d := range m.From(m.Site(at).First) {
		if d.Level > 0 {
			b.old = append(b.old, *d)
		}
	}
	m.Unbridge(at)
	var bases []model.MediatorRef
	for ref, d := range m.From(m.Site(at).First) {
		bases, d.Won = append(bases, ref), 0
	}
	b.raise(a, bases)
	m.Relist(at, b.order)
	if m.InUse() != b.kept || b.adopted {
		m.Recall()
	}
}

// builder makes the mediators of an account.
type builder struct {
	*model.Model
	examiner *examiner
	// old is the bridges that the deed had. One that is made again keeps its id.
	old     []model.Mediator
	kept    model.Holding
	order   []model.MediatorRef
	adopted bool
}

// raise builds the bridges of an account on some rivals, and lists them all.
func (b *builder) raise(a *account, rivals []model.MediatorRef) {
	q, own := b.examiner, tries(0)
	for ; a.on != nil; a = a.off {
		known := b.ContextOf(a.cause)
		if !b.Adopt(a.cause, b.kept) {
			own |= a.on.tries
			continue
		}
		b.adopted = b.adopted || known < 0 || b.kept>>known&1 == 0
		var above []model.MediatorRef
		for _, ref := range rivals {
			if base := b.Mediator(ref).Base; q.won(base)&a.on.tries != 0 {
				born := model.Mediator{Cause: a.cause, Effect: model.Event{Mediator: ref}}
				level := b.Mediator(ref).Level + 1
				if i := slices.IndexFunc(b.old, func(d model.Mediator) bool { return d.Cause == a.cause && d.Base == base && d.Level == level }); i >= 0 {
					born.ID, born.Born, b.old[i].Base = b.old[i].ID, b.old[i].Born, model.None
				}
				above = append(above, b.AddMediator(born))
			}
		}
		b.raise(a.on, above)
	}
	for _, ref := range rivals {
		d := b.Mediator(ref)
		won := q.won(d.Base) & (own | a.tries)
		d.Won = float64(won.count())
		if won != 0 {
			since := q.at[bits.Len64(uint64(won))-1] + 1
			d.FiredIn, d.FiredAt = max(b.Now.Bouts-model.CountBouts(b.History[since:]), 0), b.TickOf(since)
		}
	}
	b.order = append(b.order, rivals...)
}
