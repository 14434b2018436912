package app

import (
	"cmp"
	"fmt"
	"time"

	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/app/capture"
	"vivarium/game/ui/app/coach"
	"vivarium/game/ui/app/hosting"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/app/school"
	"vivarium/game/ui/app/teacher"
	"vivarium/game/ui/app/timeline"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/app/viewport"
	"vivarium/game/ui/editor"
	"vivarium/game/ui/film"
	"vivarium/game/ui/happen"
	"vivarium/game/ui/input"
	"vivarium/game/ui/panel"
	"vivarium/game/ui/sound"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
)

// session is the play screen: a run, and the parts that play it, wired together.
// Each part is a package that owns its state and knows neither session nor App.
type session struct {
	app     *App
	run     *sim.Run
	notices *widget.Notices

	selected  *view.Selection
	pacer     *pacing.Pacer
	host      *hosting.Host
	tutor     *tutor.Tutor
	teacher   *teacher.Teacher
	viewport  *viewport.Viewport
	timeline  *timeline.Timeline
	studio    *capture.Studio
	keeper    *keeping.Keeper
	editor    *editor.Editor
	panelHost *panelHost
	listener  sound.Listener
	// stay is nil unless the run has a pupil.
	stay *school.Stay

	needs needs
	restarts
	// crossed says that the last Undo went to another branch.
	crossed bool
	// admitted says that the session has been on the screen.
	admitted bool
	// verdict is the puzzle's verdict as last announced.
	verdict sim.Verdict
	// id tells this run from others in a Bookmark, as its slot's name changes.
	id string
}

func (a *App) newSession(run *sim.Run) *session {
	a.host(run)
	return a.sessionOf(run)
}

// sessionOf plays a run just as it is.
func (a *App) sessionOf(run *sim.Run) *session {
	level := run.Level()
	s := &session{app: a, run: run, notices: &a.notices, selected: view.SelectFirst(run), verdict: run.Verdict()}
	paused := a.options.Paused || level.Paused || len(level.Prompts) > 0 || s.verdict != sim.NoPuzzle || run.Tick() > 0 ||
		kinds.Of(level).Rules(level, level.World).Spoilable()
	s.pacer = pacing.New(cmp.Or(level.Speed, max(2*kinds.Of(level).Controls.Pace, 4)), paused)
	s.listener.Mixer = &a.speaker.mixer
	s.tutor = tutor.New(run, s.selected, s.notices, s)
	s.host = hosting.New(hosting.Options{
		Run: run, Notices: s.notices, Terminal: a.options.Terminal,
		Late: a.late, Now: func() time.Time { return a.now() }, Tick: s.runTick, Halt: s.Halt,
	})
	if run.Hosted() != nil {
		a.hosts = append(a.hosts, s)
	}
	s.teacher = teacher.New(teacher.Options{
		Run: run, Selected: s.selected, Pacer: s.pacer, Tutor: s.tutor, Notices: s.notices, Tick: s.tick, Waiting: s.host.Waiting,
	})
	s.viewport = viewport.New(run, s.teacher)
	s.timeline = timeline.New(run, s.selected, s)
	s.studio = capture.New(capture.Options{
		Run: run, Darkroom: a.darkroom, Framing: s.framing, Look: s.filmOptions, MadeFilm: func() { s.tutor.Did(tutor.DidGIF) },
	})
	s.editor = editor.New(editor.Options{
		Run: run, Files: a.folder.Files, UI: &a.ui, Notices: &a.notices,
		View: &s.viewport.World, Zoom: s.viewport.Zoom, Stem: s.copyStem,
	})
	s.keeper = keeping.New(run, &a.folder, s.editor.Tie, func(failed bool) { a.noteAutosave(s, failed) })
	s.panelHost = &panelHost{run, s.selected, s.teacher, s.editor, &a.folder, a.chooseItems()}
	s.stay = s.newStay()
	return s
}

func (s *session) look() view.Look {
	return view.Look{Glide: s.pacer.Glide(), Speed: s.pacer.TicksASecond(), Selected: s.selected.Index()}
}

func (s *session) subject() panel.Subject {
	return panel.Subject{Run: s.run, Selected: s.selected.Index(), Glide: s.pacer.Glide(), Host: s.panelHost}
}

func (s *session) situation() coach.Situation {
	return coach.Situation{
		Run: s.run, Creature: s.selected.Creature(),
		Paused: s.pacer.Paused(), Marking: s.timeline.Marking(), OnVariant: s.teacher.OnVariant(),
		Course: s.stay.Place(),
	}
}

func (s *session) framing() film.Framing {
	return film.Framing{Selected: s.selected.Index(), Camera: s.viewport.World.AsSet()}
}

// filmOptions makes a picture look as the window does. Her brain is the tab that the dock has, open or not.
func (s *session) filmOptions(brain bool) film.Options {
	d := &s.app.dock
	options := film.Options{Keys: true, Panels: d.marks(), Measure: d.panels.Plotted}
	if brain {
		options.Panels = append(d.panels.Showing(), options.Panels...)
	}
	return options
}

func (s *session) Handle(e input.Event) bool {
	if s.heldPastBranch(e) {
		return true
	}
	if e.Kind != input.KeyDown || e.Repeat || e.Mods&input.Ctrl != 0 {
		return false
	}
	if e.Key == input.Escape && s.timeline.Marking() {
		s.timeline.ToggleMarking()
		return true
	}
	if e.Key == input.Enter && s.tutor.WaitsFor(tutor.DidNext) {
		s.tutor.Did(tutor.DidNext)
		return true
	}
	return s.teacher.Press(e.Key)
}

