// Package plan lets motive flow back from goals, by value iteration over the situations that
// she can reach. It knows no faculty by name: they have their say through an [Adviser].
package plan

import (
	"math"
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/stored"
)

// Planning is paid for from a credit that each tick adds to, so that no tick takes
// long and ten times the ticks cost ten times as much. A unit is about 2 ns.
const (
	mostCredit, wage = 2_000_000, 20_000
	// linkCost is what it costs to follow a mediator for the first time, and worthCost to
	// weigh a motor again.
	linkCost, worthCost = 24, 3
	// mostVariants is how many situations she imagines beyond one for each receptor. With no
	// credit she imagines nearby of those, and poorest in all.
	mostVariants, nearby, poorest = 500, 48, 300
	// roomAReward is how many more for each that a reward leads to: about a small maze's worth.
	roomAReward = 20
	// farthest is how many she considers at most, or her receptors if they are more, and
	// mostLinks how many ways between them.
	farthest, mostLinks = 12_000, 30_000
	// extensible is the most situations of a plan that is added to, and not made afresh.
	extensible = 1500
	// leastSweeps is how many rounds she takes whatever they cost.
	leastSweeps = 6
	// settled is the change in a motive, in steps of attenuation, that no longer matters.
	settled = 0.05
	// A plan is old after one drift for every situationsADrift, and cannot wait for the
	// next bout after two for each and spareDrift more.
	situationsADrift, spareDrift = 8, 8
	// fluke is the chance of a step below which what lies beyond it lures her less, and
	// freak the chance below which it does not at all.
	fluke, freak = 1.0 / 3, 0.05
	// rounding is the share by which arithmetic alone may move a motive.
	rounding = 1e-9
)

// Planner has the motive that has flowed back to the situations that she can reach.
type Planner struct {
	// Reaches keeps her from chasing what is new where only luck can take her. It is cleared
	// only for an experiment.
	Reaches bool

	situations situations
	motives    []float64
	// expanded counts the situations from which she has looked on.
	expanded int
	// version is the model's when the plan was made. A newer one is taken up when the next
	// bout begins, as is a plan that is fleeting, or that holds only until some bout.
	version  model.Version
	fleeting bool
	until    int
	bout     int
	credit   int

	flow, here flow
	// within has, for each situation of the flow, how surely she can come to it, from 0 to 1.
	within, buffer []float64
}

// New makes one that has no plan.
func New() *Planner { return &Planner{Reaches: true, credit: mostCredit} }

// Clone is a copy that shares nothing.
func (p *Planner) Clone() *Planner {
	c := &Planner{
		Reaches: p.Reaches, motives: slices.Clone(p.motives), expanded: p.expanded,
		version: p.version, fleeting: p.fleeting, until: p.until, bout: p.bout, credit: p.credit,
	}
	for _, at := range p.situations.list {
		c.situations.number(at)
	}
	return c
}

// Refresh drops a plan that the model's new meaning has made unreadable.
func (p *Planner) Refresh(m *model.Model) {
	if p.version.Meaning != m.Version.Meaning {
		p.version.Meaning = m.Version.Meaning
		p.discard()
	}
}

func (p *Planner) discard() {
	p.motives, p.expanded = p.motives[:0], 0
	p.situations.reset()
}

// Motives appends each motor's motive where she is. She follows her plan while it leads on
// to something better, and otherwise, if she is about to act, lets motive flow afresh.
func (p *Planner) Motives(o *Outlook, adviser Adviser, acts bool, motives []float64) []float64 {
	here := Situation{o.Now.Receptor, o.Now.Holding}
	p.Refresh(o.Model)
	p.credit = min(p.credit+wage, mostCredit)
	if o.Now.Over {
		return append(motives[:0], make([]float64, o.Shape.Responses)...)
	}
	due := p.bout != o.Now.Bouts && p.isOld(o.Model) || p.drift(o.Model) >= 2*len(p.situations.list)+spareDrift
	motives, sound := p.weigh(&p.here, o, adviser, here, motives)
	if !acts {
		return motives
	}
	// She need not look further than a motor that offers all that she hopes for.
	sated := o.Curious() && slices.Max(motives) == o.Hope
	if (!sound || due && p.credit > 0) && !sated {
		p.flowBack(o, adviser, here)
		motives, _ = p.weigh(&p.here, o, adviser, here, motives)
	}
	// What she finds to be worth less is so in her plan too, or an old one could send her round in circles.
	if i := int(p.situations.find(here)); i >= 0 {
		p.motives[i] = min(p.motives[i], slices.Max(motives))
	}
	p.bout = o.Now.Bouts
	return motives
}

func (p *Planner) drift(m *model.Model) int { return m.Version.Drift - p.version.Drift }

func (p *Planner) outdated(m *model.Model) bool {
	return p.fleeting || p.version.Structure != m.Version.Structure
}

func (p *Planner) isOld(m *model.Model) bool {
	return p.outdated(m) || p.until <= m.Now.Bouts || situationsADrift*p.drift(m) >= len(p.situations.list)
}

