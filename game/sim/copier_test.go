package sim_test

import (
	"testing"

	"vivarium/game/sim"
	"vivarium/world"
)

const trio = cheese + "together = true\n[[agent]]\ncount = 3\n"

func always() bool { return true }

func TestACopyThatIsLateTakesOneCreatureATurnAndIsOfThePresent(t *testing.T) {
	for name, change := range map[string]func(*sim.Run){
		"a tick":    (*sim.Run).Step,
		"a command": func(run *sim.Run) { must(t, run.Do(sim.Wipe(0))) },
		"a seek":    func(run *sim.Run) { run.Seek(3) },
	} {
		var copier sim.Copier
		run := start(t, trio, 1)
		steps(run, 20)
		copier.Copy(run, always)
		change(run)
		if copier.Copy(run, always) != nil || copier.Copy(run, always) != nil {
			t.Fatalf("after %s, three creatures took under three turns", name)
		}
		if twin := copier.Copy(run, always); twin == nil || hash(t, twin) != hash(t, run) {
			t.Errorf("after %s, the copy is unfinished or of another moment", name)
		}
	}
}

func TestACheckpointHoldsNothingThatWasTakenBack(t *testing.T) {
	run, plain := start(t, trio, 1), start(t, trio, 1)
	steps(run, 256)
	steps(plain, 256)
	must(t, run.Do(sim.Wipe(0)))
	if run.Checkpoint(always) || run.Checkpoint(always) || !run.Checkpoint(always) {
		t.Fatal("three creatures do not take three turns")
	}
	run.Step()
	run.Undo()
	for _, each := range []*sim.Run{run, plain} {
		must(t, each.Do(sim.Click(0, 1)))
		steps(each, 2)
		each.Seek(257)
	}
	if hash(t, run) != hash(t, plain) {
		t.Error("the wipe that was undone has come back")
	}
}

func TestABranchFromACheckpointForgetsTheMoveThatACallerChoseThere(t *testing.T) {
	run := start(t, trio, 1)
	steps(run, 256)
	must(t, run.Choose(0, world.Wait))
	steps(run, 2)
	run.Seek(256)
	must(t, run.Do(sim.Click(0, 1)))
	run.Step()
	if run.Creatures()[0].Driven() {
		t.Error("her learner did not move")
	}
}
