package tutor

import (
	"slices"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// Deed is something that a prompt can wait for, in the level's word.
type Deed string

// The deeds. DidPhase and DidPlace are read from the run, and never reported.
const (
	DidNext     Deed = "next"
	DidOverride Deed = "override"
	DidLesson   Deed = "lesson"
	DidSuccess  Deed = "success"
	DidAlone    Deed = "alone"
	DidFailure  Deed = "failure"
	DidTrial    Deed = "trial"
	DidClick    Deed = "click"
	DidWork     Deed = "work"
	DidDrag     Deed = "drag"
	DidCarry    Deed = "carry"
	DidPlace    Deed = levels.Placed
	DidRun      Deed = "run"
	DidPause    Deed = "pause"
	DidUndo     Deed = "undo"
	DidRewind   Deed = "rewind"
	DidRepeat   Deed = "repeat"
	DidTest     Deed = "test"
	DidPhase    Deed = "phase"
	DidGIF      Deed = "gif"
	DidAlong    Deed = "along"
	DidEdit     Deed = "edit"
)

// Step runs a tick, and notes its deeds if it has never run before.
func (t *Tutor) Step() {
	if t.Prompt() == nil || t.run.Tick() < t.run.End() {
		t.run.Step()
		return
	}
	c, before := t.selected.Creature(), t.Place()
	last, repeating := c.Ending(), c.Lessons.Repeats > 0
	t.run.Step()
	if t.Place().Step != before.Step {
		t.arrive()
		return
	}
	switch {
	case slices.ContainsFunc(t.run.Creatures(), movedByHand):
		t.Did(DidOverride)
	case !last:
		t.Did(DidRun)
	}
	if c.Ending() && !last {
		t.Did(outcomeOf(c)...)
	}
	if repeating && c.Lessons.Repeats == 0 {
		t.Did(DidRepeat)
	}
}

// NoteEdit counts an edit that the player has just made.
func (t *Tutor) NoteEdit() {
	justMade := func(c sim.Command) bool { return c.Op == sim.OpEdit && c.Tick == t.run.Tick() }
	if t.WaitsFor(DidEdit) && slices.ContainsFunc(t.run.CommandsMade(), justMade) {
		t.Did(DidEdit)
	}
}

func movedByHand(c *sim.Creature) bool { return c.Trail.Len() > 0 && c.Trail.Ago(0).ByHand }

// outcomeOf is what her trial counts as, now that it is decided.
func outcomeOf(c *sim.Creature) []Deed {
	switch {
	case c.Body.Outcome != world.Success:
		return []Deed{DidTrial, DidFailure}
	case c.Lessons.Taking.ByHand > 0:
		return []Deed{DidTrial, DidSuccess, DidLesson}
	case c.Trial.Assisted == 0:
		return []Deed{DidTrial, DidSuccess, DidAlone}
	}
	return []Deed{DidTrial, DidSuccess}
}