// weigh gives each motor's motive in a situation, by the enablements as they now
// are. It reports whether the best of them bears out the plan: it is as good as
// was planned, or still leads on to something better.
func (p *Planner) weigh(f *flow, o *Outlook, adviser Adviser, at Situation, motives []float64) (_ []float64, sound bool) {
	index := int(p.situations.find(at))
	known := index >= 0 && index < p.expanded
	f.reset()
	f.expand(o, adviser, at, func(way *Outcome) int32 {
		next := p.situations.find(way.To)
		known = known && next >= 0
		return next
	})
	motives = slices.Grow(motives[:0], o.Shape.Responses)[:o.Shape.Responses]
	best := f.weigh(0, p.motives, o, motives)
	if !known {
		return motives, false
	}
	planned, motor := p.motives[index], slices.Index(motives, best)
	if best >= planned-float64(rounding*math.Abs(planned)) {
		return motives, true
	}
	onward := f.worths[motor].Gain > 0 || slices.ContainsFunc(f.to[f.ends[motor]:f.ends[motor+1]], func(to int32) bool { return p.motives[to] > planned })
	// With no credit for a better plan, a way to a goal that is half as good will do.
	onward = onward || p.credit <= 0 && planned <= o.Scale+o.Relief && math.Abs(planned) > Faint*o.Scale
	return motives, onward && best >= planned-float64(math.Abs(planned)/2)
}

// flowBack lets motive flow from goals and doubts to the situations that she can
// reach from one. It starts from nothing, so that no loop can feed on old motive. If
// her plan is up to date and only lacks that situation, it is added to instead.
func (p *Planner) flowBack(o *Outlook, adviser Adviser, from Situation) {
	f, allowance := &p.flow, mostCredit/4
	if p.credit <= 0 {
		allowance = wage / 2
	}
	whole := p.expanded == len(p.situations.list) && p.expanded < extensible
	if !whole || p.isOld(o.Model) || p.situations.find(from) >= 0 {
		p.discard()
		p.version.Drift, p.until = o.Version.Drift, math.MaxInt32
	}
	kept := p.expanded
	p.reach(o, adviser, from)
	p.motives = append(p.motives, make([]float64, len(p.situations.list)-kept)...)
	p.buffer = slices.Grow(p.buffer[:0], o.Shape.Responses)[:o.Shape.Responses]
	cost := len(f.to) + worthCost*len(f.worths)
	for round, moving := 0, true; moving && (round < leastSweeps || round*cost < allowance); round++ {
		moving = f.sweep(round, p.motives[kept:p.expanded], p.motives, o, p.buffer, settled*o.Params.Attenuation)
		p.credit -= cost
	}
}

// reach adds to her plan the situations that she can come to, nearest first. It stops some
// way past the first that offers all that she hopes for.
func (p *Planner) reach(o *Outlook, adviser Adviser, from Situation) {
	f, kept, motors := &p.flow, p.expanded, o.Shape.Responses
	limit, links := max(farthest, len(o.Receptors)), max(mostLinks, len(o.Mediators))
	room := mostVariants
	if p.credit <= 0 {
		limit, room = poorest, nearby
	}
	room += p.situations.variants()
	f.reset()
	p.within = p.within[:0]
	within := 1.0
	number := func(way *Outcome) int32 {
		// Each context can double her plan. When that is full, a like situation stands for a new one.
		if p.situations.variants() >= room {
			if like := p.situations.nearest(way.To); like >= 0 && way.Via != model.None {
				return like
			}
		}
		index, fresh := p.situations.number(way.To)
		if fresh {
			p.within = append(p.within, 0)
		}
		// To confuse a reward that is spent with one that is not would cost her, so each buys more room.
		if fresh && way.Gain > 0 && p.credit > 0 {
			room += roomAReward
		}
		if i := int(index) - kept; i >= 0 {
			p.within[i] = max(p.within[i], min(within, (way.Share-freak)/fluke))
		}
		return index
	}
	number(&Outcome{To: from, Share: 1})
	for ; p.expanded < min(len(p.situations.list), kept+limit) && len(f.to) < links; p.expanded++ {
		i := p.expanded - kept
		if p.Reaches {
			within = p.within[i]
		}
		f.expand(o, adviser, p.situations.list[p.expanded], number)
		for motor := range motors {
			offered := &f.worths[i*motors+motor]
			offered.Lure *= within
			if offered.Lure >= o.Hope && o.Curious() && offered.Heed == 1 {
				limit = min(limit, 2*(i+nearby))
			}
		}
	}
	p.version.Structure, p.fleeting, p.until = o.Version.Structure, p.credit <= 0 || f.fleeting, min(p.until, f.until)
	p.credit -= linkCost * max(len(f.worths), len(f.to))
}

// Store writes her plan.
func (p *Planner) Store(m *model.Model, into *stored.State) {
	into.Plan = stored.Plan{
		Motives: p.motives, Expanded: p.expanded, Outdated: p.outdated(m), Drift: p.drift(m),
		Until: p.until, Bout: p.bout, Credit: p.credit,
	}
	for _, at := range p.situations.list {
		into.Plan.Situations = append(into.Plan.Situations, stored.Situation{Receptor: int32(at.Receptor), Holding: uint32(at.Holding)})
	}
}

// Load reads what Store wrote, and reports whether it is sound.
func (p *Planner) Load(m *model.Model, from *stored.State) bool {
	const largest = 1e100
	s := &from.Plan
	p.motives, p.expanded, p.fleeting, p.until, p.bout, p.credit = s.Motives, s.Expanded, s.Outdated, s.Until, s.Bout, s.Credit
	p.version = m.Version
	p.version.Drift -= s.Drift
	for _, at := range s.Situations {
		p.situations.number(Situation{model.ReceptorRef(at.Receptor), model.Holding(at.Holding)})
	}
	return len(p.motives) == len(p.situations.list) && stored.Within(len(p.motives)+1, p.expanded) &&
		stored.Every(p.motives, func(motive *float64) bool { return math.Abs(*motive) < largest }) &&
		stored.Every(p.situations.list, func(at *Situation) bool { return m.IsReceptor(at.Receptor) })
}
