package sim

import (
	"context"
	"errors"
	"fmt"

	"vivarium/agents"
)

// Program can be given a run's first creature. Nothing that a run reads or stores
// can make one.
type Program interface {
	// Name is what the creature is called.
	Name() string
	// Start returns at once. A failure to start is the process's first Answer.
	// With refit the process replaces one whose Post the level has outgrown.
	Start(post Post, refit bool) Process
}

// RefitNews follows a program's name, to tell its user of a refit.
const RefitNews = "is started afresh, as her senses or moves have changed."

// Post is what a process is started for, which stays the same all its life.
type Post struct {
	Seed              uint64
	Senses, Responses []string
	Needs             int
	Graded            bool
}

// Process is a program that is running.
type Process interface {
	// Tell returns at once.
	Tell(Message)
	// Answer waits until every message has been answered, and gives the last
	// response. Any error but the context's is final.
	Answer(ctx context.Context) (agents.Response, error)
	// Close lets the process read what it has been told, and waits for its end.
	Close()
}

// Message is one tick, as a process is told it. It shares nothing with the run.
type Message struct {
	agents.Percept
	// Override is nil unless a teacher chose the response.
	Override *agents.Response
	Frozen   bool
}

// ErrGraded is the Answer of a process whose first response is output bits, where
// its Post was not for those. It is started again, for a Post that is.
var ErrGraded = errors.New("the program answers with output bits")

// ErrAbsent is why a saved run of a program cannot go on without one.
var ErrAbsent = errors.New("a saved run does not hold its program: to go on from its end, give --program again")

// Host gives the first creature to a program, from now until [Run.Dismiss]. Undo
// does not take that back.
func (r *Run) Host(program Program) error {
	r.Dismiss()
	if err := r.do(Command{Op: OpProgram, Guest: &Guest{Name: program.Name()}}, false); err != nil {
		return err
	}
	r.relay = &relay{program: program}
	return nil
}

// Hosted is the program that was given to Host, or nil.
func (r *Run) Hosted() Program {
	if r.relay == nil {
		return nil
	}
	return r.relay.program
}

// Refits counts the processes that the level has outgrown.
func (r *Run) Refits() int {
	if r.relay == nil {
		return 0
	}
	return r.relay.refits
}

// Dismiss ends the program's process, if there is one, and waits for that.
func (r *Run) Dismiss() { r.Release()() }

// Release is Dismiss, but returns the waiting for any goroutine to do.
func (r *Run) Release() (end func()) {
	r.Finish()
	l := r.relay
	r.relay = nil
	if l == nil || l.process == nil {
		return func() {}
	}
	return l.process.Close
}

// Await waits until a program has chosen its move for the next [Run.Step], if one
// must. If the context ends first the question stays open, and the run may be used
// in any way meanwhile. Without Await, a Step leaves her standing.
func (r *Run) Await(ctx context.Context) error {
	for r.NeedsProgram() {
		r.catchUp(len(r.line.commands))
		err := r.relay.await(ctx, r.now)
		if !errors.Is(err, ErrGraded) {
			return err
		}
		if err := r.do(Command{Op: OpProgram, Guest: &Guest{r.now.creatures[0].Name, true}}, false); err != nil {
			return err
		}
	}
	return nil
}

// NeedsProgram reports whether the next tick is a new one, and has a guest in it.
func (r *Run) NeedsProgram() bool { return r.now.creatures[0].Guest != nil && r.now.Tick >= r.line.end }

// Await is [Run.Await] for the exam's next tick. A program cannot be copied, so
// it takes the exam itself, and is told that learning is off.
func (e *Exam) Await(ctx context.Context) error {
	err := e.room.relay.await(ctx, e.room)
	if errors.Is(err, ErrGraded) {
		return fmt.Errorf("let %s make a move before it is tested", e.room.creatures[0].Name)
	}
	return err
}

// NeedsProgram reports whether each tick must be awaited.
func (e *Exam) NeedsProgram() bool { return e.room.creatures[0].Guest != nil }
