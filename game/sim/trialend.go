package sim

import (
	"vivarium/levels"
	"vivarium/world"
)

// PhaseAfterTrial is the phase that begins when the first creature's trial ends, or nil if none does.
func (r *Run) PhaseAfterTrial() *levels.Phase {
	phases, next := r.Level().Phases, r.PhaseIndex()+1
	if next >= len(phases) || r.Phase().Trials != r.now.PhaseTrials+1 {
		return nil
	}
	return &phases[next]
}

// Solved reports whether she stands at the end of a trial that she has won with no
// help, in at most twice the guide's moves. One with no time limit never counts.
func (c *Creature) Solved() bool {
	way := &c.Lessons.Taking
	if c.Body.Outcome != world.Success || c.Trial.Assisted > 0 || len(way.Moves) == 0 {
		return false
	}
	return way.direct(c.World().NewGuide())
}

// direct reports whether its moves are at most twice those that a guide needs to win.
func (l *Lesson) direct(guide world.Guide) bool {
	_, fewest := guide.Lead(&l.Start, world.Aim{}, 0)
	return float64(len(l.Moves)) <= 2*fewest
}
