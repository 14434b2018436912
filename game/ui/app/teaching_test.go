package app

import (
	"strings"
	"testing"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/app/coach"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/app/teacher"
	"vivarium/game/ui/input"
	"vivarium/world"
	"vivarium/world/rooms"
)

func TestPausedPressesRunOneTickEach(t *testing.T) {
	d := drive(t, maze)
	d.wait(time.Second)
	want(t, "tick before a key", d.Run().Tick(), 0)
	d.tap(wayToCheese...)
	d.wait(2 * time.Second)
	want(t, "tick", d.Run().Tick(), 10)
	want(t, "place", d.her().Body.At, world.Point{X: 7, Y: 1})
	want(t, "advice", d.play.situation().Advice(), coach.AdviceArrived)

	d.down(input.Down)
	d.wait(2 * time.Second)
	want(t, "successes", d.her().Successes, 1)
	want(t, "place after a press at the goal, held", d.her().Body.At, world.Point{X: 1, Y: 2})
}

func TestSheRepeatsALessonAlone(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.act(input.Pause)
	d.until("her second trial ends", func() bool { return d.her().Trials == 2 })
	want(t, "her own trial", [2]int{d.her().Last.Ticks, d.her().Last.Assisted}, [2]int{11, 0})
}

func TestAnOverrideDropsToATeachersPaceAndTapsWaitForTicks(t *testing.T) {
	d := drive(t, maze)
	for range pacing.Speeds {
		d.act(input.Faster)
	}
	want(t, "speed", d.play.pacer.SpeedText(), "flat out")
	d.act(input.Pause)
	d.tap(wayToCheese[:4]...)
	want(t, "tick before any time has passed", d.Run().Tick(), 0)
	d.wait(time.Second)
	want(t, "ticks in a second", d.Run().Tick(), 4)
	want(t, "place", d.her().Body.At, world.Point{X: 3, Y: 3})
}

func TestAHeldKeyOverridesEveryTickButNotTheNextTrial(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese[:8]...)
	d.act(input.Pause)
	d.down(input.Right)
	d.wait(3 * time.Second)
	want(t, "successes", d.her().Successes > 0, true)
	want(t, "taught moves", d.her().AssistedTicks, 10)
}

func TestTwoArrowsTogetherAreOneDiagonal(t *testing.T) {
	for _, paused := range []bool{true, false} {
		d := drive(t, arena)
		if !paused {
			d.act(input.Pause)
		}
		d.down(input.Down)
		d.Advance(frameTime)
		d.down(input.Left)
		d.up(input.Down)
		d.up(input.Left)
		d.tap(input.Up, input.Right)
		d.down(input.Left)
		d.until("four moves are taught", func() bool { return d.her().AssistedTicks == 4 })
		for i, move := range []world.Move{world.SouthWest, world.North, world.East, world.West} {
			want(t, "move", d.Run().Commands()[i].Move, move)
		}
	}
}

func TestOnScreenButtonsOverrideAndClick(t *testing.T) {
	d := drive(t, maze)
	d.click("east", "east", "Reward", "south", "More", "Punish", "More", "Wait")
	want(t, "place", d.her().Body.At, world.Point{X: 3, Y: 2})
	want(t, "last move", d.her().Trail.Ago(0).Move, world.Wait)
	want(t, "clicks", [2]int8{d.her().Trail.Ago(1).Click, d.her().Trail.Ago(0).Click}, [2]int8{1, -1})
}

func TestUndoTakesBackAMoveAndWhatWasLearned(t *testing.T) {
	d := drive(t, maze)
	d.tap(input.Right)
	before := hashOf(d.Run())
	d.tap(input.Left)
	d.act(input.Undo)
	want(t, "state", hashOf(d.Run()), before)
	want(t, "end", d.Run().End(), 1)
}

func TestSpeedsFollowTheClock(t *testing.T) {
	d := drive(t, maze)
	for range pacing.Speeds {
		d.act(input.Slower)
	}
	d.act(input.Step, input.Pause)
	d.wait(2500 * time.Millisecond)
	want(t, "ticks", d.Run().Tick(), 4)
	for range pacing.Speeds {
		d.act(input.Faster)
	}
	d.Advance(frameTime)
	tick := d.Run().Tick()
	want(t, "flat out, a frame runs many ticks but ends", tick > 100 && tick < 1000, true)
	d.act(input.Pause)
	d.wait(time.Second)
	want(t, "tick after Space", d.Run().Tick(), tick)
}

