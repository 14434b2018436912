package panel

import (
	"testing"

	"vivarium/game/internal/golden"
	"vivarium/game/lab"
	"vivarium/levels"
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

func TestTheCurvesMeasureCanBeChosen(t *testing.T) {
	r := newRig(t, stepped(open(pressingBox, 0), 100))
	rate := levels.Measure{Kind: levels.Rate, Of: levels.Press}
	plotted := func() string {
		r.draw()
		for _, p := range r.dock.panels {
			if c, is := p.(*curves); is {
				return c.chart.title
			}
		}
		return ""
	}
	if plotted() != lab.Presses.Label() {
		t.Errorf("at first it plots %q", plotted())
	}
	r.click("Measure", rate.Label())
	if plotted() != rate.Label() {
		t.Errorf("then it plots %q", plotted())
	}
}
