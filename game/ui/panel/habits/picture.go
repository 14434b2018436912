package habits

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/sprites"
	"vivarium/world"
)

// pictures draws what a habit senses, and then its move.
type pictures struct {
	world world.World
	// illustrator is nil in a world that has no pictures of its senses.
	illustrator canvas.Illustrator
}

// width is the room that a habit's pictures take, which is none if words alone must do.
func (p *pictures) width(f *base.Frame, h mona.Habit) float64 {
	if in := f.Run.Level().World; in != p.world {
		p.world = in
		p.illustrator, _ = kinds.Of(f.Run.Level()).NewPainter(in, nil).(canvas.Illustrator)
	}
	if p.illustrator == nil && p.heading(f, h.Response).Len() == 0 {
		return 0
	}
	return pictureSide + moveWidth
}

func (p *pictures) draw(f *base.Frame, r scene.Rect, h mona.Habit) {
	p.drawSensed(f, scene.Around(r.CutLeft(pictureSide).Centre(), pictureSide, pictureSide), h)
	p.drawMove(f, r.Centre(), h)
}

// glimpses are of the clauses that have a picture.
func (p *pictures) glimpses(f *base.Frame, h mona.Habit) (glimpses []canvas.Glimpse) {
	if p.illustrator == nil {
		return nil
	}
	for _, clause := range h.When {
		if glimpse, known := p.illustrator.Illustrate(f.Her.Sight(), f.Her.Sense(clause.Sense), clause.Value); known {
			glimpses = append(glimpses, glimpse)
		}
	}
	return joined(glimpses)
}

// joined makes one glimpse of a thing's sides on two axes.
func joined(glimpses []canvas.Glimpse) []canvas.Glimpse {
	distant := func(g canvas.Glimpse) bool {
		return g.Sprite != nil && (g.Reach == world.Afar || g.Reach == world.InLine)
	}
	if len(glimpses) != 2 || !distant(glimpses[0]) || !distant(glimpses[1]) || *glimpses[0].Sprite != *glimpses[1].Sprite {
		return glimpses
	}
	one := canvas.Glimpse{Sprite: glimpses[0].Sprite}
	for _, g := range glimpses {
		if g.Reach == world.Afar {
			one.Side, one.Reach = one.Side.Add(g.Side), world.Afar
		}
	}
	return []canvas.Glimpse{one}
}

// sidesOf lists where to draw a thing. One that could be anywhere goes in a corner.
func sidesOf(g canvas.Glimpse, index int) []scene.Point {
	switch side := scene.Point(g.Side); g.Reach {
	case world.InLine:
		return []scene.Point{side, side.Mul(-1)}
	case world.Anywhere:
		return []scene.Point{scene.Pt(1, float64(2*index-1))}
	default:
		return []scene.Point{side}
	}
}

// drawSensed puts her among the things that she senses, as large as they all fit. What is
// beside her has a tile of its own, and what is farther off has none.
func (p *pictures) drawSensed(f *base.Frame, r scene.Rect, h mona.Habit) {
	glimpses := p.glimpses(f, h)
	if len(glimpses) > 0 || slices.ContainsFunc(h.When, isLastMove) {
		f.Card(r, 5, sprites.Floor, sprites.FloorEdge)
	}
	var least, most scene.Point
	for i, g := range glimpses {
		for _, side := range sidesOf(g, i) {
			least = scene.Pt(min(least.X, side.X), min(least.Y, side.Y))
			most = scene.Pt(max(most.X, side.X), max(most.Y, side.Y))
		}
	}
	span := most.Sub(least)
	tile := min((r.W-3)/(max(span.X, span.Y)+1), r.W*0.72)
	her, size := r.Centre().Sub(least.Add(most).Mul(tile/2)), min(tile*1.15, r.W*0.6)
	for i, g := range glimpses {
		for _, side := range sidesOf(g, i) {
			drawGlimpse(f, scene.Around(her.Add(side.Mul(tile)), tile, tile), g)
		}
	}
	for _, clause := range h.When {
		if isLastMove(clause) {
			// Her last move is a small arrow in a corner, in the blue of her trail.
			corner, way := r.Min().Add(scene.Pt(8, 8)), p.heading(f, int(clause.Value)).Mul(5.5)
			f.Arrow(corner.Sub(way), corner.Add(way), 1.5, sprites.Accent)
		}
	}
	if slices.ContainsFunc(glimpses, func(g canvas.Glimpse) bool { return g.Sprite != nil && g.Lie == world.Lie{} }) {
		// She would hide what is underfoot, so she stands on its corner.
		her, size = her.Add(scene.Pt(-0.36, 0.34).Mul(tile)), size*0.75
	}
	f.Sprite(view.CreatureSprite(f.Run, f.Selected).Facing(-math.Pi/2), her, size)
}

func drawGlimpse(f *base.Frame, square scene.Rect, g canvas.Glimpse) {
	if g.Reach == world.Beside {
		f.Card(square, 3, sprites.White, sprites.FloorEdge)
	}
	opacity := 1.0
	if g.Absent || g.Reach == world.InLine {
		opacity = 0.5
	}
	if g.Sprite != nil {
		f.FadedSprite(*g.Sprite, square.Centre(), square.W*0.92, opacity)
	}
	if g.Absent {
		slash := square.Inset(2, 2)
		f.Line(slash.Min(), slash.Max(), 1.5, sprites.Muted)
	}
}

// heading is the way of a response's arrow key, or zero if it has none.
func (p *pictures) heading(f *base.Frame, response int) scene.Point {
	if response == agents.Wait {
		return scene.Point{}
	}
	return canvas.Plain{World: p.world}.Heading(f.Her.MoveOf(response)).Unit()
}

// drawMove is an arrow, or a dot for a move that goes no way. One that she shuns is crossed out.
func (p *pictures) drawMove(f *base.Frame, at scene.Point, h mona.Habit) {
	const reach = 10
	ink := Ink
	if h.Shuns {
		ink = sprites.Muted
	}
	if way := p.heading(f, h.Response).Mul(reach); way.Len() > 0 {
		f.Arrow(at.Sub(way), at.Add(way), 3, ink)
	} else {
		f.Circle(at, 5, ink)
	}
	if h.Shuns {
		slash := scene.Polar(reach+1, math.Pi/4)
		f.Ring(at, reach+3, 2, sprites.Bad)
		f.Line(at.Sub(slash), at.Add(slash), 2, sprites.Bad)
	}
}
