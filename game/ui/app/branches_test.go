package app

import (
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

// keptActs counts the commands of each autosave.
func (d *driver) keptActs() map[int]bool {
	acts := map[int]bool{}
	for _, kept := range must(d.folder.Slots()) {
		if run, err := sim.Load(kept.Name, must(d.folder.Recall(kept.Name))); err == nil {
			acts[len(run.Commands())] = true
		}
	}
	return acts
}

func (d *driver) hold(action input.Action) {
	e := input.Bindings[action].Chord.Event()
	for range 30 {
		d.Handle(e)
		e.Repeat = true
	}
}

func TestAHeldUndoStopsAtTheBranchAndRedoReturns(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	lesson := hashOf(d.Run())
	d.play.Seek(2)
	d.tap(input.Left, input.Left)
	branch := hashOf(d.Run())
	d.hold(input.Undo)
	want(t, "after holding Undo", hashOf(d.Run()), lesson)
	d.hold(input.Undo)
	want(t, "the tick after holding it again", d.Run().End(), 0)
	d.hold(input.Redo)
	want(t, "after holding Redo", hashOf(d.Run()), branch)
}

func TestRedoReturnsToTheRunThatWasStartedOver(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.act(input.StartOver)
	d.tap(input.Down)
	d.hold(input.Undo)
	want(t, "the tick after holding Undo", d.Run().End(), 0)
	d.act(input.Undo, input.Redo, input.Redo)
	want(t, "the tick", d.Run().End(), 1)
}

func TestALessonThatIsLeftHasAnAutosaveOfItsOwn(t *testing.T) {
	for name, leave := range map[string]func(*driver){
		"a key in the past": func(d *driver) {
			d.play.Seek(0)
			d.tap(input.Down)
			d.wait(frameTime)
			d.wantNotice("A new branch")
		},
		"a drag in the past": func(d *driver) {
			d.play.Seek(0)
			d.drag(d.onScreen(1, 1), d.onScreen(1, 3))
			d.wantNotice("A new branch")
		},
		"undoing it": func(d *driver) { d.hold(input.Undo) },
	} {
		d := drive(t, maze)
		d.tap(wayToCheese...)
		leave(d)
		want(t, "closing", d.Close(), nil)
		want(t, "the lesson is kept after "+name, d.keptActs()[len(wayToCheese)], true)
	}
}

func TestATunedValueIsInTheLevelsText(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.click("Brain", "Tune", "curiosity +")
	level := must(levels.Parse(d.Run().Level().Source, 1))
	want(t, "the saved value", level.Value("agent.1.mona.curiosity").String(), "5")
	d.act(input.Undo)
	want(t, "the text after Undo", strings.Contains(d.Run().Level().Source.Text, "curiosity"), false)
}

func TestUndoingABranchTakesItsNoticeDown(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.play.Seek(2)
	d.tap(input.Left)
	d.wait(frameTime)
	d.wantNotice(newBranch)
	d.act(input.Undo)
	want(t, "notices", strings.Join(d.Notices(), "\n"), "Back on the branch that you left.")
}
