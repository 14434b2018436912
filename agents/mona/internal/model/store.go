package model

import (
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/mona/internal/stored"
	"vivarium/agents/schema"
)

// Store writes her model, with a site for each deed that other parts then add to. It leaves
// out the long lists that StoreReceptor, StoreMediator and StoreStep give a piece at a time.
func (m *Model) Store() *stored.State {
	p, now := &m.Params, &m.Now
	return &stored.State{
		Shape: m.Shape, Frozen: m.Frozen, Tick: m.Tick,
		Params: stored.Params{
			MaxMediators: p.MaxMediators, MaxLevel: p.MaxLevel, History: p.History,
			Attenuation: p.Attenuation, Forgetting: p.Forgetting, Curiosity: p.Curiosity, Obedience: p.Obedience,
			NoHabits: !p.Habits,
		},
		Network: stored.Network{
			Sites:         schema.Convert(m.sites, storeSite),
			FreeReceptors: convertRefs[int32](m.freeReceptors), FreeMediators: convertRefs[int32](m.freeMediators),
			LastID: m.LastID, Hand: m.hand,
			Names: schema.Convert(m.Names, func(n InnateName) stored.InnateName { return stored.InnateName(n) }),
			Culls: schema.Convert(m.Culls, func(c anatomy.Cull) stored.Cull { return stored.Cull(c) }),
		},
		Contexts: schema.Convert(m.Contexts, func(c Context) stored.Context {
			return stored.Context{Condition: storeCondition(c.Condition), FiredAt: c.FiredAt}
		}),
		Now: stored.Present{
			Receptor: int32(now.Receptor), Via: int32(now.Via), Holding: uint32(now.Holding), Payoff: now.Payoff,
			Response: now.Response, Taught: now.Taught, Need: now.Need, Trial: now.Trial, Over: now.Over,
			Bout: now.Bout, Bouts: now.Bouts, Led: now.Led, Gap: now.Gap,
		},
		Priors: stored.Priors{
			Best: m.Priors.Best, Toll: m.Priors.Toll, Tolled: m.Priors.Tolled,
			Chancy: m.Priors.Chancy, EstimateAt: m.Priors.EstimateAt, Explained: m.Priors.Explained,
		},
		Inquiry: stored.Agenda{Pause: now.Pause},
	}
}

// Load reads a model, or says what in it could make her fail later. Its history has no looks yet.
func Load(from *stored.State) (*Model, error) {
	n, now, priors := &from.Network, &from.Now, &from.Priors
	m := &Model{
		Shape: from.Shape, Params: LoadParams(from.Params), Frozen: from.Frozen, Tick: from.Tick,
		Receptors: schema.Convert(n.Receptors, loadReceptor), Mediators: schema.Convert(n.Mediators, loadMediator),
		sites: schema.Convert(n.Sites, loadSite), History: schema.Convert(from.History, loadStep),
		freeReceptors: convertRefs[ReceptorRef](n.FreeReceptors), freeMediators: convertRefs[MediatorRef](n.FreeMediators),
		LastID: n.LastID, hand: n.Hand,
		Contexts: schema.Convert(from.Contexts, func(c stored.Context) Context {
			return Context{Condition: loadCondition(c.Condition), FiredAt: c.FiredAt}
		}),
		Now: Present{
			Receptor: ReceptorRef(now.Receptor), Via: MediatorRef(now.Via), Holding: Holding(now.Holding), Payoff: now.Payoff,
			Response: now.Response, Taught: now.Taught, Need: now.Need, Trial: now.Trial, Over: now.Over,
			Bout: now.Bout, Bouts: now.Bouts, Led: now.Led, Gap: now.Gap, Pause: from.Inquiry.Pause,
		},
		Priors: Priors{priors.Best, priors.Toll, priors.Tolled, priors.Chancy, priors.EstimateAt, priors.Explained},
	}
	m.LoadLabels(n.Names, n.Culls)
	for i := range m.History {
		if h := &m.History[i]; h.Senses == nil && m.IsReceptor(h.Receptor) {
			h.Senses = m.Receptor(h.Receptor).Senses
		}
	}
	if err := m.Check(); err != nil {
		return nil, err
	}
	m.index()
	return m, nil
}

// LoadParams reads her parameters.
func LoadParams(p stored.Params) Params {
	return Params{p.MaxMediators, p.MaxLevel, p.History, p.Attenuation, p.Forgetting, p.Curiosity, p.Obedience, !p.NoHabits}
}

// LoadLabels reads what she keeps only for a panel to show.
func (m *Model) LoadLabels(names []stored.InnateName, culls []stored.Cull) {
	m.Names = schema.Convert(names, func(n stored.InnateName) InnateName { return InnateName(n) })
	m.Culls = schema.Convert(culls, func(c stored.Cull) anatomy.Cull { return anatomy.Cull(c) })
}

// index derives all that is not stored.
func (m *Model) index() {
	m.receptorAt = make(map[uint64]ReceptorRef, len(m.Receptors))
	for i := range m.Receptors {
		if m.Receptors[i].ID != 0 {
			m.receptorAt[m.Receptors[i].Key] = ReceptorRef(i)
		}
	}
	for i := range m.Mediators {
		if m.Mediators[i].ID != 0 {
			m.derive(MediatorRef(i))
			m.tally(&m.Mediators[i], 1)
		}
	}
}

