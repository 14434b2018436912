package mona

import (
	"cmp"
	"errors"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/places"
	"vivarium/agents/schema"
)

// heir builds today's network from one of revision 1.
type heir struct {
	*Mona
	old oldState
	// spots has each old receptor's place, and refs each old mediator's step.
	spots []spot
	refs  []mediatorRef
	// out has the old mediators from each old receptor.
	out [][]mediatorRef
}

func loadRevision1(data []byte) (*Mona, error) {
	var old oldState
	if err := schema.Decode(data, &old); err != nil {
		return nil, err
	}
	if !old.sound() {
		return nil, errors.New("its parts do not fit together")
	}
	h := heir{
		Mona: New(old.Shape, 0), old: old, spots: make([]spot, len(old.Receptors)),
		refs: make([]mediatorRef, len(old.Mediators)), out: make([][]mediatorRef, len(old.Receptors)),
	}
	for i, d := range old.Mediators {
		if d.ID != 0 {
			h.out[d.Cause] = append(h.out[d.Cause], mediatorRef(i))
		}
	}
	h.inheritSettings()
	h.inheritSteps()
	h.inheritMeals()
	h.inheritBridges()
	h.inheritLessons()
	h.inheritClicks()
	h.inheritHistory()
	h.inheritPresent()
	if err := h.check(); err != nil {
		return nil, err
	}
	h.estimateChance()
	h.keepLastChoices()
	h.s.Priors.Trust = h.s.Priors.Trust || h.old.settled()
	h.s.Inquiry.Credit = mostCredit
	return h.Mona, nil
}

// sound reports whether every reference leads to something.
func (old *oldState) sound() bool {
	receptors := func(refs ...receptorRef) bool { return allWithin(len(old.Receptors), refs...) }
	sensed := func(r receptorRef) bool { return receptors(r) && len(old.Receptors[r].Senses) == old.Shape.Senses }
	motor := func(motor int32) bool { return within(motor, old.Shape.Responses) }
	return len(old.Mediators) > 0 && receptors(old.Trial.Receptor, old.Trial.Stage) && ticks(old.Tick, old.LastID, old.Trial.Number) &&
		len(old.Motors) == len(old.Receptors)*old.Shape.Responses && len(old.History) <= longestHistory/2 &&
		every(old.Receptors, func(r *oldReceptor) bool { return r.Plain == nowhere || sensed(r.Plain) }) &&
		every(old.Needs, func(n *oldNeed) bool { return len(n.Worth) == len(old.Receptors) }) &&
		every(old.Mediators, func(d *oldMediator) bool { return receptors(d.Cause, d.Effect, d.Then) && motor(d.Motor) }) &&
		every(old.History, func(s *oldStep) bool { return receptors(s.From, s.To) && motor(s.Motor) }) &&
		every(old.Clicks.Praise, func(p *oldPraise) bool { return receptors(p.Deed.Receptor) && motor(p.Deed.Motor) }) &&
		every(old.Bridges, func(b *oldBridge) bool {
			return within(b.Effect, len(old.Mediators)) &&
				every(b.Causes[:], func(e *oldEvent) bool { return receptors(e.Receptor) && within(e.Mediator, len(old.Mediators)) })
		})
}

func (h *heir) inheritSettings() {
	s, old := &h.s, &h.old
	s.Params, s.Stream, s.Frozen, s.Tick, s.Network.LastID = loadParams(old.Params), old.Stream, old.Frozen, old.Tick, old.LastID
	s.Network.Names, s.Network.Culls = schema.Convert(old.Names, loadInnateName), schema.Convert(old.Culls, loadCull)
	// A parameter that was left at its default has today's.
	if s.Params.Attenuation == 0.0002 {
		s.Params.Attenuation = defaults.Attenuation
	}
	if s.Params.Forgetting == 0.05 {
		s.Params.Forgetting = defaults.Forgetting
	}
	if s.Params.Obedience == 0.25 {
		s.Params.Obedience = defaults.Obedience
	}
	s.Priors.Toll, s.Priors.Tolled, s.Priors.Trust, s.Now.Bouts = -old.Temper.Toll, old.Temper.Tolled, old.Temper.Hushed, old.Trial.Number+len(old.History)
	// She knew by then whether a second try can differ from the first.
	if old.slippery() {
		s.Priors.Retries = retries{Differed: 100, Expected: 100}
	} else if old.Temper.Varied {
		s.Priors.Retries = retries{Expected: 10}
	}
}

// slippery reports whether her moves had often failed and then worked again.
func (old *oldState) slippery() bool { return old.Temper.Slippery || old.Temper.Luck >= 0.2 }

// settled reports whether she had stopped exploring. She put curiosity before any goal, so
// some wins in a row show that she had none left. Today's Mona doubts much more, and
// would throw trials away on what the older one had no reason to try.
func (old *oldState) settled() bool { return old.Temper.Successes >= 3 }

// plain is the old receptor that another is, or is a stage of.
func (h *heir) plain(r receptorRef) *oldReceptor { return &h.old.Receptors[h.old.Receptors[r].Plain] }

