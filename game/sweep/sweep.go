// Package sweep runs a level over a grid of its keys' values and over seeds, and
// writes tidy CSV.
package sweep

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"

	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// MaxCells is the most combinations of values in a sweep.
const MaxCells = 100_000

// Sweep is a grid of runs. Its cells count through the last axis fastest, and
// each has Seeds runs, from the level's seed upwards.
type Sweep struct {
	Level *levels.Level
	Axes  []Axis
	Seeds int
	Shard Shard
	// Length is that of each run. The zero Length is the level's phases.
	Length sim.Length
	// PerTrial gives a row for each trial, and not for each phase.
	PerTrial bool
}

// Check tries every cell's values, so that no mistake waits for its turn.
func (s *Sweep) Check(ctx context.Context) error {
	cells := 1
	for i, axis := range s.Axes {
		if slices.ContainsFunc(s.Axes[:i], func(other Axis) bool { return other.Key == axis.Key }) {
			return fmt.Errorf("--vary %s is given twice: list all its values in one", axis.Key)
		}
		if cells *= len(axis.Values); cells > MaxCells {
			return fmt.Errorf("--vary %s: the grid is past the limit of %d combinations", axis.Key, MaxCells)
		}
	}
	for cell := 0; cell < cells && ctx.Err() == nil; cell++ {
		level, err := s.Level.Varied("--vary ", s.settings(cell)...)
		if err != nil {
			return err
		}
		if (s.PerTrial || s.Length.Trials > 0) && len(level.Phases) == 0 && endless(level) {
			return &levels.Error{File: level.Source.Name, Line: 1, Cause: sim.ErrEndless.Error()}
		}
	}
	return ctx.Err()
}

func endless(level *levels.Level) bool {
	return level.TimeLimit(&world.Body{Step: level.Agents[0].Step}) == 0
}

func (s *Sweep) cells() int {
	cells := 1
	for _, axis := range s.Axes {
		cells *= len(axis.Values)
	}
	return cells
}

func (s *Sweep) settings(cell int) []levels.Setting {
	settings := make([]levels.Setting, len(s.Axes))
	for i, axis := range slices.Backward(s.Axes) {
		settings[i] = levels.Setting{Key: axis.Key, Value: axis.Values[cell%len(axis.Values)]}
		cell /= len(axis.Values)
	}
	return settings
}

// Runs is the number of runs in the sweep's shard.
func (s *Sweep) Runs() int { return s.Shard.count(s.cells() * s.Seeds) }

// Write runs the sweep, which must have passed Check, and returns how many runs
// it wrote. It writes every finished run even if the context ends. The plot and
// the progress may be nil.
func (s *Sweep) Write(ctx context.Context, w io.Writer, plot *Plot, progress lab.Progress) (written int, err error) {
	out := csv.NewWriter(w)
	if err := out.Write(s.header()); err != nil {
		return 0, err
	}
	err = lab.Stream(ctx, s.Runs(), s.play, func(job int, rows []row) error {
		run := s.Shard.run(job)
		lead := s.lead(run)
		for i := range rows {
			if err := out.Write(s.appendCells(lead, &rows[i])); err != nil {
				return err
			}
		}
		if plot != nil {
			plot.add(run/s.Seeds, rows)
		}
		written++
		progress.Report(float64(written) / float64(s.Runs()))
		return nil
	})
	if out.Flush(); out.Error() != nil {
		return 0, out.Error()
	}
	return written, err
}

func (s *Sweep) seed(run int) uint64 { return s.Level.Seed + uint64(run%s.Seeds) }

func (s *Sweep) play(ctx context.Context, job int) ([]row, error) {
	run := s.Shard.run(job)
	level, err := s.Level.With(s.settings(run / s.Seeds)...)
	if err == nil {
		level, err = level.Reseeded(s.seed(run))
	}
	if err != nil {
		return nil, err
	}
	return record(ctx, sim.NewUnrecorded(level), s.Length, s.PerTrial)
}
