package app

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
)

// reloaded is the app as a browser has it after a reload.
func (d *driver) reloaded() *driver {
	want(d.t, "error", d.Close(), nil)
	next := d.again()
	want(d.t, "error", next.Return(d.Page().Bookmark(), must(keeping.Encode(d.Run()))), nil)
	return next
}

// goneOn is a later start of the app, in the autosave of the level that is open.
func (d *driver) goneOn() *driver {
	want(d.t, "error", d.Close(), nil)
	next := d.again()
	next.settle()
	next.click("Go on: " + d.Run().Level().Name)
	return next
}

func TestGoOnKnowsTheLevelsFileFromAnyFolderAndItsEdits(t *testing.T) {
	d := editFile(t, maze, "")
	path := must(filepath.Abs("mine.toml"))
	d.run(3)
	d.stroke(1, 3)
	// The run leaves the edit on another branch.
	d.act(input.Editor, input.StepBack)
	d.tap(input.Right)
	d.Advance(frameTime)
	d.jobs.Wait()
	want(t, "error", keeping.Forget(d.folder.Files, must(keeping.Autosaves(d.folder.Files))[0].Name), nil)
	t.Chdir(t.TempDir())
	d = d.goneOn()
	d.act(input.Editor, input.Save)
	want(t, "the file", readFile(path), walledMaze)
	want(t, "new files", len(must(d.folder.List())), 0)
}

func TestGoOnKnowsTheFileThatALevelWasFirstSavedIn(t *testing.T) {
	d := editLevel(t, maze)
	d.stroke(1, 3)
	d.wait(keeping.AfterTeaching + time.Second)
	d.act(input.Save)
	d = d.goneOn()
	d.act(input.Editor, input.Undo, input.Save)
	want(t, "the file after an Undo", readFile("level.toml"), maze)
	want(t, "error", d.Close(), nil)
	want(t, "error", keeping.Forget(d.folder.Files, d.play.keeper.Slot()), nil)
	want(t, "slots left", len(must(d.folder.Slots())), 0)
}

func TestBackFollowsALessonThatWentOnElsewhereOrSaysThatItIsGone(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese[:5]...)
	other := d.goneOn()
	bookmark := d.Page().Bookmark()
	other.tap(wayToCheese[5:]...)
	want(t, "error", other.Close(), nil)

	back := d.again()
	want(t, "error", back.Return(bookmark, nil), nil)
	want(t, "state", hashOf(back.Run()), hashOf(other.Run()))

	want(t, "error", keeping.Forget(d.folder.Files, back.play.keeper.Slot()), nil)
	gone := d.again()
	gone.Report(gone.Return(bookmark, nil))
	gone.wantNotice("its autosave has been deleted")
}

func TestPagingFarAwayAndBackFindsTheLesson(t *testing.T) {
	d := drive(t)
	var entries []*entry
	for range mostSessions + 2 {
		entries = append(entries, &entry{open: func() (*sim.Run, error) { return runOf(t, maze), nil }})
	}
	d.playAll(entries, 0)
	d.tap(wayToCheese...)
	lesson := hashOf(d.Run())
	for _, way := range []input.Action{input.NextLevel, input.PreviousLevel} {
		for range mostSessions + 1 {
			d.act(way)
		}
	}
	want(t, "state", hashOf(d.Run()), lesson)
	want(t, "notices", fmt.Sprint(d.Notices()), "[]")
}

func TestRedoDoesNotStartOverOnceTheLessonHasGoneOn(t *testing.T) {
	d := drive(t, maze)
	d.tap(input.Right)
	d.act(input.StartOver, input.Undo, input.Undo, input.Redo, input.Redo)
	want(t, "the tick after both Redos", d.Run().Tick(), 0)
	d.wantNotice("brings back the run that you left")
	d.act(input.Undo)
	d.tap(input.Right)
	d.act(input.Redo)
	want(t, "the tick after a stale Redo", d.Run().Tick(), 2)
}

func TestUndoReachesTheLessonPastTwoStartOversAndAReload(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	lesson := hashOf(d.Run())
	d.act(input.StartOver, input.Step, input.StartOver, input.Undo, input.Undo)
	want(t, "state", hashOf(d.Run()), lesson)
	d.act(input.StartOver)
	d = d.reloaded()
	d.act(input.Undo)
	want(t, "state after a reload", hashOf(d.Run()), lesson)
}

func TestAfterAReloadUndoTakesBackAWipeADragAndAMove(t *testing.T) {
	d := drive(t, maze)
	var states []string
	for _, act := range []func(){
		func() { d.tap(input.Right) },
		func() { d.tap(input.Right) },
		func() { d.stroke(3, 1, 3, 2, 3, 3, 4, 3) },
		func() { d.play.teacher.Do(sim.Wipe(0)) },
	} {
		states = append(states, hashOf(d.Run()))
		act()
	}
	d = d.reloaded()
	for i := len(states) - 1; i >= 0; i-- {
		d.act(input.Undo)
		want(t, fmt.Sprint("the state before act ", i), hashOf(d.Run()), states[i])
	}
}

func TestStartOverKeepsBothTeachersAndThePause(t *testing.T) {
	d := drive(t, "[world]\nmap = 'S....G'\n[[agent]]\ncount = 3\n")
	d.act(input.NextCreature, input.TwoTeachers, input.Pause, input.StartOver)
	want(t, "paused", d.play.pacer.Paused(), true)
	d.tap(input.Right, 'D')
	d.wait(time.Second)
	var taught []int
	for _, c := range d.Run().Creatures() {
		taught = append(taught, c.AssistedTicks)
	}
	want(t, "taught moves", fmt.Sprint(taught), "[0 1 1]")
}
