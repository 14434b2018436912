package view

import (
	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// drawHomeCage darkens the empty world, and shows her in her nest.
func (v *World) drawHomeCage() {
	cv := &v.canvas
	board := cv.ScreenRect(v.bounds).Intersect(cv.Area())
	cv.Fill(board, sprites.Ink.Fade(0.78))
	size := min(board.W/3, board.H/2, 180)
	nest := board.Centre().Sub(scene.Pt(0, size*0.15))
	cv.Sprite(sprites.Sprite{Kind: sprites.Nest}, nest, size)
	cv.Sprite(CreatureSprite(cv.Run, v.selected), nest, size*0.7)
	if !cv.HideLabels {
		caption := scene.Around(nest.Add(scene.Pt(0, size*0.7)), board.W, 24)
		cv.Label(caption, "Resting in her home cage", scene.Style{Size: min(max(size/7, 11), 20), Bold: true, Color: sprites.White, Align: scene.Centre})
	}
}
