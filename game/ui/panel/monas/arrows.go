package monas

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/sprites"
	"vivarium/world"
)

// drawKnown is a small arrowhead at the edge of a tile, or before a door.
func (f *frame) drawKnown(v *view.World, from world.Point, to scene.Point, colour sprites.Color) {
	at, size := v.ToScreen(from), v.Zoom()*0.13
	way := to.Sub(at).Unit()
	if v.Zoom() < 1.5*marks.LeastForArrows || way.Len() == 0 {
		return
	}
	if !v.PlaceRect(from).Contains(to) {
		to = at.Add(way.Mul(v.Zoom() * 0.42))
	}
	neck := to.Sub(way.Mul(size * 1.2))
	f.Polygon(colour, to, neck.Add(way.Perp().Mul(size)), neck.Sub(way.Perp().Mul(size)))
}

// drawSpan is an arc from a dot to an arrowhead, or to a bar if it inhibits. It is
// dashed until its cause has fired.
func (f *frame) drawSpan(from, to scene.Point, rise, width float64, holds, inhibits bool) {
	const pieces = 31
	side := to.Sub(from).Unit().Perp()
	if side.Y > 0 || side.Y == 0 && side.X < 0 {
		side = side.Mul(-1)
	}
	bend := from.Lerp(to, 0.5).Add(side.Mul(2 * rise))
	var points [pieces + 1]scene.Point
	for i := range points {
		share := float64(i) / pieces
		points[i] = from.Lerp(bend, share).Lerp(bend.Lerp(to, share), share)
	}
	way, colour := to.Sub(bend).Unit(), sprites.Violet
	if inhibits {
		colour = sprites.Bad
	}
	dash := 2
	if holds {
		dash = pieces
	}
	for i := 0; i < pieces; i += dash + 1 {
		stroke := points[i : min(i+dash, pieces)+1]
		f.Polyline(stroke, width+2, sprites.White)
		f.Polyline(stroke, width, colour)
	}
	f.Circle(from, width*1.5, colour)
	across := way.Perp().Mul(width * 2.2)
	if inhibits {
		f.Line(to.Sub(across), to.Add(across), width*1.3, colour)
	} else {
		neck := to.Sub(way.Mul(width * 3))
		f.Polygon(colour, to.Add(way.Mul(width*1.5)), neck.Add(across), neck.Sub(across))
	}
}
