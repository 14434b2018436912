package mona

import (
	"math"
	"slices"
)

// Thinking is paid for from a credit that each tick adds to, so that no tick takes
// long and ten times the ticks cost ten times as much. A unit is about 2 ns.
const (
	mostCredit = 2_000_000
	// linkCost is what it costs to follow a mediator for the first time.
	linkCost = 24
	// nearby is how many situations she considers when she has no credit.
	nearby = 48
	// farthest is how many she considers at most, or her receptors if they are more.
	farthest = 12_000
	// planWage is the credit that each tick adds.
	planWage = 20_000
	// patience is how often, on average, she makes a response when she perseveres.
	patience = 4
	// settled is the change in a motive, in steps of attenuation, that no longer matters.
	settled = 0.05
	// fluke is the chance of a step below which what lies beyond it lures her less, and
	// freak the chance below which it does not at all.
	fluke, freak = 1.0 / 3, 0.05
)

// situation is a receptor, with the contexts that hold there.
type situation struct {
	Receptor receptorRef
	Holding  holding
}

func (s situation) key() uint64 { return uint64(s.Receptor)<<32 | uint64(s.Holding) }

// plan is the motive that has flowed back to the situations that she can reach.
type plan struct {
	Situations []situation
	Motives    []float64
	// Expanded counts those from which she has looked on.
	Expanded int
	// Outdated says that the network has changed since, and Drift counts smaller
	// changes to its enablements. Either is taken up when the next bout begins,
	// as is whatever falls due in the bout Until.
	Outdated bool
	Drift    int
	Until    int
	Bout     int
	Credit   int
	// Choice is the motor that she last proposed.
	Choice int32

	index table
}

func (p *plan) discard() {
	p.Situations, p.Motives, p.Expanded = p.Situations[:0], p.Motives[:0], 0
	p.index.reset()
}

// flow is the network as motive flows through it: for each situation in turn,
// each motor's prospect and the links from it.
type flow struct {
	prospects []prospect
	// ends has the end of each prospect's links, in to and shares.
	ends   []int32
	to     []int32
	shares []float64
	links  []link
	// within has, for each situation, how surely she can come to it, from 0 to 1.
	within []float64
}

func (f *flow) reset() {
	f.prospects, f.ends, f.to, f.shares, f.within = f.prospects[:0], append(f.ends[:0], 0), f.to[:0], f.shares[:0], f.within[:0]
}

// expand adds a situation's motors to a flow. The situations that they lead to
// are numbered by a function, which may give -1 for one that is not in the plan.
func (m *Mona) expand(f *flow, at situation, o *outlook, number func(link) int32) {
	first, varies := len(f.prospects), false
	for motor := range int32(m.s.Shape.Responses) {
		var offered prospect
		offered, f.links = m.consider(at, motor, o, f.links[:0])
		stays := 0.0
		for _, l := range f.links {
			if l.to == at {
				stays += l.share
			}
		}
		// A deed that may leave her where she is can be tried until it does not.
		for _, l := range f.links {
			if l.to == at {
				continue
			}
			if to := number(l); to >= 0 {
				f.to, f.shares = append(f.to, to), append(f.shares, l.share/(1-stays))
			}
		}
		offered.gain /= 1 - stays
		f.prospects, f.ends, varies = append(f.prospects, offered), append(f.ends, int32(len(f.to))), varies || offered.varies
	}
	for i := first; i < len(f.prospects) && !varies; i++ {
		f.prospects[i].luck = 0
	}
}

