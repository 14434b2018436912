package app

import (
	"errors"
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/school"
	"vivarium/game/ui/input"
	"vivarium/levels"
	"vivarium/world/lists"
)

var errNoPupil = errors.New("another has taken the place of the pupil")

// sheets shows the school's as the app's dialogs.
type sheets struct{ *App }

func (w sheets) Show(sheet school.Sheet) { w.showDialog(sheet) }
func (w sheets) Close()                  { w.closeDialog() }

func (w sheets) Frame(r scene.Rect, title string, width, height float64) scene.Rect {
	return frameDialog(&w.ui, r, title, width, height, w.closeDialog)
}

// courseOf looks for a level's course among the built-in levels, the folder's and those that the app began with.
func (a *App) courseOf(level *levels.Level) (course school.Course, genuine bool) {
	var folder []levels.Source
	// The picker tells of files that cannot be read.
	names, _ := a.folder.List()
	for _, name := range names {
		if !levels.IsLevelName(name) {
			continue
		}
		data, _ := store.ReadOpened(a.folder.Open(name))
		if source, err := levels.Decode(name, data); err == nil {
			folder = append(folder, source)
		}
	}
	given := lists.Map(a.options.Runs, func(run *sim.Run) levels.Source { return run.StartLevel().Source })
	return school.Find(slices.Concat(school.BuiltIn(), school.Courses(folder), school.Courses(given)), level)
}

// course is looked for each time, as a teacher may have saved its files again.
func (s *session) course() school.Course {
	course, _ := s.app.courseOf(s.run.StartLevel())
	return course
}

// newStay is nil unless the session's run has a pupil.
func (s *session) newStay() *school.Stay {
	if s.run.Entrant() == nil {
		return nil
	}
	a := s.app
	return school.New(school.Options{
		Run: s.run, Course: s.course(), Pacer: s.pacer, Notices: s.notices, Window: sheets{a}, Halt: s.Halt, Keep: s.keeper.AutosaveNow,
		ShowMap: func() { a.showMap(s.course()) }, GoOn: func() { a.goOnWith(s.course()) }, Reenter: s.reenter, Films: s.studio.LessonButtons,
	})
}

// schoolAction is what an action does in a course's level, if that differs.
func (s *session) schoolAction(action input.Action) (do func(), differs bool) {
	switch {
	case !s.stay.Active():
		return nil, false
	case action == input.NextPhase:
		return bar.When(s.stay.Testing(), s.stay.Skip), true
	case action == input.TestHer:
		return bar.When(!s.stay.Testing(), s.stay.TakeTest), true
	}
	// One who is building the level wants to start over with her edits.
	building := s.app.isEditing() && s.run.Verdict() == sim.Forfeit
	return s.stay.BeginAgain, action == input.StartOver && !building
}

// untouched reports that nothing has happened in the run, and that nothing of it is kept.
func (s *session) untouched() bool {
	acted := slices.ContainsFunc(s.run.Commands(), func(c sim.Command) bool { return c.Op != sim.OpEnrol })
	return s.run.End() == 0 && !acted && s.keeper.Slot() == ""
}

// pupil is the one who stays here, as she now is. To look into a level leaves no trace on her.
func (s *session) pupil() (school.Pupil, error) {
	if s.untouched() {
		return school.PupilOf(s.run.Entrant(), s.run.Commands()[0].From), nil
	}
	named := s.run.Named()
	at := slices.IndexFunc(named, func(c *sim.Creature) bool { return c.Self.ID == s.run.Entrant().ID })
	if at < 0 {
		return school.Pupil{}, errNoPupil
	}
	brain, err := named[at].ExportBrain()
	return school.PupilOf(brain, keeping.SlotOf(s.run, named[at])), err
}

// selves lists every creature that is kept, newest first, after the pupil who is on the screen.
func (a *App) selves() (selves []school.Pupil) {
	if s := a.play; s != nil && s.stay != nil && a.screen != a.picker {
		s.Halt()
		s.keeper.AutosaveNow()
		// If another has taken her place, she is as she was last kept.
		if her, err := s.pupil(); err == nil {
			selves = append(selves, her)
		}
	}
	a.jobs.Wait()
	a.picker.shelveCreatures()
	return append(selves, a.picker.selves()...)
}

// admit is called before an entry's session is shown. In a course's level it finds the pupil, and gives the entry her run.
func (a *App) admit(e *entry) {
	s, level := e.session, e.session.run.StartLevel()
	// A run that the player has asked for is shown as it is.
	askedFor := e.slot != "" || e.open == nil && !s.admitted && s.stay != nil
	// So is one that Start over has made, which holds the builder's edits and the way back.
	startedOver := s.earlier != nil || s.shelved != ""
	s.admitted = true
	if level.CourseTest() == nil || len(level.Source.Settings) > 0 || s.stay == nil && !s.untouched() {
		return
	}
	course, genuine := a.courseOf(level)
	selves := a.selves()
	pupils := course.Pupils(selves)
	switch carried := a.picker.carried; {
	case s.stay == nil && !genuine:
		a.notices.Say("This is not the level as its course has it, so it earns no mark.")
	case a.coming != nil:
		a.seat(e, *a.coming, selves)
	case carried != nil:
		a.picker.carried = nil
		a.seat(e, school.PupilOf(carried.brain, carried.slot), selves)
	case askedFor, startedOver && s.stay == nil:
	case !s.untouched():
		// She may have gone on from here, and comes back with all that she has learned since.
		entered := s.run.Entrant()
		if at := slices.IndexFunc(pupils, func(p school.Pupil) bool { return p.ID == entered.ID && p.School.Entries > entered.School.Entries+1 }); at >= 0 {
			a.seat(e, pupils[at], selves)
		}
	case len(pupils) > 0:
		a.seat(e, pupils[0], selves)
	default:
		if newborn, err := school.Newborn(level, a.picker.newIdentity(0)); a.notices.Report(err) {
			a.seat(e, newborn, nil)
		}
	}
}

