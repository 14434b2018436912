package app

import (
	"fmt"
	"slices"

	"vivarium/game/sim"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/app/words"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

const newBranch = "A new branch begins here. Undo this to return to the one that you left."

func wayBackFromStartOver() string {
	return "Started over. " + input.Bindings[input.Undo].Chord.String() + " brings back the run that you left."
}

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
		s.timeline.Forget()
		if s.crossed = branched; branched || s.run.End() < end {
			s.host.NoteJump()
		}
		if branched {
			s.notices.Withdraw(newBranch)
			s.notices.Say("Back on the branch that you left.")
		} else if ticks := end - s.run.End(); ticks > 2 {
			s.notices.Say(fmt.Sprintf("That took back %s ticks. %s brings them back.", words.Count(ticks), redo))
		}
	case s.earlier != nil:
		s.earlier.Halt()
		s.earlier.later, s.earlier.crossed = s, true
		s.handOver(s.earlier)
		s.notices.Withdraw(wayBackFromStartOver())
		s.notices.Say("Back in the run that you left.")
	default:
		s.notices.Say("There is nothing to undo.")
	}
}

func (s *session) redo() {
	s.Halt()
	if s.timeline.Forget(); s.run.Redo() {
		return
	}
	if later := s.later; later != nil {
		s.later = nil
		s.handOver(later)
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

// startOver begins the level again, with its edits and seed and a new brain.
func (s *session) startOver() { s.startFrom(s.run.Level().Source) }

func (s *session) startFrom(source levels.Source) {
	level, err := levels.Parse(source, s.run.Seed())
	if !s.notices.Report(err) {
		return
	}
	fresh := s.app.newSession(sim.New(level))
	fresh.editor.ShareFile(s.editor)
	acted := slices.ContainsFunc(s.run.Commands(), func(command sim.Command) bool { return command.Op != sim.OpProgram })
	if fresh.earlier = s.earlier; s.run.End() > 0 || acted {
		fresh.earlier, s.earlier = s, nil
	}
	s.later = nil
	s.handOver(fresh)
	if fresh.earlier == nil {
		s.notices.Say("Started over.")
	} else {
		s.notices.Say(wayBackFromStartOver())
	}
}

// handOver puts another session in this one's place, and a GIF under way goes on.
func (s *session) handOver(next *session) {
	next.studio.TakeOver(s.studio)
	s.app.playlist.entries[s.app.playlist.at].session = next
	s.app.goTo(s.app.playlist.at)
}
