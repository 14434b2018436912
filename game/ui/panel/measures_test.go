package panel

import (
	"slices"
	"testing"

	"vivarium/game/internal/golden"
	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/levels"
	"vivarium/world"
)

const pressingBox = `[world]
map = "S.FL"
legend = { L = { kind = "lever" }, F = { kind = "feeder", on = "lever", schedule = "FR 5" } }
[[agent]]
learner = "q"
[[phase]]
name = "every fifth"
ticks = 400
[[phase]]
name = "extinction"
ticks = 400
set = { world.legend.F.schedule = "never" }
`

func TestFreePressingIsPlottedAsACumulativeRecord(t *testing.T) {
	golden.Check(t, "record", Figure{Panel: Curve, Width: 360, Height: 220}.Render(stepped(open(pressingBox, 0), 800)))
}

// plotted is the measure that the Curve tab has chosen, if any, and its curve of another.
func (r *rig) plotted(of levels.Measure) (levels.Measure, []chart.Point) {
	r.draw()
	f := r.dock.Frame(&r.ui, r.subject())
	c := f.Entry(Curve).Panel.(*curves)
	return c.measureShown(f), c.follower.Of(lab.Topic{Measure: of}).Points(r.run.Tick(), smoothing(f, of))
}

func TestTheCurvesMeasureCanBeChosen(t *testing.T) {
	r := newRig(t, stepped(open(pressingBox, 0), 100))
	if shown, _ := r.plotted(lab.Presses); shown != lab.Presses {
		t.Errorf("at first it plots %v", shown)
	}
	rate := levels.Measure{Kind: levels.Rate, Of: levels.Press}
	r.click("Measure", rate.Label())
	if shown, _ := r.plotted(rate); shown != rate {
		t.Errorf("then it plots %v", shown)
	}
}

func TestTicksATrialCountsALossAsTheTimeLimit(t *testing.T) {
	r := newRig(t, open("[world]\nmap = 'TS.G'\nlegend = { T = { kind = 'trap' } }\ntime_limit = 40", 0))
	r.click("Curve")
	taught(t, taught(t, r.run, world.West), world.East, world.East)
	if _, points := r.plotted(levels.Measure{Kind: levels.TrialTicks}); !slices.Equal(points, []chart.Point{{X: 1, Y: 40}, {X: 2, Y: 3}}) {
		t.Errorf("got %v", points)
	}
}