// seat gives an entry the run in which a pupil was left, if that is of its level, and else a new one.
func (a *App) seat(e *entry, her school.Pupil, selves []school.Pupil) {
	s := a.stayUnderWay(e.session.run, her)
	if s == nil {
		run, err := her.Enrol(e.session.run.StartLevel(), a.folder.Files, selves)
		if !a.notices.Report(err) {
			return
		}
		s = a.sessionOf(run)
		s.keeper.AssumeKept()
	}
	e.session, s.admitted = s, true
}

// stayUnderWay finds the session in which a pupil was left, of the same level as a run, or nil.
func (a *App) stayUnderWay(like *sim.Run, her school.Pupil) *session {
	hers := func(s *session) bool {
		return s.stay != nil && s.run.StartLevel().Source.Text == like.StartLevel().Source.Text &&
			s.run.Verdict() != sim.Forfeit && keeping.SlotOf(s.run, s.run.Creatures()[0]) == her.Slot
	}
	if s := a.sessionWith(hers); s != nil {
		return s
	}
	if marks := her.School.Marks; len(marks) == 0 || marks[len(marks)-1] != her.School.In(like.StartLevel()) {
		return nil
	}
	// Without her run she still has all that she learned in it.
	slots, _ := keeping.Autosaves(a.folder.Files)
	for _, slot := range slots {
		if !strings.HasPrefix(slot.Name, keeping.Stem(like)) {
			continue
		}
		if s, err := a.recall(Bookmark{Slot: slot.Name}, nil); err == nil && hers(s) {
			return s
		}
	}
	return nil
}

// attend takes a pupil to one of a course's levels, and reports whether it could.
func (a *App) attend(course school.Course, index int, her school.Pupil) bool {
	entries, at := a.playlist.entries, slices.IndexFunc(a.playlist.entries, func(e *entry) bool {
		return e.session != nil && e.session.untouched() && e.session.run.StartLevel().Source.Text == course[index].Source.Text
	})
	if at < 0 {
		entries, at = lists.Map(course, a.entryFor), index
	}
	a.coming, a.picker.carried = &her, nil
	a.playAll(entries, at)
	a.coming = nil
	return a.play != nil && a.play == entries[at].session && a.play.stay != nil
}

// attendAnew is attend for a pupil who is not yet kept as she is.
func (a *App) attendAnew(course school.Course, index int, her school.Pupil) {
	if a.attend(course, index, her) {
		a.play.keeper.AssumeUnkept()
		a.play.keeper.AutosaveNow()
	}
}

// goOnWith takes a course's latest pupil to the level that she is to pass next, or after the last shows her marks.
func (a *App) goOnWith(course school.Course) {
	pupils := course.Pupils(a.selves())
	if len(pupils) == 0 || course.Next(pupils[0].School) == school.Finished {
		a.showMap(course)
		return
	}
	a.attend(course, course.Next(pupils[0].School), pupils[0])
}

// reenter leaves a run that has been changed for a new one, with the pupil as she entered it.
func (s *session) reenter() {
	course, her := s.course(), school.PupilOf(s.run.Entrant(), "")
	if now, err := s.pupil(); err == nil {
		her.Slot = now.Slot
	}
	s.app.attendAnew(course, course.Index(s.run.StartLevel()), her)
	s.notices.Say(her.Name + " and the level are as they were when she came in. Levels has the run that you left.")
}

// startCourse asks for a new pupil's name, and takes her to the first level.
func (a *App) startCourse(course school.Course) {
	pupils := course.Pupils(a.selves())
	naming := &school.Naming{Window: sheets{a}, Course: course, Identity: a.picker.newIdentity(len(pupils)), Start: func(identity sim.Identity) {
		if her, err := school.Newborn(course[0], identity); a.notices.Report(err) {
			a.attendAnew(course, 0, her)
		}
	}}
	naming.Show(&a.ui)
}

func (a *App) showMap(course school.Course) {
	pupils := course.Pupils(a.selves())
	if len(pupils) == 0 {
		a.startCourse(course)
		return
	}
	chart := &school.Map{
		Window: sheets{a}, Course: course, Pupils: pupils,
		Open:     func(her school.Pupil, index int) { a.attend(course, index, her) },
		NewPupil: func() { a.startCourse(course) },
		Graduate: func(her school.Pupil) {
			a.showPicker()
			a.picker.pickUp(&her.Creature)
		},
	}
	chart.Show()
}
