package panel

import (
	"fmt"
	"math"

	"vivarium/agents/mona"
	"vivarium/game/scene"
	"vivarium/sprites"
)

// The colours of enablement: a mediator's own, and what a wager adds to it.
const (
	enabled sprites.Color = 0xb4d2f5ff
	wagered sprites.Color = 0xd6c2f5ff
)

// drawTriangle points up (way 1) for a receptor and down for a motor. As in the
// paper, a neuron that fires has a double outline.
func (f *frame) drawTriangle(bounds scene.Rect, way float64, fill sprites.Color, firing bool) {
	inner := bounds.W * 0.27
	centre := bounds.Centre().Add(scene.Pt(0, way*inner/2))
	layer := func(grown float64, colour sprites.Color) {
		radius := 2 * (inner + grown)
		corner := func(third float64) scene.Point {
			return centre.Add(scene.Polar(radius, 2*math.Pi*third/3-way*math.Pi/2))
		}
		f.Polygon(colour, corner(0), corner(1), corner(2))
	}
	if firing {
		layer(2, sprites.Ink)
		layer(1, sprites.White)
	}
	layer(0, sprites.Ink)
	layer(-1.2, fill)
}

// drawEnablement fills an ellipse from the left, as far as a mediator is enabled.
func (f *frame) drawEnablement(bounds scene.Rect, d *mona.Mediator) {
	upTo := func(share float64, colour sprites.Color) {
		defer f.Restore(f.Clip(scene.R(bounds.X, bounds.Y-1, bounds.W*share+1, bounds.H+2)))
		f.Ellipse(bounds.Centre(), bounds.W/2, bounds.H/2, colour)
	}
	own := min(d.Base, d.Enablement)
	if d.Enablement < 1 {
		upTo(1, sprites.White)
	}
	if d.Enablement > own {
		upTo(d.Enablement, wagered)
	}
	if own > 0.005 {
		upTo(own, enabled)
	}
}

func (n *network) drawMediator(f *frame, m *mona.Mona, d *mona.Mediator, bounds scene.Rect) {
	centre, rx, ry := bounds.Centre(), bounds.W/2, bounds.H/2
	outline, width := sprites.Muted, 1.2
	if d.Wagering {
		outline, width = sprites.Violet, 2.5
	}
	if f.attention.on(d.ID) {
		f.Ellipse(centre, rx+4, ry+4, sprites.Gold)
	}
	if d.Fired {
		outline = sprites.Ink
		f.EllipseRing(centre, rx+2.5, ry+2.5, 1.2, outline)
	}
	f.drawEnablement(bounds, d)
	f.EllipseRing(centre, rx, ry, width, outline)
	n.drawName(f, m, d, bounds)

	corner := scene.Style{Size: n.lanes.text - 2, Bold: true, Color: sprites.Muted, Align: scene.Right}
	if d.Enablement > d.Base+0.005 {
		corner.Color = sprites.Violet
	}
	if d.Level == 0 && min(d.Base, d.Enablement) < 0.995 {
		f.Text(scene.Pt(bounds.Right()+2, bounds.Y-0.5), percent(d.Enablement), corner)
	}
	if corner.Align = scene.Left; d.Innate == "" && m.Tick()-d.Born < lately {
		corner.Color = sprites.Good
		f.Text(scene.Pt(bounds.X, bounds.Y-1), "new", corner)
	}
	if d.Taught {
		at := centre.Add(scene.Pt(rx*0.87, ry*0.5))
		f.Circle(at, 4.5, sprites.White)
		f.Circle(at, 3.5, sprites.Taught)
	}
}

// drawName writes as much of a mediator's name as its ellipse holds.
func (n *network) drawName(f *frame, m *mona.Mona, d *mona.Mediator, bounds scene.Rect) {
	style := scene.Style{Size: n.lanes.text, Align: scene.Centre}
	inside := scene.Around(bounds.Centre(), bounds.W*0.82, min(2.15*style.Size, bounds.H*0.8))
	if inside.W < 7.5*style.Size {
		style.Size--
	}
	var upper, lower string
	switch {
	case d.Level > 0:
		upper, lower = n.bridgeName(f, d, inside.W, style)
	case d.Innate != "":
		f.fill(inside.Inset(0, -3), m.Name(*d, &f.atlas), style)
		return
	default:
		from, to := d.Receptors[0].Name(&f.atlas), d.Receptors[len(d.Responses)].Name(&f.atlas)
		move := f.her.Response(d.Responses[0])
		if len(d.Responses) > 1 {
			move = fmt.Sprint(len(d.Responses), " moves")
		}
		if len(d.Responses) > 1 && d.Wagering {
			move = fmt.Sprintf("move %d/%d", d.Step+1, len(d.Responses))
		}
		upper, lower = f.fitting(inside.W, style, from+", "+move, move), f.fitting(inside.W, style, "→ "+to, to)
	}
	f.Label(inside.CutTop(inside.H/2), upper, style)
	f.Label(inside, lower, style)
}

func (n *network) bridgeName(f *frame, d *mona.Mediator, width float64, style scene.Style) (upper, lower string) {
	verb, share := "enables", percent(d.Enablement)
	if d.Inhibits {
		verb = "inhibits"
	}
	if d.Innate != "" {
		return d.Innate, share
	}
	effect := indexOf(n.mediators, d.Effect)
	if effect < 0 {
		return verb, share
	}
	move := f.her.Response(responseOf(&n.mediators[effect]))
	if whole := verb + " " + move; f.Measure(whole, style) <= width {
		return whole, f.fitting(width, style, fmt.Sprintf("level %d, %s", d.Level, share), share)
	}
	if d.Inhibits {
		return f.fitting(width, style, "not "+move, verb), share
	}
	return f.fitting(width, style, move, verb), share
}

func (f *frame) drawCulled(bounds scene.Rect, size float64) {
	f.Ellipse(bounds.Centre(), bounds.W/2, bounds.H/2, sprites.Panel)
	f.EllipseRing(bounds.Centre(), bounds.W/2, bounds.H/2, 1.2, sprites.Bad.Fade(0.5))
	f.Label(bounds, f.fitting(bounds.W*0.8, scene.Style{Size: size}, "× culled", "×"), scene.Style{Size: size, Color: sprites.Bad, Align: scene.Centre})
}
