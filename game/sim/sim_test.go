package sim_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/rooms"
)

func TestTenMovesMakeATrialOfElevenTicks(t *testing.T) {
	run := start(t, cheese, 1)
	lead(t, run, shortWay)
	c := run.Creatures()[0]
	if !c.Ending() || c.Trials != 0 {
		t.Fatalf("at the cheese she has %d trials", c.Trials)
	}
	lead(t, run, "S")
	report, err := run.Report()
	must(t, err)
	got := report.Agents[0]
	if got.Trials != 1 || got.Successes != 1 || got.LastTrialTicks != 11 || got.AssistedTicks != 10 || got.At != [2]float64{7, 1} {
		t.Errorf("got %+v", got)
	}
	run.Step()
	if c.Trail.Ago(0).From != (world.Point{X: 1, Y: 1}) || !c.Trail.Ago(0).First {
		t.Errorf("the next tick finds her at %v", c.Trail.Ago(0).From)
	}
}

func TestATrialFailsAtTheTimeLimit(t *testing.T) {
	run := start(t, cheese+"time_limit = 5", 1)
	steps(run, 10)
	if c := run.Creatures()[0]; c.Trials != 2 || c.Successes != 0 || c.LastTicks != 5 {
		t.Errorf("got %+v", c.Score)
	}
}

func TestWaitingForAnEndlessTrialIsRefused(t *testing.T) {
	if err := start(t, treeArena, 1).Play(t.Context(), sim.Length{Trials: 1}, nil); !errors.Is(err, sim.ErrEndless) {
		t.Errorf("got %v", err)
	}
}

func TestPhasesChangeTheWorldInTurn(t *testing.T) {
	run := start(t, treeArena+`
[[phase]]
trials = 2
teacher = "guide"
starts = [[10, 10], [90, 10]]
[[phase]]
ticks = 7
swap = ["east", "west"]
move = { north = [1, 2] }
[[phase]]
ticks = 30
remove = "tree"
noise = 0.02
freeze = true
`, 1)
	c := run.Creatures()[0]
	must(t, run.Play(t.Context(), sim.Length{Trials: 1}, nil))
	if c.Body.At.X != 90 || !c.Last.Success || c.Last.At.Distance(world.Point{X: 50, Y: 50}) > 6 {
		t.Fatalf("the first lesson was %+v, and the second starts at %v", c.Last, c.Body.At)
	}
	must(t, run.Play(t.Context(), sim.Length{Trials: 1}, nil))
	taught, lessonsEnd := c.AssistedTicks, run.Tick()
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	marks := run.Level().Landmarks
	if !marks[0].Removed || marks[1].At.Y != 2 || marks[3].At.X != 20 || marks[4].At.X != 80 || run.Level().World.Offer().Noise != 0.02 {
		t.Errorf("got %+v", marks)
	}
	if run.Tick() != lessonsEnd+37 || c.AssistedTicks != taught || run.Phase() != nil || run.StartLevel().Landmarks[0].Removed {
		t.Errorf("it ends at tick %d after %d taught moves", run.Tick(), c.AssistedTicks)
	}
}

func TestTheClickerIsLateAndRight(t *testing.T) {
	run := start(t, cheese+"[[phase]]\ntrials = 1\nteacher = 'clicker'\ndelay = 2", 1)
	lead(t, run, "ENWEEE")
	var clicks []int8
	for ago := 5; ago >= 0; ago-- {
		clicks = append(clicks, run.Creatures()[0].Trail.Ago(ago).Click)
	}
	if [6]int8(clicks) != [6]int8{0, 0, 0, 1, -1, -1} {
		t.Errorf("got clicks %v", clicks)
	}
}

func TestOtherCreaturesLeaveHerAlone(t *testing.T) {
	const her, others = "[[agent]]\nlearner = 'mona'\n", "[[agent]]\nlearner = 'asn'\n[[agent]]\nlearner = 'q'\n"
	alone, crowd := start(t, cheese+"slip = 0.2\n"+her, 5), start(t, cheese+"slip = 0.2\n"+others+her, 5)
	steps(alone, 500)
	steps(crowd, 250)
	must(t, crowd.Do(sim.Edit(crowd.Level().Source.Text, cheese+"slip = 0.2\n"+her)))
	steps(crowd, 250)
	if a, b := alone.Creatures()[0], crowd.Creatures()[0]; a.Score != b.Score || !reflect.DeepEqual(a.Body.Alone(), b.Body.Alone()) {
		t.Errorf("alone she has %+v, and in company %+v", a.Score, b.Score)
	}
}

func TestEditsKeepBrains(t *testing.T) {
	run := start(t, cheese, 1)
	must(t, run.Play(t.Context(), sim.Length{Trials: 30}, nil))
	wider := strings.ReplaceAll(cheese, "#\n", "####\n")
	must(t, run.Do(sim.Edit(cheese, wider)))
	must(t, run.Play(t.Context(), sim.Length{Trials: 1}, nil))
	if got := run.Creatures()[0].LastTicks; got != 11 || run.Level().World.Size().X != 12 {
		t.Errorf("in the wider map her trial takes %d ticks", got)
	}

	run = start(t, treeArena, 1)
	steps(run, 800)
	more := strings.Replace(treeArena, "[\n", "[\n{ name = 'rock', at = [5, 5], range = 9 },\n", 1)
	must(t, run.Do(sim.Edit(treeArena, strings.Replace(more, "attractant = true", "attractant = true, removed = true", 1))))
	must(t, run.Do(sim.Drag(0, world.Point{X: 25, Y: 70})))
	steps(run, 60)
	if c := run.Creatures()[0]; c.Body.At.Distance(world.Point{X: 50, Y: 50}) > 10 || c.Senses[4] != "rock" {
		t.Errorf("with a new landmark it senses %v and ends at %v", c.Senses, c.Body.At)
	}
}

