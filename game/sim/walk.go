package sim

import "slices"

// Walk goes over a run's history again while the learners rest, which costs
// little. So anything can be measured after the fact.
type Walk struct {
	// Run is where the walk has come to. It is only to be read.
	Run *Run
	of  *Run
}

// Walk starts a walk at tick 0. An unrecorded run has nothing to walk.
func (r *Run) Walk() *Walk {
	return &Walk{Run: &Run{now: newState(r.start, firstRules(r.line.eras)), start: r.start}, of: r}
}

// Recorded reports whether the run keeps its history.
func (r *Run) Recorded() bool { return r.recording }

// Follows reports whether the walk so far is still a run's past, which an Undo
// or a new branch may have changed. If so, it takes in what has been added since.
func (w *Walk) Follows(r *Run) bool {
	now, commands := w.Run.now, r.line.commands
	if r != w.of || now.Tick > r.line.end || now.Commands > len(commands) || r.line.commandsBefore(now.Tick) > now.Commands {
		return false
	}
	made := w.Run.line.commands[:now.Commands]
	if len(made) > 0 && &made[0] != &commands[0] && !slices.Equal(made, commands[:len(made)]) {
		return false
	}
	walked := &w.Run.line
	walked.commands, walked.responses, walked.eras, walked.end = commands, r.line.responses, r.line.eras, r.line.end
	return true
}

// Command makes the commands that come before the next tick, and reports whether there were any.
func (w *Walk) Command() bool {
	before := w.Run.now.Commands
	w.Run.catchUp(len(w.Run.line.commands))
	return w.Run.now.Commands > before
}

// Step runs the next tick, and reports whether one was recorded.
func (w *Walk) Step() bool {
	w.Command()
	return w.Run.line.playBack(w.Run.now, resting)
}
