package widget

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// Icon draws a small picture, about 16 pixels square.
type Icon func(Pen)

// Pen draws in one colour, in pixels from an icon's centre.
type Pen struct {
	Scene  *scene.Scene
	Centre scene.Point
	Color  sprites.Color
}

const stroke = 1.8

func (p Pen) at(x, y float64) scene.Point { return p.Centre.Add(scene.Pt(x, y)) }

func (p Pen) points(xys []float64) []scene.Point {
	return lists.Make(len(xys)/2, func(i int) scene.Point { return p.at(xys[2*i], xys[2*i+1]) })
}

// Line joins points, given as x, y, x, y and so on.
func (p Pen) Line(xys ...float64) { p.Scene.Polyline(p.points(xys), stroke, p.Color) }

// Shape fills a convex polygon, given as Line takes it.
func (p Pen) Shape(xys ...float64) { p.Scene.Polygon(p.Color, p.points(xys)...) }

// Dot fills a disc.
func (p Pen) Dot(x, y, radius float64) { p.Scene.Circle(p.at(x, y), radius, p.Color) }

// Ring draws a circle.
func (p Pen) Ring(x, y, radius float64) { p.Scene.Ring(p.at(x, y), radius, stroke, p.Color) }

// Arc draws part of a circle, clockwise between two shares of a turn from east.
func (p Pen) Arc(x, y, radius, from, to float64) {
	p.Scene.Arc(p.at(x, y), radius, from*2*math.Pi, to*2*math.Pi, stroke, p.Color)
}

// Box fills a rectangle.
func (p Pen) Box(x, y, w, h float64) { p.Scene.Box(scene.R(x, y, w, h).Move(p.Centre), 1, p.Color) }

// Frame outlines a rectangle.
func (p Pen) Frame(x, y, w, h float64) {
	p.Scene.Outline(scene.R(x, y, w, h).Move(p.Centre), 2.5, stroke, p.Color)
}

// Letters returns an icon that is a character or two.
func Letters(text string) Icon {
	return func(p Pen) {
		p.Scene.Text(p.Centre, text, scene.Style{Size: 15, Bold: true, Color: p.Color, Align: scene.Centre})
	}
}

// Arrow returns an arrow along a direction.
func Arrow(dx, dy float64) Icon {
	return func(p Pen) {
		along := scene.Pt(dx, dy).Unit()
		tip, neck, wing := p.Centre.Add(along.Mul(7.5)), p.Centre, along.Perp().Mul(6)
		p.Scene.Line(p.Centre.Sub(along.Mul(7)), neck.Add(along), 3.5, p.Color)
		p.Scene.Polygon(p.Color, tip, neck.Add(wing), neck.Sub(wing))
	}
}

