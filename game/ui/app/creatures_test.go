package app

import (
	"os"
	"strings"
	"testing"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
)

// kept lists the names of the creatures that are kept, once all is written.
func (d *driver) kept() string {
	d.Autosave()
	d.jobs.Wait()
	var names []string
	for _, creature := range must(keeping.Creatures(d.folder.Files, nil)) {
		names = append(names, creature.Name)
	}
	return strings.Join(names, " ")
}

// keptState is what the newest of them has learned.
func (d *driver) keptState() string {
	d.kept()
	return string(must(keeping.RecallCreature(d.folder.Files, must(keeping.Creatures(d.folder.Files, nil))[0].Slot)).State)
}

func (d *driver) rename(name string) {
	d.click("Her name")
	for _, char := range name {
		d.Handle(input.Event{Kind: input.Typed, Char: char})
	}
	d.tap(input.Enter)
}

// withPip has taught a creature in the maze, and made her the player's own.
func withPip(t *testing.T) *driver {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.click("More", "Take her along", "Not now")
	return d
}

func TestSheIsTakenAlongInTwoClicksAndPromptsWaitForIt(t *testing.T) {
	const prompts = "[[prompt]]\nsay = 'Go'\nuntil = 'along'\n"
	d := drive(t, maze+prompts, arena+prompts)
	source := d.play
	d.tap(wayToCheese...)
	d.click("More", "Take her along")
	d.rename("Brie")
	d.click("Gold", "Arena")
	d.wantNotice("Brie has come to “Arena”. Her learner, Mona, takes the place of the level's")
	want(t, "colour", d.her().Self.Colour, "gold")
	want(t, "prompts are over", source.tutor.Prompt() == nil && d.play.tutor.Prompt() == nil, true)
	d.act(input.Step, input.Step)
	want(t, "kept", d.kept(), "Brie")
	want(t, "replay", must(sim.Load("a", must(keeping.Encode(d.Run())))).Replay(t.Context(), nil), nil)

	d = d.again()
	want(t, "places", travelsOf(&d.picker.creatures[0].kept.Past), "Has been in: Arena · Maze")
	d.settle()
	d.click("Brie", "Go on: Maze")
	d.wantNotice("She has been here before.")
	want(t, "kept at home", d.kept(), "Brie")
}

func TestNothingButLearningChangesAKeptCreature(t *testing.T) {
	d := withPip(t)
	first := d.keptState()
	d.tap(wayToCheese...)
	taught := d.keptState()
	want(t, "she is brought up to date", taught != first, true)
	for _, actions := range [][]input.Action{{input.StepBack, input.StepBack}, {input.TestHer, input.Picker}, {input.Undo, input.Undo, input.Undo}, {input.StartOver, input.Step}} {
		d.act(actions...)
		want(t, "she is as she was", d.keptState() == taught, true)
		want(t, "kept", d.kept(), "Pip")
	}
}

func TestABranchKeepsBothSelvesButASlipDoesNot(t *testing.T) {
	d := withPip(t)
	d.tap(wayToCheese[:8]...)
	d.kept()
	d.act(input.Undo)
	d.tap(input.Left)
	want(t, "after a slip", d.kept(), "Pip")
	for range 7 {
		d.act(input.Undo)
	}
	d.tap(input.Left)
	want(t, "after a branch", d.kept(), "Pip Pip")
}

func TestTwoWindowsBothKeepWhatTheyTeach(t *testing.T) {
	d := withPip(t)
	want(t, "kept", d.kept(), "Pip")
	other := d.again()
	other.settle()
	other.click("Pip", "Go on: Maze")
	other.tap(input.Down)
	want(t, "after one window", other.kept(), "Pip")
	d.tap(input.Right)
	want(t, "after both", d.kept(), "Pip Pip")
}

func TestAKeptCreatureIsRenamedExportedDeletedAndOpened(t *testing.T) {
	d := withPip(t)
	d.act(input.Picker)
	d.click("Pip")
	d.rename("Brie")
	d.click("Export", "Not now", "Back")
	want(t, "her name in the run", d.her().Title(), "Brie")
	d.tap(input.Right)
	want(t, "kept", d.kept(), "Brie")

	d.act(input.Picker)
	d.click("Delete Brie")
	d.wait(time.Second)
	d.click("Delete")
	want(t, "kept after Delete", d.kept(), "")
	for range 2 {
		d.drop("brie.brain", must(os.ReadFile("brie.brain")))
	}
	d.settle()
	d.click("Go on: Maze")
	want(t, "kept from her file", d.kept(), "Brie")
}

func TestUndoingHerArrivalSaysSo(t *testing.T) {
	d := drive(t, maze, arena)
	d.click("More", "Take her along", "Arena")
	d.act(input.Undo)
	want(t, "the welcome after Undo", d.says("has come"), false)
	d.wantNotice("took back her arrival")
	d.act(input.Redo)
	want(t, "the way back after Redo", d.says("took back"), false)
	want(t, "who is here", d.her().Self.Name, "Pip")
}
