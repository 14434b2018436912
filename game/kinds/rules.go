package kinds

import (
	"fmt"

	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

// Rules is what sets a level apart from a plain walk to the goal.
type Rules struct {
	// Advice is sentences, each after a space.
	Advice string
	// Targets is the plates on which blocks are to be put. They are the task, and not apparatus to work.
	Targets []world.Point
}

// Spoilable reports whether a few stray moves can leave no way to win.
func (r Rules) Spoilable() bool { return len(r.Targets) > 0 }

func tileRules(level *levels.Level, in world.World) (rules Rules) {
	maze := in.(*tiles.World)
	for _, apparatus := range maze.Apparatus() {
		if maze.Stows() && maze.Worked(apparatus.At).Wins {
			rules.Targets = append(rules.Targets, apparatus.At)
		}
	}
	if rules.Spoilable() {
		rules.Advice = " Push every block onto a plate. Ctrl+Z takes back a move."
	}
	if slip := level.Spec.(*tiles.Spec).Slip; slip > 0 {
		rules.Advice += fmt.Sprintf(" The floor is slippery: %.3g%% of moves go astray.", 100*slip)
	}
	return rules
}
