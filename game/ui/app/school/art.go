package school

import (
	"math"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
)

// MapIcon is a path with a stop at each end.
func MapIcon(p widget.Pen) {
	p.Dot(-6, 5, 2.6)
	p.Line(-6, 5, 3, 5, 5, 2.5, 3, 0, -3, 0, -5, -2.5, -3, -5, 6, -5)
	p.Dot(6, -5, 2.6)
}

func againIcon(p widget.Pen) {
	p.Box(-7, -6, 2, 12)
	p.Shape(2, -6, -5, 0, 2, 6)
	p.Shape(8, -6, 1, 0, 8, 6)
}

// fillStar is made of convex pieces, with a core over their seams.
func fillStar(ui *widget.UI, centre scene.Point, radius float64, c sprites.Color) {
	const points, waist, step = 5, 0.52, math.Pi / 5
	var core [points]scene.Point
	for i := range points {
		angle := float64(2*i)*step - math.Pi/2
		core[i] = centre.Add(scene.Polar(radius*waist, angle+step))
		ui.Polygon(c, centre, centre.Add(scene.Polar(radius*waist, angle-step)), centre.Add(scene.Polar(radius, angle)), core[i])
	}
	ui.Polygon(c, core[:]...)
}

func drawStar(ui *widget.UI, centre scene.Point, radius float64, earned bool) {
	fill, edge := sprites.Panel, sprites.Border
	if earned {
		fill, edge = sprites.Gold, sprites.Gold.Mix(sprites.Wood, 0.7)
	}
	fillStar(ui, centre, radius*1.1+1, edge)
	fillStar(ui, centre, radius*0.95-0.6, fill)
}

const starPitch = 2.4

func starsWidth(radius float64) float64 { return levels.TopMark * starPitch * radius }

func starPlace(centre scene.Point, radius float64, index int) scene.Point {
	return centre.Add(scene.Pt(float64(index-levels.TopMark/2)*starPitch*radius, 0))
}

// drawStars shows a mark.
func drawStars(ui *widget.UI, centre scene.Point, radius float64, stars int) {
	for i := range levels.TopMark {
		drawStar(ui, starPlace(centre, radius, i), radius, i < stars)
	}
}

// drawResults fills r with a tick or a cross for each trial of a test, and a blank for each that is to come.
func drawResults(ui *widget.UI, r scene.Rect, standing sim.Standing) {
	pitch := r.W / float64(standing.Test.Trials)
	radius := min(pitch/2-1, 12.5)
	for trial := range standing.Test.Trials {
		pen := widget.Pen{Scene: ui.Scene, Centre: r.CutLeft(pitch).Centre(), Color: sprites.White}
		switch {
		case trial >= len(standing.Results):
			pen.Dot(0, 0, radius)
			ui.Ring(pen.Centre, radius-0.5, 1.5, sprites.Faint)
		case standing.Results[trial]:
			ui.Circle(pen.Centre, radius, sprites.Good)
			widget.Tick(pen)
		default:
			ui.Circle(pen.Centre, radius, sprites.Bad)
			widget.Cross(pen)
		}
	}
}

const confettiTime = 4 * time.Second

// drawConfetti lets it fall through r. Each piece's way follows from its number, so nothing is drawn at random.
func drawConfetti(ui *widget.UI, r scene.Rect, since time.Duration) {
	const pieces = 90
	share := since.Seconds() / confettiTime.Seconds()
	for i := 0; i < pieces && share < 1; i++ {
		spread := func(irrational float64) float64 { return math.Mod(float64(i)*irrational, 1) }
		fall := share*(2+spread(math.Sqrt2)) - spread(math.E)
		at := r.Min().Add(scene.Pt(r.W*spread(math.Phi)+18*math.Sin(9*fall+float64(i)), r.H*fall))
		along := scene.Polar(5, 14*fall+float64(i))
		if fall > 0 && fall < 1 {
			ui.Line(at.Sub(along), at.Add(along), 5, sprites.Series(i%6))
		}
	}
}
