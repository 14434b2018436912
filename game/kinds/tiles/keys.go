package tiles

import (
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/lists"
)

// Keys implements canvas.Lively.
func (p *painter) Keys(facts world.Facts) []sprites.Sprite {
	return lists.Map(p.maze.KeysHeld(facts), tinted(sprites.Key))
}
