package sim

// recallUndos lets Undo take back the commands of a run that has been loaded, as far
// back as today's rules and learners have had it.
func (r *Run) recallUndos() {
	commands, first := r.line.commands, 0
	if r.line.resumed != nil {
		first = r.line.resumed.Commands
	}
	for i := max(first, len(commands)-maxUndos); i < len(commands); i++ {
		if commands[i].Op != OpProgram && (len(r.undos) == 0 || !commands[i].goesOn(commands[i-1])) {
			r.undos = append(r.undos, undo{tick: commands[i].Tick, commands: i})
		}
	}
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
