package panel

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
)

// frame is what the curves draw in.
type frame struct {
	*base.Frame
	her *sim.Creature
}

const lineHeight = base.LineHeight

var small, percent, figure = base.Small, base.Percent, base.Number

func (c *curves) Draw(f *base.Frame, r scene.Rect) { c.draw(&frame{f, f.Her}, r) }

func (f *frame) heading(r scene.Rect, title string, notes ...string) { f.Heading(r, title, notes...) }

func (f *frame) explain(r scene.Rect, text string) { f.Explain(r, text) }
