package sweep

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"vivarium/game/lab/chart"
	"vivarium/game/sim"
	"vivarium/levels"
)

func newSweep(t testing.TB, name string, seeds int, axes ...string) *Sweep {
	t.Helper()
	source, _ := levels.Builtin(name)
	level, err := levels.Parse(source, 1)
	if err != nil {
		t.Fatal(err)
	}
	s := &Sweep{Level: level, Seeds: seeds}
	for _, text := range axes {
		axis, err := ParseAxis(text)
		if err != nil {
			t.Fatal(err)
		}
		s.Axes = append(s.Axes, axis)
	}
	return s
}

func table(t testing.TB, s *Sweep, plot *Plot) [][]string {
	t.Helper()
	var out bytes.Buffer
	if _, err := s.Write(t.Context(), &out, plot, nil); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&out).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestRowsAgreeWithSingleRuns(t *testing.T) {
	s := newSweep(t, "context-maze", 2, "world.doors=2,4", "agent.learner=mona,q")
	rows := table(t, s, nil)
	if len(rows) != 1+2*2*2*3 {
		t.Fatalf("got %d rows", len(rows))
	}
	for i, row := range rows[1:] {
		cell := func(name string) string { return row[slices.Index(rows[0], name)] }
		source := s.Level.Source
		source.Settings = []levels.Setting{{Key: "world.doors", Value: cell("world.doors")}, levels.UseLearner(cell("learner"))}
		seed, _ := strconv.ParseUint(cell("seed"), 10, 64)
		level, err := levels.Parse(source, seed)
		if err != nil {
			t.Fatal(err)
		}
		run := sim.New(level)
		if err := run.Play(t.Context(), sim.Length{}, nil); err != nil {
			t.Fatal(err)
		}
		score := run.Creatures()[0].Phases[i%3]
		want := []string{level.Phases[i%3].Name, strconv.Itoa(score.Trials), strconv.Itoa(score.Successes), strconv.Itoa(score.Ticks)}
		if got := []string{cell("phase"), cell("trials"), cell("successes"), cell("ticks")}; !slices.Equal(got, want) {
			t.Errorf("row %v: want %v", row, want)
		}
	}
}

func TestCoresAndShardsChangeNothing(t *testing.T) {
	s := newSweep(t, "context-q-marked", 5, "world.length=1,20")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := table(t, s, nil)
	runtime.GOMAXPROCS(7)
	if diff := cmp.Diff(want, table(t, s, nil)); diff != "" {
		t.Error(diff)
	}
	for _, parts := range []int{3, 12} {
		var joined [][]string
		for part := range parts {
			s.Shard = Shard{part + 1, parts}
			joined = append(joined, table(t, s, nil)[1:]...)
		}
		run := func(row []string) int { number, _ := strconv.Atoi(row[0]); return number }
		slices.SortStableFunc(joined, func(a, b []string) int { return run(a) - run(b) })
		if diff := cmp.Diff(want[1:], joined); diff != "" {
			t.Errorf("%d shards: %s", parts, diff)
		}
	}
}

func TestRowsForTrialsGoOnPastThePhases(t *testing.T) {
	s := newSweep(t, "context-maze", 1)
	s.PerTrial, s.Length = true, sim.Length{Trials: 351}
	rows := table(t, s, nil)
	want := [][]string{
		{"run", "seed", "creature", "learner", "phase", "trial", "success", "ticks", "taught_ticks", "ending", "reached", "reward"},
		{"1", "1", "Mona", "mona", "lessons", "1", "1", "4", "3", "goal", "the goal", "1"},
	}
	if diff := cmp.Diff(want, rows[:2]); diff != "" || len(rows) != 352 || rows[150][4] != "lessons" || rows[151][4] != "free" || rows[351][4] != "after the phases" {
		t.Errorf("%d rows, ending %v: %s", len(rows), rows[len(rows)-1], diff)
	}
}

func TestAStoppedSweepKeepsWholeRuns(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var out strings.Builder
	written, err := newSweep(t, "context-maze", 100_000).Write(ctx, &out, nil, func(float64) { cancel() })
	if lines := strings.Count(out.String(), "\n"); !errors.Is(err, context.Canceled) || written == 0 || lines != 1+3*written {
		t.Errorf("got %d lines for %d runs, and %v", lines, written, err)
	}
}

func TestValuesAndTheirCells(t *testing.T) {
	for text, want := range map[string][]string{
		"k=[30,40],[[1,2],[3,4]]": {"[30,40]", "[[1,2],[3,4]]"},
		`k="a,\"b", 'c,d',it's,x`: {`a,"b`, "c,d", "it's", "x"},
		"k=-1,1_000,-.50,true":    {"-1", "1000", "-0.5", "true"},
		"k==SUM(A1),{a=1,b=']'}":  {"'=SUM(A1)", "{a=1,b=']'}"},
	} {
		axis, err := ParseAxis(text)
		var got []string
		for _, value := range axis.Values {
			got = append(got, plain(value))
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", text, got, err)
		}
	}
}

