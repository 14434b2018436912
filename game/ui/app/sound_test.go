package app

import (
	"io"
	"slices"
	"testing"
	"time"

	"vivarium/game/ui/input"
	"vivarium/game/ui/sound"
)

// hears reports whether a frame from now anything sounds, and waits for it to end.
func (d *driver) hears() bool {
	d.wait(frameTime)
	samples := make([]byte, sound.Bytes(time.Second))
	must(io.ReadFull(d.Sound(), samples))
	return slices.Max(samples) > 0
}

func TestMovesAndClicksSoundButJumpsInTimeDoNot(t *testing.T) {
	d := drive(t, maze)
	for range 2 {
		want(t, "sound on opening", d.hears(), false)
	}
	for range 2 {
		d.tap(input.Right)
		want(t, "sound of a step", d.hears(), true)
	}
	d.act(input.Reward)
	want(t, "sound of a click", d.hears(), true)
	for _, action := range []input.Action{input.Undo, input.Undo, input.Redo, input.Redo, input.StepBack, input.StepBack} {
		d.act(action)
		want(t, "sound of "+input.Bindings[action].Label, d.hears(), false)
	}
	d.play.Seek(1)
	want(t, "sound of scrubbing one tick on", d.hears(), false)
	d.act(input.Step)
	want(t, "sound of the past played again", d.hears(), true)
}

func TestMuteIsSilentAndRemembered(t *testing.T) {
	d := drive(t, maze)
	d.hears()
	d.act(input.Mute, input.Reward)
	d.tap(input.Right)
	want(t, "sound while muted", d.hears(), false)
	want(t, "the button", d.button(input.Mute).Label, "Unmute")
	want(t, "muted at the next start", d.again().Muted(), true)
	d.act(input.Reward)
	d.hears()
	d.act(input.Mute)
	want(t, "sound of what was done while muted", d.hears(), false)
	d.tap(input.Right)
	want(t, "sound again", d.hears(), true)
	want(t, "muted at the next start", d.again().Muted(), false)
}

func TestAGestureIsShownForLongerThanAStep(t *testing.T) {
	d := drive(t, "paused = true\n[world]\nmap = 'S..G'\ngestures = ['spin']\n[[agent]]\nlearner = 'mona'\n")
	for key, gliding := range map[input.Key]bool{input.Right: false, '1': true} {
		d.tap(key)
		d.wait(300 * time.Millisecond)
		want(t, "gliding", d.play.pacer.Glide() < 1, gliding)
		d.wait(time.Second)
	}
}
