package plan

import (
	"math"
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/numbering"
)

// Reader reads a plan with buffers of its own, and changes nothing. All that it gives comes
// from the prospects and the motives by which she chooses.
type Reader struct {
	Outlook Outlook
	planner *Planner
	adviser Adviser
	flow    flow
	// nearest has the first situation of her plan at each receptor.
	nearest map[model.ReceptorRef]Situation
}

// Read begins to.
func (p *Planner) Read(o Outlook, adviser Adviser) *Reader {
	return &Reader{Outlook: o, planner: p, adviser: adviser}
}

// Here is her present situation.
func (r *Reader) Here() Situation { return Situation{r.Outlook.Now.Receptor, r.Outlook.Now.Holding} }

// Motives has each motor's in a situation.
func (r *Reader) Motives(at Situation) []float64 {
	motives, _ := r.planner.weigh(&r.flow, &r.Outlook, r.adviser, at, nil)
	return motives
}

// Planned is the motive that has flowed back to a situation.
func (r *Reader) Planned(at Situation) float64 {
	if i := r.planner.situations.find(at); i >= 0 {
		return r.planner.motives[i]
	}
	return 0
}

// Relative gives a motive as a share of the best goal's, without the tolls that reaching it saves.
func (r *Reader) Relative(motive float64) float64 {
	return max(motive, 0) / (r.Outlook.Scale + r.Outlook.Relief)
}

// At is the situation in which she expects to come to a receptor.
func (r *Reader) At(receptor model.ReceptorRef) Situation {
	here := r.Here()
	if now := (Situation{receptor, here.Holding}); now == here || r.planner.situations.find(now) >= 0 || len(r.Outlook.Contexts) == 0 {
		return now
	}
	if r.nearest == nil {
		r.nearest = map[model.ReceptorRef]Situation{}
		for _, s := range slices.Backward(r.planner.situations.list) {
			r.nearest[s.Receptor] = s
		}
	}
	return Situation{receptor, r.nearest[receptor].Holding}
}

// Leg is one step, as she imagines it from a situation.
type Leg struct {
	From Situation
	Outcome
	// Motive is what reaches its motor through it.
	Motive float64
}

// Leg imagines a step.
func (r *Reader) Leg(from Situation, step model.MediatorRef) Leg {
	r.flow.prospect.Consider(&r.Outlook, r.adviser, from, r.Outlook.Mediator(step).Motor)
	return r.legOf(from, step)
}

// legOf sums the outcomes of the latest prospect that go by a step.
func (r *Reader) legOf(from Situation, step model.MediatorRef) Leg {
	p, leg := &r.flow.prospect, Leg{From: from, Outcome: Outcome{Via: step}}
	for _, way := range p.Outcomes {
		if way.Via == step {
			leg.Chance, leg.Gain, leg.To = leg.Chance+way.Chance, way.Gain, way.To
			leg.Motive += float64((float64(way.Chance*way.Gain) + float64(way.Share*r.Planned(way.To))) * p.Heed)
		}
	}
	return leg
}

// Route follows motive upstream from a motor, as far as its source or a limit of steps. It
// also says what lures her there, if that is no goal.
func (r *Reader) Route(motor int32, limit int) (route []Leg, lure Term) {
	m, at, p := r.Outlook.Model, r.Here(), &r.flow.prospect
	for passed := map[Situation]bool{}; at.Receptor != model.Nowhere && len(route) < limit && !passed[at]; {
		passed[at] = true
		if len(route) > 0 {
			motives := r.Motives(at)
			motor = int32(slices.Index(motives, slices.Max(motives)))
		}
		p.Consider(&r.Outlook, r.adviser, at, motor)
		var best Leg
		for _, way := range p.Outcomes {
			if leg := r.legOf(at, way.Via); leg.Motive > best.Motive && m.Mediator(way.Via).Effect.Receptor != at.Receptor {
				best = leg
			}
		}
		if best.Via == model.None || p.Term != NoTerm && p.Lure*p.Heed > best.Motive {
			return route, p.Term
		}
		route, at = append(route, best), best.To
		if d := m.Mediator(best.Via); d.Payoff > 0 || d.Praise > 0 {
			break
		}
	}
	return route, NoTerm
}

// Glow is the motive of her goals alone, as it would flow with no curiosity to outshine it.
// The zero value is ready for [Reader.Glow].
type Glow struct {
	flow       flow
	situations situations
	receptors  numbering.Table
	motives    []float64
}

// Where rewards never end, motive settles slowly, but its order soon does. A glow takes
// leastGlowSweeps, and then more until it has weighed mostGlowWork motors or mostGlowSweeps.
const leastGlowSweeps, mostGlowSweeps, mostGlowWork, glowTolerance = 4, 400, 120_000, 1e-6

// Glow lets motive flow over up to a limit of situations, those that she can reach soonest
// first, and returns them. Shown says which other receptors to start from. The reader has
// no hope afterwards.
func (r *Reader) Glow(g *Glow, limit int, shown func(model.ReceptorRef) bool) []Situation {
	o := &r.Outlook
	o.Hope = 0
	expanded := g.reach(r, limit, shown)
	g.motives = append(g.motives[:0], make([]float64, len(g.situations.list))...)
	for i := expanded; i < len(g.motives) && o.Priors.Best > 0; i++ {
		// Past the edge her own plan serves, unless curiosity has raised it.
		if planned := r.Planned(g.situations.list[i]); r.Relative(planned) <= 1 {
			g.motives[i] = planned
		}
	}
	buffer := make([]float64, o.Shape.Responses)
	for round, moving := 0, true; moving && round < mostGlowSweeps && (round < leastGlowSweeps || round*len(g.flow.worths) < mostGlowWork); round++ {
		moving = g.flow.sweep(round, g.motives[:expanded], g.motives, o, buffer, glowTolerance)
	}
	return g.situations.list[:expanded]
}

// Best is the motor with the most motive in the situation of an index, and that motive.
func (g *Glow) Best(r *Reader, index int, buffer []float64) (motor int, motive float64) {
	motive = g.flow.weigh(index, g.motives, &r.Outlook, buffer)
	return slices.Index(buffer, motive), math.Max(motive, 0)
}

// reach lists the situations that she can come to, and then those that she cannot.
// It returns how many it has looked on from.
func (g *Glow) reach(r *Reader, limit int, shown func(model.ReceptorRef) bool) (expanded int) {
	g.flow.reset()
	g.situations.reset()
	g.receptors.Reset()
	number := func(way *Outcome) int32 {
		g.receptors.Number(uint64(way.To.Receptor))
		index, _ := g.situations.number(way.To)
		return index
	}
	spread := func(from Situation) {
		number(&Outcome{To: from})
		for ; expanded < min(len(g.situations.list), limit); expanded++ {
			g.flow.expand(&r.Outlook, r.adviser, g.situations.list[expanded], number)
		}
	}
	here := r.Here()
	if here.Receptor != model.Nowhere {
		spread(here)
	}
	if r.Outlook.Now.Over {
		here.Holding = 0
	}
	for at := model.ReceptorRef(1); int(at) < len(r.Outlook.Receptors) && expanded < limit; at++ {
		if shown(at) && g.receptors.Find(uint64(at)) < 0 {
			spread(Situation{at, here.Holding})
		}
	}
	return expanded
}
