package sim_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

const schoolroom = `name = "Cheese"
group = "Course"
[world]
senses = "place + sight"
time_limit = 30
map = '''
#######
#.....#
#.....#
#.....#
#######
'''
[world.legend]
S = { kind = "start", scatter = 1 }
G = { kind = "goal", scatter = 1 }
[[phase]]
trials = 40
[[phase]]
trials = 5
pass = 4
par = 6
freeze = true
[phase.set.world]
time_limit = 14
map = '''
#########
#.......#
#.......#
#.......#
#.......#
#########
'''
`

func newPupil(t *testing.T) *sim.StoredBrain {
	t.Helper()
	pupil := exported(t, start(t, schoolroom, 1))
	pupil.Identity = pip
	return pupil
}

func enrolled(t *testing.T, pupil *sim.StoredBrain) *sim.Run {
	t.Helper()
	run := start(t, schoolroom, 1)
	must(t, run.Enrol(pupil, ""))
	return run
}

// giveLessons leads her as the guide would.
func giveLessons(t *testing.T, run *sim.Run, lessons int) {
	t.Helper()
	for range lessons {
		for her := run.Creatures()[0]; !her.Ending(); run.Step() {
			move, _ := her.World().NewGuide().Lead(&her.Body, world.Aim{}, run.Tick())
			must(t, run.Do(sim.Override(0, move)))
		}
		run.Step()
	}
}

// sitTest returns the layouts of its trials.
func sitTest(t *testing.T, run *sim.Run) (layouts []world.Layout) {
	t.Helper()
	must(t, run.Do(sim.TakeTest()))
	for ; run.Standing().Testing; run.Step() {
		layouts = append(layouts, run.Creatures()[0].Body.Layout())
	}
	return slices.Compact(layouts)
}

func TestAFailedTestLeadsBackToLessonsAndAPassEarnsStars(t *testing.T) {
	run := enrolled(t, newPupil(t))
	room := run.Level().Extent()
	giveLessons(t, run, 1)
	first := sitTest(t, run)
	if got := run.Standing(); got.Stars != 0 || got.Lessons != 1 || len(got.Results) != 5 || run.Level().Extent() != room || run.Frozen(run.Creatures()[0]) {
		t.Fatalf("after a test too soon she stands at %+v in a room of %v", got, run.Level().Extent())
	}
	giveLessons(t, run, 7)
	second := sitTest(t, run)
	if got := run.Standing(); got.Stars != 2 || got.Lessons != 8 || got.Tests != 2 || run.Verdict() != sim.Won {
		t.Errorf("after eight lessons she stands at %+v", got)
	}
	if len(second) != 5 || slices.ContainsFunc(second, func(l world.Layout) bool { return slices.Contains(first, l) }) {
		t.Errorf("the tests had the layouts %v and %v", first, second)
	}
	giveLessons(t, run, 6)
	sitTest(t, run)
	if got := run.Standing().Stars; got != 2 {
		t.Errorf("more lessons left her %d stars", got)
	}

	loaded := reopen(t, run)
	must(t, loaded.Replay(t.Context(), nil))
	for loaded.Undo() {
	}
	loaded.Seek(0)
	if got := loaded.Standing(); got.Mark != (sim.Mark{Course: "Course", Level: "Cheese"}) || loaded.Creatures()[0].Title() != "Pip" {
		t.Errorf("with everything undone she stands at %+v", got)
	}
}

func TestOnlyATrialThatSheSolvesAloneIsNoLesson(t *testing.T) {
	untaught := enrolled(t, newPupil(t))
	must(t, untaught.Play(t.Context(), sim.Length{Trials: 3}, nil))
	if untaught.Standing().Lessons == 0 {
		t.Error("she has wandered for nothing")
	}
	run := enrolled(t, newPupil(t))
	giveLessons(t, run, 8)
	must(t, run.Play(t.Context(), sim.Length{Trials: 3}, nil))
	lead(t, run, "N")
	if got := run.Standing().Lessons; got != 8 {
		t.Errorf("three trials solved and a key too many made it %d lessons", got)
	}
	must(t, run.Do(sim.Click(0, 1)))
	must(t, run.Do(sim.TakeTest()))
	if got := run.Standing().Lessons; got != 9 {
		t.Errorf("a click made it %d lessons", got)
	}
}

