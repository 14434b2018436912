// Package experiment is the screen on which a level is run for many animals. It
// is `vivarium sweep` with menus, and gives the same numbers.
package experiment

import (
	"bytes"
	"reflect"
	"slices"
	"time"

	"vivarium/game/lab/chart"
	"vivarium/game/lab/sweep"
	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

// Options is what an Experiment works with.
type Options struct {
	// Run gives the level as last edited, and the first seed.
	Run    *sim.Run
	Folder *keeping.Folder
	// Open shows an animal whom the player has picked.
	Open func(Picked)
}

// Picked is an animal's run, from its beginning.
type Picked struct {
	Run *sim.Run
	// Creature is her name in it, and Name tells it from the other runs.
	Creature, Name string
	// Reached reports that the run has come to the moment that was picked.
	Reached func() bool
}

// Experiment is a design and its results. It goes on while other screens show.
type Experiment struct {
	folder *keeping.Folder
	open   func(Picked)

	subject subject
	// argument names the level on a command line, unless no file holds it.
	argument, stem string
	// family is the level, and those of the animals who were picked.
	family []*levels.Level

	design design
	job    job
	// kept has the animals of the design, for when only its plot or their number changes.
	kept *sweep.Kept
	// runner is nil if the design was refused.
	runner *runner
	result *result

	fields                []*widget.Field
	commandField          widget.Field
	scroll, commandScroll widget.Scroll
}

// New begins the experiment that suits a run's level.
func New(o Options) (*Experiment, error) {
	level, err := levels.Parse(o.Run.Level().Source, o.Run.Seed())
	if err != nil {
		return nil, err
	}
	e := &Experiment{folder: o.Folder, open: o.Open, subject: newSubject(level), stem: keeping.Stem(o.Run) + "-animals", family: []*levels.Level{level}}
	e.argument, e.design, e.kept = e.nameOf(level.Source), e.subject.usual(), &sweep.Kept{}
	e.restart()
	return e, nil
}

// nameOf is the built-in level or the file that holds a source's text, if one does.
func (e *Experiment) nameOf(source levels.Source) string {
	stored, _ := levels.Builtin(source.Name)
	if data, err := store.ReadOpened(e.folder.Open(source.Name)); err == nil {
		stored, _ = levels.Decode(source.Name, data)
	}
	if stored.Text != source.Text {
		return ""
	}
	return source.Name
}

// IsOf reports whether a run is of the level that it began from, or of one of its animals.
func (e *Experiment) IsOf(run *sim.Run) bool {
	return slices.ContainsFunc(e.family, func(level *levels.Level) bool {
		return level.Seed == run.Seed() && reflect.DeepEqual(level.Source, run.Level().Source)
	})
}

// change runs the design again, if a choice alters it.
func (e *Experiment) change(choose func(*design)) {
	before := e.design
	choose(&e.design)
	if fit := e.subject.measuresFor(e.design.shape); !slices.Contains(fit, e.design.measure) {
		e.design.measure = fit[0]
	}
	if e.design.treatment != before.treatment {
		e.kept = &sweep.Kept{}
	}
	if e.design != before {
		e.restart()
	}
}

func (e *Experiment) restart() {
	e.Stop()
	var err error
	if e.job, err = e.subject.job(e.design); err != nil {
		e.runner, e.result = nil, &result{over: true, err: err}
		return
	}
	e.job.sweep.Kept = e.kept
	e.runner, e.result = start(e.job), &result{}
}

// Stop ends the runs under way, and keeps those that are whole.
func (e *Experiment) Stop() {
	if e.runner != nil {
		e.runner.stop()
	}
}

// Toggle returns what stops the runs or begins stopped ones again, or nil.
func (e *Experiment) Toggle() func() {
	if !e.result.over {
		return e.Stop
	}
	return bar.When(e.result.done < 1 && e.result.err == nil, e.restart)
}

// Advance reports whether there is more to show.
func (e *Experiment) Advance(time.Duration) bool {
	before := e.result
	if e.runner != nil {
		e.result = e.runner.latest.Load()
	}
	return e.result != before
}

// Command is the `sweep` command that gives the same files, or "" if the design was refused.
func (e *Experiment) Command() string {
	if e.result.err != nil {
		return ""
	}
	return e.job.command(e.argument, e.stem)
}

// KeepPNG returns what writes the plot, or nil while there are no results to keep.
func (e *Experiment) KeepPNG() func() {
	if e.result.runs == 0 {
		return nil
	}
	figure := e.result.figure
	return func() {
		var picture bytes.Buffer
		if e.folder.Notices.Report(figure.Write(&picture, chart.PNG)) {
			e.folder.Saved(host.WriteNew(e.folder.Files, e.stem, string(chart.PNG), picture.Bytes()))
		}
	}
}

// KeepCSV is KeepPNG for the table.
func (e *Experiment) KeepCSV() func() {
	if e.result.runs == 0 {
		return nil
	}
	table := e.result.table
	return func() { e.folder.Saved(host.WriteNew(e.folder.Files, e.stem, ".csv", table)) }
}

// pick opens an animal's run. It is to be shown at the point of her line that
// was picked or, for a dot or a path, at its end.
func (e *Experiment) pick(j job, at trailPoint) {
	level, err := j.sweep.LevelOf(at.Run)
	if !e.folder.Notices.Report(err) {
		return
	}
	e.family = append(e.family, level)
	run := sim.New(level)
	reached := func() bool { return j.sweep.IsOver(run) }
	switch {
	case at.Xs == nil:
	case j.sweep.By == sweep.ByTrial:
		reached = func() bool { return run.SessionTrial() >= int(at.Xs[at.point]) || j.sweep.IsOver(run) }
	case j.sweep.By == "":
		x := int(at.Xs[at.point])
		reached = func() bool {
			if !j.sweep.PerTrial {
				return run.Tick() >= x || j.sweep.IsOver(run)
			}
			her := slices.IndexFunc(run.Creatures(), func(c *sim.Creature) bool { return c.Name == at.Creature })
			return her >= 0 && run.Creatures()[her].Trials >= x-1 || j.sweep.IsOver(run)
		}
	}
	e.open(Picked{run, at.Creature, j.name(at.Animal), reached})
}

func (j job) name(her chart.Animal) string {
	if level := j.sweep.Level; len(level.Agents) > 1 || level.Agents[0].Count > 1 {
		return her.Creature + ", " + j.sweep.Describe(her.Run)
	}
	return j.sweep.Describe(her.Run)
}
