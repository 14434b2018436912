package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"vivarium/game/lab/chart"
	"vivarium/game/lab/sweep"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/levels"
)

type sweepCommand struct {
	Level string `arg:"" name:"level" help:"A built-in level, a level or maze file, or a saved run's level."`
	levelFlags
	brainFlag
	programFlags
	Vary     []string    `help:"Give a key of the level each of these values. Several make a grid." placeholder:"KEY=A,B" sep:"none"`
	Seeds    int         `default:"20" help:"Runs of each combination, from --seed upwards (default 20)." placeholder:"N"`
	Output   string      `short:"o" help:"Write the CSV to this file, and not to standard output." placeholder:"FILE"`
	Ticks    *int        `help:"Make each run this many ticks long." placeholder:"N" xor:"length"`
	Trials   *int        `help:"Make each run this many trials long." placeholder:"N" xor:"length"`
	PerTrial bool        `help:"Write a row for each trial, and not for each phase." xor:"rows"`
	Every    *int        `help:"Write a row for every so many ticks, and not for each phase." placeholder:"N" xor:"rows"`
	By       *sweep.By   `enum:"trial,pellet,pitch" help:"Write a row for each trial of a session, each time since a pellet, or each pitch." placeholder:"trial|pellet|pitch" xor:"rows"`
	Shard    sweep.Shard `help:"Run one part of the grid, as in 2/8." placeholder:"I/N"`
	Measure  []string    `help:"Add a column for a measure, as in count:press. The first is the one that is plotted." placeholder:"MEASURE" sep:"none"`
	Plot     string      `help:"Also draw the result, as .png or .svg." placeholder:"FILE"`
	Kind     sweep.Kind  `default:"means" enum:"means,animals,record,heat,paths" help:"What to draw: means (the default), means with each animal, a cumulative record, a heat map or paths." placeholder:"means|animals|record|heat|paths"`
	Phase    string      `help:"The phase to draw, where a plot shows one (default the last)." placeholder:"NAME"`
	Title    string      `help:"The plot's title (default the level's name)." placeholder:"TEXT"`
}

func (*sweepCommand) Help() string {
	var measures strings.Builder
	for _, form := range levels.MeasureForms() {
		fmt.Fprintf(&measures, "  %-21s%s\n", form, form.Label())
	}
	return `Each run goes through the level's phases, or 1,000 ticks if it has none. Ctrl+C keeps the finished seeds.
Every group of the level is run, unless --set group=NAME or --vary group=A,B chooses.

Measures:
` + measures.String() + `
Examples:
  vivarium sweep context-maze --vary world.doors=2,3,4 --vary agent.learner=mona,q -o doors.csv --plot doors.png
  vivarium sweep cheese --trials 30 --per-trial -o curve.csv --plot curve.svg --measure ticks
  vivarium sweep cheese --trials 30 -o cheese.csv --plot paths.png --kind paths --title "After 30 trials"
  vivarium sweep landmarks --vary 'landmark.tree.at=[30,40],[50,50]' --seeds 100 --shard 2/8 -o part2.csv`
}

func (s *sweepCommand) Validate() error {
	switch {
	case s.Ticks != nil && *s.Ticks < 1 || s.Trials != nil && *s.Trials < 1:
		return errors.New("--ticks and --trials must be at least 1")
	case s.Every != nil && *s.Every < 1:
		return errors.New("--every must be at least 1")
	case s.Plot == "" && (s.Kind != sweep.Means || s.Phase != "" || s.Title != ""):
		return errors.New("--kind, --phase and --title are for --plot")
	}
	return checkSeeds(&s.Seeds)
}

func (s *sweepCommand) Run(c *console) error {
	grid, err := s.grid()
	if err != nil {
		return err
	}
	c.warn(grid.Level, retiredIn(grid))
	if grid.Program, err = s.program(c, headlessPatience); err != nil {
		return err
	}
	picture := store.Result(s.Plot)
	if err := c.checkOutputs([]string{s.Level, s.Brain}, store.Result(s.Output), picture); err != nil {
		return err
	}
	style := sweep.Style{Kind: s.Kind, Phase: s.Phase, Title: s.Title}
	for _, text := range s.Measure {
		column, err := grid.Measure(text)
		if err != nil {
			return err
		}
		style.Column = cmp.Or(style.Column, column)
	}
	if s.Plot == "" {
		if err = grid.Check(c.ctx); err == nil {
			_, err = s.write(c, grid, nil)
		}
		return err
	}
	format, err := chart.FormatOf(s.Plot)
	if err != nil {
		return err
	}
	plot, err := grid.NewPlot(style)
	if err == nil {
		err = grid.Check(c.ctx)
	}
	if err != nil {
		return err
	}
	written, err := s.write(c, grid, plot)
	if written == 0 {
		return err
	}
	return errors.Join(err, picture.Write(func(w io.Writer) error { return plot.Figure().Write(w, format) }))
}

// retiredIn warns of the parameters that have gone, which the level or an axis sets.
func retiredIn(grid *sweep.Sweep) []string {
	level := grid.Level
	for _, axis := range grid.Axes {
		// A value that the level refuses is reported when the grid is checked.
		if varied, err := level.With(levels.Setting{Key: axis.Key, Value: axis.Values[0]}); err == nil {
			level = varied
		}
	}
	return level.Retired()
}

func (s *sweepCommand) grid() (*sweep.Sweep, error) {
	source, err := s.source(s.Level)
	if err != nil {
		return nil, err
	}
	settings, err := s.levelSettings()
	if err != nil {
		return nil, err
	}
	grid, err := sweep.New(source, s.seed(), settings)
	if err != nil {
		return nil, err
	}
	if err := s.auditChoices(grid.Level); err != nil {
		return nil, err
	}
	grid.Seeds, grid.Shard, grid.PerTrial, grid.Every = s.Seeds, s.Shard, s.PerTrial, orZero(s.Every)
	grid.Length = lengthOf(s.Ticks, s.Trials)
	if s.By != nil {
		grid.By = *s.By
	} else if s.PerTrial && grid.Level.HasSessions() && grid.Level.Endless() {
		grid.By, grid.PerTrial = sweep.ByTrial, false
	}
	for _, text := range s.Vary {
		axis, err := sweep.ParseAxis(text)
		if err != nil {
			return nil, err
		}
		grid.Axes = append(grid.Axes, axis)
	}
	grid.VaryGroups()
	brain, err := s.read()
	if brain != nil {
		grid.Prepare = func(run *sim.Run) error { return s.give(brain, run) }
	}
	return grid, err
}

// write keeps what a stopped sweep has finished. If that is nothing, an earlier
// file stays as it was.
func (s *sweepCommand) write(c *console, grid *sweep.Sweep, plot *sweep.Plot) (written int, err error) {
	if err := c.keep(); err != nil {
		return 0, err
	}
	if s.Output == "" {
		return grid.Write(c.ctx, c.out, plot, nil)
	}
	file, err := store.Result(s.Output).Create()
	if err != nil {
		return 0, err
	}
	defer file.Discard()
	update, finish := c.progress("sweeping")
	written, stopped := grid.Write(c.ctx, file, plot, update)
	finish()
	if stopped != nil && written == 0 {
		return 0, stopped
	}
	if err := file.Commit(); err != nil {
		return 0, err
	}
	if stopped != nil {
		fmt.Fprintf(c.err, "%s holds %d of the %d runs\n", s.Output, written, grid.Runs())
	}
	return written, stopped
}
