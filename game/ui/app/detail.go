package app

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
)

const detailLabel = "Detail on the world"

func (d *dock) detailSwitch() widget.Toggle {
	return widget.Toggle{
		Label: detailLabel, Tip: "Add her best move from each place, the bridges on her plan, her sight and the coordinates.",
		On: d.detailed(), Set: d.setDetail,
	}
}

// detailItem is the same switch in a menu.
func (d *dock) detailItem() widget.Item {
	return widget.Item{Label: detailLabel, On: d.detailed(), Do: func() { d.setDetail(!d.detailed()) }}
}

func (d *dock) detailed() bool { return d.detail.On() && !d.panels.HideOverlay }

func (d *dock) setDetail(on bool) {
	d.detail.Set(on)
	d.panels.HideOverlay = false
}

// marks names how much is drawn on the world, as a film's panels do.
func (d *dock) marks() []string {
	switch {
	case d.panels.HideOverlay:
		return []string{panel.None}
	case d.detail.On():
		return []string{panel.Overlay}
	}
	return nil
}

// showing names the marks, and the panels if the dock is open.
func (d *dock) showing() []string {
	if !d.shown {
		return d.marks()
	}
	return append(d.panels.Showing(), d.marks()...)
}

// markedLook adds what she knows to the look of the world in r.
func (s *session) markedLook(ui *widget.UI, r scene.Rect) view.Look {
	d := &s.app.dock
	return d.panels.Overlay(s.look(), ui.Scene, &s.viewport.World, r, s.subject(), d.showing()...)
}
