package sim

import (
	"runtime/metrics"
	"slices"
)

// End is the last tick that the run has reached. It is past Tick after a Seek.
func (r *Run) End() int { return r.line.end }

// Commands lists the commands from tick 0 to End. It is only to be read.
func (r *Run) Commands() []Command { return r.line.commands }

// Resumed is the tick at which today's rules and learners took over from those
// of an older release, or 0. Before it the run follows the recorded responses,
// and each brain is what today's learner makes of them.
func (r *Run) Resumed() int {
	if r.line.resumed == nil {
		return 0
	}
	return r.line.resumed.Tick
}

// Step runs one tick. Before End it repeats what was recorded.
func (r *Run) Step() {
	r.step()
	if r.now.Tick == r.line.end && r.now.Commands < len(r.line.commands) {
		r.catchUp(len(r.line.commands))
	}
}

// checkpoint keeps the one that is due, a few creatures at a time. It reports whether none is due any more.
func (r *Run) checkpoint(late func() bool) bool {
	if !r.recording || r.sparing || !r.line.lacks(r.now.Tick) {
		return true
	}
	if r.marking.of != r.now.moment() {
		r.marked = 0
	}
	before := allocated()
	kept := r.marking.clone(r.now, late)
	r.marked += allocated() - before
	if kept != nil {
		kept.bytes = r.marked
		r.line.mark(kept)
	}
	return kept != nil
}

// allocated counts all the bytes that the program has asked for. Other goroutines can only make a
// checkpoint seem larger, which may slow a Seek but changes no result.
func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func (r *Run) step() {
	l := &r.line
	r.owed = nil
	if r.now.Tick%firstSpacing == 0 {
		r.checkpoint(never)
	}
	if r.now.Commands < len(l.commands) {
		r.catchUp(len(l.commands))
	}
	switch s := r.now; {
	case s.Tick >= l.end:
		creatures := s.creatures
		r.stepAfresh()
		l.end, l.head = s.Tick, nil
		for i := 0; r.recording && i < len(creatures); i++ {
			l.responses.add(creatures[i].response())
		}
	case s.Tick >= r.Resumed():
		l.cue(s, relearning)
		s.step()
	case !l.playBack(s, asRecorded) || s.Tick == r.Resumed():
		r.now = l.resumed.clone()
	}
	if r.recording {
		l.meet(r.now.level)
	}
}

// catchUp makes the recorded commands that are due, up to a count.
func (r *Run) catchUp(count int) {
	for s := r.now; s.Commands < count && r.line.commands[s.Commands].Tick <= s.Tick; s.Commands++ {
		// It worked when it was recorded. If it now fails, Replay will disagree.
		s.rules = r.line.rulesOfCommand(s.Commands)
		if act, err := s.readied(r.line.commands[s.Commands]); err == nil {
			act()
		}
	}
}

// Seek goes to a tick from 0 to End, as things were before its commands. A
// program or a pupil that came in on that tick is there already.
func (r *Run) Seek(tick int) {
	r.Finish()
	if tick = max(tick, 0); tick < r.line.end {
		commands := r.line.commandsBefore(tick)
		if next := r.line.commands[commands:]; len(next) > 0 && next[0].Tick == tick && next[0].Founds() {
			commands++
		}
		r.restore(tick, commands)
	} else {
		r.restore(r.line.end, len(r.line.commands))
	}
}

func (r *Run) restore(tick, commands int) {
	if !r.recording {
		return
	}
	l := &r.line
	if l.resumed != nil && tick == l.resumed.Tick {
		commands = max(commands, l.resumed.Commands)
	}
	if kept := l.before(tick, commands); r.now.Tick > tick || r.now.Commands > commands || r.now.Tick < kept.Tick {
		if !r.rewound() {
			l.head = r.now
		}
		r.now = kept.clone()
	}
	for r.now.Tick < tick {
		r.step()
	}
	r.catchUp(commands)
}

func (r *Run) rewound() bool { return r.now.Tick < r.line.end || r.now.Commands < len(r.line.commands) }

// Do makes a command now, or returns an error and changes nothing. Before End
// it starts a new branch.
func (r *Run) Do(command Command) error { return r.do(command, true) }

// Continue is Do for a command that Undo takes back together with the one
// before it, such as the next move of a drag.
func (r *Run) Continue(command Command) error { return r.do(command, len(r.undos) == 0) }

func (r *Run) do(command Command, undoable bool) error {
	r.Finish()
	var resumed *state
	r.now.rules, command.Tick = todaysRules, r.now.Tick
	if r.now.Tick < r.Resumed() {
		resumed = r.now.clone()
	}
	act, err := r.now.readied(command)
	if err != nil {
		return err
	}
	if r.rewound() {
		r.relay.jump()
	}
	r.now.relay = r.relay
	act()
	r.now.relay = nil
	if !r.recording {
		return nil
	}
	back := undo{tick: r.now.Tick, commands: r.now.Commands}
	r.left, r.redos = append(r.left, r.Undone()...), nil
	if r.rewound() {
		back.left = new(r.line.share())
		r.line.cut(r.now)
		r.left = append(r.left, r.branch(*back.left, false))
	}
	if resumed != nil {
		r.line.resumeAt(resumed)
	}
	r.left = slices.Delete(r.left, 0, max(len(r.left)-maxBranches, 0))
	if undoable || back.left != nil {
		r.undos.remember(back)
	}
	r.line.commands, r.line.head = append(r.line.commands, command), nil
	r.line.meet(r.now.level)
	r.now.Commands++
	return nil
}
