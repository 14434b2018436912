package view

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/classic"
	"vivarium/agents/rat"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
)

// LearnerSprite is the picture of a kind of learner, in a colour.
func LearnerSprite(kind *agents.Kind, tint sprites.Color) sprites.Sprite {
	sprite := sprites.Sprite{Kind: sprites.Mouse, Tint: tint}
	switch {
	case kind.Style == agents.Graded:
		sprite.Kind = sprites.Organism
	case kind == &classic.Kind:
		sprite.Variant = sprites.Scholar
	case kind == &rat.Kind:
		sprite.Kind = sprites.Rat
	}
	return sprite
}

// posture is the Variant of a rat's sprite. It shows if she kept still of herself in the tick that has just run.
func posture(run *sim.Run, c *sim.Creature) uint8 {
	step, stepped := canvas.Latest(c)
	brain, isRat := c.Brain.(*rat.Rat)
	switch {
	case !stepped || step.Move != world.Wait || step.Taught || step.Last:
		return 0
	case isRat && brain.Froze() && !run.AtRest():
		return sprites.Afraid
	}
	return sprites.Sitting
}

// ColourNamed is one of [sim.Colours].
func ColourNamed(name string) sprites.Color { return sprites.Series(slices.Index(sim.Colours, name)) }
