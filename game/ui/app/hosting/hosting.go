// Package hosting lets a run wait for a program or a slow guide without stopping the window.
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
	// A wait is shown once it is noticeable, and advice is given once it is long.
	noticeable, long = 300 * time.Millisecond, 5 * time.Second
)

// Host is the window's side of a run that may have a program in it.
type Host struct {
	run      *sim.Run
	notices  *widget.Notices
	terminal io.Writer
	// halt stops all that would ask for another tick.
	halt func()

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

// New returns a host that is not waiting. The terminal may be nil.
func New(run *sim.Run, notices *widget.Notices, terminal io.Writer, halt func()) *Host {
	return &Host{run: run, notices: notices, terminal: terminal, halt: halt}
}

func (h *Host) name() string { return h.run.Creatures()[0].Name }

// Ready asks for a tick, and reports whether it can run now. If not it is owed for
// as long as the host is Waiting.
func (h *Host) Ready(now func() time.Time) bool {
	if h.run.NeedsProgram() && !h.Await(h.run.Await) {
		return false
	}
	if h.waiting = !h.run.Ponder(now, glance); h.waiting {
		h.pondering = true
		return false
	}
	h.Cancel()
	return true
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
	if h.run.Refits() > h.refits {
		h.refits = h.run.Refits()
		h.notices.Say(h.name() + " " + sim.RefitNews)
	}
	h.failure, h.advised = err, err == nil
	return err == nil
}

func (h *Host) fail(err error) {
	h.halt()
	if errors.Is(err, sim.ErrAbsent) {
		h.notices.Say(fmt.Sprintf("This is as far as %s went. To go on from here, open the run with --program.", h.name()))
		return
	}
	h.notices.Report(fmt.Errorf("%w\nThe run is kept, and Restart in the Tune tab starts the program again", err))
	if h.terminal != nil && !errors.Is(err, h.failure) {
		fmt.Fprintln(h.terminal, err)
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
		h.notices.Say(h.name() + " has not answered yet. It must flush its output after each line. You can still rewind, save or quit.")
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
	case h.failure != nil && h.run.Hosted() != nil && !h.waiting:
		return h.name() + " has stopped", true
	}
	return "", false
}

// NoteJump is called when the run has gone back on what happened.
func (h *Host) NoteJump() {
	if h.run.Hosted() != nil && h.run.Creatures()[0].Guest != nil {
		h.notices.Say(h.name() + " cannot be rewound, so it keeps all that it has learned.")
	}
}
