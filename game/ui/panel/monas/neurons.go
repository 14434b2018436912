package monas

import (
	"fmt"
	"math"
	"strings"

	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// The colours of enablement: a mediator's own, and what a wager adds to it.
const (
	enabled               = base.Pale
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

// drawOval is a mediator, filled from the left as far as it is enabled.
func (f *frame) drawOval(bounds scene.Rect, d *anatomy.Mediator) {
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
	outline, width := sprites.Muted, 1.2
	if d.Wagering {
		outline, width = sprites.Violet, 2.5
	}
	f.EllipseRing(bounds.Centre(), bounds.W/2, bounds.H/2, width, outline)
}

func (n *network) drawMediator(f *frame, m anatomy.Network, d *anatomy.Mediator, bounds scene.Rect) {
	centre, rx, ry := bounds.Centre(), bounds.W/2, bounds.H/2
	if f.attention.on(d.ID) {
		f.Ellipse(centre, rx+4, ry+4, sprites.Gold)
	}
	if d.Fired {
		f.EllipseRing(centre, rx+2.5, ry+2.5, 1.2, sprites.Ink)
	}
	f.drawOval(bounds, d)
	n.drawName(f, d, bounds)

	corner := scene.Style{Size: n.lanes.text - 2, Bold: true, Color: sprites.Muted, Align: scene.Right}
	if d.Enablement > d.Base+0.005 {
		corner.Color = sprites.Violet
	}
	share, at := base.Percent(d.Enablement), scene.Pt(bounds.Right()+2, bounds.Y-0.5)
	if f.showsAmounts() && share != base.Percent(d.Base) {
		share = strings.TrimSuffix(base.Percent(d.Base), "%") + "→" + share
	}
	if f.showsAmounts() {
		// The figures may be long, and a bridge is rounder.
		at.Y -= 2 + 2*float64(min(d.Level, 1))
	}
	if min(d.Base, d.Enablement) < 0.995 || f.showsAmounts() {
		f.Text(at, share, corner)
	}
	if d.Innate == "" && m.Tick()-d.Born < Lately && !strings.Contains(share, "→") {
		corner.Color, corner.Align = sprites.Good, scene.Left
		f.Text(scene.Pt(bounds.X, bounds.Y-1), "new", corner)
	}
	if d.Taught {
		at := centre.Add(scene.Pt(rx*0.87, ry*0.5))
		f.Circle(at, 4.5, sprites.White)
		f.Circle(at, 3.5, sprites.Taught)
	}
}

// drawName writes as much of a mediator's name as its ellipse holds.
func (n *network) drawName(f *frame, d *anatomy.Mediator, bounds scene.Rect) {
	style, width := scene.Style{Size: n.lanes.text, Align: scene.Centre}, bounds.W*0.82
	if width < 7.5*style.Size {
		style.Size--
	}
	var lines []string
	switch {
	case d.Innate != "":
		style.Bold = true
		f.Write(scene.Around(bounds.Centre(), width, bounds.H*0.85), d.Innate, style)
	case d.Level > 0:
		lines = n.bridgeName(f, d, bounds, style)
	default:
		to := briefly(d.Receptors[len(d.Responses)].Name(&f.Atlas))
		lines = []string{f.Fitting(width, style, f.beginning(d)...), f.Fitting(width, style, "→ "+to[0], "→ "+to[1], "→ "+to[2], "→ "+to[3], to[3])}
	}
	inside := scene.Around(bounds.Centre(), width, min(1.1*style.Size*float64(len(lines)), bounds.H*0.85))
	pitch := inside.H / float64(max(len(lines), 1))
	for _, line := range lines {
		f.Label(inside.CutTop(pitch), line, style)
	}
}

// beginning words a level-0 mediator's cause and response, in ever fewer letters.
func (f *frame) beginning(d *anatomy.Mediator) []string {
	move := f.Her.Response(d.Responses[0])
	if moves := len(d.Responses); moves > 1 && d.Wagering {
		move = fmt.Sprintf("move %d/%d", d.Step+1, moves)
	} else if moves > 1 && f.showsAmounts() {
		// She has many sequences between the same two receptors.
		move += fmt.Sprint(" +", moves-1)
	} else if moves > 1 {
		move = fmt.Sprint(moves, " moves")
	}
	from := briefly(d.Receptors[0].Name(&f.Atlas))
	return []string{from[0] + ", " + move, from[1] + ", " + move, from[2] + ", " + move, move}
}

// bridgeName is its causes, what it does, and to what.
func (n *network) bridgeName(f *frame, d *anatomy.Mediator, bounds scene.Rect, style scene.Style) []string {
	width := bounds.W * 0.8
	wordings := func(id int) []string {
		if i := indexOf(n.mediators, id); i >= 0 {
			return f.beginning(&n.mediators[i])
		}
		return []string{"another bridge", "a bridge", "a bridge", "bridge"}
	}
	var causes []string
	for brevity := range 4 {
		names := lists.Map(d.Causes, func(id int) string { return wordings(id)[brevity] })
		for _, sign := range d.Signs {
			names = append(names, briefly(sign.Name(&f.Atlas))[brevity])
		}
		causes = append(causes, strings.Join(names, " + ")+d.When)
	}
	lines := []string{
		f.Fitting(width, style, causes...), f.Fitting(width, style, d.Verb(), strings.Fields(d.Verb())[0]), f.Fitting(width, style, wordings(d.Effect)...),
	}
	if bounds.H < 4*style.Size {
		return lines[1:]
	}
	return lines
}

func (f *frame) drawCulled(bounds scene.Rect, size float64) {
	f.Ellipse(bounds.Centre(), bounds.W/2, bounds.H/2, sprites.Panel)
	f.EllipseRing(bounds.Centre(), bounds.W/2, bounds.H/2, 1.2, sprites.Bad.Fade(0.5))
	f.Label(bounds, f.Fitting(bounds.W*0.8, scene.Style{Size: size}, "× culled", "×"), scene.Style{Size: size, Color: sprites.Bad, Align: scene.Centre})
}