func TestRestsAndHurriedPhasesTakeTwoSeconds(t *testing.T) {
	for _, key := range []string{"rest", "hurry"} {
		d := drive(t, "speed = 10\nphase = [{ ticks = 200, "+key+" = true }, { ticks = 200 }]\n[world]\nmap = 'S.G'\n[[agent]]\nlearner = 'random'\n")
		if d.play.pacer.Paused() {
			d.act(input.Pause)
		}
		d.wait(1900 * time.Millisecond)
		want(t, key+": the phase just before", d.Run().PhaseIndex(), 0)
		d.wait(200 * time.Millisecond)
		want(t, key+": the phase just after", d.Run().PhaseIndex(), 1)
		want(t, key+": the speed", d.play.pacer.TicksASecond(), 10.0)
	}
}

func TestPausedTheScreenIsStill(t *testing.T) {
	d := drive(t, maze)
	d.tap(input.Right)
	d.wait(time.Second)
	d.settle()
	d.wait(time.Minute)
	for d.play.keeper.Busy() {
		// The autosave ends when the disk pleases, and must not count as a change.
		d.Advance(frameTime)
	}
	_, changed := d.Frame()
	want(t, "a new frame", changed, false)
}

func TestRepeatMyLessonAndTestHer(t *testing.T) {
	d := drive(t, maze)
	d.act(input.RepeatLesson)
	d.wantNotice("no lesson to repeat")
	d.tap(wayToCheese...)
	d.click("Times")
	for _, char := range "37" {
		d.Handle(input.Event{Kind: input.Typed, Char: char})
	}
	d.click("Repeat my lesson")
	d.wait(3 * time.Second)
	want(t, "taught trials", [2]int{d.her().Taught, d.her().Trials}, [2]int{38, 38})

	before := hashOf(d.Run())
	d.click("Test her")
	test := d.dialog.(*exam)
	d.until("the test is over", func() bool { return test.over })
	want(t, "score", test.Successes, 100)
	d.tap(input.Enter)
	want(t, "state after the test", hashOf(d.Run()), before)
}

func TestAClickChoosesADoorThatHasNoKey(t *testing.T) {
	d := drive(t, "paused = true\n[world]\nkind = 'rooms'\ndoors = 20\npath = [17]\n")
	click := func(room int, door world.Move) {
		d.drag(d.onScreen(float64(room), 0).Add(scene.Pt(float64(door)-9.5, -1.3).Mul(d.play.viewport.World.Zoom())))
	}
	click(rooms.A, 16)
	d.wantNotice("the room that she is in")
	want(t, "ticks after a click in another room", d.Run().Tick(), 0)
	maze := d.Run().Level().World.(*rooms.World)
	for room := range maze.Goal() {
		click(room, maze.RightDoor(&d.her().Body, room))
	}
	want(t, "outcome", d.her().Body.Outcome, world.Success)
	want(t, "taught moves", d.her().AssistedTicks, 3)
	click(rooms.Start, 0)
	want(t, "taught moves after a click that begins the next trial", d.her().AssistedTicks, 4)
}

// teachDoors presses the right door in each room of one trial.
func (d *driver) teachDoors() {
	maze := d.Run().Level().World.(*rooms.World)
	for !d.her().Ending() {
		d.tap(input.Doors.Keys[maze.RightDoor(&d.her().Body, int(d.her().Body.At.X))])
		d.wait(500 * time.Millisecond)
	}
	d.wait(teacher.GoalRest)
}

func TestEndsAndMiddleTrialsTeachTheContextMazeByHand(t *testing.T) {
	d := drive(t, doors)
	for _, part := range []string{"Ends trial", "Middle trial"} {
		d.click("Part of the maze", part)
		for range 6 {
			want(t, "part", d.Run().Level().World.Offer().Variants[d.her().Body.Variant()].Name, strings.ToLower(strings.Fields(part)[0]))
			d.teachDoors()
		}
	}
	want(t, "presses fit two minutes at two a second", d.her().AssistedTicks < 240, true)
	d.act(input.TestHer)
	test := d.dialog.(*exam)
	d.until("the test is over", func() bool { return test.over })
	want(t, "she passes 95", test.Successes >= 95, true)

	d.act(input.Pause)
	d.until("she has run one alone", func() bool { return d.her().Trials == 13 })
	want(t, "part once the teaching stops", d.her().Body.Variant(), rooms.Whole)
}

func TestDraggingMovesCreaturesAndLandmarksWithOneUndo(t *testing.T) {
	d := drive(t, arena)
	before := hashOf(d.Run())
	d.drag(d.onScreen(80, 20), d.onScreen(60, 70), d.onScreen(10, 90))
	d.drag(d.onScreen(50, 20), d.onScreen(40, 30), d.onScreen(25, 35))
	want(t, "creature", d.her().Body.At, world.Point{X: 10, Y: 90})
	want(t, "landmark", d.Run().Level().Landmarks[1].At, world.Point{X: 25, Y: 35})
	d.act(input.Undo, input.Undo)
	want(t, "state", hashOf(d.Run()), before)
}

