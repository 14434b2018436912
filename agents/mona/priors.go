package mona

import "slices"

const (
	// mostLetdowns are nine trials lost in ten.
	mostLetdowns = 18
	// mostlyLuck is the share of chancy deeds at which any failure may be bad luck.
	mostlyLuck = 0.75
	// endless is the ticks after which a trial's rewards are a way of life.
	endless = 200
)

// priors is what she has learned of her world as a whole, and assumes of a deed
// until it shows otherwise.
type priors struct {
	// Best is the largest reward. Toll is the least that a step costs, if Tolled.
	Best   float64
	Toll   float64
	Tolled bool
	// Plenty is what the best reward on every tick would be worth, in a trial that goes
	// on and on. Something new may be worth as much. It fades while no reward comes.
	Plenty float64
	// Chancy is the share of deeds whose results vary: of those that never end a
	// trial, and of those that do. It is next estimated at the tick EstimateAt.
	Chancy     [2]float64
	EstimateAt int
	// Explained is the share of those whose results vary that a context explains.
	Explained float64
	Retries   retries
	// Letdowns is a fading count of the untaught trials that have ended with neither
	// reward nor praise.
	Letdowns float64
	// Trust says that a teacher has led her to a goal, by a way that is still open.
	Trust bool
}

// lost reports whether she knows no goal, or hardly ever reaches one in a world
// where luck is too rare to be the reason.
func (p *priors) lost() bool {
	return p.Best == 0 || p.Letdowns >= mostLetdowns && p.Chancy[0] < mostlyLuck
}

// learnWorth notes what a step's payoff, and the one before it, say of her world.
func (m *Mona) learnWorth(payoff float64) {
	p, now := &m.s.Priors, &m.s.Now
	if toll := min(now.Payoff, 0); now.Via != none && now.Payoff <= 0 && (!p.Tolled || toll > p.Toll) {
		p.Toll, p.Tolled = toll, true
		m.s.Plan.discard()
	}
	if payoff > p.Best {
		p.Best, m.s.Plan.Outdated = payoff, true
	}
	switch {
	case m.s.Tick-now.Trial <= endless || !m.follows(Appetite):
		p.Plenty = 0
	case now.Payoff > 0:
		p.Plenty = p.Best / m.s.Params.Attenuation
		m.s.Plan.Drift++
	default:
		p.Plenty = float64(p.Plenty * (1 - m.s.Params.Attenuation))
	}
}

// noteLetdown counts a trial that has just ended, if it brought her nothing.
func (m *Mona) noteLetdown() {
	p, now := &m.s.Priors, &m.s.Now
	if p.Letdowns = float64(0.95 * p.Letdowns); now.Payoff <= 0 && now.Led == 0 && m.mediator(now.Via).Praise == 0 && m.follows(Frustration) {
		m.s.Inquiry.Conflict = m.s.Inquiry.Conflict || p.lost()
		p.Letdowns, m.s.Plan.Outdated = p.Letdowns+1, true
	}
}

// chancy is the probability that a deed's result varies. One that has had the
// same result n times would have done so by chance one time in n.
func (m *Mona) chancy(among rivals, ends bool) float64 {
	if among.kinds > 1 {
		return 1
	}
	prior := m.s.Priors.Chancy[0]
	if ends {
		prior = m.s.Priors.Chancy[1]
	}
	return prior / (prior + float64((1-prior)*max(among.wagers, 1)))
}

// estimateChance learns how chancy her world is, from the deeds that she has
// tried twice. It looks at a sample of them if they are many.
func (m *Mona) estimateChance() {
	const sample = 4096
	p, sites := &m.s.Priors, m.s.Network.Sites
	chancy, tested := [2]float64{1, 1}, [2]float64{2, 2}
	stride, explained, varied := m.s.Shape.Responses+1, 0.0, 0.0
	for r := 0; r < len(sites); r += stride * (1 + len(sites)/sample) {
		for i := r + 1; i < r+stride; i++ {
			if sites[i].Tries < 2 {
				continue
			}
			among, class := m.wagering(&sites[i], m.s.Now.Holding), 0
			if m.mediator(sites[i].First).level > 0 {
				if among.kinds = 2; sites[i].Tries >= 16 {
					explained++
				}
			}
			if among.kinds > 1 {
				varied++
			}
			if m.ending(among) > 0 {
				class = 1
			}
			chancy[class], tested[class] = chancy[class]+m.chancy(among, class == 1), tested[class]+1
		}
	}
	for class, before := range p.Chancy {
		if p.Chancy[class] = chancy[class] / tested[class]; max(before, p.Chancy[class]) > suspicious && max(before-p.Chancy[class], p.Chancy[class]-before) > 0.1*before {
			m.s.Plan.Outdated = true
		}
	}
	p.Explained = min((explained+0.5)/(varied+5), contextOdds)
	p.EstimateAt = m.s.Tick + max(4, min(len(sites), sample)/8, min(m.s.Tick/32, 256))
}

// perseveres reports whether she is apt to repeat a response that seemed to do nothing.
// She is when she is lost, as it may have taken her on to a place that looks the same.
func (m *Mona) perseveres(motives []float64, o *outlook) bool {
	p, last := &m.s.Priors, m.mediator(m.s.Now.Via)
	idle := m.s.Now.Via != none && last.Cause.Receptor == last.Effect.Receptor && last.Payoff >= p.Toll
	return idle && p.lost() && p.Letdowns > enoughTries && !m.s.Frozen && slices.Max(motives) < faint*o.scale
}
