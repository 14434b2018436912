package experiment

import (
	"slices"
	"strings"
	"testing"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/lab/chart"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

// Box has groups, phases and a lever.
const Box = `[world]
map = '''
#####
#LSF#
#####
'''
endless = true
legend = { L = { kind = "lever" }, F = { kind = "feeder" } }
[[phase]]
name = "early"
ticks = 60
[[phase]]
name = "late on"
ticks = 60
[groups.whole]
[groups.short]
skip = ["early"]
`

// Begin opens a built-in level or a file, whose runs stop with the test.
func Begin(t *testing.T, name, text string, seed uint64, settings ...levels.Setting) *Experiment {
	t.Helper()
	source, builtin := levels.Builtin(name)
	if !builtin {
		source = levels.Source{Name: name, Text: text}
	}
	level, err := levels.ParseWith(source, seed, settings)
	if err != nil {
		t.Fatal(err)
	}
	e, err := New(Options{Run: sim.New(level), Folder: &keeping.Folder{Files: host.Disk{Autosaves: t.TempDir()}, Notices: &widget.Notices{}}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Stop)
	return e
}

func (e *Experiment) finish() {
	for e.Advance(0); !e.result.over; e.Advance(0) {
		time.Sleep(time.Millisecond)
	}
}

// RunEachPlot varies a key for three animals, and calls each when a plot is done.
func (e *Experiment) RunEachPlot(key, values string, each func(command []string)) {
	for _, plot := range e.subject.shapes() {
		e.change(func(d *design) { d.key, d.values, d.animals, d.shape = key, values, 3, plot })
		e.finish()
		each(e.job.arguments(e.argument, "terminal"))
	}
}

func TestEveryBuiltinLevelHasAnExperimentThatCanRun(t *testing.T) {
	all, err := levels.Gallery()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range all {
		s := newSubject(level)
		j, err := s.job(s.usual())
		if err == nil {
			err = j.sweep.Check(t.Context())
		}
		if err != nil {
			t.Errorf("%s: %v", level.Source.Name, err)
		}
	}
}

func TestASessionOpensOnThePlotThatShowsItsFinding(t *testing.T) {
	for name, want := range map[string]shape{"pavlov-blocking": byShowing, "pavlov-peak-shift": byPitch} {
		if d := Begin(t, name, "", 1).design; d.shape != want || d.measure != (levels.Measure{Kind: levels.Suppression}) || !d.meansOnly {
			t.Errorf("%s: got %+v", name, d)
		}
	}
}

func TestABoxOpensOnThePlotThatShowsItsFinding(t *testing.T) {
	for name, want := range map[string]string{
		"skinner-box":   "Cumulative record of count:press",
		"rat-secondary": "Cumulative record of count:press",
		"rat-scallop":   "By time since a pellet of rate:press while not feeder",
		"rat-matching":  "Curves over time of share:left",
	} {
		if d := Begin(t, name, "", 1).design; string(d.shape)+" of "+d.measure.String() != want {
			t.Errorf("%s: got %+v, want %s", name, d, want)
		}
	}
}

func TestAMenuHasNoMeasureOfAPartThatIsAbsent(t *testing.T) {
	for name, want := range map[string]string{
		"box.toml": "reward count:press count:eat rate:press rate:eat pause",
		"cheese":   "success trial_ticks last_trial_ticks excess within:2 ending:goal ending:trap ending:time reached:the cheese reached:the trap reward distance",
	} {
		var got []string
		for _, measure := range Begin(t, name, Box, 1).subject.Measures() {
			got = append(got, measure.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestStoppingKeepsTheAnimalsThatFinished(t *testing.T) {
	e := Begin(t, "cheese", "", 1)
	j, err := e.subject.job(e.design)
	if err != nil {
		t.Fatal(err)
	}
	j.sweep.Seeds = 1e6
	e.Stop()
	e.job, e.runner, e.result = j, start(j), &result{}
	for ; e.result.done == 0; time.Sleep(time.Millisecond) {
		e.Advance(0)
	}
	if e.KeepCSV() != nil {
		t.Error("a table can be kept before it is whole")
	}
	e.Toggle()()
	e.finish()
	runs, rows := e.result.runs, strings.Count(string(e.result.table), "\n")-1
	if e.result.err != nil || runs == 0 || runs == 1e6 || rows != 30*runs || e.KeepPNG() == nil {
		t.Errorf("got %d rows of %d runs: %v", rows, runs, e.result.err)
	}
}

func TestAValueThatIsRefusedLeavesNothingToKeep(t *testing.T) {
	e := Begin(t, "cheese", "", 1)
	for _, values := range []string{"", "0, 7", "0, 0"} {
		e.change(func(d *design) { d.key, d.values = "world.slip", values })
		e.finish()
		if e.result.err == nil || e.KeepCSV() != nil || e.Command() != "" {
			t.Errorf("%q was taken", values)
		}
	}
}

func TestAPickedLineIsHerRunAtThatTrial(t *testing.T) {
	e := Begin(t, "cheese", "", 5)
	e.change(func(d *design) { d.key, d.values, d.animals = "agent.learner", "mona, q", 3 })
	e.finish()
	var s scene.Scene
	s.Reset(800, 600, 1)
	trails := chart.Draw(&s, s.Bounds(), e.result.figure)
	line := e.result.figure.(chart.Chart).Series[1].Lines[2]
	trail := trails[slices.IndexFunc(trails, func(trail chart.Trail) bool { return trail.Animal == line.Animal })]
	at, _ := nearest(trails, trail.Points[1], 5)

	var her Picked
	e.open = func(picked Picked) { her = picked }
	e.pick(e.job, at)
	for !her.Reached() {
		her.Run.Step()
	}
	if err := her.Run.Play(t.Context(), sim.Length{Trials: 1}, nil); err != nil {
		t.Fatal(err)
	}
	c := her.Run.Creatures()[0]
	if her.Name != "learner q, seed 7" || c.Trials != 2 || float64(c.Last.Ticks) != line.Points[1].Y {
		t.Errorf("%s took %d ticks in trial %d, and her line has %v", her.Name, c.Last.Ticks, c.Trials, line.Points[1])
	}
	if !e.IsOf(her.Run) {
		t.Error("her run is not of the experiment")
	}
}

func TestTheCommandIsFitForAShell(t *testing.T) {
	e := Begin(t, "unsaved.toml", Box, 3)
	e.change(func(d *design) { d.group, d.shape, d.phase = "whole", heat, "late on" })
	want := `vivarium sweep LEVEL --set 'group="whole"' --seed 3 --seeds 20 --kind heat --phase 'late on' -o unsaved-animals.csv --plot unsaved-animals.png`
	if got := e.Command(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnotherPlotRunsNoAnimalAgain(t *testing.T) {
	e := Begin(t, "cheese", "", 1)
	vary := func(values string) []byte {
		e.change(func(d *design) { d.key, d.values, d.animals = "agent.learner", values, 2 })
		e.finish()
		return e.result.table
	}
	random, kept := vary("random"), e.kept
	learnt := vary("q")
	// With the random animals' moves in place of its own, only a rerun could give Q-learning's numbers.
	e.kept = kept
	e.change(func(d *design) { d.meansOnly = true })
	e.finish()
	if got := string(e.result.table); got == string(learnt) || got != strings.NewReplacer("random", "q", "Random", "Q-learning").Replace(string(random)) {
		t.Errorf("got %s", got)
	}
}
