package sim

import (
	"reflect"
	"slices"
)

// redo is the line that an Undo left, and that undo.
type redo struct {
	line line
	undo undo
}

// NextUndo is the command that Undo would take back, and whether it began a
// branch. It is nil if there is none.
func (r *Run) NextUndo() (command *Command, branched bool) {
	if len(r.undos) == 0 {
		return nil, false
	}
	back := r.undos[len(r.undos)-1]
	return &r.line.commands[back.commands], back.left != nil
}

// Undo takes back the last command and all that followed from it. If that began
// a branch, the run returns to the end of the one that it left.
func (r *Run) Undo() bool {
	r.Finish()
	if len(r.undos) == 0 {
		return false
	}
	back := r.undos[len(r.undos)-1]
	r.undos = slices.Delete(r.undos, len(r.undos)-1, len(r.undos))
	// The line has no head, or a held key would keep a brain for every move.
	undone := r.line.share()
	undone.head = nil
	r.redos = append(r.redos, redo{undone, back})
	if back.left != nil {
		r.enter(*back.left)
	} else {
		r.restore(back.tick, back.commands)
		r.line.cut(r.now)
		r.relay.jump()
	}
	return true
}

// CanRedo reports whether Undo has been used since the last command.
func (r *Run) CanRedo() bool { return len(r.redos) > 0 }

// Redo brings back what the last Undo took, up to the tick that the run had reached.
func (r *Run) Redo() bool {
	r.Finish()
	if !r.CanRedo() {
		return false
	}
	again := r.redos[len(r.redos)-1]
	r.redos = slices.Delete(r.redos, len(r.redos)-1, len(r.redos))
	r.undos = append(r.undos, again.undo)
	r.enter(again.line)
	return true
}

// enter goes to the end of a line.
func (r *Run) enter(l line) {
	r.relay.jump()
	r.line = l.share()
	r.now = l.before(l.end, len(l.commands)).clone()
	r.Seek(l.end)
}

// Branch is a history that a run has left.
type Branch struct {
	// Dropped is its commands that the run no longer has.
	Dropped []Command
	// Undone says that Undo left it. Otherwise a command in its past did.
	Undone bool
	from   Run
}

// Run returns the branch as a run of its own, at its end. Any goroutine may call it.
func (b *Branch) Run() *Run {
	run := b.from
	run.enter(run.line)
	return &run
}

func (r *Run) branch(l line, undone bool) Branch {
	shared := 0
	for shared < min(len(l.commands), len(r.line.commands)) && l.commands[shared] == r.line.commands[shared] {
		shared++
	}
	return Branch{l.commands[shared:], undone, Run{start: r.start, line: l, recording: true}}
}

// Undone lists the branches that only Redo can bring back.
func (r *Run) Undone() []Branch {
	var branches []Branch
	for i, again := range r.redos {
		// Any other line is a beginning of the one before it.
		if i == 0 || r.redos[i-1].undo.left != nil {
			branches = append(branches, r.branch(again.line, true))
		}
	}
	return branches
}

// TakeLeft returns the branches that commands have left since it was last called.
func (r *Run) TakeLeft() []Branch {
	left := r.left
	r.left = nil
	return left
}

// Continues reports whether the run holds all the history of an earlier one.
func (r *Run) Continues(earlier *Run) bool {
	mine, theirs := &r.line, &earlier.line
	source, count := earlier.start.Source, len(theirs.commands)
	source.Name, source.Import = r.start.Source.Name, r.start.Source.Import
	// Commands and settings that were read from a file are equal only in depth.
	return r.Seed() == earlier.Seed() && reflect.DeepEqual(source, r.start.Source) &&
		theirs.end <= mine.end && mine.responses.hasPrefix(theirs.responses) &&
		mine.commandsBefore(theirs.end) <= count && count <= len(mine.commands) &&
		slices.EqualFunc(mine.commands[:count], theirs.commands, func(a, b Command) bool { return reflect.DeepEqual(a, b) })
}
