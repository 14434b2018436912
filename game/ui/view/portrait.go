package view

import (
	"vivarium/agents/roster"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// Portrait is the picture of a creature of the player's, who is in no world.
func Portrait(learner string, identity sim.Identity) sprites.Sprite {
	kind, known := roster.Find(learner)
	if !known {
		kind = roster.Kinds[0]
	}
	return LearnerSprite(kind, ColourNamed(identity.Colour)).Facing(0)
}

// Swatches has a button for each colour that she may be given.
func Swatches(chosen string, paint func(colour string)) []widget.Button {
	return lists.Map(sim.Colours, func(colour string) widget.Button {
		dot := func(pen widget.Pen) {
			pen.Color = ColourNamed(colour)
			pen.Dot(0, 0, 8)
			if colour == chosen {
				pen.Ring(0, 0, 12)
			}
		}
		return widget.Button{Label: widget.Capital(colour), Tip: "Make her " + colour, Icon: dot, Bare: true, Look: widget.Quiet, Do: func() { paint(colour) }}
	})
}
