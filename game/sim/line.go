package sim

import (
	"slices"

	"vivarium/levels"
)

// line is one history of a run. Copies share what its slices hold, so they are
// only ever appended to, and clipped when cut or shared.
type line struct {
	commands  []Command
	responses tape
	passages  []Passage
	// end is the last tick reached. While the run is before it, head is the
	// state there.
	end  int
	head *state

	// checkpoints has the state after every spacing ticks, with or without that
	// tick's commands, or nil where the run has yet to pass.
	checkpoints []*state
	spacing     int

	// resumed is where today's rules and learners took over from older ones, if
	// they did. Before it, only the recorded responses tell what happened, by the
	// rules of their eras.
	resumed *state
	eras    []era
	// learners names every learner that has been in the run.
	learners []string
	// met is the level that learners last took in.
	met *levels.Level
}

const (
	firstSpacing = 256
	// The budget is in bytes.
	mostCheckpoints, checkpointBudget = 128, 128 << 20
)

func newLine(first *state) line {
	l := line{checkpoints: []*state{first.clone()}, spacing: firstSpacing}
	l.meet(first.level)
	return l
}

// meet takes note of a level that the run has come to.
func (l *line) meet(level *levels.Level) {
	if level == l.met {
		return
	}
	l.met = level
	for _, agent := range level.Agents {
		if !slices.Contains(l.learners, agent.Learner) {
			l.learners = append(slices.Clip(l.learners), agent.Learner)
		}
	}
}

func (l line) share() line {
	l.commands, l.responses = slices.Clip(l.commands), l.responses.share()
	l.checkpoints, l.passages = slices.Clone(l.checkpoints), slices.Clip(l.passages)
	return l
}

// cut drops all that comes after a state.
func (l *line) cut(at *state) {
	l.commands = slices.Clip(l.commands[:at.Commands])
	l.responses.cut(at.Responses)
	l.cutPassages(at)
	l.checkpoints = slices.DeleteFunc(slices.Clone(l.checkpoints[:min(at.Tick/l.spacing+1, len(l.checkpoints))]), func(kept *state) bool {
		return kept != nil && kept.Commands > at.Commands
	})
	l.end, l.head = at.Tick, nil
}

// lacks reports whether a checkpoint is due at a tick. When there is no room for it,
// every other one goes, until only the first is left before it.
func (l *line) lacks(tick int) bool {
	for tick%l.spacing == 0 {
		index := tick / l.spacing
		if index < len(l.checkpoints) && l.checkpoints[index] != nil {
			return false
		}
		if index < 2 || index < mostCheckpoints && l.hasRoom() {
			return true
		}
		var kept []*state
		for i := 0; i < len(l.checkpoints); i += 2 {
			kept = append(kept, l.checkpoints[i])
		}
		l.checkpoints, l.spacing = kept, 2*l.spacing
	}
	return false
}

// hasRoom reports whether the budget allows one more checkpoint as large as the largest.
func (l *line) hasRoom() bool {
	var held, largest uint64
	for _, kept := range l.checkpoints {
		if kept != nil {
			held, largest = held+kept.bytes, max(largest, kept.bytes)
		}
	}
	return held+largest <= checkpointBudget
}

func (l *line) mark(kept *state) {
	for _, c := range kept.creatures {
		c.cue = nil
	}
	index := kept.Tick / l.spacing
	for len(l.checkpoints) <= index {
		l.checkpoints = append(l.checkpoints, nil)
	}
	l.checkpoints[index] = kept
}

// before is the latest kept state that is no later than a tick and has had no
// more than so many commands.
func (l *line) before(tick, commands int) *state {
	best := l.checkpoints[0]
	for _, kept := range slices.Concat(l.checkpoints, []*state{l.resumed, l.head}) {
		if kept != nil && kept.Tick <= tick && kept.Commands <= commands && kept.Tick >= best.Tick {
			best = kept
		}
	}
	return best
}

// commandsBefore counts the commands stamped before a tick.
func (l *line) commandsBefore(tick int) int {
	count, _ := slices.BinarySearchFunc(l.commands, tick, func(command Command, tick int) int { return command.Tick - tick })
	return count
}
