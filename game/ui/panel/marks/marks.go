// Package marks draws what a creature knows of each tile or room: fog where she
// has never been, a glow for worth, and arrows.
package marks

import (
	"math"
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

// LeastForArrows is the side of the smallest tile on which an arrow can be read.
const LeastForArrows = 9

// BestInk is the colour of a best move.
const BestInk = sprites.Ink&^0xff | 0xd0

// Scale turns worths into heats by their order. Motive falls by so little at each
// step that a glow in proportion would look flat.
type Scale []float64

// rounded takes two worths for one if only the arithmetic tells them apart.
func rounded(worth float64) float64 {
	return math.Float64frombits((math.Float64bits(worth) + 1<<37) &^ (1<<38 - 1))
}

// Add takes in a worth.
func (s *Scale) Add(worth float64) { *s = append(*s, rounded(worth)) }

// Sort comes after the last Add.
func (s *Scale) Sort() {
	slices.Sort(*s)
	*s = slices.Compact(*s)
}

// Heat is 1 for the greatest worth, and a little over 0 for the least.
func (s Scale) Heat(worth float64) float64 {
	rank, _ := slices.BinarySearch(s, rounded(worth))
	return float64(rank+1) / float64(len(s))
}

// shades of glow are few enough for a GIF's palette.
const shades = 8

// Washes lists every colour that fog and glow lay on a floor.
func Washes() []sprites.Color {
	washes := []sprites.Color{ThickFog, ThinMist}
	for shade := range shades {
		washes = append(washes, GlowOf(float64(shade+1)/shades))
	}
	return washes
}

// GlowOf is pale enough for cheese to stand out on it.
func GlowOf(heat float64) sprites.Color {
	heat = math.Ceil(heat*shades) / shades
	return sprites.Color(0xffe14dff).Mix(0xffb81fff, heat).Fade(0.12 + 0.3*heat)
}

// DrawGlow warms a place.
func DrawGlow(f *base.Frame, v *view.World, at world.Point, heat float64) {
	if cell := v.PlaceRect(at); cell.W < 3 {
		f.Fill(scene.Around(cell.Centre(), 3, 3), GlowOf(heat)|0xff)
		return
	}
	Tint(f, v, at, GlowOf(heat))
}

// Tint colours the floor of a tile or a room.
func Tint(f *base.Frame, v *view.World, at world.Point, colour sprites.Color) {
	cell := v.PlaceRect(at)
	if !f.Atlas.InRooms() {
		f.Fill(cell, colour)
		return
	}
	floor := cell
	defer f.Restore(f.Clip(floor.CutBottom(cell.H * 0.53)))
	f.Box(cell, 0.2*v.Zoom(), colour)
}

// Toward is where on the screen a move from a place heads: the next tile, or a door.
func Toward(v *view.World, from world.Point, move world.Move) scene.Point {
	return v.Screen(v.Painter.Toward(&v.Camera, from, move))
}

// DrawBest is a bold arrow from a place toward a point.
func DrawBest(f *base.Frame, v *view.World, from world.Point, to scene.Point, colour sprites.Color) {
	at, side := v.ToScreen(from), v.Zoom()
	way := to.Sub(at)
	if side < LeastForArrows || way.Len() == 0 {
		return
	}
	if v.PlaceRect(from).Inset(-1, -1).Contains(to) {
		f.Arrow(at.Sub(way.Unit().Mul(side*0.3)), to, max(side/10, 1.5), colour)
		return
	}
	half := way.Unit().Mul(side * 0.32)
	f.Arrow(at.Sub(half), at.Add(half), max(side/11, 1.3), colour)
}

// DrawRulers numbers the columns and rows, for a creature who names tiles by them.
func (g *Fog) DrawRulers(f *base.Frame, v *view.World) {
	cells, few := g.inView(v)
	if !v.Shows(levels.MarkCoordinates) || !few || v.Zoom() < 14 || !slices.Contains(f.Her.Senses, "x") {
		return
	}
	style := scene.Style{Size: math.Round(min(max(v.Zoom()*0.3, 9), 14)), Align: scene.Centre}
	number := func(n int, x, y int, shift scene.Point) {
		at := world.Point{X: float64(x), Y: float64(y)}
		style.Color = sprites.Muted
		if !g.IsFloor(at) {
			style.Color = sprites.Panel
		}
		f.Text(v.ToScreen(at).Add(shift.Mul(max(v.Zoom()/2-style.Size*0.75, 0))), strconv.Itoa(n), style)
	}
	every := 1 + int(style.Size*float64(len(strconv.Itoa(cells.Max.X)))*0.8/v.Zoom())
	for x := (cells.Min.X/every + 1) * every; x < cells.Max.X; x += every {
		number(x, x, cells.Min.Y, scene.Pt(0, -1))
	}
	for y := cells.Min.Y + 1; y < cells.Max.Y; y++ {
		number(y, cells.Min.X, y, scene.Pt(-1, 0))
	}
}