// weigh puts the motive of each motor of the situation with an index into a
// slice, given the motives of all situations, and returns the greatest.
func (f *flow) weigh(index int, planned []float64, o *outlook, into []float64) (best float64) {
	first, lucky := index*len(into), math.Inf(-1)
	for motor := range into {
		k, flowing := first+motor, 0.0
		for l := f.ends[k]; l < f.ends[k+1]; l++ {
			motive := planned[f.to[l]]
			if flowing += float64(f.shares[l] * motive); motive*o.reach > lucky {
				lucky = motive * o.reach
			}
		}
		if into[motor] = flowing; f.prospects[k].top > max(lucky, 0) {
			lucky = f.prospects[k].top
		}
	}
	for motor, flowing := range into {
		if into[motor] = f.prospects[first+motor].motive(flowing, lucky, o.best); motor == 0 || into[motor] > best {
			best = into[motor]
		}
	}
	return best
}

// choose fires the motor with the most motive. She follows her plan while it
// leads on to something better, and otherwise lets motive flow afresh.
func (m *Mona) choose() int {
	p, now, o := &m.s.Plan, &m.s.Now, m.outlook()
	here := situation{now.Receptor, now.Holding}
	p.Credit = min(p.Credit+planWage, mostCredit)
	acts := here.Receptor != nowhere && !now.Over && m.receptor(here.Receptor).goesOn() > 0
	due := p.Bout != now.Bouts && m.planIsOld() || p.Drift >= 2*len(p.Situations)+8
	motives, sound := m.weigh(here, &o, m.scratch.motives, &m.scratch.here)
	if m.scratch.motives = motives; acts && (!sound || due && p.Credit > 0) && !o.sates(motives) {
		m.flowBack(here, &o)
		motives, _ = m.weigh(here, &o, motives, &m.scratch.here)
	}
	if acts && slices.Max(motives) <= faint*o.scale && m.site(deed{here.Receptor, teacher}).First != none {
		now.Stranded = true
	}
	if acts {
		p.Bout = now.Bouts
	}
	if acts && m.perseveres(motives, &o) && m.s.Stream.IntN(patience) > 0 {
		p.Choice = m.mediator(now.Via).Motor
		return int(p.Choice)
	}
	best, ties := math.Inf(-1), 0
	for motor, motive := range motives {
		if motive = m.praised(deed{here.Receptor, int32(motor)}, motive); motive > best {
			best, ties = motive, 0
		}
		if motive == best {
			if ties++; ties == 1 || m.s.Stream.IntN(ties) == 0 {
				p.Choice = int32(motor)
			}
		}
	}
	return int(p.Choice)
}

func (m *Mona) planIsOld() bool {
	p := &m.s.Plan
	return p.Outdated || p.Until <= m.s.Now.Bouts || 8*p.Drift >= len(p.Situations)
}

// sates reports whether a motor here offers all that she hopes for, so that
// she need not look further.
func (o *outlook) sates(motives []float64) bool {
	return o.hope > faint*o.scale && slices.Max(motives) == o.hope
}

// weigh gives each motor's motive in a situation, by the enablements as they now
// are. It reports whether the best of them bears out the plan: it is as good as
// was planned, or still leads on to something better.
func (m *Mona) weigh(at situation, o *outlook, motives []float64, f *flow) (_ []float64, sound bool) {
	p := &m.s.Plan
	index := int(p.index.find(at.key()))
	known := index >= 0 && index < p.Expanded
	f.reset()
	m.expand(f, at, o, func(l link) int32 {
		next := p.index.find(l.to.key())
		known = known && next >= 0
		return next
	})
	motives = slices.Grow(motives[:0], m.s.Shape.Responses)[:m.s.Shape.Responses]
	best := f.weigh(0, p.Motives, o, motives)
	if !known {
		return motives, false
	}
	planned, motor := p.Motives[index], slices.Index(motives, best)
	onward := f.prospects[motor].gain > 0 || slices.ContainsFunc(f.to[f.ends[motor]:f.ends[motor+1]], func(to int32) bool { return p.Motives[to] > planned })
	// With no credit for a better plan, a way to a goal that is half as good will do.
	onward = onward || p.Credit <= 0 && planned <= o.scale+o.relief && math.Abs(planned) > faint*o.scale
	return motives, best >= planned-float64(1e-9*math.Abs(planned)) || onward && best >= planned-math.Abs(planned)/2
}

