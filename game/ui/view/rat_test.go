package view

import (
	"testing"

	"vivarium/game/sim"
	"vivarium/sprites"
	"vivarium/world"
)

func TestARatSitsOrBristlesOnlyWhenSheKeepsStillOfHerself(t *testing.T) {
	const box = `[world]
map = "S.T"
endless = true
legend.T = { kind = "tone", when = "never" }
[[agent]]
learner = "rat"
[[phase]]
interval = 20
trial = [{ times = 20, stimuli = "tone", shock = 1 }]
`
	run, err := sim.Open("box.toml", []byte(box), 1)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[uint8]bool{}
	for tick := range 500 {
		if tick%7 == 0 {
			if err := run.Do(sim.Override(0, world.Wait)); err != nil {
				t.Fatal(err)
			}
		}
		run.Step()
		her := run.Creatures()[0]
		step, got := her.Trail.Ago(0), posture(run, her)
		seen[got] = true
		if still := step.Move == world.Wait && !step.Taught; still != (got != 0) || got == sprites.Afraid && tick < 30 {
			t.Fatalf("tick %d: posture %d for %+v", tick, got, step)
		}
	}
	if len(seen) != 3 || CreatureSprite(run, 0).Kind != sprites.Rat {
		t.Errorf("her postures were %v", seen)
	}
}
