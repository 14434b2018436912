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
	// Curve has her trials. Payoffs has her payoff or reward tick by tick, which
	// is all that there is to plot where trials never end.
	Curve   Curve
	Payoffs Curve
	// Unplotted is the ticks that Payoffs has yet to get.
	Unplotted Stretch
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
	r.Curve.Stretches, r.Payoffs.Stretches = slices.Clone(r.Curve.Stretches), slices.Clone(r.Payoffs.Stretches)
	return r
}

// Curve is a learning curve in bounded memory: when it is full, neighbours merge.
type Curve struct {
	Stretches []Stretch
	// Merges counts the times that they have, and Filled the additions to the
	// last stretch.
	Merges int
	Filled int
}

// Stretch is one point of a Curve. In a curve of payoffs it has no Trials, and
// Taught counts ticks.
type Stretch struct {
	Score
	// Payoff is the sum over its ticks.
	Payoff float64
	// End is the run's tick count after it.
	End int
}

func (s *Stretch) absorb(later Stretch) {
	s.add(later.Score)
	s.Payoff, s.End = s.Payoff+later.Payoff, later.End
}

func (c *Curve) add(stretch Stretch, most int) {
	if count := len(c.Stretches); count > 0 && c.Filled < 1<<c.Merges {
		c.Stretches[count-1].absorb(stretch)
		c.Filled++
		return
	}
	if count := len(c.Stretches); count >= most && count%2 == 0 {
		for i := range count / 2 {
			c.Stretches[i] = c.Stretches[2*i]
			c.Stretches[i].absorb(c.Stretches[2*i+1])
		}
		c.Stretches = c.Stretches[:count/2]
		c.Merges++
	}
	c.Stretches, c.Filled = append(c.Stretches, stretch), 1
}
