package panel

import (
	"math"
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/view"
	"vivarium/sprites"
	"vivarium/world"
)

// leastForArrows is the side of the smallest tile on which an arrow can be read.
const leastForArrows = 9

// wash tints a tile, or a room with its round corners.
func (f *frame) wash(v *view.World, at world.Point, colour sprites.Color) {
	if cell := v.PlaceRect(at); cell.W > 1.5*v.Zoom() {
		f.Box(cell, 0.2*v.Zoom(), colour)
	} else {
		f.Fill(cell, colour)
	}
}

// scale turns worths into heats by their order. Motive falls by so little at each
// step that a glow in proportion would look flat.
type scale []float64

// rounded takes two worths for one if only the arithmetic tells them apart.
func rounded(worth float64) float64 {
	return math.Float64frombits((math.Float64bits(worth) + 1<<37) &^ (1<<38 - 1))
}

func (s *scale) add(worth float64) { *s = append(*s, rounded(worth)) }

func (s *scale) sort() {
	slices.Sort(*s)
	*s = slices.Compact(*s)
}

// heat is 1 for the greatest worth, and a little over 0 for the least.
func (s scale) heat(worth float64) float64 {
	rank, _ := slices.BinarySearch(s, rounded(worth))
	return float64(rank+1) / float64(len(s))
}

// glowOf comes in few enough shades for a GIF's palette.
func glowOf(heat float64) sprites.Color {
	const shades = 16
	heat = math.Ceil(heat*shades) / shades
	return sprites.Color(0xffe14dff).Mix(0xffa200ff, heat).Fade(0.25 + 0.65*heat)
}

func (f *frame) drawGlow(v *view.World, at world.Point, heat float64) {
	cell := v.PlaceRect(at)
	switch {
	case cell.W < 3:
		f.Fill(scene.Around(cell.Centre(), 3, 3), glowOf(heat)|0xff)
	case cell.W > 1.5*v.Zoom():
		// A room's doors are told apart by gold, so only its floor glows.
		f.Box(cell.CutBottom(cell.H*0.53), 0.2*v.Zoom(), glowOf(heat).Fade(0.65))
	default:
		f.Fill(cell, glowOf(heat))
	}
}

// toward is where on the screen a move from a place heads: the next tile, or a door.
func toward(v *view.World, from world.Point, move world.Move) scene.Point {
	return v.Screen(v.Painter.Toward(&v.Camera, from, move))
}

// drawBest is a bold arrow from a place toward a point.
func (f *frame) drawBest(v *view.World, from world.Point, to scene.Point, colour sprites.Color) {
	at, side := v.ToScreen(from), v.Zoom()
	way := to.Sub(at)
	if side < leastForArrows || way.Len() == 0 {
		return
	}
	if v.PlaceRect(from).Inset(-1, -1).Contains(to) {
		f.Arrow(at.Sub(way.Unit().Mul(side*0.3)), to, max(side/10, 1.5), colour)
		return
	}
	half := way.Unit().Mul(side * 0.32)
	f.Arrow(at.Sub(half), at.Add(half), max(side/11, 1.3), colour)
}

// drawKnown is a small arrowhead at the edge of a tile, or before a door.
func (f *frame) drawKnown(v *view.World, from world.Point, to scene.Point, colour sprites.Color) {
	at, size := v.ToScreen(from), v.Zoom()*0.13
	way := to.Sub(at).Unit()
	if v.Zoom() < 1.5*leastForArrows || way.Len() == 0 {
		return
	}
	if !v.PlaceRect(from).Contains(to) {
		to = at.Add(way.Mul(v.Zoom() * 0.42))
	}
	base := to.Sub(way.Mul(size * 1.2))
	f.Polygon(colour, to, base.Add(way.Perp().Mul(size)), base.Sub(way.Perp().Mul(size)))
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
		base := to.Sub(way.Mul(width * 3))
		f.Polygon(colour, to.Add(way.Mul(width*1.5)), base.Add(across), base.Sub(across))
	}
}

// drawRulers numbers the columns and rows, for a creature who names tiles by them.
func (f *frame) drawRulers(v *view.World, g *fog) {
	cells, few := g.inView(v)
	if !few || v.Zoom() < 14 || !slices.Contains(f.her.Senses, "x") {
		return
	}
	style := scene.Style{Size: math.Round(min(max(v.Zoom()*0.3, 9), 14)), Align: scene.Centre}
	number := func(n int, x, y int, shift scene.Point) {
		at := world.Point{X: float64(x), Y: float64(y)}
		style.Color = sprites.Muted
		if g.cell(at).ground == solid {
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
