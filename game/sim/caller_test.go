package sim_test

import (
	"math/rand/v2"
	"testing"

	"vivarium/agents/roster"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// driveAtRandom leaves every fifth stretch of ticks to her learner, and one tick
// in 17 to a teacher. It returns the hashes after a few ticks.
func driveAtRandom(t *testing.T, run *sim.Run) map[int]string {
	dice, moves, hashes := rand.New(rand.NewPCG(1, 1)), len(run.Level().World.Offer().Moves), map[int]string{}
	for tick := range 300 {
		if tick%17 == 0 {
			must(t, run.Do(sim.Override(0, 0)))
		}
		move := world.Move(dice.IntN(moves + 1))
		if int(move) == moves {
			move = world.Wait
		}
		if tick/13%5 != 4 {
			must(t, run.Choose(0, move))
		}
		run.Step()
		if tick%140 == 0 {
			hashes[run.Tick()] = hash(t, run)
		}
	}
	return hashes
}

func TestADrivenRunIsSavedReplayedAndSoughtWithoutItsCaller(t *testing.T) {
	for _, learner := range roster.Names() {
		for _, text := range []string{cheese + "slip = 0.2\ntime_limit = 40\n[[agent]]\ncount = 2", doors, treeArena} {
			run := start(t, text, 1, levels.UseLearner(learner))
			hashes := driveAtRandom(t, run)
			saved := reopen(t, run)
			must(t, saved.Replay(t.Context(), nil))
			for tick, want := range hashes {
				saved.Seek(tick)
				if hash(t, saved) != want || saved.Choose(0, 0) == nil {
					t.Errorf("%s: tick %d is not as it was, or takes a new move", learner, tick)
				}
			}
		}
	}
}

func TestHerLearnerRestsWhileACallerDrivesAndThenTakesOver(t *testing.T) {
	run := start(t, "[world]\nmap = 'S.G'", 1)
	her := run.Creatures()[0]
	born := brainOf(t, her)
	for range 6 {
		must(t, run.Choose(0, world.East))
		run.Step()
	}
	if her.Successes != 2 || her.AssistedTicks != 0 || brainOf(t, her) != born {
		t.Errorf("her score is %+v, or her brain has changed", her.Score)
	}
	run.Step()
	if her.Driven() || brainOf(t, her) == born {
		t.Error("with no move chosen, her learner does not take over")
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	for _, text := range []string{treeArena, cheese, doors} {
		run := sim.NewUnrecorded(parse(t, text, 1, levels.UseLearner("random")))
		steps(run, 30_000)
		if count := testing.AllocsPerRun(1, func() { steps(run, 1000) }); count > 0 {
			t.Errorf("%v allocations in\n%s", count, text)
		}
	}
}
