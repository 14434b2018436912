package app

import (
	"testing"
	"time"

	"vivarium/game/ui/input"
	"vivarium/levels"
	"vivarium/world"
)

func driveBuiltin(t *testing.T, name string) *driver {
	t.Helper()
	source, _ := levels.Builtin(name)
	return drive(t, source.Text)
}

// reach waits for a prompt, counted from 1 as the window does.
func (d *driver) reach(prompt int) {
	d.t.Helper()
	d.until("the next prompt", func() bool { return d.play.tutor.Place().Step+1 >= prompt })
	want(d.t, "the prompt", d.play.tutor.Place().Step+1, prompt)
}

func (d *driver) arrows(moves string) {
	keys := map[rune]input.Key{'N': input.Up, 'S': input.Down, 'E': input.Right, 'W': input.Left}
	for _, move := range moves {
		d.tap(keys[move])
	}
}

// pressLitDoors leads her through one trial, and waits for the next to begin.
func (d *driver) pressLitDoors() {
	for guide := d.Run().Level().World.NewGuide(); !d.her().Ending(); {
		door, _ := guide.Lead(&d.her().Body, world.Aim{}, d.Run().Tick())
		d.tap(input.Key(rune('1' + door)))
	}
	d.until("the next trial", func() bool { return !d.her().Ending() })
}

// score presses Test her, and closes the result.
func (d *driver) score() int {
	d.t.Helper()
	d.act(input.TestHer)
	test, _ := d.dialog.(*exam)
	d.until("the test is over", func() bool { return test.over })
	d.click("Done")
	return test.Successes
}

func TestTheTutorialOnLeadingDoesAsItSays(t *testing.T) {
	const shortWay, longWay = "ESEENEEE", "SSSEEEEEEEENNNW"
	d := driveBuiltin(t, "tutorial-lead")
	d.arrows("EE")
	d.reach(2)
	d.act(input.Undo)
	d.reach(3)
	d.arrows(shortWay)
	d.reach(4)
	d.act(input.Pause)
	d.reach(5)
	want(t, "her ticks alone", d.her().LastTicks, len(shortWay)+2)
	d.arrows(longWay)
	d.reach(6)
	d.act(input.RepeatLesson)
	d.reach(7)
	d.act(input.Record, input.Pause)
	trials := d.her().Trials
	d.until("she has gone alone", func() bool { return d.her().Trials > trials })
	want(t, "her ticks after the second lesson", d.her().LastTicks, len(longWay)+1)
	d.act(input.Record)
	d.darkroom.Finish()
	d.reach(8)
	d.drag(d.onTimeline(40), d.onTimeline(10))
	d.reach(9)
}

func TestTheTutorialOnContextDoesAsItSays(t *testing.T) {
	d := driveBuiltin(t, "tutorial-context")
	d.click("Next")
	if score := d.score(); score > 30 {
		t.Errorf("untaught, she scores %d", score)
	}
	d.reach(3)
	d.click("Part of the maze", "Ends trial")
	for range 4 {
		d.pressLitDoors()
	}
	d.reach(4)
	d.click("Part of the maze", "Middle trial")
	d.pressLitDoors()
	d.reach(5)
	d.act(input.RepeatLesson)
	d.reach(6)
	if score := d.score(); score < 95 {
		t.Errorf("taught, she scores %d", score)
	}
	d.reach(7)
	d.act(input.Pause)
	d.reach(8)
}

func TestTheTutorialOnFoolingDoesAsItSays(t *testing.T) {
	d := driveBuiltin(t, "tutorial-fool")
	move := func(from world.Point, x, y float64) { d.drag(d.onScreen(from.X, from.Y), d.onScreen(x, y)) }
	settlesAtHome := func() bool {
		until := d.Run().Tick() + 150
		d.until("it has settled", func() bool { return d.Run().Tick() >= until })
		return d.her().Body.At.Distance(world.Point{X: 50, Y: 50}) < 15
	}
	d.act(input.Pause)
	d.reach(2)
	move(d.her().Body.At, 70, 25)
	d.reach(3)
	want(t, "home with no tree", settlesAtHome(), true)
	d.click("Next")
	move(world.Point{X: 50, Y: 20}, 50, 10)
	move(world.Point{X: 50, Y: 10}, 50, 20)
	d.reach(4)
	move(world.Point{X: 20, Y: 50}, 85, 44)
	move(world.Point{X: 80, Y: 50}, 20, 50)
	d.reach(5)
	want(t, "home with east and west swapped", settlesAtHome(), false)
	d.click("Next")
	move(world.Point{X: 20, Y: 50}, 78, 54)
	move(world.Point{X: 85, Y: 44}, 20, 50)
	d.reach(7)
	move(d.her().Body.At, 35, 70)
	d.reach(8)
	want(t, "home with them put back", settlesAtHome(), true)
}

func TestATutorialTakesOnlyTheLessonThatItAskedFor(t *testing.T) {
	const shortWay, longWay, intoTheTrap = "EESEENEEE", "SSSEEEEEEEENNNW", "SSSEEEEEEN"
	d := driveBuiltin(t, "tutorial-lead")
	d.click("Skip", "Skip")
	d.arrows(shortWay)
	d.click("Skip")
	for way, notice := range map[string]string{intoTheTrap: "That trial failed", shortWay: "would not go that way"} {
		d.arrows(way)
		d.wantNotice(notice)
		d.reach(5)
	}
	d.arrows(longWay)
	d.reach(6)
	d.act(input.Undo)
	d.reach(5)
	d.act(input.Redo)
	d.reach(6)
}

func TestTheContextMazeWaitsForTheStudent(t *testing.T) {
	d := driveBuiltin(t, "context-maze")
	d.wait(5 * time.Second)
	want(t, "the tick", d.Run().Tick(), 0)
	for range 12 {
		d.pressLitDoors()
	}
	want(t, "her score after twelve lessons by hand", d.score(), 100)
}

func TestShortLessonsNeedsOnlyDragsAndArrows(t *testing.T) {
	d := driveBuiltin(t, "puzzle-short-lessons")
	guide := d.Run().Level().World.NewGuide()
	for d.her().Body.Outcome != world.Success && d.Run().PhaseIndex() == 0 {
		at := d.her().Body.At
		if d.her().Ending() {
			d.wait(time.Second)
			back := d.her().Trail.Ago(0).From
			d.drag(d.onScreen(at.X, at.Y), d.onScreen(back.X, back.Y))
		}
		move, _ := guide.Lead(&d.her().Body, world.Aim{}, 0)
		d.arrows("NSEW"[move : move+1])
	}
	want(t, "trials used", d.her().Trials, 2)
	want(t, "her score", d.score(), 100)
}
