// Package habits shows what Mona does from what she senses: a tab that lists her
// strongest habits, and on the world the way that they would take her.
package habits

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/coding"
	"vivarium/agents/mona"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/sprites"
)

// Name is that of the panel.
const Name = "habits"

// Ink is the colour of whatever habit does, and Lit lies under the habit that chose.
const (
	Ink               = sprites.Good
	Lit sprites.Color = 0xd6eae4ff
)

// Panels are new, for one dock.
func Panels() []base.Entry {
	return []base.Entry{{Name: Name, Tab: "Habits", Suits: base.Has[*mona.Mona], Panel: &list{}}}
}

// Chose reports whether habit made her own choice in the tick that has just run.
func Chose(her *sim.Creature) bool {
	m, isMona := her.Brain.(*mona.Mona)
	return isMona && her.Trial.Ticks > 0 && her.Trail.Len() > 0 && m.ByHabit()
}

func isLastMove(clause coding.Feature) bool { return clause.Sense == mona.LastResponse }

// lastResponse is what her habits will take for her last move.
func lastResponse(f *base.Frame) int {
	if f.Her.Trial.Ticks == 0 || f.Her.Trail.Len() == 0 || f.Her.Next.Moved {
		return agents.Wait
	}
	return f.Her.ChoiceOf(f.Her.Trail.Ago(0).Move)
}

func switchedOff(f *base.Frame) bool {
	at := slices.IndexFunc(f.Her.Agent.Kind.Params, func(p agents.Param) bool { return p.Name == "habits" })
	return f.Her.Params[at] == 0
}