func (s *session) Advance(elapsed time.Duration) bool {
	tick, gliding := s.run.Tick(), s.pacer.Glide() < 1
	s.listen()
	s.pacer.Advance(elapsed)
	s.teacher.Advance(elapsed)
	s.timeline.SeekIfAsked()
	if s.host.Waiting() && !s.viewport.Carrying() {
		s.tick()
	}
	signed, withdrawn := s.host.Advance(elapsed), s.studio.Advance(elapsed)
	s.hurry()
	s.stay.Conduct()
	if s.pacer.Paused() {
		s.teacher.RunWhilePaused()
	} else if !s.viewport.Carrying() {
		s.pacer.RunDue(elapsed, s.app.now, max(32/len(s.run.Creatures()), 1), s.tickIfReady)
	}
	branched := s.noteBranches()
	measuring := s.timeline.Behind() || s.app.dock.panels.Behind()
	return s.announceVerdict() || signed || withdrawn || measuring || branched || gliding || s.run.Tick() != tick
}

// hurry has a phase take a moment if there is little to watch, as in the home cage.
func (s *session) hurry() {
	const seconds = 2
	phase, index := s.run.Phase(), s.run.PhaseIndex()
	if s.run.AtRest() || phase != nil && phase.Hurry {
		s.pacer.Hasten(float64(phase.Ticks)/seconds, func() bool { return s.run.PhaseIndex() != index })
	}
}

// tickIfReady runs a tick with the player's move, unless a program or a copy of the run has fallen behind.
func (s *session) tickIfReady() bool {
	if s.host.Waiting() || s.keeper.Copying() || s.stay.Lingers() {
		return false
	}
	s.teacher.Override()
	s.tick()
	return true
}

// tick runs one tick. If a program, the guide or a crowd has yet to answer, a later frame does so.
func (s *session) tick() { s.host.Ask(s.selected.Index()) }

// runTick runs it at once, and tells each part of it.
func (s *session) runTick() {
	last, phase := s.selected.Creature().Ending(), s.run.PhaseIndex()
	s.tutor.Step()
	s.pacer.Ticked()
	if happen.Gestured(s.selected.Creature()) {
		s.pacer.Dwell()
	}
	s.listen()
	s.studio.Ticked(s.pacer.TicksASecond())
	s.teacher.Ticked(last)
	if s.run.PhaseIndex() != phase {
		s.endedPhase(phase)
	}
	s.pacer.EndRushIfOver()
}

func (s *session) endedPhase(index int) {
	if s.stay.Active() {
		s.stay.PhaseEnded(index)
		return
	}
	if s.run.Verdict() != s.verdict {
		s.pacer.Pause()
	}
	if scores := s.selected.Creature().Phases; s.verdict == sim.NoPuzzle && index < len(scores) && scores[index].Trials > 1 {
		name, score := s.run.Level().Phases[index].Name, scores[index]
		s.notices.Say(fmt.Sprintf("End of “%s”: %s of %s trials succeeded.", name, widget.Count(score.Successes), widget.Count(score.Trials)))
	}
}

func (s *session) togglePause() {
	if !s.pacer.Paused() {
		s.pacer.Pause()
		s.teacher.RunTapsIfPaused()
		s.tutor.Did(tutor.DidPause)
		return
	}
	s.pacer.Play()
	s.tutor.Did(tutor.DidRun)
}

func (s *session) step() {
	s.pacer.Pause()
	if !s.host.Waiting() {
		s.teacher.Override()
	}
	s.tick()
}

// AwaitHand pauses for a prompt.
func (s *session) AwaitHand() { s.teacher.AwaitHand() }

// RunToNextPhase rushes there, and pauses.
func (s *session) RunToNextPhase() {
	phase := s.run.PhaseIndex()
	s.teacher.LetGo()
	s.pacer.Rush(pacing.FlatOut, func() bool { return s.run.PhaseIndex() != phase })
}

// Seek pauses at another tick.
func (s *session) Seek(tick int) {
	s.Halt()
	if tick < s.run.Tick() {
		s.tutor.Did(tutor.DidRewind)
	}
	if resumed := s.run.Resumed(); tick < resumed && s.run.Tick() >= resumed {
		s.notices.Say("An older release saved this part. Her moves are as recorded, and her brain is what today's learner makes of them.")
	}
	s.run.Seek(tick)
}

// Halt stops everything that would run a tick, before a jump in time.
func (s *session) Halt() {
	s.run.Finish()
	s.host.Cancel()
	s.teacher.Halt()
	s.viewport.LetGo()
	s.hush()
}

func (s *session) save() {
	if s.keeper.Save() && s.editor.Unsaved() && !s.editor.Behind() {
		s.notices.Say("The run holds your edits. To save the level itself, press E and then " + input.Bindings[input.Save].Chord.String() + ".")
	}
}

// rest is called when the session leaves the screen.
func (s *session) rest() {
	// Taps wait for a tick that is owed, and may leave another.
	s.run.Finish()
	s.teacher.RunTapsIfPaused()
	s.run.Finish()
	s.teacher.LetGo()
	s.hush()
	if s.studio.Recording() {
		s.studio.ToggleRecording()
	}
	s.noteBranches()
	s.keeper.KeepBranches(s.run.Undone())
	s.keeper.AutosaveNow()
}