func convertRefs[To, From ~int32](refs []From) []To {
	return schema.Convert(refs, func(ref From) To { return To(ref) })
}

// StoreDeed gives a deed's stored form.
func StoreDeed(at Deed) stored.Deed {
	return stored.Deed{Receptor: int32(at.Receptor), Motor: at.Motor}
}

// LoadDeed undoes StoreDeed.
func LoadDeed(at stored.Deed) Deed { return Deed{ReceptorRef(at.Receptor), at.Motor} }

// Sites yields each deed, with its site in a stored state that fits the model.
func (m *Model) Sites(in *stored.State) func(yield func(Deed, *stored.Site) bool) {
	return func(yield func(Deed, *stored.Site) bool) {
		stride := m.Shape.Responses + 1
		for i := range in.Network.Sites {
			if !yield(Deed{ReceptorRef(i / stride), int32(i%stride) - 1}, &in.Network.Sites[i]) {
				return
			}
		}
	}
}

// StoreReceptor gives a receptor's stored form.
func StoreReceptor(r Receptor) stored.Receptor {
	return stored.Receptor{ID: r.ID, Senses: r.Senses, Goal: r.Goal, Look: r.Look, Key: r.Key, WentOn: r.WentOn, Ended: r.Ended, Entry: int32(r.Entry)}
}

func loadReceptor(r stored.Receptor) Receptor {
	return Receptor{ID: r.ID, Senses: r.Senses, Goal: r.Goal, Look: r.Look, Key: r.Key, WentOn: r.WentOn, Ended: r.Ended, Entry: MediatorRef(r.Entry)}
}

// StoreMediator gives a mediator's stored form.
func StoreMediator(d Mediator) stored.Mediator {
	return stored.Mediator{
		ID: d.ID, Born: d.Born, Cause: storeCondition(d.Cause), Motor: d.Motor,
		Effect: stored.Event{Receptor: int32(d.Effect.Receptor), Motor: d.Effect.Motor, Mediator: int32(d.Effect.Mediator)},
		Won:    d.Won, FiredIn: d.FiredIn, FiredAt: d.FiredAt, Next: int32(d.Next),
		Payoff: d.Payoff, Need: d.Need, Hurts: d.Hurts, Praise: d.Praise,
	}
}

func loadMediator(d stored.Mediator) Mediator {
	return Mediator{
		ID: d.ID, Born: d.Born, Cause: loadCondition(d.Cause), Motor: d.Motor,
		Effect: Event{ReceptorRef(d.Effect.Receptor), d.Effect.Motor, MediatorRef(d.Effect.Mediator)},
		Won:    d.Won, FiredIn: d.FiredIn, FiredAt: d.FiredAt, Next: MediatorRef(d.Next),
		Payoff: d.Payoff, Need: d.Need, Hurts: d.Hurts, Praise: d.Praise,
	}
}

func storeCondition(c Condition) stored.Condition {
	return stored.Condition{Receptor: int32(c.Receptor), Mediator: int32(c.Mediator), Manner: uint8(c.Manner), Until: int32(c.Until)}
}

func loadCondition(c stored.Condition) Condition {
	return Condition{ReceptorRef(c.Receptor), MediatorRef(c.Mediator), Manner(c.Manner), ReceptorRef(c.Until)}
}

func storeSite(s Site) stored.Site {
	return stored.Site{
		First: int32(s.First), Tries: s.Tries, TriedAt: s.TriedAt, Former: int32(s.Former),
		Run: stored.Run{Effect: int32(s.Run.Effect), Needs: uint32(s.Run.Needs), Length: s.Run.Length},
	}
}

func loadSite(s stored.Site) Site {
	return Site{
		First: MediatorRef(s.First), Tries: s.Tries, TriedAt: s.TriedAt, Former: MediatorRef(s.Former),
		Run: Run{ReceptorRef(s.Run.Effect), Holding(s.Run.Needs), s.Run.Length},
	}
}

// StoreStep gives a step's stored form.
func (m *Model) StoreStep(h Step) stored.Step {
	if slices.Equal(h.Senses, m.Receptor(h.Receptor).Senses) {
		h.Senses = nil
	}
	return stored.Step{
		Senses: h.Senses, At: h.At, Seemed: h.Seemed, Payoff: h.Payoff, Need: h.Need, First: h.First, Moved: h.Moved,
		Echo: h.Echo, Ends: h.Ends, Motor: h.Motor, Taught: h.Taught, Receptor: int32(h.Receptor), Via: int32(h.Via),
	}
}

func loadStep(h stored.Step) Step {
	return Step{
		Senses: h.Senses, Fix: places.Fix{At: h.At, Seemed: h.Seemed}, Payoff: h.Payoff, Need: h.Need, First: h.First, Moved: h.Moved,
		Echo: h.Echo, Ends: h.Ends, Motor: h.Motor, Taught: h.Taught, Receptor: ReceptorRef(h.Receptor), Via: MediatorRef(h.Via),
	}
}
