// Package pacing decides when ticks run. It knows nothing of what a tick is.
package pacing

import (
	"math"
	"strconv"
	"time"

	"vivarium/game/ui/widget"
)

const (
	// FlatOut is as fast as the machine allows.
	FlatOut = 1e9
	// FrameBudget is the most time that a frame spends on ticks.
	FrameBudget = 11 * time.Millisecond
)

// Speeds are what [ and ] go through, in ticks a second.
var Speeds = [...]float64{1, 2, 4, 8, 15, 30, 60, 200, 1000, 10_000, FlatOut}

// Pacer turns time that has passed into ticks.
type Pacer struct {
	paused bool
	speed  float64
	rush   *rush
	// owed is the part of a tick that time has paid for.
	owed float64
	// sinceTick drives the glide.
	sinceTick time.Duration
	dwelling  bool
}

// rush is a stretch of ticks with a speed of its own.
type rush struct {
	speed float64
	over  func() bool
	// resume goes on at the usual speed afterwards, in place of a pause.
	resume bool
}

// New returns a pacer with a speed in ticks a second.
func New(speed float64, paused bool) *Pacer {
	p := &Pacer{speed: min(speed, FlatOut), paused: paused}
	p.Land()
	return p
}

// Paused reports that time brings no ticks.
func (p *Pacer) Paused() bool { return p.paused }

// Pause also ends a rush.
func (p *Pacer) Pause() { p.paused, p.rush = true, nil }

// Play makes the first tick due at once.
func (p *Pacer) Play() { p.paused, p.rush, p.owed = false, nil, 1 }

// Rush plays at a speed of its own until over says so, and then pauses.
func (p *Pacer) Rush(speed float64, over func() bool) {
	p.Play()
	p.rush = &rush{speed: speed, over: over}
}

// Interlude is a Rush after which a pacer that was playing plays on.
func (p *Pacer) Interlude(speed float64, over func() bool) {
	resume := !p.paused && p.rush == nil
	p.Rush(speed, over)
	p.rush.resume = resume
}

// Hasten is an Interlude, if the pacer is playing at a lower speed of its own.
func (p *Pacer) Hasten(speed float64, over func() bool) {
	if !p.paused && p.rush == nil && speed > p.speed {
		p.Interlude(speed, over)
	}
}

// EndRushIfOver is called after each tick.
func (p *Pacer) EndRushIfOver() {
	if r := p.rush; r != nil && r.over() {
		p.paused, p.rush = p.paused || !r.resume, nil
	}
}

// SlowTo ends a rush, and goes no faster than a speed.
func (p *Pacer) SlowTo(speed float64) {
	if p.rush != nil || p.speed > speed {
		p.speed, p.rush, p.owed = min(p.speed, speed), nil, 0.5
	}
}

// TicksASecond is the present speed, which is 0 while paused.
func (p *Pacer) TicksASecond() float64 {
	if p.paused {
		return 0
	}
	return p.playingSpeed()
}

func (p *Pacer) playingSpeed() float64 {
	if p.rush != nil {
		return p.rush.speed
	}
	return p.speed
}

// RunDue calls tick for each tick that a stretch of time pays for, until tick
// refuses or another batch would overrun the frame's budget. It reads now only once a batch.
func (p *Pacer) RunDue(elapsed time.Duration, now func() time.Time, batch int, tick func() (ran bool)) {
	due, part := math.Modf(p.owed + elapsed.Seconds()*p.TicksASecond())
	p.owed = part
	if due == 0 {
		return
	}
	last := now()
	deadline := last.Add(FrameBudget)
	// What is due at the speed of a rush is not due once that is over.
	rushing := p.rush != nil
	for done := 1; done <= int(due) && !p.paused && (!rushing || p.rush != nil) && tick(); done++ {
		if done%batch != 0 {
			continue
		}
		present := now()
		if present.Sub(last) > deadline.Sub(present) {
			return
		}
		last = present
	}
}

// Advance lets the glide go on.
func (p *Pacer) Advance(elapsed time.Duration) { p.sinceTick += elapsed }

// Ticked begins a glide.
func (p *Pacer) Ticked() { p.sinceTick, p.dwelling = 0, false }

// Dwell gives this glide longer, if the next tick leaves time for that.
func (p *Pacer) Dwell() { p.dwelling = true }

// SinceTick is how long ago the glide began.
func (p *Pacer) SinceTick() time.Duration { return p.sinceTick }

// Glide is how far the last move has been drawn, from 0 to 1.
func (p *Pacer) Glide() float64 {
	longest, whenPaused := 0.25, 0.14
	if p.dwelling {
		longest, whenPaused = 0.5, 0.5
	}
	seconds := min(1/p.playingSpeed(), longest)
	if p.paused {
		seconds = whenPaused
	}
	return min(p.sinceTick.Seconds()/seconds, 1)
}

// Land ends the glide, as after a jump in time.
func (p *Pacer) Land() { p.sinceTick = time.Second }

// CanGoFaster reports whether Faster would change the speed.
func (p *Pacer) CanGoFaster() bool { return p.speed < FlatOut }

// CanGoSlower reports whether there is a lower speed.
func (p *Pacer) CanGoSlower() bool { return p.speed > Speeds[0] }

// Faster goes to the next speed up.
func (p *Pacer) Faster() {
	for _, speed := range Speeds {
		if speed > p.speed {
			p.speed = speed
			return
		}
	}
}

// Slower goes to the next speed down.
func (p *Pacer) Slower() {
	below := Speeds[0]
	for _, speed := range Speeds {
		if speed < p.speed {
			below = speed
		}
	}
	p.speed = below
}

// SetSpeed chooses the usual speed, in ticks a second.
func (p *Pacer) SetSpeed(speed float64) { p.speed = speed }

// SpeedText is the present speed as the player reads it.
func (p *Pacer) SpeedText() string { return Text(p.playingSpeed()) }

// Text is a speed as the player reads it.
func Text(speed float64) string {
	if speed >= FlatOut {
		return "flat out"
	}
	if speed < 10 {
		return strconv.FormatFloat(speed, 'g', 2, 64) + " / s"
	}
	return widget.Count(int(speed)) + " / s"
}
