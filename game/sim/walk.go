package sim

import (
	"slices"

	"vivarium/levels"
)

// Visitor is shown each tick of a run's history, in a run that is only to be read.
type Visitor interface {
	// Before comes once the tick's commands are made, and says if there were any. It may come again.
	Before(run *Run, commanded bool)
	After(run *Run)
}

// Walk goes over a run's history again while the learners rest, so that anything
// can be measured after the fact. Once it has caught up, the run's own ticks take it along.
type Walk struct {
	of      *Run
	visitor Visitor
	// resting is where it has come to, or nil if that is the run's End.
	resting *Run
	// tick and made are the ticks and commands that the visitor has seen.
	tick int
	made []Command
}

// Walk starts a walk at tick 0, which lasts until Stop. An unrecorded run has no past to walk.
func (r *Run) Walk(visitor Visitor) *Walk {
	w := &Walk{of: r, visitor: visitor}
	if r.End() > 0 {
		w.resting = &Run{now: newState(r.start, firstRules(r.line.eras)), start: r.start}
	}
	r.walks = append(r.walks, w)
	w.Follows(r)
	return w
}

// Stop ends a walk, if there is one.
func (w *Walk) Stop() {
	if w != nil {
		w.of.walks = slices.DeleteFunc(w.of.walks, func(other *Walk) bool { return other == w })
	}
}

// Follows reports whether the walk so far is still a run's past, which an Undo
// or a new branch may have changed. If so, it takes in what has been added since.
func (w *Walk) Follows(r *Run) bool {
	commands := r.line.commands
	switch {
	case r != w.of, w.tick > r.line.end, w.tick < r.line.end && w.resting == nil,
		len(w.made) > len(commands), r.line.commandsBefore(w.tick) > len(w.made),
		len(w.made) > 0 && &w.made[0] != &commands[0] && !slices.Equal(w.made, commands[:len(w.made)]):
		return false
	case w.resting != nil:
		w.resting.line = line{commands: commands, responses: r.line.responses, eras: r.line.eras, end: r.line.end}
	}
	return true
}

// Step shows the visitor the next tick of a run that it Follows, and reports whether one was recorded.
func (w *Walk) Step() bool {
	if w.tick == w.of.End() && !w.of.rewound() {
		w.resting = nil
		// A command may have ended a trial, which should not wait for a tick to show.
		if w.of.now.Commands > len(w.made) {
			w.before(w.of)
		}
	}
	r := w.resting
	if r == nil {
		return false
	}
	r.catchUp(len(r.line.commands))
	w.before(r)
	switch {
	case r.line.playBack(r.now, resting):
		w.after(r)
	case w.tick < w.of.Resumed():
		// Version 1 left a gap in the responses.
		r.now = w.of.line.resumed.clone()
		w.tick, w.made = r.now.Tick, r.line.commands[:r.now.Commands]
	default:
		return false
	}
	return true
}

func (w *Walk) before(r *Run) {
	made := r.line.commands[:r.now.Commands]
	w.visitor.Before(r, len(made) > len(w.made))
	w.made = made
}

func (w *Walk) after(r *Run) {
	w.tick = r.now.Tick
	w.visitor.After(r)
}

// stepAfresh runs a tick at End, and takes along the walks that have come so far.
func (r *Run) stepAfresh() {
	var room [4]*Walk
	along := room[:0]
	for _, w := range r.walks {
		if w.tick == r.now.Tick && w.Follows(r) {
			w.resting, along = nil, append(along, w)
			w.before(r)
		}
	}
	r.now.relay = r.relay
	r.now.step()
	r.now.relay = nil
	for _, w := range along {
		w.after(r)
	}
}

// Moves is all that the creatures did in a run with no commands. It holds no brain.
type Moves struct{ responses tape }

// Moves is the run's, from tick 0 to End.
func (r *Run) Moves() Moves { return Moves{r.line.responses.share()} }

// Count counts them, one for each creature and tick.
func (m Moves) Count() int { return m.responses.length() }

// Retrace starts their run's level again. Step makes the next tick's moves while
// the learners rest, and reports whether there were any.
func (m Moves) Retrace(level *levels.Level) (run *Run, step func() bool) {
	run, recorded := NewUnrecorded(level), line{responses: m.responses}
	return run, func() bool { return recorded.playBack(run.now, resting) }
}
