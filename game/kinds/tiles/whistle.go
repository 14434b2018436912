package tiles

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world/tiles"
)

var whistle = sprites.Sprite{Kind: sprites.Whistle, Tint: sprites.Taught}

func isWhistle(tile *tiles.Tile) bool { return tile.IsBlast() && tile.Name == tiles.Whistle }

// drawWhistles shows each sounding tone that has no place as a badge beside her, where the player is looking.
func (p *painter) drawWhistles(cv *canvas.Canvas) {
	radius := min(max(cv.Zoom()*0.36, 15), 34)
	at := cv.Screen(p.shownPlace(cv)).Add(scene.Pt(-1, -1).Mul(cv.Zoom()*0.3 + radius))
	for _, piece := range p.maze.Apparatus() {
		if !piece.Everywhere {
			// Those come first.
			return
		}
		if tone := p.maze.Worked(piece.At); sounds(cv, tone) {
			at = canvas.Clamp(at, cv.Area().Inset(radius*1.5, radius*1.5))
			drawBadge(cv, tone, at, radius)
			at.X += 3.2 * radius
		}
	}
}

// sounds keeps a whistle on show through the first half of the gesture that stops it.
func sounds(cv *canvas.Canvas, tone *tiles.Tile) bool {
	if cv.Before != nil && cv.Glide < 0.5 && tone.Holds(cv.Before.Facts) {
		return true
	}
	return tone.Holds(cv.Body.Facts())
}

// shownPlace is where the selected creature is drawn on the board.
func (p *painter) shownPlace(cv *canvas.Canvas) scene.Point {
	step, stepped := canvas.Latest(cv.Her)
	if !stepped || step.Last {
		return scene.Point(cv.Body.At)
	}
	share := cv.Glide
	if p.teleported(step) {
		share = math.Round(share)
	}
	return scene.Point(step.From).Lerp(scene.Point(step.To), share)
}

func drawBadge(cv *canvas.Canvas, tone *tiles.Tile, centre scene.Point, radius float64) {
	sprite, size := loudspeaker(tone), radius*1.3
	if isWhistle(tone) {
		sprite, size = whistle, radius*1.6
	}
	for wave := 1.0; wave <= 2; wave++ {
		for _, side := range [...]float64{0, math.Pi} {
			cv.Arc(centre, radius*(1+0.24*wave), side-0.55, side+0.55, max(radius*0.1, 2), sprite.Tint.Fade(1.3-0.35*wave))
		}
	}
	cv.Circle(centre, radius+2, sprite.Tint)
	cv.Circle(centre, radius, sprites.White)
	cv.Sprite(sprite, centre, size)
	cv.Claimed = append(cv.Claimed, scene.Around(centre, 3*radius, 2*radius))
}
