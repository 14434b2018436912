// Package capture makes GIFs and pictures of a run as the window shows it.
package capture

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/film"
)

// Options is what a Studio works with.
type Options struct {
	Run    *sim.Run
	Folder *keeping.Folder
	// Look makes a picture look as the window now does.
	Look func() film.Options
	// MadeGIF is called for each GIF that is safely written.
	MadeGIF func()
}

// Studio films one run.
type Studio struct {
	Options
	recording *recording
	// stretches counts the GIFs that are being made in the background.
	stretches int
}

// recording is a GIF under way.
type recording struct {
	*film.Recorder
	output output
}

// New returns a studio that is not recording.
func New(o Options) *Studio { return &Studio{Options: o} }

// output is a new file in the player's folder.
type output struct {
	*bufio.Writer
	file io.Closer
	name string
}

func (s *Studio) create(extension string) (output, bool) {
	file, name, err := s.Folder.Create(keeping.Stem(s.Run), extension)
	if err != nil {
		return output{}, s.Folder.Saved(name, err)
	}
	return output{bufio.NewWriter(file), file, name}, true
}

func (o output) close() error { return errors.Join(o.Flush(), o.file.Close()) }

// Recording reports that a GIF is under way.
func (s *Studio) Recording() bool { return s.recording != nil }

// Busy reports that frames wait to be drawn, so that ticks should wait too.
func (s *Studio) Busy() bool { return s.recording != nil && s.recording.Busy() }

// Sign says that a GIF is being made, if one is.
func (s *Studio) Sign() string {
	switch {
	case s.recording != nil:
		return fmt.Sprintf("Recording %.0f s", s.recording.Seconds())
	case s.stretches > 0:
		return "Making the GIF…"
	}
	return ""
}

// TakeOver goes on with another studio's GIF, if one is under way.
func (s *Studio) TakeOver(other *Studio) { s.recording, other.recording = other.recording, nil }

// ToggleRecording begins or ends a GIF.
func (s *Studio) ToggleRecording() {
	r := s.recording
	if r == nil {
		if out, ok := s.create(".gif"); ok {
			s.recording = &recording{film.NewRecorder(out, s.Run, s.Look()), out}
		}
		return
	}
	s.recording = nil
	if s.Folder.Saved(r.output.name, errors.Join(r.Close(s.Run), r.output.close())) {
		s.MadeGIF()
	}
}

// Ticked gives the tick that has just run to the GIF, if one is under way.
func (s *Studio) Ticked(selected int, ticksASecond float64) {
	if s.recording != nil {
		s.recording.Select(selected)
		s.recording.Tick(s.Run, ticksASecond)
	}
}

// Snapshot writes a still picture.
func (s *Studio) Snapshot() {
	options := s.Look()
	options.Width, options.Keys = 2*film.DefaultWidth, false
	if out, ok := s.create(".png"); ok {
		s.Folder.Saved(out.name, errors.Join(film.Still(out, s.Run, options), out.close()))
	}
}

// FilmStretch makes a GIF of some ticks in the background, and reports whether it has begun.
func (s *Studio) FilmStretch(from, to int) bool {
	out, ok := s.create(".gif")
	if !ok {
		return false
	}
	request := film.Request{From: from, Length: sim.Length{Ticks: to - from}}
	// A long stretch becomes a time-lapse.
	const mostTicksShown, lapseSeconds = 750, 20
	if to-from > mostTicksShown {
		request.Seconds = lapseSeconds
	}
	run, options := s.Run.Copy(), s.Look()
	options.Camera = new(*options.Camera)
	s.stretches++
	s.Folder.Jobs.Start(func() func() {
		script, err := film.Plan(context.Background(), run, request)
		if err == nil {
			err = script.WriteGIF(context.Background(), out, options, nil)
		}
		err = errors.Join(err, out.close())
		return func() {
			s.stretches--
			if s.Folder.Saved(out.name, err) {
				s.MadeGIF()
			}
		}
	})
	return true
}
