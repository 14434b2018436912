package canvas

import (
	"vivarium/sprites"
	"vivarium/world"
)

// Illustrator is a Painter who has pictures of what a creature senses.
type Illustrator interface {
	// Illustrate shows a value of the symbol of a name. It may have no picture for it.
	Illustrate(sight world.Sight, symbol string, value float64) (glimpse Glimpse, known bool)
}

// Glimpse is one thing that she senses.
type Glimpse struct {
	// Sprite is nil for bare ground.
	Sprite *sprites.Sprite
	world.Lie
	// Absent says that it is off, or that she does not have it.
	Absent bool
}
