// Package rats shows the rat: her hope and fear as they run, what each stimulus has come to
// mean to her, her matrix, and on the world the odour that her predictions make.
package rats

import (
	"math"
	"strconv"

	"vivarium/agents/rat"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/sprites"
)

// Matrix is the name of that panel.
const Matrix = "matrix"

// Hope is the gold of an attractant, darkened to show as a line.
const (
	hopeInk sprites.Color = 0xb87d00ff
	fearInk               = sprites.Bad
)

// Panels are new, for one dock.
func Panels() []base.Entry {
	return []base.Entry{
		{Name: base.Brain, Tab: "Predictions", Suits: base.Has[*rat.Rat], Panel: &predictions{}},
		{Name: Matrix, Tab: "Matrix", Suits: base.Has[*rat.Rat], Panel: sums{}},
	}
}

func brainOf(f *base.Frame) *rat.Rat { return f.Her.Brain.(*rat.Rat) }

// predictions is her first panel. Its overlay is the odour.
type predictions struct {
	odour
	strengths strengths
}

// Draw puts the trace over the strengths, or beside them in a wide panel.
func (p *predictions) Draw(f *base.Frame, r scene.Rect) {
	const gap = 8
	list := p.strengths.of(f)
	switch {
	case len(list) == 0:
	case r.W > 2*r.H:
		drawStrengths(f, r.CutRight(min(max(r.W*0.4, nameWidth(f, list)+2*figureWidth), r.W/2)), list)
		r.CutRight(gap)
	default:
		drawStrengths(f, r.CutBottom(min(base.LineHeight+strengthRow*float64(len(list)), r.H*0.4)), list)
		r.CutBottom(gap)
	}
	drawTrace(f, r)
}

// headroom is how far a value may go past its scale.
const headroom = 1.15

// reach is a scale for some values: a power of two, and at least 1. One that seldom changes is easier to read.
func reach(values ...float64) float64 {
	most := 1.0
	for _, value := range values {
		most = max(most, math.Abs(value)/headroom)
	}
	return math.Exp2(math.Ceil(math.Log2(most)))
}

// hundredths writes a prediction, and never as minus nothing.
func hundredths(value float64) string {
	if math.Abs(value) >= 100 {
		return base.Number(value)
	}
	return strconv.FormatFloat(math.Round(100*value)/100+0, 'f', 2, 64)
}

// signed is hundredths with a plus.
func signed(value float64) string {
	if value >= 0.005 {
		return "+" + hundredths(value)
	}
	return hundredths(value)
}
