package model

import "vivarium/agents/portable"

const (
	// Endless is the ticks after which a trial's rewards are a way of life.
	Endless = 200
	// ContextOdds is the most odds beforehand that a deed depends on some context.
	ContextOdds = 0.1
	// Suspicious is the chance of a deed's being a matter of luck that is worth a thought.
	Suspicious = 0.1
	// sampledSites is the most sites from which she judges her world.
	sampledSites = 4096
	// provenTries is how many it takes for a bridge to count as an explanation.
	provenTries = 16
	// She begins as if contexts had explained priorExplained of priorVaried deeds.
	priorExplained, priorVaried = 0.5, 5
	// freeGuesses is how many bridges may leave their deeds to luck before she grows wary of more.
	freeGuesses = 3
	// notable is the share by which an estimate must move to matter to her plan.
	notable = 0.1
	// She judges her world again after a tick for every sitesATick sites, or after one
	// ageShare-th of her age up to longestEstimate, and never before shortestEstimate.
	sitesATick, ageShare, shortestEstimate, longestEstimate = 8, 32, 4, 256
)

// evenChances is what she believes of luck before any evidence.
var evenChances = [2]float64{0.5, 0.5}

// Priors is what she has learned of her world as a whole, and assumes of a deed
// until it shows otherwise.
type Priors struct {
	// Best is the largest reward. Toll is the least that a step costs, if Tolled.
	Best   float64
	Toll   float64
	Tolled bool
	// Chancy is the share of deeds whose results vary: of those that never end a
	// trial, and of those that do. It is next estimated at the tick EstimateAt.
	Chancy     [2]float64
	EstimateAt int
	// Explained is the share of those whose results vary that a context explains.
	Explained float64
}

// learnWorth notes what a step's payoff, and the one before it, say of her world.
func (m *Model) learnWorth(payoff float64) {
	p, now := &m.Priors, &m.Now
	if toll := min(now.Payoff, 0); now.Via != None && now.Payoff <= 0 && (!p.Tolled || toll > p.Toll) {
		p.Toll, p.Tolled = toll, true
		m.Version.Meaning++
	}
	if payoff > p.Best {
		p.Best = payoff
		m.Version.Structure++
	}
}

// Chancy is the probability that a deed's result varies. One that has had the
// same result n times would have done so by chance one time in n.
func (m *Model) Chancy(among Rivals, ends bool) float64 {
	if among.Kinds > 1 {
		return 1
	}
	prior := m.Priors.Chancy[0]
	if ends {
		prior = m.Priors.Chancy[1]
	}
	return prior / (prior + float64((1-prior)*max(among.Wagers, 1)))
}

// EstimateChance learns how chancy her world is, from the deeds that she has
// tried twice. It looks at a sample of them if they are many.
func (m *Model) EstimateChance() {
	p, sites := &m.Priors, m.sites
	// Laplace's rule: one chancy deed in two, before any is seen.
	chancy, tested := [2]float64{1, 1}, [2]float64{2, 2}
	stride, explained, guessed, varied := m.Shape.Responses+1, 0.0, 0.0, 0.0
	for r := 0; r < len(sites); r += stride * (1 + len(sites)/sampledSites) {
		for i := r + 1; i < r+stride; i++ {
			s := &sites[i]
			if s.Tries < 2 {
				continue
			}
			among, class := m.Wagering(s, m.Now.Holding), 0
			if m.Bridged(s) {
				among.Kinds = 2
			}
			if m.Bridged(s) && s.Tries >= provenTries {
				explained++
			}
			if m.Bridged(s) && m.LeavesLuck(s) {
				guessed++
			}
			if among.Kinds > 1 {
				varied++
			}
			if m.Ending(among) > 0 {
				class = 1
			}
			chancy[class] += m.Chancy(among, class == 1)
			tested[class]++
		}
	}
	for class, before := range p.Chancy {
		after := chancy[class] / tested[class]
		if max(before, after) > Suspicious && max(before-after, after-before) > notable*before {
			m.Version.Structure++
		}
		p.Chancy[class] = after
	}
	p.Explained = min((explained+priorExplained)/(varied+priorVaried), ContextOdds)
	// Each context that has been tried, and still leaves its deed to luck, makes the next less likely.
	p.Explained *= portable.Exp(-max(guessed-freeGuesses, 0))
	p.EstimateAt = m.Tick + max(shortestEstimate, min(len(sites), sampledSites)/sitesATick, min(m.Tick/ageShare, longestEstimate))
}
