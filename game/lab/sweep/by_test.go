package sweep

import (
	"slices"
	"testing"

	"vivarium/game/lab/chart"
)

// She cannot leave the feeder, so she eats each pellet on the tick after it drops.
const pen = `agent = [{ learner = 'random', at = [0, 0] }]
phase = [
  { interval = 6, trial = [{ times = 2, stimuli = 'tone', lasts = 2, pellets = 1 }] },
  { interval = 6, trial = [{ stimuli = 'tone', lasts = 2, pitch = 2000, shock = 3, pellets = 1 }, { stimuli = 'tone', lasts = 2, pitch = 500, shock = 2 }] },
]
[world]
map = 'FT'
legend = { F = { kind = 'feeder' }, T = { kind = 'tone', when = 'never', pitch = 1000 } }`

func TestTicksAreSortedByTrialPelletAndPitch(t *testing.T) {
	for by, want := range map[By][]chart.Point{
		ByTrial:  {{X: 1, Y: 1}, {X: 2, Y: 1}, {X: 3, Y: -2}, {X: 4, Y: -2}},
		ByPitch:  {{X: 500, Y: -2}, {X: 2000, Y: -3}},
		ByPellet: {{X: 4}, {X: 8, Y: -2}, {X: 12}, {X: 16}},
	} {
		s := sweepOf(t, pen, "")
		s.By = by
		if got := figureOf[chart.Chart](t, s, Style{Column: "reward"}).Series[0].Points; !slices.Equal(got, want) {
			t.Errorf("by %s: got %v, want %v", by, got, want)
		}
	}
}