func TestPanningAndZoomingAreNoCommands(t *testing.T) {
	d := drive(t, maze)
	fitted := d.onScreen(7, 1)
	d.Handle(input.Event{Kind: input.Wheel, At: d.onScreen(4, 2), Notches: 2})
	zoomed := d.onScreen(7, 1)
	d.drag(d.onScreen(4, 2), d.onScreen(3, 2))
	want(t, "zoomed, then panned left", zoomed.X > fitted.X && d.onScreen(7, 1).X < zoomed.X, true)
	d.act(input.Fit)
	want(t, "fitted", d.onScreen(7, 1), fitted)
	want(t, "commands", len(d.Run().Commands()), 0)
}

func TestTabAndAClickChooseWhoIsTaught(t *testing.T) {
	d := drive(t, maze+"[[agent]]\nlearner = \"q\"\nat = [5, 1]\n")
	d.act(input.NextCreature)
	d.tap(input.Down)
	first := d.Run().Creatures()[0].Body.At
	d.wait(time.Second)
	d.drag(d.onScreen(first.X, first.Y))
	d.tap('W')
	want(t, "who", [2]int{d.Run().Commands()[0].Creature, d.Run().Commands()[1].Creature}, [2]int{1, 0})
}

const tutorial = maze + `
[[prompt]]
say = "This is Mona. She knows nothing yet, and she is hungry."
[[prompt]]
say = "Press an arrow twice."
until = "override"
times = 2
[[prompt]]
say = "Go on to the cheese."
until = "lesson"
[[prompt]]
say = "Press Space."
until = "success"
`

func TestPromptsWaitForThePlayer(t *testing.T) {
	d := drive(t, strings.Replace(tutorial, "paused = true", "", 1))
	d.wait(5 * time.Second)
	want(t, "step and tick", [2]int{d.play.tutor.Place().Step, d.Run().Tick()}, [2]int{0, 0})
	d.tap(input.Enter, wayToCheese[0])
	want(t, "step after one arrow", d.play.tutor.Place().Step, 1)
	d.tap(wayToCheese[1:]...)
	want(t, "step at the cheese", d.play.tutor.Place().Step, 3)
	d.act(input.Pause)
	d.until("the prompts are over", func() bool { return d.play.tutor.Prompt() == nil })
}

func TestAResumedTutorialKeepsItsPlace(t *testing.T) {
	d := drive(t, tutorial)
	d.tap(input.Enter, wayToCheese[0])
	d.drop("later.run", must(keeping.Encode(d.Run())))
	want(t, "the place", d.play.tutor.Place(), sim.PromptPlace{Step: 1, Times: 1})
	d.act(input.StartOver)
	want(t, "the prompt after starting over", d.play.tutor.Prompt(), &d.Run().Level().Prompts[0])
}

var puzzle = strings.Replace(maze, `kind = "tiles"`, "kind = \"tiles\"\ntime_limit = 12", 1) + `
[[phase]]
name = "lessons"
trials = 1
[[phase]]
name = "test"
trials = 5
pass = 5
freeze = true
`

func TestNRunsToTheNextPhaseAndGivesTheScore(t *testing.T) {
	d := drive(t, maze+"[[phase]]\nname = \"lessons\"\ntrials = 3\nteacher = \"guide\"\n[[phase]]\ntrials = 50")
	d.act(input.NextPhase)
	d.wait(time.Second)
	want(t, "tick", d.Run().Tick(), 33)
	d.wantNotice("3 of 3 trials")
}

func TestAPuzzleIsLostIdleAndWonByTeaching(t *testing.T) {
	d := drive(t, puzzle)
	want(t, "budget", d.play.situation().PhaseFigure().Value, "1 of 1 trials left")
	d.act(input.Pause)
	d.until("the verdict shows", func() bool { return d.dialog != nil })
	want(t, "verdict", d.Run().Verdict(), sim.Lost)

	d.click("Try again")
	d.tap(wayToCheese...)
	want(t, "advice", d.play.situation().Advice(), coach.AdviceSpent)
	d.tap(input.Down)
	d.wantNotice("unaided")
	d.act(input.NextPhase)
	d.until("the verdict shows", func() bool { return d.dialog != nil })
	want(t, "won", d.dialog.(*outcome).won, true)
}
