// Package film turns a run into GIFs, videos and pictures, with no display.
//
// [Plan], [Lesson] and a [Recording] of play each choose what to show, as a [Script],
// and [Script.Shoot] renders that. None of them changes the run.
package film

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/panel"
	"vivarium/game/ui/view"
	"vivarium/levels"
)

// The limits of a picture's sides, in pixels.
const (
	MinSide = 96
	MaxSide = 4096
)

// DefaultWidth suits a slide or a post.
const DefaultWidth = 640

// Options says how frames look. The zero value is good.
type Options struct {
	// Width and Height are in pixels. One that is zero is chosen to suit the world.
	Width, Height int
	// Caption is written under the world.
	Caption string
	// Keys shows the keys that the teacher pressed.
	Keys bool
	// Panels names what to show of the brain, from [panel.Names]. The light
	// sign of what she knows is on the world unless [panel.None] is among them.
	Panels []string
	// Measure is what the curve plots. The zero Measure is what it usually does.
	Measure levels.Measure
	// Bare leaves out the line with the title and the trial.
	Bare bool
	Framing
	// Whole keeps all the world in view, where a film of a large one would follow her.
	Whole bool
	// Rate is the most frames a second, or 0 for 25.
	Rate float64

	// unmarked draws nothing on the world while Panels is empty.
	unmarked bool
}

// Check refuses a size that is past the limits, or an unknown panel.
func (o Options) Check() error {
	for _, side := range [...]int{o.Width, o.Height} {
		if side != 0 && (side < MinSide || side > MaxSide) {
			return fmt.Errorf("a side of %d pixels is outside the limits of %d to %d", side, MinSide, MaxSide)
		}
	}
	return panel.Check(o.Panels)
}

func (o Options) rate() float64 { return cmp.Or(o.Rate, 25) }

// follows reports that the camera is free to follow her.
func (o Options) follows() bool { return !o.Whole && o.Camera == canvas.Camera{} }

// scale is the pixels to a logical pixel. Text grows with a large picture, and
// stops shrinking in a small one while it can still be read.
func (o Options) scale(size image.Point) float64 {
	return max(min(float64(size.X)/o.least().X, float64(size.Y)/o.least().Y), min(0.8, float64(min(size.X, size.Y))/160))
}

// size fills in the sides that were left to choice. They are even, as video
// encoders demand.
func (o Options) size(run *sim.Run, panes int) image.Point {
	if o.Width > 0 && o.Height > 0 {
		return image.Pt(o.Width, o.Height)
	}
	bars, least := o.bars(panes), o.least()
	height := max(o.worldHeight(run, DefaultWidth/float64(panes))+bars, least.Y)
	if o.columns() > 0 && panes > 1 {
		// The panels go under the worlds.
		height = max(1.7*panelsHeight, least.X/2+bars+margin)
	}
	even := func(side float64) int { return min(max(2*int(math.Round(side/2)), MinSide), MaxSide) }
	if o.Height > 0 {
		return image.Pt(even(float64(o.Height)*least.X/height), o.Height)
	}
	width := cmp.Or(o.Width, int(least.X))
	return image.Pt(width, even(height*float64(width)/least.X))
}

// worldHeight is the height that a world fills at a width: up to a square. A long one that the camera follows gets more.
func (o Options) worldHeight(run *sim.Run, width float64) float64 {
	const rim = 28
	var v view.World
	v.Frame(scene.R(0, 0, width, width), run, view.Look{Glide: 1})
	strips := width - v.Area().H
	height := (width-rim)/view.Aspect(run) + rim + strips
	if zoom, needed := closeZoom(&v, run); needed && o.follows() {
		bounds, _ := v.Painter.LayOut(v.Area())
		height = max(height, min(bounds.H*zoom+rim+strips, width*3/4))
	}
	return min(height, width)
}
