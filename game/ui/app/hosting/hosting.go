// Package hosting lets a run wait for a program, a slow guide or a crowd without stopping the window.
package hosting

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/widget"
)

const (
	// glance is how long a frame waits for an answer.
	glance = 6 * time.Millisecond
	// grace is how long a tick may go on in a late frame, so that quick ones are never split.
	grace = 500 * time.Microsecond
	// A wait is shown once it is noticeable, and advice is given once it is long.
	noticeable, long = 300 * time.Millisecond, 5 * time.Second
)

// Options is what a Host works with.
type Options struct {
	Run     *sim.Run
	Notices *widget.Notices
	// Terminal may be nil.
	Terminal io.Writer
	// Late reports that the frame has no more time for the run.
	Late func() bool
	Now  func() time.Time
	// Tick runs the tick that was asked for, and Halt stops all that would ask for another.
	Tick, Halt func()
}

// Host is the window's side of a run that may have a program in it.
type Host struct {
	Options
	// tick and late are what the run calls back, made once so that a tick does not allocate.
	tick func()
	late func() bool
	// deadline ends the grace, once that has begun.
	deadline time.Time

	// waiting says that a tick was asked for and has yet to run, and pondering that the guide held up the latest.
	waiting, pondering bool
	// silent is the time since the run began to wait, and shown is how much longer
	// that is shown, so that a slow program's sign does not flicker.
	silent, shown time.Duration
	// advised says that the program has answered, or has had the advice for one that does not.
	advised bool
	// refits is the run's count as last announced.
	refits  int
	failure error
}

// New returns a host that is not waiting.
func New(o Options) *Host {
	h := &Host{Options: o}
	h.tick, h.late = h.runOwed, h.pastGrace
	return h
}

func (h *Host) runOwed() {
	h.Cancel()
	h.Tick()
}

func (h *Host) pastGrace() bool {
	if !h.deadline.IsZero() {
		return h.Now().After(h.deadline)
	}
	if h.Late() {
		h.deadline = h.Now().Add(grace)
	}
	return false
}

func (h *Host) name() string { return h.Run.Creatures()[0].Name }

// Ask runs a tick, in which a creature is watched, if the frame has time for it. If not
// it is owed for as long as the host is Waiting.
func (h *Host) Ask(watched int) {
	if h.Run.NeedsProgram() && !h.Await(h.Run.Await) {
		return
	}
	h.deadline = time.Time{}
	switch h.Run.Prepare(watched, h.late, h.tick) {
	case sim.NoHoldup:
		h.tick()
	case sim.HeldByGuide:
		h.waiting, h.pondering = true, true
	case sim.HeldByCrowd:
		// A crowd only slows the run, which needs no sign.
		h.waiting, h.silent = true, 0
	}
}

// Await gives a program a moment to answer, and reports whether it has. If it has
// failed, the host says so and is no longer Waiting.
func (h *Host) Await(await func(context.Context) error) bool {
	ctx, cancel := context.WithTimeout(context.Background(), glance)
	defer cancel()
	err := await(ctx)
	if h.waiting = errors.Is(err, context.DeadlineExceeded); h.waiting {
		h.pondering = false
		return false
	}
	h.Cancel()
	if err != nil {
		h.fail(err)
	}
	if h.Run.Refits() > h.refits {
		h.refits = h.Run.Refits()
		h.Notices.Say(h.name() + " " + sim.RefitNews)
	}
	h.failure, h.advised = err, err == nil
	return err == nil
}

func (h *Host) fail(err error) {
	h.Halt()
	if errors.Is(err, sim.ErrAbsent) {
		h.Notices.Say(fmt.Sprintf("This is as far as %s went. To go on from here, open the run with --program.", h.name()))
		return
	}
	h.Notices.Report(fmt.Errorf("%w\nThe run is kept, and Restart in the Tune tab starts the program again", err))
	if h.Terminal != nil && !errors.Is(err, h.failure) {
		fmt.Fprintln(h.Terminal, err)
	}
}

// Waiting reports that a tick is owed.
func (h *Host) Waiting() bool { return h.waiting }

// Cancel forgets the tick that is owed.
func (h *Host) Cancel() { h.waiting, h.silent = false, 0 }

// Advance lets time pass, and reports whether the Sign has changed.
func (h *Host) Advance(elapsed time.Duration) bool {
	before := h.shown > 0
	h.shown -= min(elapsed, h.shown)
	if h.waiting {
		h.silent += elapsed
	}
	if h.silent >= noticeable {
		h.shown = 2 * noticeable
	}
	if h.silent >= long && !h.advised && !h.pondering {
		h.advised = true
		h.Notices.Say(h.name() + " has not answered yet. It must flush its output after each line. You can still rewind, save or quit.")
	}
	return before != (h.shown > 0)
}

// Sign says what holds the run up, or is "", and whether that is a failure.
func (h *Host) Sign() (text string, failed bool) {
	switch {
	case h.shown > 0 && h.pondering:
		return "waiting for the guide", false
	case h.shown > 0:
		return "waiting for " + h.name(), false
	case h.failure != nil && h.Run.Hosted() != nil && !h.waiting:
		return h.name() + " has stopped", true
	}
	return "", false
}

// NoteJump is called when the run has gone back on what happened.
func (h *Host) NoteJump() {
	if h.Run.Hosted() != nil && h.Run.Creatures()[0].Guest != nil {
		h.Notices.Say(h.name() + " cannot be rewound, so it keeps all that it has learned.")
	}
}
