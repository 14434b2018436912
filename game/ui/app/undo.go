package app

import (
	"fmt"
	"slices"

	"vivarium/game/sim"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
)

const newBranch = "A new branch begins here. Undo this to return to the one that you left."

// heldPastBranch reports whether an event comes from holding Undo or Redo where
// a fresh press is needed, so that a held key stays on one branch.
func (s *session) heldPastBranch(e input.Event) bool {
	action, bound := input.ActionOf(e)
	if !bound || !e.Repeat {
		return false
	}
	command, _ := s.run.NextUndo()
	return action == input.Undo && (s.crossed || command == nil) || action == input.Redo && !s.run.CanRedo()
}

func (s *session) undo() {
	command, branched := s.run.NextUndo()
	redo := input.Bindings[input.Redo].Chord.String()
	switch {
	case command != nil:
		end := s.run.End()
		s.Halt()
		s.tutor.Did(tutor.DidUndo)
		s.run.Undo()
		s.notices.Retract()
		if command.Op == sim.OpArrive {
			s.notices.Announce(fmt.Sprintf("That took back her arrival. %s brings her here again.", redo))
		}
		// What has been saved leaves the level only in the editor, where that shows.
		if command.Op == sim.OpEdit && (!s.editor.Unsaved() || !s.editor.Retrace()) && s.editor.Behind() {
			s.notices.Say("The run has gone back before an edit. The level keeps it, until you undo it in the editor.")
		}
		s.crossed = branched
		if branched || s.run.End() < end {
			s.host.NoteJump()
		}
		if branched {
			s.notices.Dismiss(newBranch)
			s.notices.Say("Back on the branch that you left.")
		} else if ticks := end - s.run.End(); ticks > 2 {
			s.notices.Say(fmt.Sprintf("That took back %s ticks. %s brings them back.", widget.Count(ticks), redo))
		}
	case s.earlier != nil || s.shelved != "":
		s.undoStartOver()
	case s.run.Resumed() > 0:
		s.notices.Say("An older release saved this part, so Undo stops here. Drag the timeline to go further back.")
	default:
		s.notices.Say("There is nothing to undo.")
	}
}

func (s *session) redo() {
	s.Halt()
	if s.run.Redo() {
		s.notices.Retract()
		if command, _ := s.run.NextUndo(); command.Op == sim.OpEdit {
			s.editor.Retrace()
		}
	} else if s.canRedoStartOver() {
		s.redoStartOver()
	}
}

// noteBranches announces and keeps the branches that the player's acts have
// left, however they were made, and reports whether there were any.
func (s *session) noteBranches() bool {
	left := s.run.TakeLeft()
	s.keeper.KeepBranches(left)
	if slices.ContainsFunc(left, func(branch sim.Branch) bool { return !branch.Undone }) {
		s.host.NoteJump()
		s.notices.Say(newBranch)
	}
	return len(left) > 0
}