func TestAWallPaintedOnHerRestartsHerTrial(t *testing.T) {
	run := start(t, cheese, 1)
	lead(t, run, "SS")
	must(t, run.Do(sim.Edit(cheese, strings.Replace(cheese, "#.#...#.#", "###...#.#", 1))))
	if at := run.Creatures()[0].Body.At; at != (world.Point{X: 1, Y: 1}) {
		t.Errorf("she is at %v", at)
	}
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	run := start(t, cheese, 1)
	steps(run, 5)
	before := hash(t, run)
	for _, command := range []sim.Command{
		sim.Override(1, world.East), sim.Override(0, 9), sim.Drag(0, world.Point{}), sim.Repeat(0, 3), sim.Cut(0, 1e6),
		sim.NewTrialOf(0, rooms.Ends), sim.Set(levels.Setting{Key: "world.slip", Value: "2"}), sim.Edit(cheese, "oops"), {Op: "dance"},
	} {
		if err := run.Do(command); err == nil || hash(t, run) != before || len(run.Commands()) != 0 {
			t.Errorf("%s gives %v", command.Op, err)
		}
	}
}

func TestRepeatMakesTheLessonAgain(t *testing.T) {
	run := start(t, cheese, 1, levels.UseLearner("random"))
	lead(t, run, shortWay)
	steps(run, 1)
	must(t, run.Do(sim.Repeat(0, 3)))
	steps(run, 3*11+5)
	if c := run.Creatures()[0]; c.Successes != 4 || c.AssistedTicks != 40 {
		t.Errorf("got %d successes and %d taught moves", c.Successes, c.AssistedTicks)
	}
}

func TestAnExamScoresHerAndLeavesHerAsSheWas(t *testing.T) {
	for _, text := range []string{doors, treeArena} {
		run := start(t, text, 1)
		steps(run, 1000)
		before, exam := hash(t, run), run.Examine(0, 100)
		if !exam.Advance(1e6) || exam.Successes < 95 || hash(t, run) != before {
			t.Errorf("got %+v", exam.Score)
		}
	}
	exam := start(t, doors, 1).Examine(0, 100)
	exam.Advance(1e6)
	if exam.Successes > 10 {
		t.Errorf("untaught, she passes %d trials", exam.Successes)
	}
}

func TestAnExamCountsALessonThatHasJustReachedTheGoal(t *testing.T) {
	run := start(t, cheese, 1)
	lead(t, run, shortWay)
	exam := run.Examine(0, 100)
	exam.Advance(1e6)
	if exam.Ticks != 100*(len(shortWay)+1) {
		t.Errorf("got %+v, want the taught way every time", exam.Score)
	}
}

func TestPuzzleVerdicts(t *testing.T) {
	const puzzle = cheese + "time_limit = 12\n[[phase]]\ntrials = 1\n[[phase]]\ntrials = 3\npass = 3\n"
	verdict := func(play func(*sim.Run)) sim.Verdict {
		run := start(t, puzzle, 1)
		play(run)
		must(t, run.Play(t.Context(), sim.Length{}, nil))
		return run.Verdict()
	}
	taught := verdict(func(run *sim.Run) {
		lead(t, run, shortWay+"E")
		if err := run.Do(sim.Override(0, world.East)); !errors.Is(err, sim.ErrUnaided) || run.Verdict() != sim.Undecided {
			t.Errorf("help in the test gives %v", err)
		}
	})
	idle := verdict(func(*sim.Run) {})
	cheated := verdict(func(run *sim.Run) { must(t, run.Do(sim.Set(levels.Setting{Key: "world.map", Value: "SG"}))) })
	if taught != sim.Won || idle != sim.Lost || cheated != sim.Forfeit {
		t.Errorf("got verdicts %d, %d and %d", taught, idle, cheated)
	}
}

func TestWipeFreezeAndParameters(t *testing.T) {
	run := start(t, treeArena, 1)
	c := run.Creatures()[0]
	born := brainOf(t, c)
	steps(run, 100)
	must(t, run.Do(sim.Wipe(0)))
	if brainOf(t, c) != born {
		t.Error("a wiped brain is not the one that she was born with")
	}
	must(t, run.Do(sim.Set(levels.Setting{Key: "agent.1." + c.Learner + "." + c.Agent.Kind.Params[0].Name, Value: "0.125"})))
	must(t, run.Do(sim.Freeze(0, true)))
	if !strings.Contains(brainOf(t, c), "0.125") || c.Params[0] != 0.125 || !c.Frozen {
		t.Errorf("her parameters are %v", c.Params)
	}
}
