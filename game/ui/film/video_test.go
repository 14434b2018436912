package film_test

import (
	"context"
	"image"
	"io"
	"slices"
	"testing"
	"time"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/film"
)

// screening is an encoder that keeps a clip's sound, and counts its frames.
type screening struct {
	host.Clip
	sound  []byte
	frames int
}

func (*screening) Extension() string { return "" }

func (s *screening) Encode(_ context.Context, _ io.Writer, clip host.Clip) error {
	s.Clip, s.sound = clip, must(io.ReadAll(clip.Sound))
	return clip.Shoot(func(*image.RGBA) error {
		s.frames++
		return nil
	})
}

func (s *screening) heard(from, to float64) bool {
	perSecond := float64(2 * s.SampleRate)
	return slices.ContainsFunc(s.sound[int(from*perSecond):int(to*perSecond)], func(b byte) bool { return b != 0 })
}

func screen(t *testing.T, run *sim.Run, request film.Request) *screening {
	t.Helper()
	var s screening
	if err := must(film.Plan(t.Context(), run, request)).WriteVideo(t.Context(), io.Discard, &s, film.Options{Width: 201, Height: 151}, nil); err != nil {
		t.Fatal(err)
	}
	if time.Duration(s.frames)*time.Second/25 != s.Length || len(s.sound) != s.frames*2*s.SampleRate/25 || s.Size != image.Pt(200, 150) {
		t.Errorf("got %d frames of %v and %d bytes of sound for %v", s.frames, s.Size, len(s.sound), s.Length)
	}
	return &s
}

func TestEachMoveOfAVideoSoundsAsItIsShown(t *testing.T) {
	s := screen(t, corridor(t, direct), film.Request{Speed: 1})
	const opening = 0.6
	if s.heard(0, opening) {
		t.Error("there is sound before she moves")
	}
	for move := range 3 {
		if begins := opening + float64(move); !s.heard(begins, begins+0.3) || s.heard(begins+0.6, begins+1) {
			t.Errorf("move %d is not heard as it begins, and only then", move+1)
		}
	}
}

func TestATimeLapseSoundsHerWinsAndNotHerSteps(t *testing.T) {
	const speed = 75
	if s := screen(t, corridor(t, astray[:6]), film.Request{Speed: speed}); s.heard(0, 2) {
		t.Error("her steps are heard")
	}
	if s := screen(t, corridor(t, direct), film.Request{Speed: speed, Length: sim.Length{Ticks: 4}}); !s.heard(0.6, 1) {
		t.Error("her win is not heard")
	}
}
