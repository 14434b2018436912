package sim

import (
	"slices"

	"vivarium/world"
)

// Score adds up finished trials.
type Score struct {
	Trials    int
	Successes int
	// Ticks is their total length, and LastTicks the length of the latest.
	Ticks     int
	LastTicks int
	// Taught counts those in which a teacher overrode a move.
	Taught int
}

func (s *Score) add(other Score) {
	s.Trials += other.Trials
	s.Successes += other.Successes
	s.Ticks += other.Ticks
	s.Taught += other.Taught
	s.LastTicks = other.LastTicks
}

// Decided adds to a score of hers the present trial, if that is won or lost. The run
// itself counts it a tick later.
func (c *Creature) Decided(score Score) Score {
	if c.Ending() {
		score.add(c.trialScore(c.Trial.Ticks + 1))
	}
	return score
}

func (c *Creature) trialScore(ticks int) Score {
	score := Score{Trials: 1, Ticks: ticks, LastTicks: ticks, Taught: min(c.Trial.Assisted, 1)}
	if c.Body.Outcome == world.Success {
		score.Successes = 1
	}
	return score
}

// Record is what a creature has achieved.
type Record struct {
	Score
	// AssistedTicks counts the moves that the player or a script overrode.
	AssistedTicks int
	// Phases has a Score for each of the level's phases.
	Phases []Score
	Last   Finished
	// Payoff is what her learner was last paid, without clicks.
	Payoff float64
}

// Finished is a trial that is over.
type Finished struct {
	Success  bool
	Ticks    int
	Assisted int
	Variant  world.Variant
	// Phase is the index of the phase in which it ended.
	Phase int
	// End is the run's tick count after it, and At is where she then was.
	End int
	At  world.Point
	// Ending is how it ended, and Reached names the goal or trap, if there was one.
	Ending  Ending
	Reached string
	// Reward is the sum of her steps' rewards.
	Reward float64
}

// Ending is how a trial ended, in the word that tables use.
type Ending string

// The endings. Any trial that was stopped before it was won or lost ran out of time.
const (
	AtGoal    Ending = "goal"
	AtTrap    Ending = "trap"
	OutOfTime Ending = "time"
)

func endingOf(body *world.Body) Ending {
	switch {
	case body.Outcome == world.Success:
		return AtGoal
	case body.Outcome == world.Failure && !body.CutShort:
		return AtTrap
	}
	return OutOfTime
}

func (r Record) clone() Record {
	r.Phases = slices.Clone(r.Phases)
	return r
}
