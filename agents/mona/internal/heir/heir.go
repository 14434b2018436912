// Package heir migrates a Mona of revision 1, whose network had another form, to the stored
// state of revision 2.
package heir

import (
	"cmp"
	"errors"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/induce"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/perceive"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/mona/internal/stored"
	"vivarium/agents/schema"
)

// mostTries is as many as the test of evidence looks at.
const mostTries = 64

// heir builds today's network from one of revision 1.
type heir struct {
	*model.Model
	perception *perceive.Perception
	inducer    *induce.Inducer
	// kept has the keys of her faculties, and sites those of each deed.
	kept  stored.State
	sites map[model.Deed]*stored.Site
	old   oldState
	// spots has each old receptor's place, and refs each old mediator's step.
	spots []perceive.Spot
	refs  []model.MediatorRef
	// out has the old mediators from each old receptor.
	out [][]model.MediatorRef
}

// Inherit reads her. A parameter that she had left at its default gets today's.
func Inherit(data []byte, defaults model.Params) (*stored.State, error) {
	var old oldState
	if err := schema.Decode(data, &old); err != nil {
		return nil, err
	}
	if !old.sound() {
		return nil, errors.New("its parts do not fit together")
	}
	h := heir{
		Model: model.New(old.Shape, model.LoadParams(old.Params)), perception: perceive.New(), inducer: induce.New(),
		sites: map[model.Deed]*stored.Site{}, old: old, spots: make([]perceive.Spot, len(old.Receptors)),
		refs: make([]model.MediatorRef, len(old.Mediators)), out: make([][]model.MediatorRef, len(old.Receptors)),
	}
	for i, d := range old.Mediators {
		if d.ID != 0 {
			h.out[d.Cause] = append(h.out[d.Cause], model.MediatorRef(i))
		}
	}
	h.inheritSettings(defaults)
	h.inheritSteps()
	h.inheritMeals()
	h.inheritBridges()
	h.inheritLessons()
	h.inheritClicks()
	h.inheritHistory()
	h.inheritPresent()
	if err := h.Check(); err != nil {
		return nil, err
	}
	h.EstimateChance()
	h.keepLastChoices()
	return h.state(), nil
}

// state joins her model to what her other parts inherit.
func (h *heir) state() *stored.State {
	const fullCredit = 2_000_000
	s := h.Store()
	h.perception.Store(h.Model, s)
	s.Network.Receptors, s.Network.Mediators = schema.Convert(h.Receptors, model.StoreReceptor), schema.Convert(h.Mediators, model.StoreMediator)
	s.History, s.Stream, s.Clicks = schema.Convert(h.History, h.StoreStep), h.old.Stream, h.kept.Clicks
	s.Priors.Trust, s.Priors.Retries = h.old.Temper.Hushed || h.old.settled(), h.kept.Priors.Retries
	s.Inquiry.Credit, s.Plan = fullCredit, stored.Plan{Credit: fullCredit, Choice: int32(h.old.Choice.Best.Motor)}
	for at, site := range h.Sites(s) {
		if own := h.sites[at]; own != nil {
			site.RetryIn, site.Surprised, site.Praise = own.RetryIn, own.Surprised, own.Praise
		}
	}
	return s
}

func (h *heir) keptAt(at model.Deed) *stored.Site {
	if h.sites[at] == nil {
		h.sites[at] = &stored.Site{}
	}
	return h.sites[at]
}

