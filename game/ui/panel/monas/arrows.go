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