func (h *heir) lookOf(r receptorRef) places.Look { return h.look(h.plain(r).Senses, h.plain(r).Goal) }

// payoff is what a goal was worth, and to which need.
func (h *heir) payoff(r receptorRef) (worth float64, need int32) {
	for i, n := range h.old.Needs {
		if n.Worth[r] > worth {
			worth, need = n.Worth[r], int32(i)
		}
	}
	return worth, need
}

// inheritSteps makes a stage of each old one, and copies every step with its wins.
func (h *heir) inheritSteps() {
	alike := map[places.Look]bool{}
	for _, d := range h.old.Mediators {
		if d.ID != 0 && h.old.Receptors[d.Cause].After != none && h.tellsApart(d) {
			alike[h.lookOf(d.Cause)] = true
		}
	}
	if len(alike) > 0 {
		h.s.Atlas = places.New(h.s.Shape.Responses, alike)
	}
	// Revision 1 marked only where the trials began that no teacher led.
	for _, taken := range h.old.History {
		if taken.First {
			h.old.Receptors[taken.From].Opens = true
		}
	}
	var queue []receptorRef
	for i, r := range h.old.Receptors {
		if _, isAlike := alike[h.lookOf(receptorRef(i))]; i > 0 && r.Plain == receptorRef(i) && (!isAlike || r.Opens) {
			h.spots[i], queue = h.reachSpot(spot{}, places.Placed, r.Plain), append(queue, r.Plain)
		}
	}
	for next := 0; next < len(queue); next++ {
		from := queue[next]
		for _, ref := range h.out[from] {
			d := &h.old.Mediators[ref]
			// Of a look-alike's own steps, only those that began a long mediator were made here.
			if h.receptor(h.spots[from].receptor).isStage() && h.old.Receptors[from].After == none && d.Then == nowhere && h.lookOf(d.Effect) != h.lookOf(from) && h.plain(d.Effect).Alike {
				continue
			}
			// A step that began no long mediator left her at the plain receptor.
			to, then := h.inheritStep(ref, h.spots[from]), cmp.Or(d.Then, d.Effect)
			if h.spots[then].receptor == nowhere && to.receptor != nowhere {
				h.spots[then], queue = to, append(queue, then)
			}
		}
	}
}

// tellsApart reports whether the step of an old stage was more than a record of slips.
// Revision 1 could afford those, as a stage fell back on its plain receptor.
func (h *heir) tellsApart(staged oldMediator) bool {
	if staged.TaughtAt == 0 {
		return staged.Base.Won > 1 && !h.old.slippery()
	}
	plain := h.old.Receptors[staged.Cause].Plain
	return staged.Effect == plain || staged.Motor != h.lastMeant(plain).Motor
}

// lastMeant is the old mediator that a teacher last meant at a receptor, if any.
func (h *heir) lastMeant(r receptorRef) (latest oldMediator) {
	for _, ref := range h.out[r] {
		if d := h.old.Mediators[ref]; d.TaughtAt > max(latest.TaughtAt, h.old.Temper.LapsedAt) {
			latest = d
		}
	}
	return latest
}

// reachSpot is where a motor, or a trial's start, brings her to an old receptor.
func (h *heir) reachSpot(from spot, motor int32, r receptorRef) spot {
	old := h.plain(r)
	if old.Plain == nowhere {
		return spot{}
	}
	to := h.receptorFor(from, motor, old.Senses, old.Goal)
	if at := h.receptor(to.receptor); old.Ends {
		at.Ended = 1
	} else if old.GoesOn {
		at.WentOn = 1
	}
	return to
}

func (h *heir) inheritStep(ref mediatorRef, from spot) spot {
	old := &h.old.Mediators[ref]
	to, at := h.reachSpot(from, old.Motor, old.Effect), deed{from.receptor, old.Motor}
	h.refs[ref] = h.hypothesise(at, event{Receptor: to.receptor}, old.Pain > 0 || h.s.Priors.Toll < 0 && !h.plain(old.Effect).Goal)
	d, s := h.mediator(h.refs[ref]), h.site(at)
	if d.Won == 0 {
		d.ID, d.Born, d.FiredAt, d.FiredIn = old.ID, old.Born, old.FiredAt, h.s.Now.Bouts
	}
	if d.Payoff, d.Need = h.payoff(old.Effect); d.Hurts {
		d.Payoff = h.s.Priors.Toll - old.Pain
	}
	if h.plain(old.Effect).Wanted {
		d.Praise = 1
	}
	if d.Won += old.Base.Won; old.Base.Broken && old.Base.Streak > 2 && !h.old.slippery() && h.promises(h.refs[ref]) {
		d.Won, s.Former = 0, h.refs[ref]
		s.RetryIn = int32(min(old.Base.RetryAt+len(h.old.History), 1<<30))
	}
	// She had long put its runs of losses down to luck. The fixed order in which she
	// tried things would now suggest contexts that are not there.
	if old.Base.Record > 1 && !old.Base.Broken {
		s.Surprised = wearySurprise
	}
	tried := h.old.Motors[int(old.Cause)*h.s.Shape.Responses+int(old.Motor)]
	s.Tries, s.TriedAt, h.s.Priors.Best = max(s.Tries, int32(min(d.Won, window)), int32(enoughTries)), min(tried.TriedAt, h.old.Trial.Start), max(h.s.Priors.Best, d.Payoff)
	return to
}

