package tiles

import (
	"slices"

	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

// twoWay lists the art whose Variant 1 is open or on.
var twoWay = []sprites.Kind{sprites.Gate, sprites.Switch, sprites.Plate, sprites.Lamp, sprites.Tone, sprites.Timer, sprites.Grid}

// Illustrate implements canvas.Illustrator.
func (*painter) Illustrate(sight world.Sight, symbol string, value float64) (canvas.Glimpse, bool) {
	d, known := tiles.Depict(sight, symbol, value)
	glimpse := canvas.Glimpse{Lie: d.Lie, Absent: d.Reach == world.Anywhere && !d.On}
	if d.Tile == nil {
		return glimpse, known
	}
	if isWhistle(d.Tile) {
		glimpse.Sprite = new(whistle)
	} else if art := lookOf(&d.Tile.Entry).art; art != nil {
		glimpse.Sprite = new(art(d.Tile))
		if d.On && slices.Contains(twoWay, glimpse.Sprite.Kind) {
			glimpse.Sprite.Variant = 1
		}
	}
	return glimpse, known
}
