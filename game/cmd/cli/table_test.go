package cli

import (
	"slices"
	"testing"

	"vivarium/game/sim"
)

func TestTheTableCountsADecidedTrialAndPelletsGivenByHand(t *testing.T) {
	const level = `world.map = "LFS.G"
world.legend = { L = { kind = "lever" }, F = { kind = "feeder", on = "lever", schedule = "FR 1" } }`
	run, err := sim.Open("box.toml", []byte(level), 1)
	if err != nil {
		t.Fatal(err)
	}
	const east = 2
	for range 2 {
		commands := []sim.Command{sim.Override(0, east)}
		for _, piece := range run.Creatures()[0].Apparatus() {
			commands = append(commands, sim.Work(0, piece.At))
		}
		for _, command := range commands {
			if err := run.Do(command); err != nil {
				t.Fatal(err)
			}
		}
		run.Step()
	}
	cells := runCells(run)
	for column, want := range map[string]string{"trials": "1", "successes": "1", "pellets": "2"} {
		if got := cells[slices.Index(runColumns, column)]; got != want {
			t.Errorf("%s: got %s, want %s", column, got, want)
		}
	}
}
