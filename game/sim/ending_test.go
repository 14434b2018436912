package sim_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vivarium/agents/roster"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

func TestAnyActAtAGoalOrTrapLeavesTheBrainThatItWouldAfterAStep(t *testing.T) {
	trapped := strings.Replace(cheese, "#.#...", "#X#...", 1)
	goalArena := strings.Replace(treeArena, "attractant = true", "attractant = true, goal = true", 1)
	check(t, func(t *rapid.T) {
		text := rapid.SampledFrom([]string{cheese, trapped, "[world]\nkind = 'rooms'\n", goalArena}).Draw(t, "level")
		run := start(t, text, rapid.Uint64().Draw(t, "seed"), levels.UseLearner(rapid.SampledFrom(roster.Names()).Draw(t, "learner")))
		guide, led := run.Level().World.NewGuide(), rapid.Bool().Draw(t, "led")
		for ends := rapid.IntRange(1, 3).Draw(t, "trials"); ends > 0; {
			if c := run.Creatures()[0]; led && !c.Ending() {
				move, _ := guide.Lead(&c.Body, world.Aim{}, run.Tick())
				must(t, run.Do(sim.Override(0, move)))
			}
			run.Step()
			if run.Creatures()[0].Ending() {
				ends--
			}
		}
		for range 8 {
			atOnce, later, command := run.Fork(), run.Fork(), anyCommand(t, run)
			later.Step()
			if brainOf(t, atOnce.Learned(0)) != brainOf(t, later.Creatures()[0]) {
				t.Fatal("an export is half learned")
			}
			// A click is itself something to learn, on that very tick.
			if command.Op != sim.OpClick && atOnce.Do(command) == nil && later.Do(command) == nil && brainOf(t, atOnce.Learned(0)) != brainOf(t, later.Creatures()[0]) {
				t.Fatalf("%s leaves another brain", command.Op)
			}
		}
	})
}

// ticksAlone is the mean length of her trials in an exam, or 0 unless she wins them all.
func ticksAlone(run *sim.Run) int {
	exam := run.Examine(0, 20)
	exam.Advance(1 << 30)
	if exam.Successes < exam.Of {
		return 0
	}
	return exam.Ticks / exam.Of
}

func TestALessonOutlastsWhateverIsDoneDuringItOrAtItsEnd(t *testing.T) {
	paint := sim.Edit(cheese, strings.Replace(cheese, "#.#...#.#", "#.#...###", 1))
	for _, learner := range []string{"mona", "q"} {
		for _, test := range []struct {
			after   int
			command sim.Command
		}{
			{10, sim.NewTrial(0)}, {10, sim.Drag(0, world.Point{X: 5, Y: 3})}, {10, sim.Repeat(0, 1)}, {10, sim.Freeze(0, true)},
			{10, paint}, {4, paint}, {4, sim.Drag(0, world.Point{X: 3, Y: 3})},
		} {
			for seed := range uint64(5) {
				run := start(t, cheese, seed, levels.UseLearner(learner))
				lead(t, run, shortWay[:test.after])
				must(t, run.Do(test.command))
				lead(t, run, shortWay[test.after:])
				if ticks := ticksAlone(run); ticks != len(shortWay)+1 {
					t.Errorf("%s, seed %d: with %s after %d moves she takes %d ticks", learner, seed, test.command.Op, test.after, ticks)
				}
			}
		}
	}
}

func TestALessonThatEndsWithItsBudgetIsLearnedBeforeTheTest(t *testing.T) {
	for _, learner := range []string{"mona", "q"} {
		for _, budget := range []string{"ticks = 10", "trials = 1"} {
			run := start(t, cheese+"time_limit = 11\n[[phase]]\n"+budget+"\n[[phase]]\ntrials = 5\npass = 5\nfreeze = true", 1, levels.UseLearner(learner))
			lead(t, run, shortWay)
			must(t, run.Play(t.Context(), sim.Length{}, nil))
			if run.Creatures()[0].Phases[1].Successes != 5 {
				t.Errorf("%s, with %s: %+v", learner, budget, run.Creatures()[0].Phases[1])
			}
		}
	}
}

