package sim_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vivarium/agents/roster"
	"vivarium/game/sim"
)

// The files in testdata were written by each format version, and must never be
// written again: they stand for what users have stored.
func TestStoredFilesOfEveryVersionOpen(t *testing.T) {
	runs, err := filepath.Glob("testdata/v*/*.run")
	must(t, err)
	if len(runs) < len(roster.Kinds) {
		t.Fatalf("found only %v", runs)
	}
	for _, path := range runs {
		file, err := os.ReadFile(path)
		must(t, err)
		run, err := sim.Load(path, file)
		must(t, err)
		must(t, run.Replay(t.Context(), nil))
		path = strings.TrimSuffix(path, ".run") + ".brain"
		file, err = os.ReadFile(path)
		must(t, err)
		brain, err := sim.ReadBrain(path, file)
		must(t, err)
		fresh := sim.New(run.StartLevel())
		must(t, fresh.Do(sim.LoadBrain(0, brain)))
		steps(fresh, 100)
		if steps(run, 100); run.Tick() <= 100 || run.Creatures()[0].Learner != brain.Learner {
			t.Errorf("%s opens at tick %d", path, run.Tick()-100)
		}
	}
}
