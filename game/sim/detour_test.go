package sim_test

import (
	"testing"

	"vivarium/agents/mona"
	"vivarium/game/sim"
	"vivarium/levels"
)

func atTheFarBlock(t *testing.T, seed uint64) (*sim.Run, *sim.Creature) {
	t.Helper()
	source, _ := levels.Builtin("detour")
	run := start(t, source.Text, seed)
	for run.Phase().Name != "far block" {
		run.Step()
	}
	return run, run.Creatures()[0]
}

func TestAPhaseThatChangesTheMapLeavesWhatSheLastSensed(t *testing.T) {
	_, her := atTheFarBlock(t, 1)
	if got := her.Situation(her.Sensed()); got != "the cheese" {
		t.Errorf("got %q, want the cheese", got)
	}
}

func TestHerPlanLeadsRoundABlockOnATaughtWay(t *testing.T) {
	for seed := range uint64(20) {
		run, her := atTheFarBlock(t, seed)
		for her.Body.Bumps == 0 {
			run.Step()
		}
		brain, _ := her.Brain.(*mona.Mona)
		for run.Step(); !her.Ending(); run.Step() {
			plan := brain.Plan(100)
			if end := her.Situation(plan[len(plan)-1]); end != "the cheese" {
				t.Fatalf("seed %d: at %v her plan ends at %s", seed, her.Body.At, end)
			}
		}
	}
}