// inheritLessons keeps the latest lesson at each receptor, unless bridges decide there.
func (h *heir) inheritLessons() {
	for from, out := range h.out {
		at, latest := h.spots[from].receptor, h.lastMeant(receptorRef(from))
		lessons := deed{at, teacher}
		bridged := slices.ContainsFunc(out, func(ref mediatorRef) bool {
			return h.mediator(h.site(deed{at, h.old.Mediators[ref].Motor}).First).level > 0
		})
		// Two old stages may be one of today's.
		if at == nowhere || bridged || latest.TaughtAt <= h.mediator(h.site(lessons).First).FiredAt {
			continue
		}
		h.unlink(lessons, func(mediatorRef) bool { return true })
		lesson := h.mediator(h.hypothesise(lessons, event{Motor: latest.Motor + 1}, false))
		lesson.Won, lesson.FiredIn, lesson.FiredAt = 1, h.s.Now.Bouts, latest.TaughtAt
		h.site(lessons).Tries = 1
	}
}

func (h *heir) inheritClicks() {
	c, old := &h.s.Clicks, &h.old.Clicks
	for _, p := range old.Praise {
		if at := h.spots[p.Deed.Receptor].receptor; at != nowhere {
			heard := praise{Approval: p.Approval}
			copy(heard.Means[:], p.Means[:])
			copy(heard.Counts[:], p.Counts[:])
			c.Praise = append(c.Praise, heard)
			h.site(deed{at, p.Deed.Motor}).Praise = int32(len(c.Praise))
		}
	}
	for lag := copy(c.Errors[:], old.Errors[:]); lag < lags; lag++ {
		c.Errors[lag] = slices.Max(old.Errors[:])
	}
	copy(c.Credit[:], old.Credit[:])
	c.Count, c.Heard, c.Praises, c.Guesses = old.Count, old.Heard, old.Praises, float64(min(old.Heard, 1000))
}

// inheritHistory retraces her steps through the new network.
func (h *heir) inheritHistory() {
	s := &h.s
	arrive := func(r receptorRef, next step) {
		old, before := h.plain(r), step{}
		if next.follows() {
			before = s.History[len(s.History)-1]
		}
		next.Senses, next.Look, next.Ends = old.Senses, h.lookOf(r), old.Ends
		if next.Payoff, next.Need = h.payoff(r); s.Atlas != nil {
			unmapped := h.walked(&before, &next)
			unmapped.Frozen = true
			recent := s.Atlas.Add(unmapped)
			next.Fix = recent[len(recent)-1].Fix
		}
		_, key := s.Atlas.Name(next.Look, next.At)
		next.Receptor = h.receptorAt[key]
		next.Via = h.find(deed{before.Receptor, before.Motor}, event{Receptor: next.Receptor}, false)
		s.History = append(s.History, next)
	}
	at := nowhere
	for _, taken := range h.old.History {
		if h.plain(taken.From).Plain == nowhere || h.plain(taken.To).Plain == nowhere {
			at = nowhere
			continue
		}
		if taken.First || taken.From != at {
			arrive(taken.From, step{First: taken.First, Moved: !taken.First})
		}
		last := &s.History[len(s.History)-1]
		last.Motor, last.Taught, at = taken.Motor, taken.Taught && !taken.Aside, taken.To
		arrive(taken.To, step{})
	}
	if now := &h.old.Trial; !s.Frozen && h.plain(now.Receptor).Plain != nowhere && (now.Steps == 0 || now.Receptor != at) {
		arrive(now.Receptor, step{First: now.Steps == 0, Moved: now.Steps != 0})
	}
}

func (h *heir) inheritPresent() {
	now, old := &h.s.Now, &h.old.Trial
	here := h.spots[cmp.Or(old.Stage, old.Receptor)]
	if h.s.Atlas != nil {
		h.s.Atlas.Resume(here.step)
	}
	now.Receptor, now.Payoff, now.Response, now.Taught, now.Need = here.receptor, old.Payoff, old.Response, old.Taught, h.old.Choice.Need
	now.Trial, now.Bout, now.Over, now.Gap = old.Start, old.Bout, h.s.Tick == 0, h.s.Frozen
	if h.s.Plan.Choice = int32(h.old.Choice.Best.Motor); now.Over {
		now.Response = agents.Wait
	}
	// A lesson that is under way still counts as one when it reaches the goal.
	for _, taken := range h.old.History[max(len(h.old.History)-max(old.Steps, 0), 0):] {
		if taken.Taught {
			now.Led++
		}
	}
}