// sound reports whether every reference leads to something.
func (old *oldState) sound() bool {
	receptors := func(refs ...model.ReceptorRef) bool { return stored.Within(len(old.Receptors), refs...) }
	sensed := func(r model.ReceptorRef) bool {
		return receptors(r) && len(old.Receptors[r].Senses) == old.Shape.Senses
	}
	motor := func(motor int32) bool { return stored.Within(old.Shape.Responses, motor) }
	return len(old.Mediators) > 0 && receptors(old.Trial.Receptor, old.Trial.Stage) && stored.Ticks(old.Tick, old.LastID, old.Trial.Number) &&
		len(old.Motors) == len(old.Receptors)*old.Shape.Responses && len(old.History) <= model.LongestHistory/2 &&
		stored.Every(old.Receptors, func(r *oldReceptor) bool { return r.Plain == model.Nowhere || sensed(r.Plain) }) &&
		stored.Every(old.Needs, func(n *oldNeed) bool { return len(n.Worth) == len(old.Receptors) }) &&
		stored.Every(old.Mediators, func(d *oldMediator) bool { return receptors(d.Cause, d.Effect, d.Then) && motor(d.Motor) }) &&
		stored.Every(old.History, func(s *oldStep) bool { return receptors(s.From, s.To) && motor(s.Motor) }) &&
		stored.Every(old.Clicks.Praise, func(p *oldPraise) bool { return receptors(model.ReceptorRef(p.Deed.Receptor)) && motor(p.Deed.Motor) }) &&
		stored.Every(old.Bridges, func(b *oldBridge) bool {
			return stored.Within(len(old.Mediators), b.Effect) &&
				stored.Every(b.Causes[:], func(e *oldEvent) bool { return receptors(e.Receptor) && stored.Within(len(old.Mediators), e.Mediator) })
		})
}

func (h *heir) inheritSettings(defaults model.Params) {
	s, old := h.Model, &h.old
	s.Frozen, s.Tick, s.LastID = old.Frozen, old.Tick, old.LastID
	s.LoadLabels(old.Names, old.Culls)
	if s.Params.Attenuation == 0.0002 {
		s.Params.Attenuation = defaults.Attenuation
	}
	if s.Params.Forgetting == 0.05 {
		s.Params.Forgetting = defaults.Forgetting
	}
	if s.Params.Obedience == 0.25 {
		s.Params.Obedience = defaults.Obedience
	}
	s.Priors.Toll, s.Priors.Tolled, s.Now.Bouts = -old.Temper.Toll, old.Temper.Tolled, old.Trial.Number+len(old.History)
	// She knew by then whether a second try can differ from the first.
	if old.slippery() {
		h.kept.Priors.Retries = stored.Retries{Differed: 100, Expected: 100}
	} else if old.Temper.Varied {
		h.kept.Priors.Retries = stored.Retries{Expected: 10}
	}
}

// slippery reports whether her moves had often failed and then worked again.
func (old *oldState) slippery() bool { return old.Temper.Slippery || old.Temper.Luck >= 0.2 }

// settled reports whether she had stopped exploring. She put curiosity before any goal, so
// some wins in a row show that she had none left. Today's Mona doubts much more, and
// would throw trials away on what the older one had no reason to try.
func (old *oldState) settled() bool { return old.Temper.Successes >= 3 }

// plain is the old receptor that another is, or is a stage of.
func (h *heir) plain(r model.ReceptorRef) *oldReceptor {
	return &h.old.Receptors[h.old.Receptors[r].Plain]
}

func (h *heir) lookOf(r model.ReceptorRef) places.Look {
	return h.perception.Look(h.plain(r).Senses, h.plain(r).Goal)
}

