package sim

import "slices"

// undo is where a command was given, and the line that it left, if any.
type undo struct {
	tick, commands int
	left           *line
}

type undos []undo

// Limits on what Undo can go back to.
const (
	maxUndos    = 10_000
	maxBranches = 8
)

// remember lets Undo take back the command that is being given.
func (u *undos) remember(back undo) {
	*u = append(*u, back)
	forget, branches := max(len(*u)-maxUndos, 0), 0
	for i := len(*u) - 1; back.left != nil && i >= forget; i-- {
		if (*u)[i].left != nil {
			branches++
		}
		if branches > maxBranches {
			forget = i + 1
		}
	}
	*u = slices.Delete(*u, 0, forget)
}

// undos lets Undo take back the commands of a line that has been loaded, as far
// back as today's rules and learners have had it.
func (l *line) undos() (u undos) {
	commands, first := l.commands, 0
	if l.resumed != nil {
		first = l.resumed.Commands
	}
	for i := max(first, len(commands)-maxUndos); i < len(commands); i++ {
		if !commands[i].Founds() && (len(u) == 0 || !commands[i].goesOn(commands[i-1])) {
			u = append(u, undo{tick: commands[i].Tick, commands: i})
		}
	}
	return u
}

// goesOn reports whether a command is part of the same act as the one before it, as the
// moves of a drag are. A saved run does not say which were given by [Run.Continue].
func (c Command) goesOn(before Command) bool {
	switch {
	case c.Tick != before.Tick:
		return false
	case before.Op == OpEdit:
		return c.Op == OpSet || c.Op == OpLoadBrain || c.Op == OpNewTrial
	case c.Op == OpSet && c.Setting != nil && before.Setting != nil:
		return c.Setting.Key == before.Setting.Key
	case c.Op == OpDrag:
		return before.Op == OpDrag && c.Creature == before.Creature
	}
	return c.Op == OpRepeat && before.Op == OpRepeat && c.Creature != before.Creature
}
