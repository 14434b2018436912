package view

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/classic"
	"vivarium/game/sim"
	"vivarium/sprites"
)

// LearnerSprite is the picture of a kind of learner, in a colour.
func LearnerSprite(kind *agents.Kind, tint sprites.Color) sprites.Sprite {
	sprite := sprites.Sprite{Kind: sprites.Mouse, Tint: tint}
	switch {
	case kind.Style == agents.Graded:
		sprite.Kind = sprites.Organism
	case kind == &classic.Kind:
		sprite.Variant = sprites.Scholar
	}
	return sprite
}

// ColourNamed is one of [sim.Colours].
func ColourNamed(name string) sprites.Color { return sprites.Series(slices.Index(sim.Colours, name)) }
