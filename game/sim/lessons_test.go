package sim_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"vivarium/game/sim"
)

// The runs in testdata/lessons were saved by the releases that their folders number, several
// seeds for each kind of task. The table has the trials that the same release then won of
// the next 20, with learning on, and the ticks that it took.
func TestStoredRunsGoOnKnowingTheirLessonsWithLearningOn(t *testing.T) {
	table, err := os.ReadFile("testdata/lessons/next-20-trials.tsv")
	must(t, err)
	for row := range strings.Lines(string(table)) {
		var name string
		var wins, ticks int
		_, err := fmt.Sscan(row, &name, &wins, &ticks)
		must(t, err)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, err := os.ReadFile("testdata/lessons/" + name + ".run")
			must(t, err)
			run, err := sim.Load(name, file)
			must(t, err)
			before, began := run.Creatures()[0].Score, run.Tick()
			must(t, run.Play(t.Context(), sim.Length{Trials: 20}, nil))
			won, took := run.Creatures()[0].Successes-before.Successes, run.Tick()-began
			if won < wins || 4*took > 5*ticks {
				t.Errorf("she wins %d trials in %d ticks, and won %d in %d", won, took, wins, ticks)
			}
		})
	}
}
