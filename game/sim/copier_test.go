package sim_test

import (
	"testing"

	"vivarium/game/sim"
	"vivarium/world"
)

const trio = cheese + "together = true\n[[agent]]\ncount = 3\n"

func always() bool { return true }

// turnsTo counts the tries up to the first that is done.
func turnsTo(done func() bool) int {
	turns := 1
	for turns < 10 && !done() {
		turns++
	}
	return turns
}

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
		var twin *sim.Run
		turns := turnsTo(func() bool {
			twin = copier.Copy(run, always)
			return twin != nil
		})
		if turns != 3 || hash(t, twin) != hash(t, run) {
			t.Errorf("after %s, the copy took %d turns, or is of another moment", name, turns)
		}
	}
}

func TestACheckpointHoldsNothingThatWasTakenBack(t *testing.T) {
	run, plain := start(t, trio, 1), start(t, trio, 1)
	steps(run, 256)
	steps(plain, 256)
	must(t, run.Do(sim.Wipe(0)))
	if turnsTo(func() bool { return run.Prepare(0, always, run.Step) == sim.NoHoldup }) != 4 {
		t.Fatal("three to copy and two to think do not take four turns")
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