// flowBack lets motive flow from goals and doubts to the situations that she can
// reach from one. It starts from nothing, so that no loop can feed on old motive. If
// her plan is up to date and only lacks that situation, it is added to instead.
func (m *Mona) flowBack(from situation, o *outlook) {
	p, f, allowance := &m.s.Plan, &m.scratch.flow, mostCredit/2
	if p.Credit <= 0 {
		allowance = planWage / 2
	}
	if whole := p.Expanded == len(p.Situations) && p.Expanded < farthest/8; !whole || m.planIsOld() || p.index.find(from.key()) >= 0 {
		p.discard()
		p.Drift, p.Until = 0, math.MaxInt32
	}
	kept := p.Expanded
	m.reach(from, o)
	p.Motives = append(p.Motives, make([]float64, len(p.Situations)-kept)...)
	fresh, motives, sweepCost := p.Motives[kept:p.Expanded], m.scratch.motives[:m.s.Shape.Responses], len(f.to)+3*len(f.prospects)
	// Sweeps run outward and inward in turn, as motive must flow both ways.
	for sweep, moving := 0, true; moving && (sweep < 6 || sweep*sweepCost < allowance); sweep++ {
		moving = false
		for i := range fresh {
			if sweep%2 == 0 {
				i = len(fresh) - 1 - i
			}
			best := f.weigh(i, p.Motives, o, motives)
			moving = moving || math.Abs(best-fresh[i]) > settled*m.s.Params.Attenuation*math.Abs(best)
			fresh[i] = best
		}
		p.Credit -= sweepCost
	}
}

// reach adds to her plan the situations that she can come to, nearest first. It stops some
// way past the first that offers all that she hopes for.
func (m *Mona) reach(from situation, o *outlook) {
	p, f := &m.s.Plan, &m.scratch.flow
	limit, links := max(farthest, len(m.s.Network.Receptors)), max(5*farthest/2, len(m.s.Network.Mediators))
	if p.Credit <= 0 {
		limit = nearby
	}
	p.Outdated = p.Credit <= 0
	f.reset()
	kept, within := p.Expanded, 1.0
	number := func(l link) int32 {
		index, fresh := p.index.number(l.to.key())
		if fresh {
			p.Situations, f.within = append(p.Situations, l.to), append(f.within, 0)
		}
		if i := int(index) - kept; i >= 0 {
			f.within[i] = max(f.within[i], min(within, (l.share-freak)/fluke))
		}
		return index
	}
	for number(link{to: from, share: 1}); p.Expanded < min(len(p.Situations), kept+limit) && len(f.to) < links; p.Expanded++ {
		at := p.Situations[p.Expanded]
		if m.follows(Reach) {
			within = f.within[p.Expanded-kept]
		}
		m.expand(f, at, o, number)
		for motor := range m.s.Shape.Responses {
			offered := &f.prospects[(p.Expanded-kept)*m.s.Shape.Responses+motor]
			if offered.lure *= within; offered.lure >= o.hope && o.hope > faint*o.scale && offered.heed == 1 {
				limit = min(limit, 2*(p.Expanded-kept)+2*nearby)
			}
			m.noteExpiry(m.site(deed{at.Receptor, int32(motor)}))
		}
	}
	p.Credit -= linkCost * max(len(f.prospects), len(f.to))
}

// noteExpiry makes the plan last no longer than what it assumes of a site.
func (m *Mona) noteExpiry(s *site) {
	p := &m.s.Plan
	if (s.Run.Lasts || m.mediator(s.First).Next != none && s.Run.Effect == m.deedOf(m.mediator(s.First)).Receptor) && s.TriedAt > m.s.Now.Trial {
		p.Outdated = true
	}
	if s.Former != none && int(s.RetryIn) > m.s.Now.Bouts {
		p.Until = min(p.Until, int(s.RetryIn))
	}
}
