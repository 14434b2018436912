package heir

import (
	"cmp"
	"math"
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/perceive"
	"vivarium/agents/mona/internal/places"
)

// inheritBridges stacks a bridge for each cause of an old one. The effect keeps,
// for when they have not fired, the wagers that it lost or that a teacher refused.
func (h *heir) inheritBridges() {
	causes := func(b oldBridge) int { return slices.Index(append(b.Causes[:], oldEvent{}), oldEvent{}) }
	// Bridges that only told of an eaten goal have been made already.
	h.old.Bridges = slices.DeleteFunc(h.old.Bridges, func(b oldBridge) bool {
		return h.refs[b.Effect] == model.None || h.Bridged(h.Site(h.DeedOf(h.Mediator(h.refs[b.Effect]))))
	})
	all := slices.Clone(h.old.Bridges)
	h.old.Bridges = slices.DeleteFunc(h.old.Bridges, func(b oldBridge) bool {
		return !slices.ContainsFunc(all, func(other oldBridge) bool { return other.Effect == b.Effect && h.matters(other) })
	})
	// Of those with as many causes, the newest ruled.
	slices.Reverse(h.old.Bridges)
	slices.SortStableFunc(h.old.Bridges, func(a, b oldBridge) int { return cmp.Compare(causes(a), causes(b)) })
	for _, b := range h.old.Bridges {
		h.apportion(h.refs[b.Effect], h.old.Mediators[b.Effect].Base)
		h.Site(h.DeedOf(h.Mediator(h.refs[b.Effect]))).Former = model.None
	}
	for _, b := range h.old.Bridges {
		ref := h.refs[b.Effect]
		for _, e := range b.Causes[:causes(b)] {
			cause, firedAt := model.Condition{Receptor: h.spots[e.Receptor].Receptor}, h.old.Receptors[e.Receptor].FiredAt
			if e.Mediator != model.None {
				cause, firedAt = model.Condition{Mediator: h.refs[e.Mediator]}, h.old.Mediators[e.Mediator].FiredAt
			}
			if ref == model.None || cause == (model.Condition{}) {
				ref = model.None
			} else if ref = h.BridgeOn(ref, cause); ref != model.None {
				h.hold(cause, firedAt)
			}
		}
		if d := h.Mediator(ref); d.Level > 0 {
			d.ID, d.Born = b.ID, b.Born
			h.apportion(ref, b.Wagers)
		}
	}
}

// matters reports whether an old bridge changed the enablement of its effect. Where
// moves slip, one on a step that often works anyway is only superstition.
func (h *heir) matters(b oldBridge) bool {
	won, lost := b.Wagers.split()
	baseWon, baseLost := h.old.Mediators[b.Effect].Base.split()
	bridged, alone := won/(won+lost), baseWon/(baseWon+baseLost)
	if h.old.slippery() {
		return bridged > 0.5 && alone < 0.1 && baseLost > model.FewTries
	}
	return math.Abs(bridged-alone) > 0.1
}

// apportion gives a mediator the enablement of an old record. The wagers that it
// lost go to what else its deed has done in that context, if anything has.
func (h *heir) apportion(ref model.MediatorRef, record oldWagers) {
	won, lost := record.split()
	among := h.Wagering(h.Site(h.DeedOf(h.Mediator(ref))), h.Mediator(ref).Needs)
	others := among.Wagers - h.Mediator(ref).Won
	if others < 1e-6 {
		h.Endow(ref, won, lost)
		return
	}
	for _, rival := range h.Each(among) {
		rival.Won = lost * rival.Won / others
	}
	h.Mediator(ref).Won = won
}

// split is the wagers won and lost that give an old enablement.
func (w oldWagers) split() (won, lost float64) {
	if w.Refused || w.Broken || w.Won == 0 {
		return 0, max(w.Won+w.Missed+w.Failed, 1)
	}
	return w.Won, w.Missed + w.Failed
}

// eaten reports whether revision 1 had a rule that a goal is gone once she has had it.
func (h *heir) eaten(r model.ReceptorRef) bool {
	old := h.plain(r)
	return h.old.Temper.GoalsGo && old.Goal && !old.Renews && old.GoesOn
}

// inheritMeals makes a bridge of that rule: from a goal, to the same step without it.
func (h *heir) inheritMeals() {
	for i, d := range h.old.Mediators {
		if meal := *h.Mediator(h.refs[i]); meal.ID != 0 && h.eaten(d.Effect) {
			at, goal := h.DeedOf(&meal), meal.Effect.Receptor
			bare := h.Hypothesise(at, model.Event{Receptor: h.perception.Endow(h.Model, perceive.Spot{}, places.Placed, h.Receptor(goal).Senses, false).Receptor}, false)
			if gone := h.BridgeOn(bare, model.Condition{Receptor: goal}); gone != model.None {
				h.Endow(gone, max(h.Mediator(bare).Won, 1), 0)
				h.Mediator(bare).Won, h.Mediator(h.refs[i]).Won, h.Site(at).Former = 0, max(meal.Won, 1), model.None
				h.hold(model.Condition{Receptor: goal}, h.plain(d.Effect).FiredAt)
			}
		}
	}
}

// hold makes a context hold if its cause has fired in the present trial.
func (h *heir) hold(cause model.Condition, firedAt int) {
	if firedAt >= max(h.old.Trial.Start, 1) {
		h.Now.Holding, h.Contexts[h.ContextOf(cause)].FiredAt = h.Now.Holding|h.BitOf(cause), firedAt
	}
}

// keepLastChoices makes lessons of her choices between goals where bridges decided.
// Revision 1 let bridges overlap, so they alone may not give the same choice again.
func (h *heir) keepLastChoices() {
	var sites []model.Deed
	for t := 1; t < len(h.History); t++ {
		before, next := &h.History[t-1], &h.History[t]
		bridged := h.Bridged(h.Site(model.Deed{Receptor: before.Receptor, Motor: before.Motor}))
		if !bridged || !next.Follows() || !next.Ends || next.Payoff <= 0 {
			continue
		}
		at := model.LessonsAt(before.Receptor)
		h.Hypothesise(at, model.Choosing(before.Motor), false)
		before.Taught = true
		h.Site(at).Tries++
		if !slices.Contains(sites, at) {
			sites = append(sites, at)
		}
	}
	history := h.History
	h.History = firstVisits(history)
	for _, at := range sites {
		h.inducer.Explain(h.Model, nil, at)
		if !h.Bridged(h.Site(at)) {
			h.Empty(at)
		}
	}
	h.History = history
	if len(sites) > 0 {
		h.Recall()
	}
}

// firstVisits is a history in which nothing fires on a return to a receptor. She often
// went back because of what she had already chosen, so that is no reason for the choice.
func firstVisits(history []model.Step) []model.Step {
	history = slices.Clone(history)
	seen := map[model.ReceptorRef]bool{}
	for t := range history {
		visit := &history[t]
		if visit.First {
			clear(seen)
		}
		if seen[visit.Receptor] && !visit.Taught {
			visit.Receptor, visit.Via = model.Nowhere, model.None
		}
		seen[visit.Receptor] = true
	}
	return history
}
