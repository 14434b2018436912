package levels_test

import (
	"strings"
	"testing"
)

const lessonAndTest = "[world]\nmap = 'S.G'\n[[phase]]\ntrials = 50\n[[phase]]\ntrials = 5\npass = 4\nfreeze = true\npar = 3\n"

func TestAParGivesStarsByTheLessons(t *testing.T) {
	test := mustLoad(t, "a.toml", lessonAndTest).CourseTest()
	for lessons, stars := range []int{3, 3, 3, 3, 2, 2, 2, 1, 1} {
		if got := test.Stars(lessons); got != stars {
			t.Errorf("%d lessons earn %d stars, not %d", lessons, got, stars)
		}
	}
	if mustLoad(t, "a.toml", strings.Replace(lessonAndTest, "par = 3", "", 1)).CourseTest() != nil {
		t.Error("a puzzle is part of a course")
	}
}

func TestAParNeedsAShortFrozenTestAfterLessons(t *testing.T) {
	for _, mistake := range []struct{ from, to, want string }{
		{"pass = 4", "", "only one with a pass"},
		{"trials = 50", "trials = 50\npass = 1", "only one with a pass"},
		{"[[phase]]\ntrials = 50", "", "after the lessons"},
		{"par = 3", "par = 3\n[[phase]]\ntrials = 1", "the last phase"},
		{"freeze = true", "", "freeze = true"},
		{"trials = 5\n", "trials = 11\n", "1 to 10 trials"},
		{"trials = 5\n", "ticks = 5\n", "1 to 10 trials"},
	} {
		_, err := load("a.toml", strings.Replace(lessonAndTest, mistake.from, mistake.to, 1))
		if err == nil || !strings.Contains(err.Error(), mistake.want) {
			t.Errorf("with %q for %q: %v", mistake.to, mistake.from, err)
		}
	}
}
