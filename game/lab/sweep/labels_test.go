package sweep

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"vivarium/game/lab/chart"
	"vivarium/levels"
)

// limited has a group that sets the time limit, and skips a phase before one that it lengthens.
const limited = `world.map = 'S#G'
phase = [{ name = 'first', trials = 1 }, { name = 'last', trials = 1 }]
[groups.plain]
[groups.hurried]
skip = 'first'
set = { world.time_limit = 9, phase.last.trials = 7 }`

func sweepOf(t *testing.T, text, set string, axes ...string) *Sweep {
	t.Helper()
	settings, err := levels.ParseSettings("", strings.Fields(set))
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(levels.Source{Name: "level.toml", Text: text}, 7, settings)
	if err != nil {
		t.Fatal(err)
	}
	s.Seeds, s.InMemory = 1, true
	for _, text := range axes {
		axis, err := ParseAxis(text)
		if err != nil {
			t.Fatal(err)
		}
		s.Axes = append(s.Axes, axis)
	}
	s.VaryGroups()
	if err := s.Check(t.Context()); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAFlagWinsOverAGroup(t *testing.T) {
	for _, c := range []struct{ set, vary string }{
		{"", "world.time_limit=4 phase.last.trials=2"},
		{"", "world.time_limit=4 phase.2.trials=2 phase.first.trials=1"},
		{"", "group=hurried world.time_limit=4 phase.last.trials=2"},
		{"world.time_limit=4", "phase.trials=2"},
		{"world.time_limit=4 phase.2.trials=2 group=hurried", ""},
	} {
		s := sweepOf(t, limited, c.set, strings.Fields(c.vary)...)
		rows := table(t, s, nil)
		for _, row := range rows[1:] {
			cell := func(name string) string { return row[slices.Index(rows[0], name)] }
			if cell("phase") != "last" {
				continue
			}
			if cell("trials") != "2" || cell("trial_ticks") != "4" {
				t.Errorf("%+v: got %v", c, row)
			}
			// This is how a saved run of that animal is read.
			run, _ := strconv.Atoi(cell("run"))
			level, err := s.LevelOf(run - 1)
			if err == nil {
				level, err = levels.Parse(level.Source, 1)
			}
			if err != nil || level.Setup.TimeLimit != 4 || level.Phases[len(level.Phases)-1].Trials != 2 {
				t.Errorf("%+v: run %d opens otherwise: %v", c, run, err)
			}
		}
	}
}

func TestAPlotSaysWhatItWasMadeFrom(t *testing.T) {
	for _, kind := range []Kind{Means, Record, Heat} {
		s := sweepOf(t, limited, "world.time_limit=4")
		s.Seeds = 3
		plot, err := s.NewPlot(Style{Kind: kind})
		if err != nil {
			t.Fatal(err)
		}
		table(t, s, plot)
		var notes []string
		switch figure := plot.Figure().(type) {
		case chart.Chart:
			notes = figure.Notes
		case chart.Map:
			notes = figure.Notes
		}
		const want = "3 animals for each condition, with seeds 7 to 9. Set: time limit 4. A value that is set or varied replaces the group's own."
		if got := strings.Join(notes, " "); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %q", kind, got)
		}
	}
}

func TestAStoppedPlotSaysSo(t *testing.T) {
	s := sweepOf(t, "world.map = 'S.G'", "")
	s.Seeds = 100_000
	plot, err := s.NewPlot(Style{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	written, _ := s.Write(ctx, io.Discard, plot, func(float64) { stop() })
	want := "Stopped after " + strconv.Itoa(written) + " of 100000 runs."
	if notes := plot.Figure().(chart.Chart).Notes; !slices.Contains(notes, want) {
		t.Errorf("got %q", notes)
	}
}

func TestASweepInWhichNoTrialFinishesSaysSo(t *testing.T) {
	s := sweepOf(t, "world.map = 'S.....G'", "")
	s.PerTrial, s.Length.Ticks = true, 3
	var out bytes.Buffer
	if written, err := s.Write(t.Context(), &out, nil, nil); written != 0 || !errors.Is(err, errNoTrial) || out.Len() > 0 {
		t.Errorf("got %d runs, %v and %q", written, err, &out)
	}
}

func TestATrialWithNoTimeToWinHasNoExcess(t *testing.T) {
	s := sweepOf(t, "world = { map = 'S.......G', time_limit = 5 }", "")
	s.Length.Trials, s.Measures = 3, []levels.Measure{{Kind: levels.Excess}}
	if row := table(t, s, nil)[1]; row[len(row)-1] != "" {
		t.Errorf("got %v", row)
	}
}
