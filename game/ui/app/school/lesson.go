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

// Options is what a Lesson works with.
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
	// Film returns what makes the film of her lesson and her own run, or nil if there is none.
	Film func() func()
}

// Lesson is a pupil's stay in one level. All that it shows is read from the run, so it is right after any jump.
type Lesson struct {
	Options
	// stretch is how many ticks of the test's trial with the index stretchOf are shown at leisure.
	stretch   float64
	stretchOf int
}

// New returns the lesson of a run that has a pupil.
func New(o Options) *Lesson { return &Lesson{Options: o, stretchOf: -1} }

// Active reports whether there is a lesson, with a pupil at the tick that is shown.
func (l *Lesson) Active() bool { return l != nil && l.Run.Schooling() }

// Place is the level's in the course, as in "3 of 12", or "" unless the lesson is active.
func (l *Lesson) Place() string {
	if !l.Active() {
		return ""
	}
	return fmt.Sprintf("%d of %d", l.Course.Index(l.Run.StartLevel())+1, len(l.Course))
}

// Testing reports that her test is under way.
func (l *Lesson) Testing() bool { return l.Active() && l.Run.Phase() == l.Run.Level().CourseTest() }

// TakeTest begins her test and plays it.
func (l *Lesson) TakeTest() {
	l.Halt()
	if l.Notices.Report(l.Run.Do(sim.TakeTest())) {
		l.stretchOf = -1
		l.Pacer.Play()
	}
}

// Skip runs the rest of the test at once.
func (l *Lesson) Skip() { l.Pacer.Rush(pacing.FlatOut, l.testIsOver) }

func (l *Lesson) testIsOver() bool { return !l.Testing() }

// BeginAgain gives her back as she entered the level.
func (l *Lesson) BeginAgain() {
	l.Window.Close()
	l.Halt()
	if l.Run.Verdict() == sim.Forfeit {
		l.Reenter()
	} else if l.Notices.Report(l.Run.Do(sim.BeginAgain(l.Run.Entrant()))) {
		l.Notices.Announce(l.name() + " is as she was when she came in. Undo brings back her lessons.")
	}
}

func (l *Lesson) name() string { return l.Run.Creatures()[0].Title() }

// These keep a test that is played to about testSeconds, if she loses every trial.
const (
	testSeconds = 14
	leisure     = 7 // ticks a second
	// Of a trial's time, these shares go to seeing its room, her way, any wandering, and how it ended.
	roomShare, wayShare, wanderingShare, endShare = 0.1, 0.55, 0.2, 0.15
)

func (l *Lesson) trialSeconds() float64 { return testSeconds / float64(l.Run.Phase().Trials) }

// Conduct sets the pace of a test that is playing: an easy one for as long as she may be on her way, and then a brisk one.
func (l *Lesson) Conduct() {
	if !l.Testing() || l.Pacer.Paused() {
		return
	}
	her := l.Run.Creatures()[0]
	ticks, limit := float64(her.Trial.Ticks), float64(cmp.Or(her.TimeLimit(), sim.ExamTimeLimit))
	if l.stretchOf != her.Trials {
		const slack = 1.5
		_, fewest := her.World().NewGuide().Lead(&her.Body, world.Aim{}, l.Run.Tick())
		l.stretch, l.stretchOf = min(ticks+slack*fewest, limit), her.Trials
	}
	speed := l.stretch / (wayShare * l.trialSeconds())
	if ticks >= l.stretch {
		speed = max(speed, (limit-l.stretch)/(wanderingShare*l.trialSeconds()))
	}
	l.Pacer.Conduct(max(speed, leisure), l.testIsOver)
}

// Lingers reports that a test's next tick should wait, so that the player sees how a trial begins or has ended.
func (l *Lesson) Lingers() bool {
	if !l.Testing() || l.Pacer.TicksASecond() >= pacing.FlatOut {
		return false
	}
	share := 0.0
	if her := l.Run.Creatures()[0]; her.Ending() {
		share = endShare
	} else if her.Trial.Ticks == 0 {
		share = roomShare
	}
	return l.Pacer.SinceTick() < time.Duration(share*l.trialSeconds()*float64(time.Second))
}

// PhaseEnded gives the result, if that phase was her test.
func (l *Lesson) PhaseEnded(index int) {
	if index != len(l.Run.Level().Phases)-1 {
		return
	}
	l.Pacer.Pause()
	// The room in which her last trial ended has gone.
	l.Pacer.Land()
	l.Notices.Dismiss(sim.ErrUnaided.Error())
	if l.Run.Tick() == l.Run.End() {
		l.Keep()
		l.Window.Show(l.result())
	}
}
