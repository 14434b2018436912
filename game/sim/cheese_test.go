package sim_test

import (
	"slices"
	"testing"

	"vivarium/game/sim"
)

// movesOfTrial runs some trials, and returns how many moves the last one took.
func movesOfTrial(run *sim.Run, trials int) int {
	for end := run.Creatures()[0].Trials + trials; run.Creatures()[0].Trials < end; {
		run.Step()
	}
	return run.Creatures()[0].LastTicks - 1
}

// teachTrial leads her to the goal, and runs the trial's last tick.
func teachTrial(t *testing.T, run *sim.Run, moves string) {
	t.Helper()
	lead(t, run, moves)
	run.Step()
}

func TestMonaFindsTheCheeseOrIsShownIt(t *testing.T) {
	for seed := range uint64(20) {
		alone, shown := start(t, cheese, seed), start(t, cheese, seed)
		teachTrial(t, shown, "ENESNSSEENNEE") // with a bump and a backtrack
		got := []int{movesOfTrial(alone, 30), movesOfTrial(shown, 1), movesOfTrial(shown, 30)}
		if want := []int{10, 10, 10}; !slices.Equal(got, want) {
			t.Errorf("seed %d: got trials of %v moves, want %v", seed, got, want)
		}
	}
}

func TestMonaKeepsToTheLatestLesson(t *testing.T) {
	const twoWays = "[world]\nmap = '''\nS...G\n.###.\n.....\n'''\n"
	for seed := range uint64(20) {
		run := start(t, twoWays, seed)
		got := []int{movesOfTrial(run, 30)}
		for range 3 {
			teachTrial(t, run, "SSEEEENN")
		}
		got = append(got, movesOfTrial(run, 1), movesOfTrial(run, 100))
		teachTrial(t, run, "EEEE")
		got = append(got, movesOfTrial(run, 1))
		if want := []int{4, 8, 8, 4}; !slices.Equal(got, want) {
			t.Errorf("seed %d: got trials of %v moves, want %v", seed, got, want)
		}
	}
}
