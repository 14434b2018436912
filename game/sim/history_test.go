package sim_test

import (
	"flag"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vivarium/agents/roster"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

func TestUndoTakesBackAMoveAndWhatItTaught(t *testing.T) {
	run := start(t, cheese, 1)
	lead(t, run, "EE")
	before := hash(t, run)
	lead(t, run, "W")
	if !run.Undo() || hash(t, run) != before || run.End() != 2 {
		t.Errorf("after the undo the run is at tick %d of %d", run.Tick(), run.End())
	}
	undone := 0
	for run.Undo() {
		undone++
	}
	if undone != 2 || hash(t, run) != hash(t, start(t, cheese, 1)) {
		t.Error("undoing everything does not give a fresh run")
	}
}

func TestUndoReturnsToTheBranchThatWasLeft(t *testing.T) {
	run := start(t, cheese, 1)
	lead(t, run, shortWay)
	steps(run, 600)
	left := hash(t, run)
	run.Seek(3)
	lead(t, run, "N")
	steps(run, 50)
	if run.End() != 54 {
		t.Fatalf("the new branch ends at tick %d", run.End())
	}
	if !run.Undo() || hash(t, run) != left {
		t.Fatal("the branch that was left is lost")
	}
	run.Seek(0)
	steps(run, 610)
	if hash(t, run) != left {
		t.Error("stepping forward does not repeat the past")
	}
}

func TestRedoBringsBackAllThatUndoTookOnEveryBranch(t *testing.T) {
	run := start(t, cheese, 1)
	lead(t, run, shortWay)
	steps(run, 600)
	first := run.Copy()
	run.Seek(3)
	lead(t, run, "NN")
	steps(run, 300)
	end := hash(t, run)
	for run.Undo() {
	}
	undone := run.Undone()
	if len(undone) != 2 || hash(t, undone[0].Run()) != end || hash(t, undone[1].Run()) != hash(t, first) {
		t.Fatalf("the %d undone branches are not the two that the run had", len(undone))
	}
	for steps(run, 7); run.CanRedo(); {
		run.Redo()
	}
	if hash(t, run) != end || !run.Undo() || run.Do(sim.Click(0, 1)) != nil || run.Redo() {
		t.Error("Redo does not return to the end, or outlives a new command")
	}
}

func TestARunContinuesOnlyItsOwnPast(t *testing.T) {
	run := start(t, cheese, 1)
	lead(t, run, "EES")
	earlier := reopen(t, run)
	lead(t, run, "SE")
	if !run.Continues(earlier) || earlier.Continues(run) || start(t, cheese, 1).Continues(earlier) {
		t.Error("a longer run does not continue a shorter, or the other way about")
	}
	run.Seek(1)
	lead(t, run, "WWWW")
	if run.Continues(earlier) {
		t.Error("a branch continues the run that it left")
	}
}

func TestEveryBuiltinLevelIsDeterministic(t *testing.T) {
	gallery, err := levels.Gallery()
	must(t, err)
	for _, level := range gallery {
		recorded, unrecorded := sim.New(level), sim.NewUnrecorded(level)
		steps(recorded, 100)
		recorded = reopen(t, recorded)
		steps(recorded, 50)
		steps(unrecorded, 150)
		if hash(t, recorded) != hash(t, unrecorded) {
			t.Errorf("%s differs between two runs", level.Source.Name)
		}
	}
}

func anyCommand(t *rapid.T, run *sim.Run) sim.Command {
	size, text := run.Level().World.Size(), run.Level().Source.Text
	who := rapid.IntRange(0, len(run.Creatures())-1).Draw(t, "creature")
	place := world.Point{X: rapid.Float64Range(0, size.X).Draw(t, "x"), Y: rapid.Float64Range(0, size.Y).Draw(t, "y")}
	number := rapid.IntRange(0, 3).Draw(t, "number")
	piece := place
	if apparatus := run.Creatures()[0].Apparatus(); len(apparatus) > 0 {
		piece = rapid.SampledFrom(apparatus).Draw(t, "apparatus").At
	}
	return rapid.SampledFrom([]sim.Command{
		sim.Work(who, piece), sim.Override(who, world.Move(rapid.IntRange(0, 9).Draw(t, "move"))),
		sim.Set(levels.Setting{Key: "world.legend.F.schedule", Value: []string{"'FR 2'", "'VR 2'", "'FI 5'", "'VI 5'"}[number]}),
		sim.Set(levels.Setting{Key: []string{"world.together", "world.heading", "world.silent", "world.endless"}[number], Value: strconv.FormatBool(who == 0)}),
		sim.Edit(text, strings.Replace(text, "#..", "#"+"Bi#C"[number:number+1]+".", 1)),
		sim.Override(who, world.Move(number)), sim.Override(who, world.Wait), sim.Click(who, float64(number-2)), sim.Drag(who, place),
		sim.NewTrial(who), sim.NewTrialOf(who, world.Variant(number%3)), sim.Repeat(who, number), sim.Freeze(who, number == 0),
		sim.Wipe(who), sim.Cut(who, number), sim.Set(levels.Setting{Key: "landmark.east.at", Value: place.String()}),
		sim.Set(levels.Setting{Key: "world.doors", Value: "2345"[number : number+1]}), sim.Set(levels.UseLearner(roster.Names()[number])),
		sim.Edit(text, text+"[[agent]] # né\nlearner = 'q'\n"), sim.Edit(text, strings.Replace(text, "#...#", "#.#.#", 1)),
	}).Draw(t, "command")
}

// check tries a property on the same 60 cases each time, unless flags ask for others.
func check(t *testing.T, property func(*rapid.T)) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "60"} {
		if setting := flag.Lookup(name); setting.Value.String() == setting.DefValue {
			must(t, flag.Set(name, value))
		}
	}
	rapid.Check(t, property)
}

