package lab_test

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

const freeBox = `[world]
map = "S.FL"
legend = { L = { kind = "lever" }, F = { kind = "feeder", on = "lever", schedule = "VR 2" } }
[[agent]]
learner = "q"
[[phase]]
ticks = 700
[[phase]]
ticks = 900
set = { world.legend.F.schedule = "never" }
`

func openRun(t *testing.T, text string) *sim.Run {
	t.Helper()
	run, err := sim.Open("level.toml", []byte(text), 1)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func sumOf(series *lab.Series) (all lab.Block) {
	for _, block := range series.Blocks {
		all.Absorb(block)
	}
	return all
}

func TestAFollowerAgreesWithAMeterOnEveryMeasure(t *testing.T) {
	for _, text := range []string{freeBox, "[world]\nmap = 'S...G'\nslip = 0.2\n[[agent]]\nlearner = 'q'"} {
		wantAgreement(t, text)
	}
}

func wantAgreement(t *testing.T, text string) {
	run := openRun(t, text)
	var topics []lab.Topic
	var meters []*lab.Meter
	for _, measure := range run.Level().Measures() {
		if measure.Kind != levels.Distance && measure.Kind != levels.LastTrialTicks {
			topics, meters = append(topics, lab.Topic{Measure: measure}), append(meters, lab.NewMeter(run, run.Creatures()[0], measure))
		}
	}
	// One goes along with the run, one catches up half way, and one walks it all.
	var followers [3]lab.Follower
	for tick := range 1500 {
		if tick%750 == 0 {
			followers[tick/750].Follow(run, topics, lab.Unhurried)
		}
		run.Step()
		for _, meter := range meters {
			meter.Tick()
		}
	}
	for n := range followers {
		follower := &followers[n]
		if caughtUp := follower.Follow(run, topics, 0); caughtUp != (n < 2) {
			t.Errorf("with no time, follower %d has caught up: %v", n, caughtUp)
		}
		follower.Follow(run, topics, lab.Unhurried)
		for i, topic := range topics {
			if got, want := topic.Measure.Value(sumOf(follower.Of(topic)).Tally), meters[i].Value(); !(math.Abs(got-want) < 1e-9) {
				t.Errorf("follower %d: %v is %v, want %v", n, topic.Measure, got, want)
			}
		}
		if text == freeBox && !slices.Equal(follower.PhaseEnds, []int{700}) {
			t.Errorf("phases ended at %v", follower.PhaseEnds)
		}
	}
}

func TestAFollowerKeepsToTheBranchBeingPlayed(t *testing.T) {
	run, topics := openRun(t, freeBox), []lab.Topic{{Measure: lab.Rewards}}
	var follower lab.Follower
	check := func(when string) {
		follower.Follow(run, topics, lab.Unhurried)
		all := sumOf(follower.Of(topics[0]))
		if want := run.Creatures()[0].Trial.Reward; all.Part != want || all.End != run.End() {
			t.Errorf("%s: %v by tick %d, want %v by %d", when, all.Part, all.End, want, run.End())
		}
	}
	for branch := range 3 {
		run.Seek(50)
		for range 5 * branch {
			if err := run.Do(sim.Work(0, world.Point{X: 2})); err != nil {
				t.Fatal(err)
			}
		}
		for range 200 {
			run.Step()
		}
		check("on a new branch")
	}
	for run.Undo() {
		check("after Undo")
	}
}

func TestExcessCountsTheWholeWayWhereTheGuideGoesByStages(t *testing.T) {
	const crumbs = 40
	row, moves := "S", "e"
	for range crumbs {
		row, moves = row+"c", moves+"e"
	}
	wantMeasures(t, "[world]\nmap = '"+row+"'\nlegend = { c = { kind = 'crumb' } }", moves, map[string]float64{"excess": 0})
}

func TestATrialThatACommandEndsIsCountedAtOnce(t *testing.T) {
	run, topic := openRun(t, "[world]\nmap = 'S.....G'\ntime_limit = 40"), lab.Topic{Measure: levels.Measure{Kind: levels.TrialTicks}}
	var along lab.Follower
	along.Follow(run, []lab.Topic{topic}, 0)
	for trials := 1; trials <= 2; trials++ {
		run.Step()
		run.Step()
		if err := run.Do(sim.NewTrial(0)); err != nil {
			t.Fatal(err)
		}
		for _, follower := range []*lab.Follower{&along, {}} {
			follower.Follow(run, []lab.Topic{topic}, lab.Unhurried)
			if all := sumOf(follower.Of(topic)); all.Size != trials || all.Ticks != 2*trials || topic.Measure.Value(all.Tally) != 40 {
				t.Errorf("after %d trials: %+v", trials, all)
			}
		}
	}
}

func TestTheCurveStaysBoundedAndLosesNoTrial(t *testing.T) {
	run := openRun(t, "[world]\nmap = 'SG'\n[[agent]]\nname = '=cmd'")
	var table strings.Builder
	if err := errors.Join(run.Play(t.Context(), sim.Length{Trials: 5000}, nil), lab.WriteCurves(&table, run)); err != nil {
		t.Fatal(err)
	}
	rows, trials := strings.Split(table.String(), "\n'=cmd,mona,")[1:], 0
	for _, row := range rows {
		count, _ := strconv.Atoi(strings.Split(row, ",")[2])
		trials += count
	}
	if trials != 5000 || len(rows) > 512 {
		t.Errorf("%d rows hold %d trials", len(rows), trials)
	}
}

func TestASeriesStaysWithACreatureWhoIsRenamedOrMovesUp(t *testing.T) {
	const world, ada, bea = "[world]\nmap = 'S.G'\n", "[[agent]]\nname = 'Ada'\nlearner = 'random'\n", "[[agent]]\nname = 'Bea'\n"
	for _, edited := range []string{world + bea, world + "[[agent]]\nname = 'Cleo'\nlearner = 'random'\n" + bea, world + "[[agent]]\nname = 'Dot'\n" + ada + bea} {
		run, topic := openRun(t, world+ada+bea), lab.Topic{Measure: lab.Successes}
		play := func() error { return run.Play(t.Context(), sim.Length{Ticks: 100}, nil) }
		if err := errors.Join(play(), run.Do(sim.Edit(world+ada+bea, edited)), play()); err != nil {
			t.Fatal(err)
		}
		var follower lab.Follower
		follower.Follow(run, []lab.Topic{topic}, lab.Unhurried)
		if all, her := sumOf(follower.Of(topic)), run.Creatures()[0]; all.Size != her.Trials || all.Ticks != her.Ticks {
			t.Errorf("%s has %+v, want %+v", her.Name, all, her.Score)
		}
	}
}