// payoff is what a goal was worth, and to which need.
func (h *heir) payoff(r model.ReceptorRef) (worth float64, need int32) {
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
		if d.ID != 0 && h.old.Receptors[d.Cause].After != model.None && h.tellsApart(d) {
			alike[h.lookOf(d.Cause)] = true
		}
	}
	if len(alike) > 0 {
		h.perception.Atlas = places.New(h.Shape.Responses, alike)
	}
	// Revision 1 marked only where the trials began that no teacher led.
	for _, taken := range h.old.History {
		if taken.First {
			h.old.Receptors[taken.From].Opens = true
		}
	}
	var queue []model.ReceptorRef
	for i, r := range h.old.Receptors {
		if _, isAlike := alike[h.lookOf(model.ReceptorRef(i))]; i > 0 && r.Plain == model.ReceptorRef(i) && (!isAlike || r.Opens) {
			h.spots[i], queue = h.reachSpot(perceive.Spot{}, places.Placed, r.Plain), append(queue, r.Plain)
		}
	}
	for next := 0; next < len(queue); next++ {
		from := queue[next]
		for _, ref := range h.out[from] {
			d := &h.old.Mediators[ref]
			// Of a look-alike's own steps, only those that began a long mediator were made here.
			if h.Receptor(h.spots[from].Receptor).IsStage() && h.old.Receptors[from].After == model.None && d.Then == model.Nowhere && h.lookOf(d.Effect) != h.lookOf(from) && h.plain(d.Effect).Alike {
				continue
			}
			// A step that began no long mediator left her at the plain receptor.
			to, then := h.inheritStep(ref, h.spots[from]), cmp.Or(d.Then, d.Effect)
			if h.spots[then].Receptor == model.Nowhere && to.Receptor != model.Nowhere {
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
func (h *heir) lastMeant(r model.ReceptorRef) (latest oldMediator) {
	for _, ref := range h.out[r] {
		if d := h.old.Mediators[ref]; d.TaughtAt > max(latest.TaughtAt, h.old.Temper.LapsedAt) {
			latest = d
		}
	}
	return latest
}

// reachSpot is where a motor, or a trial's start, brings her to an old receptor.
func (h *heir) reachSpot(from perceive.Spot, motor int32, r model.ReceptorRef) perceive.Spot {
	old := h.plain(r)
	if old.Plain == model.Nowhere {
		return perceive.Spot{}
	}
	to := h.perception.Endow(h.Model, from, motor, old.Senses, old.Goal)
	at := h.Receptor(to.Receptor)
	if old.Ends {
		at.Ended = 1
	} else if old.GoesOn {
		at.WentOn = 1
	}
	return to
}

func (h *heir) inheritStep(ref model.MediatorRef, from perceive.Spot) perceive.Spot {
	old := &h.old.Mediators[ref]
	to, at := h.reachSpot(from, old.Motor, old.Effect), model.Deed{Receptor: from.Receptor, Motor: old.Motor}
	h.refs[ref] = h.Hypothesise(at, model.Event{Receptor: to.Receptor}, old.Pain > 0 || h.Priors.Toll < 0 && !h.plain(old.Effect).Goal)
	d, s := h.Mediator(h.refs[ref]), h.Site(at)
	if d.Won == 0 {
		d.ID, d.Born, d.FiredAt, d.FiredIn = old.ID, old.Born, old.FiredAt, h.Now.Bouts
	}
	d.Payoff, d.Need = h.payoff(old.Effect)
	if d.Hurts {
		d.Payoff = h.Priors.Toll - old.Pain
	}
	if h.plain(old.Effect).Wanted {
		d.Praise = 1
	}
	d.Won += old.Base.Won
	if old.Base.Broken && old.Base.Streak > 2 && !h.old.slippery() && h.Promises(h.refs[ref]) {
		d.Won, s.Former = 0, h.refs[ref]
		h.keptAt(at).RetryIn = int32(min(old.Base.RetryAt+len(h.old.History), 1<<30))
	}
	// She had long put its runs of losses down to luck. The fixed order in which she
	// tried things would now suggest contexts that are not there.
	if old.Base.Record > 1 && !old.Base.Broken {
		h.keptAt(at).Surprised = induce.WearySurprise
	}
	tried := h.old.Motors[int(old.Cause)*h.Shape.Responses+int(old.Motor)]
	s.Tries, s.TriedAt, h.Priors.Best = max(s.Tries, int32(min(d.Won, mostTries)), int32(model.FewTries)), min(tried.TriedAt, h.old.Trial.Start), max(h.Priors.Best, d.Payoff)
	return to
}

// inheritLessons keeps the latest lesson at each receptor, unless bridges decide there.
func (h *heir) inheritLessons() {
	for from, out := range h.out {
		at, latest := h.spots[from].Receptor, h.lastMeant(model.ReceptorRef(from))
		lessons := model.LessonsAt(at)
		bridged := slices.ContainsFunc(out, func(ref model.MediatorRef) bool {
			return h.Bridged(h.Site(model.Deed{Receptor: at, Motor: h.old.Mediators[ref].Motor}))
		})
		// Two old stages may be one of today's.
		if at == model.Nowhere || bridged || latest.TaughtAt <= h.Mediator(h.Site(lessons).First).FiredAt {
			continue
		}
		h.Empty(lessons)
		lesson := h.Mediator(h.Hypothesise(lessons, model.Choosing(latest.Motor), false))
		lesson.Won, lesson.FiredIn, lesson.FiredAt = 1, h.Now.Bouts, latest.TaughtAt
		h.Site(lessons).Tries = 1
	}
}

func (h *heir) inheritClicks() {
	c, old := &h.kept.Clicks, &h.old.Clicks
	for _, p := range old.Praise {
		if at := h.spots[p.Deed.Receptor].Receptor; at != model.Nowhere {
			heard := stored.Praise{Approval: p.Approval}
			copy(heard.Means[:], p.Means[:])
			copy(heard.Counts[:], p.Counts[:])
			c.Praise = append(c.Praise, heard)
			h.keptAt(model.Deed{Receptor: at, Motor: p.Deed.Motor}).Praise = int32(len(c.Praise))
		}
	}
	for lag := copy(c.Errors[:], old.Errors[:]); lag < len(c.Errors); lag++ {
		c.Errors[lag] = slices.Max(old.Errors[:])
	}
	copy(c.Credit[:], old.Credit[:])
	c.Count, c.Heard, c.Praises, c.Guesses = old.Count, old.Heard, old.Praises, float64(min(old.Heard, 1000))
}

// inheritHistory retraces her steps through the new network.
func (h *heir) inheritHistory() {
	s := h.Model
	arrive := func(r model.ReceptorRef, next model.Step) {
		old, before := h.plain(r), model.Step{}
		if next.Follows() {
			before = s.History[len(s.History)-1]
		}
		next.Senses, next.Look, next.Ends = old.Senses, h.lookOf(r), old.Ends
		next.Payoff, next.Need = h.payoff(r)
		if h.perception.Atlas != nil {
			recent := h.perception.Atlas.Add(perceive.Walked(&before, &next, true))
			next.Fix = recent[len(recent)-1].Fix
		}
		_, key := h.perception.Atlas.Name(next.Look, next.At)
		next.Receptor = h.ReceptorWith(key)
		next.Via = h.Find(model.Deed{Receptor: before.Receptor, Motor: before.Motor}, model.Event{Receptor: next.Receptor}, false)
		s.History = append(s.History, next)
	}
	at := model.Nowhere
	for _, taken := range h.old.History {
		if h.plain(taken.From).Plain == model.Nowhere || h.plain(taken.To).Plain == model.Nowhere {
			at = model.Nowhere
			continue
		}
		if taken.First || taken.From != at {
			arrive(taken.From, model.Step{First: taken.First, Moved: !taken.First})
		}
		last := &s.History[len(s.History)-1]
		last.Motor, last.Taught, at = taken.Motor, taken.Taught && !taken.Aside, taken.To
		arrive(taken.To, model.Step{})
	}
	if now := &h.old.Trial; !s.Frozen && h.plain(now.Receptor).Plain != model.Nowhere && (now.Steps == 0 || now.Receptor != at) {
		arrive(now.Receptor, model.Step{First: now.Steps == 0, Moved: now.Steps != 0})
	}
}

func (h *heir) inheritPresent() {
	now, old := &h.Now, &h.old.Trial
	here := h.spots[cmp.Or(old.Stage, old.Receptor)]
	if h.perception.Atlas != nil {
		h.perception.Atlas.Resume(here.Step)
	}
	now.Receptor, now.Payoff, now.Response, now.Taught, now.Need = here.Receptor, old.Payoff, old.Response, old.Taught, h.old.Choice.Need
	now.Trial, now.Bout, now.Over, now.Gap = old.Start, old.Bout, h.Tick == 0, h.Frozen
	if now.Over {
		now.Response = agents.Wait
	}
	// A lesson that is under way still counts as one when it reaches the goal.
	for _, taken := range h.old.History[max(len(h.old.History)-max(old.Steps, 0), 0):] {
		if taken.Taught {
			now.Led++
		}
	}
}