func TestPlots(t *testing.T) {
	lines := plotOf(t, newSweep(t, "context-maze", 2, "world.length=10,8", "agent.learner=mona,random"), "")
	want := []chart.Series{
		{Name: "learner mona", Points: []chart.Point{{X: 8, Y: 100}, {X: 10, Y: 100}}},
		{Name: "learner random", Points: []chart.Point{{X: 8}, {X: 10}}},
	}
	if diff := cmp.Diff(want, lines.Series); diff != "" {
		t.Error(diff)
	}
	if bars := plotOf(t, newSweep(t, "context-maze", 1), "trials"); !slices.Equal(bars.Categories, []string{"lessons", "free", "test"}) || bars.Series[0].Points[0].Y != 150 {
		t.Errorf("got %+v", bars)
	}
	s := newSweep(t, "cheese", 3)
	s.PerTrial, s.Length = true, sim.Length{Trials: 30}
	if curve := plotOf(t, s, "ticks").Series[0].Points; len(curve) != 30 || curve[0].Y <= curve[29].Y {
		t.Errorf("got %v", curve)
	}
}

// BenchmarkContextMaze is Mona's speed as a sweep sees it. Run it with -cpu 1.
func BenchmarkContextMaze(b *testing.B) {
	s := newSweep(b, "context-maze", 100, "world.doors=5", "world.length=10")
	for b.Loop() {
		table(b, s, nil)
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*35_000), "µs/trial")
}

func TestAStoppedSweepHoldsEveryValue(t *testing.T) {
	for _, shard := range []Shard{{}, {2, 3}} {
		ctx, cancel := context.WithCancel(t.Context())
		s := newSweep(t, "cheese", 99_999, "agent.learner=mona,q,random")
		s.Length.Ticks, s.Shard = 20, shard
		var out bytes.Buffer
		jobs := 0
		written, err := s.Write(ctx, &out, nil, func(float64) {
			jobs++
			if jobs == 10 {
				cancel()
			}
		})
		cancel()
		rows, _ := csv.NewReader(&out).ReadAll()
		if !errors.Is(err, context.Canceled) || written < 9 || written%3 != 0 || len(rows) != 1+written {
			t.Fatalf("got %d rows for %d runs, and %v", len(rows), written, err)
		}
		for i, row := range rows[1:] {
			seeds := written / 3
			if learner := s.Axes[0].Values[i/seeds]; row[1] != learner || row[2] != rows[1+i%seeds][2] {
				t.Errorf("row %v: want %s, with the seeds of the first value", row, learner)
			}
		}
	}
}

func plotOf(t *testing.T, s *Sweep, column string) chart.Chart {
	t.Helper()
	plot, err := s.NewPlot(Style{Column: column})
	if err != nil {
		t.Fatal(err)
	}
	table(t, s, plot)
	return plot.meansChart()
}

// turning is a sweep in which every trial is won until the goal is walled off,
// and every one after that is lost in a trap.
func turning(t *testing.T, trials int) *Sweep {
	t.Helper()
	text := fmt.Sprintf(`[world]
map = 'XSG'
time_limit = 500
[agent]
learner = 'random'
[[phase]]
trials = %d
teacher = 'guide'
[[phase]]
trials = %[1]d
set = { world.map = 'XS#G' }`, trials)
	level, err := levels.Parse(levels.Source{Name: "turning.toml", Text: text}, 1)
	if err != nil {
		t.Fatal(err)
	}
	return &Sweep{Level: level, Seeds: 2}
}

func TestACurveShowsNothingBeforeItsCause(t *testing.T) {
	for trials, pooled := range map[int]bool{61: false, 1003: true} {
		s := turning(t, trials)
		s.PerTrial = true
		c := plotOf(t, s, "success")
		points := c.Series[0].Points
		if (len(points) < 2*trials) != pooled || strings.Contains(c.Notes[1], "Each point averages") != pooled || !slices.Contains(points, chart.Point{X: float64(trials), Y: 100}) {
			t.Errorf("%d trials: got %d points, and the notes %q", trials, len(points), c.Notes)
		}
		for _, point := range points {
			if won := point.X <= float64(trials); won && point.Y != 100 || !won && point.Y != 0 {
				t.Errorf("%d trials: got %v", trials, point)
			}
		}
	}
}

func TestALostTrialIsNeverAQuickOne(t *testing.T) {
	s := turning(t, 3)
	for _, column := range []string{"trial_ticks", "last_trial_ticks"} {
		if bars := plotOf(t, s, column).Series[0].Points; bars[0].Y != 2 || bars[1].Y != 500 {
			t.Errorf("%s: got %v", column, bars)
		}
	}
	s.PerTrial = true
	if c := plotOf(t, s, "ticks"); c.Series[0].Points[5].Y != 500 || !strings.Contains(c.Notes[1], "A lost trial") {
		t.Errorf("got %+v", c)
	}
}
