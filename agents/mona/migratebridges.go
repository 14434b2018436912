package mona

import (
	"cmp"
	"math"
	"slices"

	"vivarium/agents/mona/places"
)

// inheritBridges stacks a bridge for each cause of an old one. The effect keeps,
// for when they have not fired, the wagers that it lost or that a teacher refused.
func (h *heir) inheritBridges() {
	causes := func(b oldBridge) int { return slices.Index(append(b.Causes[:], oldEvent{}), oldEvent{}) }
	// Bridges that only told of an eaten goal have been made already.
	h.old.Bridges = slices.DeleteFunc(h.old.Bridges, func(b oldBridge) bool {
		return h.refs[b.Effect] == none || h.mediator(h.site(h.deedOf(h.mediator(h.refs[b.Effect]))).First).level > 0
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
		h.site(h.deedOf(h.mediator(h.refs[b.Effect]))).Former = none
	}
	for _, b := range h.old.Bridges {
		ref := h.refs[b.Effect]
		for _, e := range b.Causes[:causes(b)] {
			cause, firedAt := condition{Receptor: h.spots[e.Receptor].receptor}, h.old.Receptors[e.Receptor].FiredAt
			if e.Mediator != none {
				cause, firedAt = condition{Mediator: h.refs[e.Mediator]}, h.old.Mediators[e.Mediator].FiredAt
			}
			if ref == none || cause == (condition{}) {
				ref = none
			} else if ref = h.bridgeOn(ref, cause); ref != none {
				h.hold(cause, firedAt)
			}
		}
		if d := h.mediator(ref); d.level > 0 {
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
		return bridged > 0.5 && alone < 0.1 && baseLost > enoughTries
	}
	return math.Abs(bridged-alone) > 0.1
}

// apportion gives a mediator the enablement of an old record. The wagers that it
// lost go to what else its deed has done in that context, if anything has.
func (h *heir) apportion(ref mediatorRef, record oldWagers) {
	won, lost := record.split()
	among := h.wagering(h.site(h.deedOf(h.mediator(ref))), h.mediator(ref).needs)
	others := among.wagers - h.mediator(ref).Won
	if others < 1e-6 {
		h.endow(ref, won, lost)
		return
	}
	for _, rival := range h.each(among) {
		rival.Won = lost * rival.Won / others
	}
	h.mediator(ref).Won = won
}

// split is the wagers won and lost that give an old enablement.
func (w oldWagers) split() (won, lost float64) {
	if w.Refused || w.Broken || w.Won == 0 {
		return 0, max(w.Won+w.Missed+w.Failed, 1)
	}
	return w.Won, w.Missed + w.Failed
}

// eaten reports whether revision 1 had a rule that a goal is gone once she has had it.
func (h *heir) eaten(r receptorRef) bool {
	old := h.plain(r)
	return h.old.Temper.GoalsGo && old.Goal && !old.Renews && old.GoesOn
}

// inheritMeals makes a bridge of that rule: from a goal, to the same step without it.
func (h *heir) inheritMeals() {
	for i, d := range h.old.Mediators {
		if meal := *h.mediator(h.refs[i]); meal.ID != 0 && h.eaten(d.Effect) {
			at, goal := h.deedOf(&meal), meal.Effect.Receptor
			bare := h.hypothesise(at, event{Receptor: h.receptorFor(spot{}, places.Placed, h.receptor(goal).Senses, false).receptor}, false)
			if gone := h.bridgeOn(bare, condition{Receptor: goal}); gone != none {
				h.endow(gone, max(h.mediator(bare).Won, 1), 0)
				h.mediator(bare).Won, h.mediator(h.refs[i]).Won, h.site(at).Former = 0, max(meal.Won, 1), none
				h.hold(condition{Receptor: goal}, h.plain(d.Effect).FiredAt)
			}
		}
	}
}

// hold makes a context hold if its cause has fired in the present trial.
func (h *heir) hold(cause condition, firedAt int) {
	if firedAt >= max(h.old.Trial.Start, 1) {
		h.s.Now.Holding, h.s.Contexts[h.contextOf(cause)].FiredAt = h.s.Now.Holding|h.bitOf(cause), firedAt
	}
}

// keepLastChoices makes lessons of her choices between goals where bridges decided.
// Revision 1 let bridges overlap, so they alone may not give the same choice again.
func (h *heir) keepLastChoices() {
	var sites []deed
	for t := 1; t < len(h.s.History); t++ {
		before, next := &h.s.History[t-1], &h.s.History[t]
		bridged := h.mediator(h.site(deed{before.Receptor, before.Motor}).First).level > 0
		if !bridged || !next.follows() || !next.Ends || next.Payoff <= 0 {
			continue
		}
		at := deed{before.Receptor, teacher}
		h.hypothesise(at, event{Motor: before.Motor + 1}, false)
		before.Taught = true
		h.site(at).Tries++
		if !slices.Contains(sites, at) {
			sites = append(sites, at)
		}
	}
	history := h.s.History
	h.s.History = firstVisits(history)
	for _, at := range sites {
		h.explain(at)
		if h.mediator(h.site(at).First).level == 0 {
			h.unlink(at, func(mediatorRef) bool { return true })
		}
	}
	h.s.History = history
	if len(sites) > 0 {
		h.recall()
	}
}

// firstVisits is a history in which nothing fires on a return to a receptor. She often
// went back because of what she had already chosen, so that is no reason for the choice.
func firstVisits(history []step) []step {
	history = slices.Clone(history)
	seen := map[receptorRef]bool{}
	for t := range history {
		visit := &history[t]
		if visit.First {
			clear(seen)
		}
		if seen[visit.Receptor] && !visit.Taught {
			visit.Receptor, visit.Via = nowhere, none
		}
		seen[visit.Receptor] = true
	}
	return history
}
