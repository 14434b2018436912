package school

import (
	"cmp"
	"fmt"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/widget"
	"vivarium/world"
)

// Options is what a Stay works with.
type Options struct {
	// Run has a pupil, and its level is in the Course.
	Run     *sim.Run
	Course  Course
	Pacer   *pacing.Pacer
	Notices *widget.Notices
	Window  Window
	// Halt stops the ticks and the player's hand, and Keep autosaves the run.
	Halt, Keep func()
	// ShowMap and GoOn lead to the course's other levels.
	ShowMap, GoOn func()
	// Reenter gives her a new run of the level, as she entered this one.
	Reenter func()
	// Films make the film of her lesson and her own run.
	Films func() []widget.Button
}

// Stay is a pupil's stay in one level. All that it shows is read from the run, so it is right after any jump.
type Stay struct {
	Options
	// stretch is how many ticks of the test's trial with the index stretchOf are shown at leisure.
	stretch   float64
	stretchOf int
}

// New returns the stay of a run that has a pupil.
func New(o Options) *Stay { return &Stay{Options: o, stretchOf: -1} }

// Active reports whether there is a stay, with a pupil at the tick that is shown.
func (s *Stay) Active() bool { return s != nil && s.Run.Schooling() }

// Place is the level's in the course, as in "3 of 12", or "" unless the stay is active.
func (s *Stay) Place() string {
	if !s.Active() {
		return ""
	}
	return fmt.Sprintf("%d of %d", s.Course.Index(s.Run.StartLevel())+1, len(s.Course))
}

// Testing reports that her test is under way.
func (s *Stay) Testing() bool { return s.Active() && s.Run.Phase() == s.Run.Level().CourseTest() }

// TakeTest begins her test and plays it.
func (s *Stay) TakeTest() {
	s.Halt()
	if s.Notices.Report(s.Run.Do(sim.TakeTest())) {
		s.stretchOf = -1
		s.Pacer.Play()
	}
}

// Skip runs the rest of the test at once.
func (s *Stay) Skip() { s.Pacer.Rush(pacing.FlatOut, s.testIsOver) }

func (s *Stay) testIsOver() bool { return !s.Testing() }

// BeginAgain gives her back as she entered the level.
func (s *Stay) BeginAgain() {
	s.Window.Close()
	s.Halt()
	if s.Run.Verdict() == sim.Forfeit {
		s.Reenter()
	} else if s.Notices.Report(s.Run.Do(sim.BeginAgain(s.Run.Entrant()))) {
		s.Notices.Announce(s.name() + " is as she was when she came in. Undo brings back her lessons.")
	}
}

func (s *Stay) name() string { return s.Run.Creatures()[0].Title() }

// These keep a test that is played to about testSeconds, if she loses every trial.
const (
	testSeconds = 14
	leisure     = 7 // ticks a second
	// Of a trial's time, these shares go to seeing its room, her way, any wandering, and how it ended.
	roomShare, wayShare, wanderingShare, endShare = 0.1, 0.55, 0.2, 0.15
)

func (s *Stay) trialSeconds() float64 { return testSeconds / float64(s.Run.Phase().Trials) }

// Conduct sets the pace of a test that is playing: an easy one for as long as she may be on her way, and then a brisk one.
func (s *Stay) Conduct() {
	if !s.Testing() || s.Pacer.Paused() {
		return
	}
	her := s.Run.Creatures()[0]
	ticks, limit := float64(her.Trial.Ticks), float64(cmp.Or(her.TimeLimit(), sim.ExamTimeLimit))
	if s.stretchOf != her.Trials {
		const slack = 1.5
		_, fewest := her.World().NewGuide().Lead(&her.Body, world.Aim{}, s.Run.Tick())
		s.stretch, s.stretchOf = min(ticks+slack*fewest, limit), her.Trials
	}
	speed := s.stretch / (wayShare * s.trialSeconds())
	if ticks >= s.stretch {
		speed = max(speed, (limit-s.stretch)/(wanderingShare*s.trialSeconds()))
	}
	s.Pacer.Conduct(max(speed, leisure), s.testIsOver)
}

// Lingers reports that a test's next tick should wait, so that the player sees how a trial begins or has ended.
func (s *Stay) Lingers() bool {
	if !s.Testing() || s.Pacer.TicksASecond() >= pacing.FlatOut {
		return false
	}
	share := 0.0
	if her := s.Run.Creatures()[0]; her.Ending() {
		share = endShare
	} else if her.Trial.Ticks == 0 {
		share = roomShare
	}
	return s.Pacer.SinceTick() < time.Duration(share*s.trialSeconds()*float64(time.Second))
}

// PhaseEnded gives the result, if that phase was her test.
func (s *Stay) PhaseEnded(index int) {
	if index != len(s.Run.Level().Phases)-1 {
		return
	}
	s.Pacer.Pause()
	// The room in which her last trial ended has gone.
	s.Pacer.Land()
	s.Notices.Dismiss(sim.ErrUnaided.Error())
	if s.Run.Tick() == s.Run.End() {
		s.Keep()
		s.Window.Show(s.result())
	}
}
