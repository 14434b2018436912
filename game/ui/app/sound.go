package app

import (
	"io"

	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
	"vivarium/game/ui/sound"
	"vivarium/game/ui/widget"
)

// speaker is where every session's sound goes.
type speaker struct {
	mixer sound.Mixer
	// plugged says that a shell reads the mixer.
	plugged bool
	muted   keeping.Switch
}

// Sound is the stream for a shell to play, in the format of package sound. It may be read outside the app's turn.
func (a *App) Sound() io.Reader {
	a.speaker.plugged = true
	return &a.speaker.mixer
}

// Muted reports whether the player has turned the sound off.
func (a *App) Muted() bool { return a.speaker.muted.On() }

func (a *App) toggleMute() {
	const on = "Sound is on."
	off := "Sound is off. " + input.Bindings[input.Mute].Chord.String() + " brings it back."
	a.speaker.muted.Set(!a.Muted())
	a.speaker.mixer.Hush()
	said, unsaid := on, off
	if a.Muted() {
		said, unsaid = off, on
	}
	a.notices.Dismiss(unsaid)
	a.notices.Say(said)
}

// listen sounds what has happened since it was last called.
func (s *session) listen() {
	if speaker := &s.app.speaker; speaker.plugged && !speaker.muted.On() {
		s.listener.Listen(s.run, s.selected.Index(), speaker.mixer.Now(), s.pacer.TicksASecond())
	} else {
		s.listener.Forget()
	}
}

// hush keeps a jump in time silent, however short it is.
func (s *session) hush() {
	s.listener.Forget()
	s.app.speaker.mixer.Hush()
}

func speakerIcon(p widget.Pen) {
	p.Box(-8, -3, 4, 6)
	p.Shape(-5, -2.5, 0, -7, 0, 7, -5, 2.5)
}

func soundIcon(p widget.Pen) {
	speakerIcon(p)
	p.Arc(0, 0, 4.5, -0.13, 0.13)
	p.Arc(0, 0, 8.5, -0.13, 0.13)
}

func muteIcon(p widget.Pen) {
	speakerIcon(p)
	p.Line(3, -2.5, 8, 2.5)
	p.Line(3, 2.5, 8, -2.5)
}