// straight plays a run's commands from the start to a tick, with no detours.
func straight(t *rapid.T, run *sim.Run, tick int) *sim.Run {
	fresh := sim.NewUnrecorded(run.StartLevel())
	for _, command := range run.Commands() {
		if command.Tick < tick || tick == run.End() {
			steps(fresh, command.Tick-fresh.Tick())
			must(t, fresh.Do(command))
		}
	}
	steps(fresh, tick-fresh.Tick())
	return fresh
}

func TestAnyMixOfTicksCommandsSeeksAndSavesEndsAsTheStraightRun(t *testing.T) {
	checkAnyMix(t, cheese, doors, treeArena)
}

func TestAnyMixEndsAsTheStraightRunAmongThingsApparatusAndCompany(t *testing.T) {
	checkAnyMix(t, everything, guidedPair, catArena)
}

func checkAnyMix(t *testing.T, texts ...string) {
	check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(texts).Draw(t, "level")
		run := start(t, text, rapid.Uint64().Draw(t, "seed"), levels.UseLearner(rapid.SampledFrom([]string{"mona", "asn", "q"}).Draw(t, "learner")))
		t.Repeat(map[string]func(*rapid.T){
			"command": func(t *rapid.T) { _ = run.Do(anyCommand(t, run)) },
			"drag on": func(t *rapid.T) { _ = run.Continue(anyCommand(t, run)) },
			"ticks":   func(t *rapid.T) { steps(run, rapid.IntRange(1, 300).Draw(t, "ticks")) },
			"undo":    func(*rapid.T) { run.Undo() },
			"redo":    func(*rapid.T) { run.Redo() },
			"save":    func(t *rapid.T) { run = reopen(t, run) },
			"copy":    func(*rapid.T) { run = run.Copy() },
			"seek": func(t *rapid.T) {
				tick := rapid.IntRange(0, run.End()).Draw(t, "tick")
				run.Seek(tick)
				if hash(t, run) != hash(t, straight(t, run, tick)) {
					t.Fatalf("tick %d is not as it was", tick)
				}
			},
		})
		must(t, reopen(t, run).Replay(t.Context(), nil))
		run.Seek(run.End())
		if hash(t, run) != hash(t, straight(t, run, run.End())) {
			t.Fatal("the end differs from the straight run's")
		}
	})
}
