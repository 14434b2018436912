package sim_test

import (
	"math"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/world"
)

func imported(t fataler, name, rows string) *sim.Run {
	run, err := sim.Open(name, []byte(strings.ReplaceAll(rows, "/", "\n")), 1)
	must(t, err)
	return run
}

func TestALakeSlipsAThirdToEachSideFromItsStartToo(t *testing.T) {
	const tries = 900
	run, ends := imported(t, "lake.txt", "HFH/FSF/HFG"), map[world.Point]int{}
	for range tries {
		lead(t, run, "N")
		ends[run.Observe(0).At]++
		must(t, run.Do(sim.NewTrial(0)))
	}
	for _, at := range []world.Point{{X: 1}, {Y: 1}, {X: 2, Y: 1}} {
		if len(ends) != 3 || math.Abs(float64(ends[at])/tries-1.0/3) > 0.05 {
			t.Fatalf("going north, she ends at %v", ends)
		}
	}
}

func TestASokobanPuzzleIsWonByItsLastPushAndReplaysWithoutItsFile(t *testing.T) {
	// She begins on one plate and a block on the other.
	run := imported(t, "a.xsb", "######/#    #/#+$  #/# *  #/######")
	lead(t, run, "NEES")
	if body := run.Creatures()[0].Body; body.Outcome != world.Underway {
		t.Fatalf("before any push, the trial stands at %v", body.Outcome)
	}
	lead(t, run, "W")
	if body := run.Creatures()[0].Body; body.Outcome != world.Success || body.Reward[0] != 1 {
		t.Errorf("with both blocks on plates, the trial stands at %v and pays %v", body.Outcome, body.Reward)
	}
	steps(run, 50)
	if hash(t, reopen(t, run)) != hash(t, run) {
		t.Error("the saved run differs")
	}
}

// BenchmarkPacman has some 300 crumbs and four ghosts.
func BenchmarkPacman(b *testing.B) {
	wall, open, posts := strings.Repeat("%", 27), "%"+strings.Repeat(".", 25)+"%", "%"+strings.Repeat(".%%", 8)+".%"
	rows := wall + "/%P" + open[2:] + strings.Repeat("/"+posts+"/"+open, 8) + "/%G" + strings.Repeat("       G", 3) + "%/" + wall
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			imported(b, "a.lay", rows)
		}
	})
	b.Run("tick", func(b *testing.B) {
		for run := imported(b, "a.lay", rows); b.Loop(); {
			run.Step()
		}
	})
}
