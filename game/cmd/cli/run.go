package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/game/lab"
	"vivarium/game/platform/store"
	"vivarium/game/protocol/program"
	"vivarium/game/sim"
	"vivarium/levels"
)

type runCommand struct {
	Level string `arg:"" name:"level" help:"A built-in level, a level or maze file, or a saved run."`
	levelFlags
	brainFlag
	programFlags
	Ticks  *int   `help:"Run this many more ticks." placeholder:"N" xor:"length"`
	Trials *int   `help:"Run this many more of the first creature's trials." placeholder:"N" xor:"length"`
	Save   string `help:"Save the run." placeholder:"FILE"`
	JSON   bool   `help:"Print the result as JSON."`
	Trace  bool   `help:"Print each tick's place and response (to standard error with --json)."`
	Export string `help:"Export the first creature's brain: Mona's network to .dot, an ASN's weights to .csv, or else a brain file." placeholder:"FILE"`
	Curve  string `help:"Write the learning curves as CSV." placeholder:"FILE"`
	Events string `help:"Write a row of CSV for each creature and tick that is run." placeholder:"FILE"`
}

func (*runCommand) Help() string {
	return `With no length it runs through the level's phases, or 1,000 ticks if it has none.

Examples:
  vivarium run context-maze --set world.doors=5 --seed 7 --json
  vivarium run cheese --trials 30 --save cheese.run --export mona.dot
  vivarium run cheese --trials 30 --program "python3 agent.py"
  vivarium run cheese.run --trials 1 --trace`
}

func (r *runCommand) Validate() error {
	if r.Ticks != nil && *r.Ticks < 0 || r.Trials != nil && *r.Trials < 0 {
		return errors.New("--ticks and --trials cannot be negative")
	}
	return nil
}

// runFiles are the outputs of a run. Those that were not asked for have no path.
type runFiles struct{ save, export, curve, events store.Output }

func (r *runCommand) files() runFiles {
	export := store.Brain(r.Export)
	if exportsText(r.Export) {
		export = store.Result(r.Export)
	}
	return runFiles{store.Run(r.Save), export, store.Result(r.Curve), store.Result(r.Events)}
}

func (f runFiles) all() []store.Output { return []store.Output{f.save, f.export, f.curve, f.events} }

func (r *runCommand) Run(c *console) error {
	files := r.files()
	run, err := r.open(r.Level, r.Program != nil)
	if err != nil {
		return err
	}
	// A saved run or a brain has something to write even if no tick is added to it.
	blank := run.Tick() == 0 && len(run.Commands()) == 0 && r.Brain == ""
	c.warn(run.Level(), run.Level().Retired())
	run.SpareMemory()
	if r.Save == "" && r.Curve == "" {
		run = run.Fork()
	}
	if err := r.load(run); err != nil {
		return err
	}
	guest, err := r.program(c, headlessPatience)
	if err != nil {
		return err
	}
	if guest != nil {
		if err := run.Host(guest); err != nil {
			return err
		}
		defer run.Dismiss()
	}
	export, err := exporter(run, r.Export)
	if err != nil {
		return err
	}
	if err := cmp.Or(c.checkOutputs([]string{r.Level, r.Brain}, files.all()...), c.keep()); err != nil {
		return err
	}
	var events *lab.EventLog
	commitEvents := func() error { return nil }
	if r.Events != "" {
		// The rows go to the file as they come, since they may outgrow memory.
		file, err := files.events.Create()
		if err != nil {
			return err
		}
		defer file.Discard()
		events = lab.NewEventLog(file, run)
		commitEvents = func() error { return file.Fill(func(io.Writer) error { return events.Flush() }) }
	}
	// After Ctrl+C or a program's failure, what has been learned is still written.
	begun := run.Tick()
	stopped := r.play(c, run, events)
	if stopped != nil && !errors.Is(stopped, context.Canceled) && !program.Failed(stopped) {
		return stopped
	}
	if idle := checkIdle(run, begun, files.all()...); idle != nil && (blank || stopped != nil) {
		return errors.Join(stopped, idle)
	}
	// One output that fails must not cost the others.
	failures := []error{
		commitEvents(),
		writeIfNamed(files.save, run.Save),
		writeIfNamed(files.export, export),
		writeIfNamed(files.curve, func(w io.Writer) error { return lab.WriteCurves(w, run) }),
		printReport(c.out, run, r.JSON),
	}
	if program.Failed(stopped) {
		failures = append(failures, stopped)
	}
	return cmp.Or(errors.Join(failures...), stopped)
}

func exportsText(path string) bool {
	return slices.Contains([]string{".dot", ".csv"}, strings.ToLower(filepath.Ext(path)))
}

// exporter picks the format by the file's extension.
func exporter(run *sim.Run, path string) (write func(io.Writer) error, err error) {
	if err := run.Creatures()[0].CheckBrain(); err != nil && path != "" {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if !exportsText(path) {
		return func(w io.Writer) error { return run.Learned(0).SaveBrain(w) }, nil
	}
	extension := strings.ToLower(filepath.Ext(path))
	textual := func() (agents.Exporter, error) {
		first := run.Learned(0)
		if brain, able := first.Brain.(agents.Exporter); able && brain.ExportExtension() == extension {
			return brain, nil
		}
		return nil, fmt.Errorf("%s: the learner %q does not export to %s: name a .brain file", path, first.Learner, extension)
	}
	_, err = textual()
	return func(w io.Writer) error {
		brain, err := textual()
		if err != nil {
			return err
		}
		return brain.Export(w, run.Creatures()[0])
	}, err
}

func lengthOf(ticks, trials *int) sim.Length {
	return sim.Length{Ticks: orZero(ticks), Trials: orZero(trials)}
}

func (r *runCommand) play(c *console, run *sim.Run, events *lab.EventLog) error {
	length := lengthOf(r.Ticks, r.Trials)
	if (r.Ticks != nil || r.Trials != nil) && length == (sim.Length{}) {
		return nil
	}
	var each func(float64)
	if r.Trace {
		out := bufio.NewWriter(c.out)
		if r.JSON {
			out.Reset(c.err)
		}
		defer out.Flush()
		each = func(float64) { run.Trace(out) }
	} else {
		update, finish := c.progress("running")
		defer finish()
		each = update
	}
	err := run.Play(c.ctx, length, func(done float64) {
		each(done)
		if events != nil {
			events.Tick()
		}
	})
	if errors.Is(err, sim.ErrEndless) || errors.Is(err, sim.ErrAbsent) {
		return &levels.Error{File: r.Level, Line: 1, Cause: err.Error()}
	}
	return err
}
