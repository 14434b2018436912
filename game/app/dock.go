package app

import (
	"vivarium/game/scene"
	"vivarium/game/view/widget"
	"vivarium/sprites"
)

// dock is the side panel that shows the selected creature's brain.
type dock struct {
	shown bool
	// chosen is set once the player has shown or hidden it. Until then it shows
	// wherever there is room.
	chosen bool
}

func (d *dock) toggle() { d.shown, d.chosen = !d.shown, true }

// draw takes its room from r: at the right, or at the foot of a tall window.
func (d *dock) draw(ui *widget.UI, r *scene.Rect, s *session) {
	if !d.chosen {
		d.shown = r.W >= 760 && r.H >= 300
	}
	if !d.shown {
		return
	}
	var card scene.Rect
	if r.H > r.W {
		card = r.CutBottom(r.H/2).Inset(8, 4)
	} else {
		card = r.CutRight(min(max(r.W*0.34, 270), 480))
		card = card.Inset(0, 6)
		card.CutRight(8)
	}
	ui.Card(card, widget.Radius+2, sprites.Panel, sprites.Border)
	ui.Within(card, func() { d.drawPanels(ui, card.Inset(10, 6), s) })
}

func (d *dock) drawPanels(ui *widget.UI, r scene.Rect, s *session) {
	ui.Label(r.CutTop(widget.Row), s.creature().Name, scene.Style{Bold: true})
}
