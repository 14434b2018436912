package app

import (
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/app/coach"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

func (d *driver) runTo(tick int) {
	for d.Run().Tick() < tick {
		d.Run().Step()
	}
}

func TestInASkinnerBoxTestHerCountsPresses(t *testing.T) {
	d := driveBuiltin(t, "skinner-box")
	// The feeder has just been emptied.
	d.runTo(2000)
	d.act(input.TestHer)
	test, _ := d.dialog.(*exam)
	d.until("the test is over", func() bool { return test.over })
	d.find("presses in 1,000 ticks")
	if s := test.Stint; s.Hers.Count < 100 || s.Hers.Count < 5*s.Untaught.Count || s.Hers.Reward > 1 {
		t.Errorf("got %+v, and untaught %+v", s.Hers, *s.Untaught)
	}
}

func TestThePlaceOfARemovedAttractantCounts(t *testing.T) {
	d := driveBuiltin(t, "tutorial-fool")
	d.runTo(800)
	if score := d.score(); score < 90 {
		t.Errorf("with the tree gone, it scores %d", score)
	}
}

func TestTheBudgetCountsALessonAsItEnds(t *testing.T) {
	d := drive(t, puzzle)
	d.tap(wayToCheese...)
	want(t, "budget", d.play.situation().PhaseFigure().Value, "0 of 1 trials left")
}

func TestAFrozenLessonIsNotPraised(t *testing.T) {
	d := drive(t, maze)
	d.play.teacher.Do(sim.Freeze(0, true))
	d.tap(wayToCheese...)
	want(t, "advice", d.play.situation().Advice(), coach.AdviceFrozen)
}

func TestAGroupThatChangesWhatPaysHasItsOwnCaption(t *testing.T) {
	for _, c := range []struct {
		level, group string
		phases       []int
	}{{"skinner-box", "unpaid", []int{0, 1}}, {"bandit", "unchanged", []int{1}}, {"bandit", "even", []int{0, 1}}} {
		source, _ := levels.Builtin(c.level)
		written := must(levels.Parse(source, 1))
		for _, phase := range c.phases {
			if say := must(written.With(levels.InGroup(c.group))).Phases[phase].Say; say == written.Phases[phase].Say {
				t.Errorf("%s, %s: %q", c.level, c.group, say)
			}
		}
	}
}
