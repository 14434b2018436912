package tiles

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

// leastForSight is the side of the smallest tile round which her sight can be read.
const leastForSight = 24

// mostInLine is how many things are pointed to in one direction. The foot of the brain panel names them all.
const mostInLine = 3

// drawSight frames the tiles beside the selected creature, and points to the nearest of each kind of thing.
func (p *painter) drawSight(cv *canvas.Canvas) {
	// A trial that is over may have had another layout than the one that she now sees.
	if !cv.Shows(levels.MarkSight) || cv.HideLabels || cv.Zoom() < leastForSight || cv.Body != &cv.Her.Body || cv.Her.Ending() {
		return
	}
	var sees bool
	p.glimpses, sees = tiles.AppendGlimpses(p.glimpses[:0], cv.Her.Sight(), cv.Body)
	if !sees {
		return
	}
	at, side := p.shownPlace(cv), cv.Zoom()
	for _, way := range world.Compass[:4] {
		next := cv.Screen(at.Add(scene.Point(way.Heading)))
		cv.Outline(scene.Around(next, side*0.9, side*0.9), side*0.14, max(side*0.025, 1), sprites.Accent.Fade(0.4))
	}
	// Those that lie the same way stand in a line.
	var lined [3][3]float64
	for _, glimpse := range p.glimpses {
		way, before := scene.Point(glimpse.Way).Unit(), &lined[int(glimpse.Way.Y)+1][int(glimpse.Way.X)+1]
		if way != (scene.Point{}) && *before < mostInLine {
			drawPointer(cv, glimpse.Tile, cv.Screen(at).Add(way.Mul(side*(0.74+0.46**before))), way)
			*before++
		}
	}
}

// drawPointer is a small picture of a tile, in a drop that points a way.
func drawPointer(cv *canvas.Canvas, tile *tiles.Tile, centre, way scene.Point) {
	radius := cv.Zoom() * 0.17
	tip, aside := centre.Add(way.Mul(radius*1.7)), way.Perp().Mul(radius*0.8)
	base := centre.Add(way.Mul(radius * 0.55))
	cv.Polygon(sprites.Accent, tip, base.Add(aside), base.Sub(aside))
	cv.Circle(centre, radius+1, sprites.Accent)
	cv.Circle(centre, radius, sprites.White)
	cv.Sprite(lookOf(&tile.Entry).art(tile), centre, radius*1.5)
}