func TestAPupilTakesHerMarksAlongAndMeetsNewLayouts(t *testing.T) {
	run := enrolled(t, newPupil(t))
	giveLessons(t, run, 6)
	sitTest(t, run)
	var file bytes.Buffer
	must(t, exported(t, taken(t, run, hook)).Save(&file))
	pupil, err := sim.ReadBrain("pip.brain", file.Bytes())
	must(t, err)
	again := enrolled(t, pupil)
	if got := again.Standing(); got.Stars != 3 || got.Lessons != 6 {
		t.Errorf("she comes back at %+v", got)
	}
	run.Seek(0)
	if again.Creatures()[0].Body.Layout() == run.Creatures()[0].Body.Layout() {
		t.Error("her second stay begins with the layout of her first")
	}
	next := start(t, strings.Replace(schoolroom, "Cheese", "More cheese", 1), 1)
	must(t, next.Enrol(pupil, ""))
	sitTest(t, next)
	if got := next.Standing(); got.Stars != 3 || got.Lessons != 0 {
		t.Errorf("with no lesson she stands at %+v", got)
	}

	file.Reset()
	pupil.School.Marks[0].Stars = 4
	must(t, pupil.Save(&file))
	if _, err := sim.ReadBrain("pip.brain", file.Bytes()); err == nil {
		t.Error("a brain with four stars was read")
	}
}

func TestBeginningAgainGivesHerBackAsSheEnteredButForHerStars(t *testing.T) {
	run := enrolled(t, newPupil(t))
	entered := brainOf(t, run.Creatures()[0])
	giveLessons(t, run, 8)
	sitTest(t, run)
	must(t, run.Do(sim.BeginAgain(run.Entrant())))
	if got := run.Standing(); got.Stars != 2 || got.Lessons != 0 || brainOf(t, run.Creatures()[0]) != entered || run.Verdict() == sim.Forfeit {
		t.Errorf("she begins again at %+v", got)
	}
	must(t, reopen(t, run).Replay(t.Context(), nil))
}

func TestAChangedLevelOrBrainEarnsNoMark(t *testing.T) {
	for _, change := range []sim.Command{
		sim.Set(levels.Setting{Key: "phase.2.pass", Value: "1"}), sim.Wipe(0), sim.LoadBrain(0, newPupil(t)),
	} {
		run := enrolled(t, newPupil(t))
		must(t, run.Do(change))
		giveLessons(t, run, 8)
		sitTest(t, run)
		if got := run.Standing(); got.Stars != 0 || run.Verdict() != sim.Forfeit {
			t.Errorf("after %s she stands at %+v", change.Op, got)
		}
	}
}

func TestWhenThePupilsLessonsAreSpentSheIsTestedOnce(t *testing.T) {
	run := enrolled(t, newPupil(t))
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	if got := run.Standing(); got.Tests != 1 || run.PhaseIndex() != 0 {
		t.Errorf("she stands at %+v", got)
	}
	if run.Enrol(newPupil(t), "") == nil || start(t, hook, 1).Enrol(newPupil(t), "") == nil || start(t, schoolroom, 1).Do(sim.TakeTest()) == nil {
		t.Error("a command of the school was taken out of place")
	}
}

func TestBeginningAgainGoesBackToTheFirstPhase(t *testing.T) {
	run := start(t, strings.Replace(schoolroom, "trials = 40", "trials = 1\n[[phase]]\ntrials = 9\nset = { world.time_limit = 20 }", 1), 1)
	must(t, run.Enrol(newPupil(t), ""))
	giveLessons(t, run, 2)
	must(t, run.Do(sim.BeginAgain(run.Entrant())))
	if phase, limit := run.PhaseIndex(), run.Creatures()[0].TimeLimit(); phase != 0 || limit != 30 {
		t.Errorf("she begins again in phase %d, with %d ticks for a trial", phase+1, limit)
	}
	giveLessons(t, run, 1)
	if got := run.Standing().Lessons; got != 1 || run.PhaseIndex() != 1 {
		t.Errorf("a lesson later she has had %d, and is in phase %d", got, run.PhaseIndex()+1)
	}
	must(t, reopen(t, run).Replay(t.Context(), nil))
}
