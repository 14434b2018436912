// Package sweep runs a level over a grid of its keys' values and over seeds, and
// writes tidy CSV.
package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world/lists"
)

// MaxCells is the most combinations of values in a sweep.
const MaxCells = 100_000

// Sweep is a grid of runs. Its cells count through the last axis fastest, and
// each has Seeds runs, from the level's seed upwards.
type Sweep struct {
	Level *levels.Level
	// set lists the --set flags that Level has been given. Like the axes, they must
	// hold through its phases. earlier is the settings that its source had already.
	set, earlier []levels.Setting
	// overGroup says that Check met a group which gives way to a flag.
	overGroup bool

	Axes  []Axis
	Seeds int
	Shard Shard
	// Length is that of each run. The zero Length is the level's phases.
	Length sim.Length
	// PerTrial gives a row for each trial, and not for each phase.
	PerTrial bool
	// Every, unless it is 0, cuts each phase into rows of so many ticks.
	Every int
	// By, if set, gives a row for each of its values in each phase. It cannot go with those two.
	By By
	// Measures each add a column.
	Measures []levels.Measure
	// Prepare, if set, is given each run before it is played, on any goroutine.
	Prepare func(*sim.Run) error
	// Program, if set, has the first creature of each run, in a process of its own.
	Program sim.Program
	// InMemory keeps the rows that wait their turn out of the temporary folder,
	// which a browser lacks.
	InMemory bool
	// Kept, if set, has the animals of earlier sweeps with the same level, axes and
	// length, who are then not run again. It cannot go with Prepare or Program.
	Kept *Kept
	// Yield, if set, is called after each tick by whichever goroutine ran it, so
	// that a program with one thread can do its other work.
	Yield func()
}

// New returns a sweep of a level with some --set flags, from a seed upwards.
func New(source levels.Source, seed uint64, set []levels.Setting) (*Sweep, error) {
	level, err := levels.ParseGiven(source, seed, set)
	if err != nil {
		return nil, err
	}
	return &Sweep{Level: level, set: set, earlier: source.Settings}, nil
}

// VaryGroups adds an axis with all the level's groups, unless one has been
// chosen or they are varied already.
func (s *Sweep) VaryGroups() {
	if len(s.Level.Groups) == 0 || s.Level.ChosenGroup() != nil || slices.ContainsFunc(s.Axes, Axis.isGroup) {
		return
	}
	values := lists.Map(s.Level.GroupNames(), func(name string) string { return levels.InGroup(name).Value })
	s.Axes = append(s.Axes, Axis{levels.GroupKey, values})
}

func (a Axis) isGroup() bool { return a.Key == levels.GroupKey }

// Check tries every cell's values, so that no mistake waits for its turn.
func (s *Sweep) Check(ctx context.Context) error {
	if err := s.checkBy(); err != nil {
		return err
	}
	cells := 1
	for i, axis := range s.Axes {
		if slices.ContainsFunc(s.Axes[:i], func(other Axis) bool { return other.Key == axis.Key }) {
			return fmt.Errorf("--vary %s is given twice: list all its values in one", axis.Key)
		}
		if axis.isGroup() && len(s.Level.Groups) == 0 {
			return fmt.Errorf("--vary %s: the level has no [groups]", axis.Key)
		}
		if cells *= len(axis.Values); cells > MaxCells {
			return fmt.Errorf("--vary %s: the grid is past the limit of %d combinations", axis.Key, MaxCells)
		}
	}
	audit := levels.NewAudit(s.overrides(0))
	audit.Hosted = s.Program != nil
	// A measure needs only one cell that has what it names.
	lacks := slices.Repeat([]error{errUnchecked}, len(s.Measures))
	for cell := 0; cell < cells && ctx.Err() == nil; cell++ {
		level, err := s.checkedLevelOf(cell)
		if err == nil && s.Prepare != nil {
			err = s.Prepare(sim.NewUnrecorded(level))
		}
		if err != nil {
			return err
		}
		audit.Add(level, 0)
		for i, measure := range s.Measures {
			if lacks[i] != nil {
				lacks[i] = level.CheckMeasure(measure)
			}
		}
		if (s.PerTrial || s.Length.Trials > 0) && len(level.Phases) == 0 && level.Endless() {
			return &levels.Error{File: level.Source.Name, Line: 1, Cause: sim.ErrEndless.Error()}
		}
	}
	for i, lack := range lacks {
		if lack != nil && ctx.Err() == nil {
			return fmt.Errorf("--measure %q: %w", s.Measures[i], lack)
		}
	}
	return cmp.Or(ctx.Err(), audit.Err())
}

var errUnchecked = errors.New("it has not been checked")

func (s *Sweep) overrides(cell int) []levels.Override {
	return append(levels.Overrides("--set", s.set...), levels.Overrides("--vary", s.settings(cell)...)...)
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

func (s *Sweep) seed(run int) uint64 { return s.Level.Seed + uint64(run%s.Seeds) }

// changes are a cell's settings, in the form by which they win over its group.
func (s *Sweep) changes(cell int) ([]levels.Setting, error) {
	return s.Level.OverGroup("--vary", s.settings(cell))
}

func (s *Sweep) checkedLevelOf(cell int) (*levels.Level, error) {
	changes, err := s.changes(cell)
	if err != nil {
		return nil, err
	}
	s.overGroup = s.overGroup || len(changes) > len(s.Axes)
	level, err := s.Level.Varied("--vary ", changes...)
	if err != nil {
		return nil, err
	}
	_, err = level.Pins(s.overrides(cell), 0)
	return level, err
}

func (s *Sweep) levelOf(cell int) (*levels.Level, error) {
	changes, err := s.changes(cell)
	if err != nil {
		return nil, err
	}
	level, err := s.Level.Given("--vary", changes...)
	if err != nil {
		return nil, err
	}
	pins, err := level.Pins(s.overrides(cell), 0)
	if err != nil {
		return nil, err
	}
	return level.With(pins...)
}

// Describe names a run, counted from 0 in the whole sweep, by its values and its seed.
func (s *Sweep) Describe(run int) string {
	return strings.Join(append(inWords(s.settings(run/s.Seeds)), fmt.Sprint("seed ", s.seed(run))), ", ")
}

// LevelOf is the level of a run, counted from 0 in the whole sweep, as `vivarium run`
// would read it. Its Source holds the run's values, so that it can be saved.
func (s *Sweep) LevelOf(run int) (*levels.Level, error) {
	source := s.Level.Source
	source.Settings = s.earlier
	return levels.ParseWith(source, s.seed(run), slices.Concat(s.set, s.settings(run/s.Seeds)))
}

func (s *Sweep) play(ctx context.Context, job int, plot *Plot) (result, error) {
	number, exists := s.runOf(job)
	if !exists {
		return result{}, nil
	}
	level, err := s.levelOf(number / s.Seeds)
	if err == nil {
		level, err = level.Reseeded(s.seed(number))
	}
	if err != nil {
		return result{}, err
	}
	if s.Kept != nil {
		return s.playKept(ctx, level, number, plot)
	}
	run := sim.NewUnrecorded(level)
	if s.Prepare != nil {
		if err := s.Prepare(run); err != nil {
			return result{}, err
		}
	}
	if s.Program != nil {
		if err := run.Host(s.Program); err != nil {
			return result{}, err
		}
		defer run.Dismiss()
	}
	played, err := s.record(run, plot.newTrace(run), func(each func(float64)) error { return run.Play(ctx, s.Length, each) })
	if err != nil && s.Program != nil {
		err = fmt.Errorf("%s: %w", s.Describe(number), err)
	}
	return played, err
}
