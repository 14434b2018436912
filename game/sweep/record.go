package sweep

import (
	"context"

	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/levels"
)

// row is what one creature did in one phase, or in one trial.
type row struct {
	creature, learner, phase string
	// kin is the first of those who share her entry in the level.
	kin string
	sim.Score
	// trial counts hers from 1, in a row for a trial.
	trial              int
	ticks, taughtTicks int
	distance           float64
}

// recorder turns a run into rows as it is played.
type recorder struct {
	run      *sim.Run
	perTrial bool
	rows     []row

	// These are as they were when the present phase began.
	level       *levels.Level
	phase, tick int
	creatures   []*sim.Creature
	before      []row
}

func record(ctx context.Context, run *sim.Run, length sim.Length, perTrial bool) ([]row, error) {
	r := recorder{run: run, perTrial: perTrial}
	r.beginPhase()
	if err := run.Play(ctx, length, r.afterTick); err != nil {
		return nil, err
	}
	if run.Tick() > r.tick {
		r.endPhase()
	}
	return r.rows, nil
}

func (r *recorder) beginPhase() {
	r.level, r.phase, r.tick, r.creatures, r.before = r.run.Level(), r.run.PhaseIndex(), r.run.Tick(), r.run.Creatures(), nil
	// An empty cell would be a missing value, whose rows pandas drops from groups.
	name := "all"
	if phase := r.run.Phase(); phase != nil {
		name = phase.Name
	} else if r.phase > 0 {
		name = "after the phases"
	}
	for _, c := range r.creatures {
		r.before = append(r.before, row{creature: c.Name, learner: c.Learner, phase: name, kin: c.Agent.Names[0], Score: c.Score, taughtTicks: c.AssistedTicks})
	}
}

func (r *recorder) afterTick(float64) {
	for i := 0; r.perTrial && i < len(r.creatures); i++ {
		if c := r.creatures[i]; c.Last.End == r.run.Tick() {
			trial := r.before[i]
			trial.Score, trial.trial, trial.ticks, trial.taughtTicks = sim.Score{Trials: 1}, c.Trials, c.Last.Ticks, c.Last.Assisted
			if c.Last.Success {
				trial.Successes = 1
			}
			r.rows = append(r.rows, trial)
		}
	}
	if r.run.PhaseIndex() != r.phase {
		r.endPhase()
		r.beginPhase()
	}
}

func (r *recorder) endPhase() {
	if r.perTrial {
		return
	}
	for i, c := range r.creatures {
		phase := r.before[i]
		phase.Score = sim.Score{Trials: c.Trials - phase.Trials, Successes: c.Successes - phase.Successes, Ticks: c.Ticks - phase.Ticks, LastTicks: c.LastTicks}
		phase.ticks, phase.taughtTicks = r.run.Tick()-r.tick, c.AssistedTicks-phase.taughtTicks
		phase.distance = lab.Distance(r.level, c, r.run.Tick())
		r.rows = append(r.rows, phase)
	}
}
