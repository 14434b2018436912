package app

import (
	"cmp"
	"slices"

	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

// restarts joins a session to those on each side of a Start over.
type restarts struct {
	// earlier is the session that Start over replaced, for Undo. Once that is no
	// longer in memory, shelved is the autosave of the last taught run before this one.
	earlier *session
	shelved string
	// later is the session that Undo left for this one, whose commands were then atReturn.
	later    *session
	atReturn []sim.Command
}

// earlierSlot is the autosave of the last taught run that Start over has left, or "".
func (r *restarts) earlierSlot() string {
	if r.earlier == nil {
		return r.shelved
	}
	return cmp.Or(r.earlier.keeper.Slot(), r.earlier.earlierSlot())
}

func wayBackFromStartOver() string {
	return "Started over. " + input.Bindings[input.Undo].Chord.String() + " brings back the run that you left."
}

// startOver begins the level again, with its edits and seed and a new brain.
func (s *session) startOver() { s.startFrom(s.editor.Source()) }

func (s *session) startFrom(source levels.Source) {
	level, err := levels.Parse(source, s.run.Seed())
	if !s.notices.Report(err) {
		return
	}
	fresh, wasEditing := s.app.newSession(sim.New(level)), s.app.isEditing()
	fresh.editor.Share(s.editor)
	fresh.teacher.SitAs(s.teacher)
	if s.pacer.Paused() {
		fresh.pacer.Pause()
	}
	acted := slices.ContainsFunc(s.run.Commands(), func(command sim.Command) bool { return !command.Founds() })
	if s.run.End() > 0 || acted {
		fresh.earlier, s.restarts = s, restarts{shelved: s.earlierSlot()}
	} else {
		fresh.earlier, fresh.shelved = s.earlier, s.shelved
	}
	s.handOver(fresh)
	if wasEditing {
		s.app.edit()
	}
	switch {
	case fresh.earlier == nil && fresh.shelved == "":
		s.notices.Say("Started over.")
	case wasEditing:
		s.notices.Say("Started over. Once you are Done, Undo brings back the run that you left.")
	default:
		s.notices.Say(wayBackFromStartOver())
	}
	for _, own := range s.run.Creatures() {
		if own.Self.ID != "" {
			s.notices.Say(own.Title() + " is kept in Levels, with all that she has learned.")
		}
	}
}

func (s *session) undoStartOver() {
	if s.earlier == nil {
		earlier, err := s.app.recall(Bookmark{Slot: s.shelved}, nil)
		s.shelved = ""
		if !s.notices.Report(err) {
			return
		}
		earlier.editor.Share(s.editor)
		s.earlier = earlier
	}
	earlier := s.earlier
	earlier.Halt()
	earlier.later, earlier.atReturn, earlier.crossed = s, earlier.run.Commands(), true
	s.handOver(earlier)
	s.notices.Dismiss(wayBackFromStartOver())
	s.notices.Say("Back in the run that you left.")
}

// canRedoStartOver is false once the player has gone on in the run that Undo came back to.
func (s *session) canRedoStartOver() bool {
	return s.later != nil && slices.Equal(s.run.Commands(), s.atReturn)
}

func (s *session) redoStartOver() {
	later := s.later
	s.later = nil
	s.handOver(later)
	s.notices.Say(wayBackFromStartOver())
}

// handOver puts another session in this one's place, and a GIF under way goes on.
func (s *session) handOver(next *session) {
	next.studio.TakeOver(s.studio)
	s.app.playlist.entries[s.app.playlist.at].session = next
	s.app.goTo(s.app.playlist.at)
}
