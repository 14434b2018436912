package sweep

import (
	"io"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"vivarium/game/lab/chart"
	"vivarium/levels"
	"vivarium/world"
)

// corridor's trials take 3 ticks, and then 2 from a nearer start.
func corridor(t *testing.T) *Sweep {
	t.Helper()
	level, err := levels.Parse(levels.Source{Name: "corridor.toml", Text: `world.map = 'S.G#'
phase = [{ name = 'far', trials = 3, teacher = 'guide' }, { name = 'near', trials = 2, teacher = 'guide', starts = [[1, 0]] }]`}, 1)
	if err != nil {
		t.Fatal(err)
	}
	return &Sweep{Level: level, Seeds: 2, InMemory: true}
}

func figureOf[F chart.Figure](t *testing.T, s *Sweep, style Style) F {
	t.Helper()
	plot, err := s.NewPlot(style)
	if err != nil {
		t.Fatal(err)
	}
	// The window draws a plot before any run has finished.
	if err := plot.Figure().Write(io.Discard, chart.SVG); err != nil {
		t.Fatal(err)
	}
	table(t, s, plot)
	return plot.Figure().(F)
}

func TestAShortBlockShowsNoFall(t *testing.T) {
	s := corridor(t)
	s.Every = 6
	want := []chart.Series{{
		Points: []chart.Point{{X: 6, Y: 2}, {X: 9, Y: 2}, {X: 13, Y: 3}},
		Phases: []chart.Phase{{Name: "far"}, {Name: "near", From: 9}},
	}}
	if diff := cmp.Diff(want, figureOf[chart.Chart](t, s, Style{Column: "reward"}).Series); diff != "" {
		t.Error(diff)
	}
}

func TestACumulativeRecordHasEachAnimal(t *testing.T) {
	series := figureOf[chart.Chart](t, corridor(t), Style{Kind: Record}).Series[0]
	if line := series.Lines[1]; len(series.Lines) != 2 || line.Run != 1 || line.Points[2] != (chart.Point{X: 2, Y: 1}) || line.Points[13] != (chart.Point{X: 13, Y: 5}) {
		t.Errorf("got %v", series)
	}
}

func TestAMapShowsOnePhase(t *testing.T) {
	for phase, want := range map[string][]float64{"": {0, 0, 100, 0}, "far": {0, 100.0 / 3, 200.0 / 3, 0}} {
		panel := figureOf[chart.Map](t, corridor(t), Style{Kind: Heat, Phase: phase}).Panels[0]
		if !slices.Equal(panel.Heat, want) || !slices.Equal(panel.Ground.Solid, []bool{false, false, false, true}) {
			t.Errorf("phase %q: got %v", phase, panel)
		}
	}
	paths := figureOf[chart.Map](t, corridor(t), Style{Kind: Paths}).Panels[0].Paths
	if len(paths) != 2 || !slices.Equal(paths[0].Places, []world.Point{{X: 1}, {X: 2}}) {
		t.Errorf("got %v", paths)
	}
}

func TestMemoryHoldsRowsAsTheDiskDoes(t *testing.T) {
	s := newSweep(t, "cheese", 3, "agent.learner=q,random")
	want := table(t, s, nil)
	s.InMemory = true
	if !cmp.Equal(want, table(t, s, nil)) {
		t.Error("the tables differ")
	}
}

func TestEachAnimalHasHerLineAndHerDots(t *testing.T) {
	s := corridor(t)
	her := chart.Animal{Run: 1, Creature: s.Level.Agents[0].Names[0]}
	want := chart.Line{Animal: her, Points: []chart.Point{{X: 0, Y: 3}, {X: 1, Y: 2}}}
	if dots := figureOf[chart.Chart](t, s, Style{Kind: Animals, Column: "trial_ticks"}).Series[0].Dots; len(dots) != 2 || !cmp.Equal(dots[1], want) {
		t.Errorf("got %v", dots)
	}
	s.PerTrial, s.Seeds = true, mostAnimals+1
	want.Points = []chart.Point{{X: 1, Y: 3}, {X: 2, Y: 3}, {X: 3, Y: 3}, {X: 4, Y: 2}, {X: 5, Y: 2}}
	if lines := figureOf[chart.Chart](t, s, Style{Kind: Animals, Column: "ticks"}).Series[0].Lines; len(lines) != mostAnimals || !cmp.Equal(lines[1], want) {
		t.Errorf("got %v", lines)
	}
}
