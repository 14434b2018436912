package sim

import (
	"slices"

	"vivarium/world"
)

// rules is the revision of the tick's own rules and of the worlds'. Each rises
// whenever the same commands and responses would lead somewhere else.
type rules struct{ Tick, World int }

var todaysRules = rules{Tick: 4, World: world.Revision}

// What the earlier revisions did otherwise is kept, so that the runs saved
// with it can be played back.

// dragEndsTrial says that to drag her from a goal begins a new trial. At first
// it took back her arrival.
func (r rules) dragEndsTrial() bool { return r.Tick >= 2 }

// forgivesOvershoot says that keys pressed past the goal are no new lesson.
func (r rules) forgivesOvershoot() bool { return r.Tick >= 2 }

// countsLastTick says that a trial which is already decided is as long whether its
// last tick runs or a command takes that tick's place.
func (r rules) countsLastTick() bool { return r.Tick >= 2 }

// renames says that a creature stays herself under a new name.
func (r rules) renames() bool { return r.Tick >= 2 }

// guideStandsAside says that a guide who knows no way leaves her move to her. At
// first it taught her to wait.
func (r rules) guideStandsAside() bool { return r.Tick >= 3 }

// repeatsTogether says that a company repeats a lesson as one, with the luck that it had.
func (r rules) repeatsTogether() bool { return r.Tick >= 3 }

// pelletClicks says that a pellet from the player's hand is also a click.
func (r rules) pelletClicks() bool { return r.Tick >= 4 }

// startsSealed says that a random start may have no way to a goal.
func (r rules) startsSealed() bool { return r.World < 2 }

// era is a beginning of a run that went by older rules, up to so many ticks and
// commands.
type era struct {
	rules           rules
	ticks, commands int
}

// rulesOfTick are those by which a tick ran.
func (l *line) rulesOfTick(tick int) rules {
	return l.rulesWhere(func(e era) bool { return tick < e.ticks })
}

// rulesOfCommand are those by which the command of an index was made.
func (l *line) rulesOfCommand(index int) rules {
	return l.rulesWhere(func(e era) bool { return index < e.commands })
}

func (l *line) rulesWhere(holds func(era) bool) rules {
	if i := slices.IndexFunc(l.eras, holds); i >= 0 {
		return l.eras[i].rules
	}
	return todaysRules
}

// firstRules are those by which the run began.
func firstRules(eras []era) rules {
	if len(eras) > 0 {
		return eras[0].rules
	}
	return todaysRules
}

// resumeAt makes today's rules and learners take over at a state.
func (l *line) resumeAt(at *state) {
	l.resumed, l.eras = at, slices.Clone(l.eras)
	for i := range l.eras {
		e := &l.eras[i]
		e.ticks, e.commands = min(e.ticks, at.Tick), min(e.commands, at.Commands)
	}
}
