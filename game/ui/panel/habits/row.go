package habits

import (
	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// The parts of a row.
const (
	pictureSide = 45
	moveWidth   = 32
	barHeight   = 4
	padding     = 4
)

var (
	ruleStyle    = scene.Style{Size: 12, Bold: true}
	groundsStyle = base.Small(scene.Left)
)

// row is one habit of the list.
type row struct {
	mona.Habit
	rule, grounds   string
	chose, selected bool
	// indent is the room for its pictures.
	indent, height float64
}

// layOut words a habit, and measures it for a width.
func (h *row) layOut(f *base.Frame, width float64) {
	move := f.Her.Response(h.Response)
	if h.Shuns {
		move = "not " + move
	}
	h.rule, h.grounds = widget.Capital(move)+", when "+h.Condition(&f.Atlas), h.Grounds()
	width -= h.indent + 2*padding
	words := f.ParagraphHeight(h.rule, width, ruleStyle) + f.ParagraphHeight(h.grounds, width, groundsStyle)
	h.height = max(words+barHeight+4, pictureSide) + 2*padding
	if h.selected {
		h.height += f.Row() + padding
	}
}

func (h *row) draw(f *base.Frame, r scene.Rect, pictures *pictures, hover bool) {
	switch card := r.Inset(0, 1); {
	case h.selected:
		f.Box(card, widget.Radius, sprites.Gold.Fade(0.35))
	case h.chose:
		f.Card(card, widget.Radius, Lit, Ink)
	case hover:
		f.Box(card, widget.Radius, sprites.Well.Fade(0.6))
	}
	r = r.Inset(padding, padding)
	if h.selected {
		h.drawCut(f, r.CutBottom(f.Row()))
		r.CutBottom(padding)
	}
	if h.indent > 0 {
		pictures.draw(f, r.CutLeft(h.indent), h.Habit)
	}
	r.CutTop(f.Paragraph(r, h.rule, ruleStyle))
	r.CutTop(f.Paragraph(r, h.grounds, groundsStyle) + 2)
	ink := Ink
	if h.Shuns {
		ink = sprites.Bad
	}
	f.Progress(r.CutTop(barHeight), h.Strength, ink)
}

func (h *row) drawCut(f *base.Frame, r scene.Rect) {
	notice := "That habit is gone, with the moves that taught it. Her map may still lead her that way."
	if h.Shuns {
		notice = "That habit is gone. Her map may still keep her from the move."
	}
	cut := widget.Button{Label: "Cut", Tip: "Take this habit out, and see what breaks. Undo puts it back.", Color: sprites.Bad, Look: widget.Strong}
	cut.Do = func() { f.Host.Announce(sim.Cut(f.Selected, h.ID), notice) }
	f.Button(r.CutRight(f.Width(cut)), cut)
	f.Label(r.Inset(2, 0), "Its strength is "+base.Percent(h.Strength)+".", groundsStyle)
}