// The icons.
var (
	Play     Icon = func(p Pen) { p.Shape(-5, -7, 7, 0, -5, 7) }
	Pause    Icon = func(p Pen) { p.Box(-6, -6, 4, 12); p.Box(2, -6, 4, 12) }
	Step     Icon = func(p Pen) { p.Shape(-6, -6, 3, 0, -6, 6); p.Box(3, -6, 3, 12) }
	StepBack Icon = func(p Pen) { p.Shape(6, -6, -3, 0, 6, 6); p.Box(-6, -6, 3, 12) }
	Skip     Icon = func(p Pen) { p.Shape(-8, -5, -1, 0, -8, 5); p.Shape(-1, -5, 6, 0, -1, 5); p.Box(6, -5, 2, 10) }
	Stop     Icon = func(p Pen) { p.Box(-5, -5, 10, 10) }
	Record   Icon = func(p Pen) { p.Ring(0, 0, 8); p.Dot(0, 0, 4) }
	Camera   Icon = func(p Pen) { p.Frame(-8, -5, 16, 12); p.Box(-3, -7, 6, 3); p.Dot(0, 1, 2.6) }
	Plus     Icon = func(p Pen) { p.Box(-5, -1, 10, 2); p.Box(-1, -5, 2, 10) }
	Minus    Icon = func(p Pen) { p.Box(-5, -1, 10, 2) }
	Tick     Icon = func(p Pen) { p.Line(-6, 0, -2, 4.5, 6, -5) }
	Cross    Icon = func(p Pen) { p.Line(-5, -5, 5, 5); p.Line(-5, 5, 5, -5) }
	Unfold   Icon = func(p Pen) { p.Line(-4, -2, 0, 2, 4, -2) }
	Previous Icon = func(p Pen) { p.Line(3, -6, -3, 0, 3, 6) }
	Next     Icon = func(p Pen) { p.Line(-3, -6, 3, 0, -3, 6) }
	More     Icon = func(p Pen) { p.Dot(-6, 0, 1.8); p.Dot(0, 0, 1.8); p.Dot(6, 0, 1.8) }
	Undo     Icon = func(p Pen) {
		p.Arc(2, 1, 5, -0.25, 0.25)
		p.Line(2, -4, -3, -4)
		p.Line(2, 6, -4, 6)
		p.Shape(-8, -4, -2, -8, -2, 0)
	}
	Redo Icon = func(p Pen) {
		p.Arc(-2, 1, 5, 0.25, 0.75)
		p.Line(-2, -4, 3, -4)
		p.Line(-2, 6, 4, 6)
		p.Shape(8, -4, 2, -8, 2, 0)
	}
	Again     Icon = func(p Pen) { p.Arc(0, 0.5, 6, 0.02, 0.8); p.Shape(7, -3, 1, -8.5, 0.5, -1.5) }
	Flag      Icon = func(p Pen) { p.Box(-6, -7, 2, 15); p.Shape(-4, -7, 7, -3, -4, 2) }
	Grid      Icon = func(p Pen) { p.Box(-7, -7, 6, 6); p.Box(1, -7, 6, 6); p.Box(-7, 1, 6, 6); p.Box(1, 1, 6, 6) }
	Pencil    Icon = func(p Pen) { p.Shape(-4.5, 1.5, 4, -7, 7, -4, -1.5, 4.5); p.Shape(-5.5, 2.8, -2.8, 5.5, -7, 7) }
	Save      Icon = func(p Pen) { p.Box(-1, -7, 2, 7); p.Shape(-4.5, -2, 4.5, -2, 0, 3); p.Line(-7, 2, -7, 6, 7, 6, 7, 2) }
	Folder    Icon = func(p Pen) { p.Frame(-8, -4, 16, 11); p.Box(-8, -7, 7, 4) }
	Heart     Icon = func(p Pen) { p.Dot(-3.4, -2.4, 4); p.Dot(3.4, -2.4, 4); p.Shape(-6.5, 0.2, 0, -2, 6.5, 0.2, 0, 7) }
	Bolt      Icon = func(p Pen) { p.Shape(2.5, -8, 0.8, 1.5, -5.5, 1.5); p.Shape(-2.5, 8, -0.8, -1.5, 5.5, -1.5) }
	Target    Icon = func(p Pen) { p.Ring(0, 0, 8); p.Line(-3.2, 0.2, -1, 2.6, 3.4, -2.6) }
	Sidebar   Icon = func(p Pen) { p.Frame(-8, -7, 16, 14); p.Box(1, -6, 6, 12) }
	Brackets  Icon = func(p Pen) { p.Line(-3, -6, -7, -6, -7, 6, -3, 6); p.Line(3, -6, 7, -6, 7, 6, 3, 6) }
	Fit       Icon = func(p Pen) { p.Frame(-8, -7, 16, 14); p.Box(-3, -2, 6, 4) }
	Expand    Icon = func(p Pen) { p.Line(1, -6, 6, -6, 6, -1); p.Line(-6, 1, -6, 6, -1, 6); p.Line(-5, 5, 5, -5) }
	Swap      Icon = func(p Pen) { p.Line(-6, -3, 6, -3, 3, -6); p.Line(6, 3, -6, 3, -3, 6) }
	Power     Icon = func(p Pen) { p.Arc(0, 0.5, 6, -0.13, 0.63); p.Box(-1, -8, 2, 8) }
	Bin       Icon = func(p Pen) { p.Frame(-5, -4, 10, 12); p.Box(-7, -5, 14, 2); p.Box(-2, -7, 4, 2) }
	Hourglass Icon = func(p Pen) { p.Line(-5, -7, 5, -7, -5, 7, 5, 7, -5, -7); p.Shape(0, 2, 4, 7, -4, 7) }
	Info      Icon = func(p Pen) { p.Ring(0, 0, 8); p.Dot(0, -3.2, 1.2); p.Box(-1, -1, 2, 5) }
	Warning   Icon = func(p Pen) { p.Line(0, -7, 8, 7, -8, 7, 0, -7); p.Box(-1, -2, 2, 4); p.Dot(0, 4, 1) }
)