func TestAKeyTooManyDoesNotReplaceTheLessonThatIsRepeated(t *testing.T) {
	for extra, want := range map[string]int{"N": 10, "E": 10, "EEE": 10, "SSN": 3} {
		run := start(t, cheese, 1)
		lead(t, run, shortWay)
		run.Step()
		lead(t, run, extra)
		must(t, run.Do(sim.Repeat(0, 2)))
		if len(run.Creatures()[0].Lessons.Last.Moves) != want {
			t.Errorf("after %s she repeats %v", extra, run.Creatures()[0].Lessons.Last.Moves)
		}
	}
}

func TestADragAfterTheLastMoveBeginsTheNextTrial(t *testing.T) {
	run := start(t, cheese+"time_limit = 4", 1)
	lead(t, run, "EES")
	must(t, run.Do(sim.Drag(0, world.Point{X: 5, Y: 2})))
	lead(t, run, "NEE")
	if run.Creatures()[0].Trials != 1 || run.Creatures()[0].Body.Outcome != world.Success {
		t.Errorf("got %+v", run.Creatures()[0].Trial)
	}
}

func TestRunningOutOfTimeOnATileDoesNotMakeItAnEnd(t *testing.T) {
	for _, learner := range []string{"mona", "q"} {
		for seed := range uint64(20) {
			run := start(t, "[world]\nmap = 'S.......G'\ntime_limit = 20", seed, levels.UseLearner(learner))
			must(t, run.Play(t.Context(), sim.Length{Trials: 200}, nil))
			if ticksAlone(run) != 9 {
				t.Errorf("%s, seed %d: she has not learned the corridor", learner, seed)
			}
		}
	}
}

func TestANewNameKeepsHerBrain(t *testing.T) {
	run := start(t, cheese, 1)
	lead(t, run, shortWay)
	must(t, run.Do(sim.Set(levels.Setting{Key: "agent.name", Value: "Ada"})))
	if run = reopen(t, run); run.Creatures()[0].Name != "Ada" || ticksAlone(run) != len(shortWay)+1 {
		t.Errorf("%s takes %d ticks", run.Creatures()[0].Name, ticksAlone(run))
	}
}

func TestAnExamGoesByThePuzzlesTestAndMeasuresTheWay(t *testing.T) {
	phases := func(lessonLimit, testLimit string) string {
		return cheese + "time_limit = " + lessonLimit + "\n[[phase]]\ntrials = 9\n[[phase]]\ntrials = 5\npass = 5\nset = { world.time_limit = " + testLimit + " }"
	}
	tight := start(t, phases("100", "10"), 1)
	lead(t, tight, shortWay)
	roomy := start(t, phases("7", "11"), 1)
	lead(t, roomy, shortWay[:6])
	must(t, roomy.Do(sim.Drag(0, world.Point{X: 4, Y: 3})))
	lead(t, roomy, shortWay[5:])
	if got := []int{ticksAlone(tight), ticksAlone(roomy)}; !slices.Equal(got, []int{0, 11}) {
		t.Errorf("got %v", got)
	}
	taught, untaught := roomy.Examine(0, 20), start(t, cheese, 1).Examine(0, 20)
	taught.Advance(1 << 30)
	untaught.Advance(1 << 30)
	if taught.Moves != taught.Fewest || untaught.Fewest != 10*untaught.Successes || untaught.Moves < 5*untaught.Fewest {
		t.Errorf("taught, %d moves for %d; untaught, %d for %d", taught.Moves, taught.Fewest, untaught.Moves, untaught.Fewest)
	}
}

func TestTheContextMazeIsLearnedAtItsGreatestLength(t *testing.T) {
	run := sim.NewUnrecorded(parse(t, "[world]\nkind = 'rooms'\nlength = 1000\n[[phase]]\ntrials = 12\nteacher = 'guide'\nlesson = 'modular'", 1))
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	if ticksAlone(run) == 0 {
		t.Error("she fails it")
	}
}
