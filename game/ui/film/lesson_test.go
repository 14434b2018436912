package film

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/world"
	"vivarium/world/lists"
)

func open(t *testing.T, text string) *sim.Run {
	t.Helper()
	run, err := sim.Open("test.toml", []byte(text), 1)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// passage is a level in which the cheese lies so many moves to the east.
func passage(t *testing.T, moves int) *sim.Run {
	return open(t, "[world]\nmap = 'S"+strings.Repeat(".", moves-1)+"G'\n[[agent]]\nlearner = 'mona'\n")
}

// playTrial leads her the shortest way, or leaves her alone.
func playTrial(t *testing.T, run *sim.Run, led bool) {
	t.Helper()
	for her := run.Creatures()[0]; !her.Ending(); run.Step() {
		move, _ := her.World().NewGuide().Lead(&her.Body, world.Aim{}, 0)
		if led && run.Do(sim.Override(0, move)) != nil {
			t.Fatal("the lesson was refused")
		}
	}
	run.Step()
}

// enrolled opens a course's level with its own mouse as the pupil.
func enrolled(t *testing.T, text string) *sim.Run {
	t.Helper()
	run := open(t, text)
	pupil, err := run.Creatures()[0].ExportBrain()
	if err != nil || run.Enrol(pupil, "") != nil {
		t.Fatal("she is not enrolled")
	}
	return run
}

func lessonOf(t *testing.T, run *sim.Run) (script *Script, titles []string) {
	t.Helper()
	script, err := Lesson(t.Context(), run, 0)
	if err != nil {
		t.Fatal(err)
	}
	if seconds := script.Seconds(); seconds < 7.99 || seconds > 20 {
		t.Errorf("it plays for %v s", seconds)
	}
	return script, slices.Compact(lists.Map(script.shots, func(s shot) string { return s.title }))
}

func TestALessonsFilmIsTheLessonAndThenHerOwnRunAtAnyLength(t *testing.T) {
	for _, moves := range []int{2, 40, 120} {
		run := passage(t, moves)
		playTrial(t, run, true)
		if _, err := Lesson(t.Context(), run, 0); !errors.Is(err, ErrNoLesson) {
			t.Errorf("before she has won alone: got %v", err)
		}
		for range 3 {
			playTrial(t, run, false)
		}
		script, titles := lessonOf(t, run)
		if !slices.Equal(titles, []string{"Teaching Mona: one lesson", "Now on her own"}) || script.Ticks() != 2*moves {
			t.Errorf("%d moves: got %q in %d ticks, want each trial once", moves, titles, script.Ticks())
		}
	}
}

func TestAWinBeforeAnyLessonMakesNoFilm(t *testing.T) {
	run := passage(t, 1)
	playTrial(t, run, false)
	playTrial(t, run, true)
	if _, err := Lesson(t.Context(), run, 0); !errors.Is(err, ErrNoLesson) || run.Creatures()[0].Successes != 2 {
		t.Errorf("got %v after %d wins", err, run.Creatures()[0].Successes)
	}
}

func TestSeveralLessonsInDrawnLayoutsLeadToTheTest(t *testing.T) {
	run := open(t, `[world]
senses = "place + sight"
time_limit = 60
map = """
.....
.....
.....
"""
[world.legend]
S = { kind = "start", scatter = 1 }
G = { kind = "goal", scatter = 1 }
[[phase]]
name = "lessons"
trials = 8
[[phase]]
name = "test"
trials = 5
pass = 1
`)
	for trial := range 13 {
		playTrial(t, run, trial < 5)
	}
	script, titles := lessonOf(t, run)
	if want := []string{"Teaching Mona: 5 lessons", "Now on her own, somewhere new"}; !slices.Equal(titles, want) {
		t.Fatalf("got %q, want %q", titles, want)
	}
	for i, s := range script.shots {
		run.Seek(s.to)
		her, alone := run.Creatures()[0], i >= 3
		if her.Body.Outcome != world.Success || (her.Trial.Assisted == 0) != alone || (run.Phase().Name == "test") != alone {
			t.Errorf("%q ends at tick %d in %q, with %d moves led", s.title, s.to, run.Phase().Name, her.Trial.Assisted)
		}
	}
}

func TestLessonsFromBeforeAPupilBeganAgainAreLeftOut(t *testing.T) {
	run := enrolled(t, "[world]\nmap = 'S...G'\n[[phase]]\ntrials = 9\n[[phase]]\ntrials = 1\npass = 1\npar = 1\nfreeze = true\n")
	playTrial(t, run, true)
	if err := run.Do(sim.BeginAgain(run.Entrant())); err != nil {
		t.Fatal(err)
	}
	playTrial(t, run, true)
	playTrial(t, run, false)
	if _, titles := lessonOf(t, run); titles[0] != "Teaching Mona: one lesson" {
		t.Errorf("the film has %q", titles)
	}
}

func TestAWinInWhichSheIsClickedIsALessonAndNotHerOwnRun(t *testing.T) {
	run := passage(t, 4)
	playTrial(t, run, true)
	run.Step()
	if err := run.Do(sim.Click(0, 1)); err != nil {
		t.Fatal(err)
	}
	playTrial(t, run, false)
	if _, err := Lesson(t.Context(), run, 0); !errors.Is(err, ErrNoLesson) {
		t.Errorf("before she has won with no click: got %v", err)
	}
	playTrial(t, run, false)
	if _, titles := lessonOf(t, run); titles[0] != "Teaching Mona: 2 lessons" {
		t.Errorf("the film has %q", titles)
	}
}

func TestAPupilsFilmCountsRepeatsAndEndsOnHerMark(t *testing.T) {
	run := enrolled(t, "name = 'Hall'\n[world]\nmap = 'S...G'\n[[phase]]\ntrials = 3\n[[phase]]\ntrials = 1\npass = 1\npar = 2\nfreeze = true\n")
	playTrial(t, run, true)
	if err := run.Do(sim.Repeat(0, 2)); err != nil {
		t.Fatal(err)
	}
	for run.Standing().Tests == 0 {
		run.Step()
	}
	want := []string{"Teaching Mona: 3 lessons", "Now on her own", "Mona passed “Hall” with 2 stars"}
	if _, titles := lessonOf(t, run); !slices.Equal(titles, want) {
		t.Errorf("got %q, want %q", titles, want)
	}
}
