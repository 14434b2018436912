package lab

import (
	"math"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// meter follows one creature through one phase, for a claim.
type meter struct {
	run      *sim.Run
	creature *sim.Creature
	claim    *levels.Claim
	// level is the phase's own: the run's has moved on by the time that it ends.
	level *levels.Level
	guide world.Guide
	place world.Point

	shortest float64
	visited  bool
	// The value is the ratio of the sums of these, which have one for each trial.
	shares []share
}

type share struct{ part, whole float64 }

func newMeter(run *sim.Run, creature int, claim *levels.Claim) *meter {
	m := &meter{run: run, creature: run.Creatures()[creature], claim: claim, level: run.Level()}
	if claim.Measure == levels.Excess {
		m.guide = m.level.World.NewGuide()
	}
	if claim.Place != nil {
		m.place = *claim.Place
		if settled, err := m.level.World.Settle(m.place); err == nil {
			m.place = settled
		}
	}
	m.beginTrial()
	return m
}

func (m *meter) beginTrial() {
	m.visited = false
	if m.guide != nil && m.run.Level().World == m.level.World {
		_, m.shortest = m.guide.Lead(&m.creature.Body, world.Aim{}, m.run.Tick())
	}
}

func (m *meter) tick() {
	step := m.creature.Trail.Ago(0)
	if m.claim.Place != nil && !m.visited {
		const reachOnAPlane = 6
		m.visited = step.To == m.place || len(m.level.World.Offer().Sights) == 0 && step.To.Distance(m.place) <= reachOnAPlane
	}
	if step.Last {
		m.shares = append(m.shares, m.shareOf(m.creature.Last))
		m.beginTrial()
	}
}

func (m *meter) shareOf(trial sim.Finished) share {
	switch {
	case m.claim.Measure == levels.Success && trial.Success, m.claim.Measure == levels.Visits && m.visited:
		return share{100, 1}
	case m.claim.Measure == levels.Success, m.claim.Measure == levels.Visits:
		return share{0, 1}
	case m.claim.Measure != levels.Excess:
		return share{float64(trial.Ticks), 1}
	case !trial.Success:
		// Or a quick fall into a trap would beat the shortest way.
		trial.Ticks = m.creature.TimeLimit()
	}
	return share{float64(100 * (float64(trial.Ticks-1) - m.shortest)), m.shortest}
}

// value is NaN if she finished no trial.
func (m *meter) value() float64 {
	last := m.claim.Last
	switch m.claim.Measure {
	case levels.Distance:
		return Distance(m.level, m.creature, m.run.Tick())
	case levels.LastTrialTicks:
		last = 1
	}
	shares := m.shares
	if last > 0 {
		shares = shares[max(len(shares)-last, 0):]
	}
	var sum share
	for _, s := range shares {
		sum.part, sum.whole = sum.part+s.part, sum.whole+s.whole
	}
	if sum.whole == 0 {
		return math.NaN()
	}
	return sum.part / sum.whole
}

// Distance is how far her latest step left her from the nearest attractant or
// goal of a level, even a removed one. It is NaN if there is none, or no way.
func Distance(level *levels.Level, c *sim.Creature, tick int) float64 {
	body, step := c.Body, c.Trail.Ago(0)
	body.At = step.To
	nearest := math.Inf(1)
	for i := range level.Landmarks {
		if landmark := &level.Landmarks[i]; landmark.Goal || landmark.Attractant && landmark.Peak > 0 {
			nearest = min(nearest, body.At.Distance(landmark.Place(tick)))
		}
	}
	switch {
	case !math.IsInf(nearest, 1):
		return nearest
	case step.Last && c.Last.Success:
		return 0
	case len(level.World.Offer().Sights) == 0:
		return math.NaN()
	}
	if _, moves := level.World.NewGuide().Lead(&body, world.Aim{}, tick); !math.IsInf(moves, 1) {
		return moves
	}
	return math.NaN()
}
