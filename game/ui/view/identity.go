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

// Froze reports whether fear kept her still in the tick that has just run.
func Froze(run *sim.Run, c *sim.Creature) bool {
	brain, isRat := c.Brain.(*rat.Rat)
	return isRat && brain.Froze() && keptStill(c) && !run.AtRest()
}

// keptStill reports whether she made no move in the tick that has just run, and no teacher held her.
func keptStill(c *sim.Creature) bool {
	step, stepped := canvas.Latest(c)
	return stepped && step.Move == world.Wait && !step.Taught && !step.Last
}

// posture is the Variant of a rat's sprite.
func posture(run *sim.Run, c *sim.Creature) uint8 {
	switch {
	case Froze(run, c):
		return sprites.Afraid
	case keptStill(c):
		return sprites.Sitting
	}
	return 0
}

// ColourNamed is one of [sim.Colours].
func ColourNamed(name string) sprites.Color { return sprites.Series(slices.Index(sim.Colours, name)) }
