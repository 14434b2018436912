package widget

import (
	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Stepper is a minus and a plus button.
type Stepper struct {
	// Label names the buttons too, as "Label -" and "Label +".
	Label, Tip string
	// Less and More are nil at the ends of the range.
	Less, More func()
}

// Stepper draws the label at the left of r and the buttons at the right.
func (ui *UI) Stepper(r scene.Rect, s Stepper) {
	ui.Button(r.CutRight(r.H), Button{Label: s.Label + " +", Icon: Plus, Bare: true, Do: s.More})
	r.CutRight(44)
	ui.Button(r.CutRight(r.H), Button{Label: s.Label + " -", Icon: Minus, Bare: true, Do: s.Less})
	r.CutRight(Gap)
	ui.Area(r, Area{Name: s.Label, Tip: s.Tip})
	ui.Label(r, s.Label, scene.Style{})
}

// Progress draws a bar that is filled to a share.
func (ui *UI) Progress(r scene.Rect, share float64, c sprites.Color) {
	ui.Box(r, r.H/2, sprites.Well)
	if share > 0 {
		ui.Box(scene.R(r.X, r.Y, max(r.W*min(share, 1), r.H), r.H), r.H/2, c)
	}
}
