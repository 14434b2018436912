package film

import (
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// The room that panels want, in logical pixels.
const (
	columnWidth  = 340
	panelsHeight = 460
	whyHeight    = 82
)

// columns is how many columns of panels stand beside the world.
func (o Options) columns() int {
	count := lists.Count(panel.Names(), func(name string) bool {
		return name != panel.Why && name != panel.Overlay && slices.Contains(o.Panels, name)
	})
	return min(count, 2)
}

// whyAlone reports that Why has no panel to stand over, so it goes under the world.
func (o Options) whyAlone() bool { return o.columns() == 0 && slices.Contains(o.Panels, panel.Why) }

// least is the logical size that a frame is laid out for.
func (o Options) least() scene.Point {
	if columns := float64(o.columns()); columns > 0 {
		return scene.Pt(DefaultWidth+columns*(columnWidth-60), panelsHeight)
	}
	return scene.Pt(DefaultWidth, 260)
}

// cutPanels takes the panels' room from a pane: its right, or its foot if it is tall.
func (c *composer) cutPanels(area *scene.Rect) scene.Rect {
	switch {
	case c.whyAlone():
		return area.CutBottom(min(whyHeight, area.H/2))
	case c.columns() == 0:
		return scene.Rect{}
	case area.H > area.W:
		return area.CutBottom(area.H * 0.58)
	}
	return area.CutRight(min(float64(c.columns())*columnWidth, area.W*0.55))
}

func (c *composer) drawPanels(area scene.Rect, p *pane, subject panel.Subject) {
	if area.Empty() {
		return
	}
	card := area.Inset(4, 4)
	c.scene.Card(card, 8, sprites.Panel, sprites.Border)
	p.dock.DrawStack(&c.scene, card.Inset(6, 5), subject, c.Panels)
}
