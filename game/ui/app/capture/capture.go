// Package capture makes films and pictures of a run in the window.
package capture

import (
	"bytes"
	"context"
	"time"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/film"
)

// The widths of what is made, in pixels.
const (
	gifWidth     = 800
	pictureWidth = 1280
)

// Options is what a Studio works with.
type Options struct {
	Run      *sim.Run
	Darkroom *Darkroom
	// Framing is how the player is watching.
	Framing func() film.Framing
	// Look makes a picture look as the window now does, with or without her brain.
	Look func(brain bool) film.Options
	// MadeFilm is called for each film that is safely written.
	MadeFilm func()
}

// Studio films one run.
type Studio struct {
	Options
	// recording is nil unless one is under way.
	recording *film.Recording
	// wonAt is the tick at which a creature first won alone after a lesson, or 0.
	wonAt int
	// offering is how much longer the film of that is offered.
	offering time.Duration
}

// New returns a studio that is not recording.
func New(o Options) *Studio { return &Studio{Options: o} }

// Recording reports that a recording is under way.
func (s *Studio) Recording() bool { return s.recording != nil }

// TakeOver goes on with another studio's recording, if one is under way.
func (s *Studio) TakeOver(other *Studio) {
	s.recording, other.recording = other.recording, nil
	if s.recording != nil {
		s.recording.Enter(s.Run)
	}
}

// ToggleRecording begins a recording, or ends it and has its film made.
func (s *Studio) ToggleRecording() {
	if s.recording == nil {
		s.recording = new(film.Recording)
		s.recording.Enter(s.Run)
		return
	}
	s.Run.Finish()
	script := s.recording.Script()
	s.recording = nil
	s.order(func(context.Context) (*film.Script, error) { return script, nil })
}

// Ticked takes note of the tick that has just run.
func (s *Studio) Ticked(ticksASecond float64) {
	const offerTime = 15 * time.Second
	framing, tick := s.Framing(), s.Run.Tick()
	if s.recording != nil {
		s.recording.Tick(ticksASecond, framing)
	}
	if tick == s.Run.End() && tick < s.wonAt {
		// That win has been undone.
		s.wonAt, s.offering = 0, 0
	}
	if !film.WonAlone(s.Run, framing.Selected) || s.hasWon(framing.Selected) {
		return
	}
	s.wonAt = tick
	// A test is not to be interrupted.
	if !s.Run.Testing() {
		s.offering = offerTime
	}
}

// hasWon reports whether the win that was noted still stands, and so do the lessons before it.
func (s *Studio) hasWon(creature int) bool {
	return s.wonAt <= s.Run.End() && film.Taught(s.Run, creature, s.wonAt)
}

// Advance lets time pass, and reports whether the offer went away.
func (s *Studio) Advance(elapsed time.Duration) bool {
	if !s.offers() {
		return false
	}
	s.offering = max(s.offering-elapsed, 0)
	return s.offering == 0
}

// offers reports that the offer is on show. It waits for a recording to end.
func (s *Studio) offers() bool { return s.offering > 0 && s.recording == nil }

func (s *Studio) look() film.Options {
	options := s.Look(s.Darkroom.brain.On())
	options.Framing = s.Framing()
	return options
}

func (s *Studio) order(plan func(context.Context) (*film.Script, error)) {
	s.Darkroom.add(order{stem: keeping.Stem(s.Run), plan: plan, options: s.look(), video: s.Darkroom.makesVideo(), made: s.MadeFilm})
}

// Snapshot writes a still picture.
func (s *Studio) Snapshot() {
	var picture bytes.Buffer
	options, folder := s.look(), s.Darkroom.folder
	options.Width, options.Keys = pictureWidth, false
	if folder.Notices.Report(film.Still(&picture, s.Run, options)) {
		folder.Saved(host.WriteNew(folder.Files, keeping.Stem(s.Run), ".png", picture.Bytes()))
	}
}

// FilmStretch has a film made of some ticks.
func (s *Studio) FilmStretch(from, to int) {
	request := film.Request{From: from, Length: sim.Length{Ticks: to - from}}
	// A long stretch becomes a time-lapse.
	const mostTicksShown, lapseSeconds = 750, 20
	if to-from > mostTicksShown {
		request.Seconds = lapseSeconds
	}
	run := s.Run.Copy()
	s.order(func(ctx context.Context) (*film.Script, error) { return film.Plan(ctx, run, request) })
}

// LessonFilm returns what makes the film of the selected creature's lesson and then her own
// run, or nil if she has yet to win alone after one.
func (s *Studio) LessonFilm() func() { return s.lessonFilm(s.Darkroom.makesVideo()) }

func (s *Studio) lessonFilm(video bool) func() {
	// This suits any place that takes a GIF.
	const mostBytes = 5_000_000
	selected := s.Framing().Selected
	// A saved run's past has not been watched, so its film may yet be refused.
	mayHaveWon := s.Run.Loaded() && s.Run.Creatures()[selected].Successes > 0 && film.Taught(s.Run, selected, s.Run.End())
	if !s.hasWon(selected) && !mayHaveWon {
		return nil
	}
	return func() {
		run := s.Run.Copy()
		s.offering = 0
		s.Darkroom.add(order{
			stem: keeping.Stem(run) + "-lesson", mostBytes: mostBytes, video: video, made: s.MadeFilm,
			plan: func(ctx context.Context) (*film.Script, error) { return film.Lesson(ctx, run, selected) },
		})
	}
}
