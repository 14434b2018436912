package view

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
)

// needsHeight is the strip above the world for a creature with several needs.
const needsHeight = 26

// drawNeeds shows the selected creature's needs as bars side by side.
func drawNeeds(cv *canvas.Canvas, strip scene.Rect) {
	const widest = 190
	colours := [...]sprites.Color{sprites.Wood, sprites.Water}
	needs := world.In(cv.Run.Level().World, cv.Body.State).Offer().Needs
	width := min(strip.W/float64(len(needs)), widest)
	strip = scene.Around(strip.Centre().Add(scene.Pt(0, 3)), width*float64(len(needs)), strip.H)
	for i, name := range needs {
		bar := strip.CutLeft(width).Inset(8, 7)
		bar.CutLeft(cv.Label(bar, name, scene.Style{Size: 13, Bold: true}) + 6)
		cv.Card(bar, 6, sprites.Panel, sprites.Border)
		cv.Box(bar.CutLeft(bar.W*cv.Her.Body.Needs[i]), 6, colours[i%len(colours)])
	}
}
