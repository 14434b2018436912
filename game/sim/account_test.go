package sim_test

import (
	"testing"

	"vivarium/game/sim"
)

func TestAFinishedTrialSaysHowItEndedAndWhatItPaid(t *testing.T) {
	const level = `[world]
time_limit = 6
map = "XScG"
legend = { c = { kind = "crumb", reward = 0.5 }, G = { kind = "goal", name = "brie" }, X = { kind = "trap", name = "pit", reward = -2 } }`
	for moves, want := range map[string]sim.Finished{
		"EE":    {Ending: sim.AtGoal, Reached: "brie", Reward: 1.5},
		"EWW":   {Ending: sim.AtTrap, Reached: "pit", Reward: -1.5},
		"ENNNN": {Ending: sim.OutOfTime, Reward: 0.5},
	} {
		run := start(t, level, 1)
		lead(t, run, moves[:1])
		if run.Creatures()[0].Trail.Ago(0).Reward != 0.5 {
			t.Errorf("%s: the step onto the crumb has no reward", moves)
		}
		lead(t, run, moves[1:])
		run = reopen(t, run)
		run.Step()
		if got := reopen(t, run).Creatures()[0].Last; got.Ending != want.Ending || got.Reached != want.Reached || got.Reward != want.Reward {
			t.Errorf("%s: got %+v", moves, got)
		}
	}
}
