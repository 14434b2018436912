package sim_test

import (
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
)

func room(rows ...string) string {
	return "name = 'My maze'\n[world]\nmap = '''\n" + strings.Join(rows, "\n") + "\n'''\n[[agent]]\nlearner = 'mona'\n"
}

var (
	hook   = room("#######", "#S....#", "#####.#", "#G....#", "#######")
	prongs = room("#######", "#S#.#G#", "#.#.#.#", "#.....#", "#######")
	pip    = sim.Identity{ID: "pip", Name: "Pip", Colour: "pink"}
)

func taken(t *testing.T, from *sim.Run, to string) *sim.Run {
	t.Helper()
	run := start(t, to, 1)
	must(t, run.Do(sim.Arrive(0, exported(t, from), "", false)))
	return run
}

func TestBackInAnEarlierLevelSheFindsHerMap(t *testing.T) {
	first := start(t, hook, 1)
	must(t, first.Do(sim.Name(0, pip)))
	lead(t, first, "EEEESSWWWW")
	first.Step()
	second := taken(t, first, prongs)
	lead(t, second, "SSEEEENN")
	second.Step()
	brain := exported(t, reopen(t, second))
	if len(brain.Places) != 2 || brain.Identity != pip {
		t.Fatalf("she is %v, and has been in %v", brain.Identity, brain.Places)
	}
	copied := strings.NewReplacer("My maze", "A copy", "#G....#", "#G....#\n#####.#").Replace(hook)
	for text, ticks := range map[string]int{hook: 11, prongs: 9, copied: 11} {
		for _, command := range []sim.Command{sim.LoadBrain(0, brain), sim.Arrive(0, brain, "", false)} {
			run := start(t, text, 2)
			must(t, run.Do(command))
			must(t, run.Play(t.Context(), sim.Length{Trials: 1}, nil))
			must(t, reopen(t, run).Replay(t.Context(), nil))
			if got, places := run.Creatures()[0].LastTicks, exported(t, run).Places; got > ticks || len(places) != 2 {
				t.Errorf("by %s she takes %d ticks and knows %d places in\n%s", command.Op, got, len(places), text)
			}
		}
	}
}

func TestASettingIsTheSamePlaceAndAnotherLayoutIsNot(t *testing.T) {
	brain := exported(t, start(t, doors, 1))
	level := start(t, doors, 7).Level()
	longer, err := level.With(levels.Setting{Key: "world.path", Value: "[3, 3, 3, 1, 1, 2, 2, 1, 3, 2, 2]"})
	must(t, err)
	if !brain.Knows(longer) || brain.Knows(start(t, hook, 1).Level()) {
		t.Error("she does not tell her rooms from a maze")
	}
	maze := func(seed string) *sim.Run { return start(t, "[world.maze]\nsize = 61\nseed = "+seed, 1) }
	if brain := exported(t, maze("1")); !brain.Knows(maze("1").Level()) || brain.Knows(maze("2").Level()) {
		t.Error("she does not tell large mazes apart")
	}
}

func TestAnyLearnerGoesIntoAnyWorldAndComesHomeWithHerLesson(t *testing.T) {
	for _, learner := range []string{"mona", "classic", "q", "elman", "asn"} {
		text := strings.Replace(hook, "mona", learner, 1)
		run := start(t, text, 1)
		lead(t, run, "EEEESSWWWW")
		run.Step()
		for _, next := range []string{doors, treeArena, prongs + "senses = 'local'", strings.Replace(prongs, "[world]", "[world]\nheading = true", 1), text} {
			run = taken(t, run, next)
			if next != text {
				steps(run, 30)
			}
			run = reopen(t, run)
			must(t, run.Replay(t.Context(), nil))
			if her := run.Creatures()[0]; her.Learner != learner {
				t.Fatalf("%s has become %s", learner, her.Learner)
			}
		}
		if ticks := ticksAlone(run); learner == "mona" && ticks != 11 {
			t.Errorf("at home she takes %d ticks", ticks)
		}
	}
}

func TestANewcomerGoesWithoutScriptedLessonsUnlessAsked(t *testing.T) {
	brain := exported(t, start(t, prongs, 1))
	for _, taught := range []bool{false, true} {
		run := start(t, hook+"[[phase]]\ntrials = 3\nteacher = 'guide'\n[[phase]]\ntrials = 3\nfreeze = true", 1)
		must(t, run.Do(sim.Arrive(0, brain, "", taught)))
		steps(run, 5)
		if her := run.Creatures()[0]; her.AssistedTicks > 0 != taught || run.Frozen(her) {
			t.Errorf("with taught = %t she is led for %d ticks", taught, her.AssistedTicks)
		}
	}
}

func TestANameThatCouldDoHarmIsRefused(t *testing.T) {
	for _, identity := range []sim.Identity{{ID: "../up", Name: "Pip", Colour: "pink"}, {ID: "a", Name: "two\nlines", Colour: "pink"}, {ID: "a", Name: "Pip"}} {
		brain := exported(t, start(t, hook, 1))
		brain.Identity = identity
		if run := start(t, hook, 1); run.Do(sim.Name(0, identity)) == nil || run.Do(sim.LoadBrain(0, brain)) == nil {
			t.Errorf("%q is taken", identity)
		}
	}
}
