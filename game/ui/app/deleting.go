package app

import (
	"fmt"
	"slices"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/host"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// doubleClick is how long the question ignores a yes, so that the second half of
// a double click cannot give one.
const doubleClick = 400 * time.Millisecond

// deletion is the dialog that asks before autosaves or files are deleted.
type deletion struct {
	picker *picker
	cards  []*card
	// yes says that Enter would delete. It takes another key to choose that.
	yes   bool
	shown time.Duration
}

// canDelete leaves a desktop's files to its file manager.
func (p *picker) canDelete(c *card) bool {
	_, removes := p.app.folder.Files.(host.Remover)
	return c.slot != "" || c.kept != nil || c.file != "" && removes
}

// noun is what a card that can be deleted stands for.
func (c *card) noun() string {
	switch {
	case c.kept != nil:
		return "creature"
	case c.isBrain():
		return "brain"
	case c.file != "":
		return "level"
	}
	return "autosave"
}

func (p *picker) remove(c *card) error {
	if c.kept != nil {
		return p.app.folder.Forget(c.kept.Slot)
	}
	if c.file != "" {
		return p.app.folder.Files.(host.Remover).Remove(c.file)
	}
	return keeping.Forget(p.app.folder.Files, c.slot)
}

func (p *picker) askToDelete(cards ...*card) {
	p.chosen = cards[0]
	p.app.showDialog(&deletion{picker: p, cards: cards})
}

func (d *deletion) Handle(e input.Event) bool {
	switch {
	case e.Kind != input.KeyDown || e.Repeat:
		return false
	case e.Key == input.Left || e.Key == input.Right || e.Key == input.Tab:
		d.yes = !d.yes
	case e.Key != input.Enter && e.Key != input.Space:
		return false
	case d.yes:
		d.delete()
	default:
		d.picker.app.closeDialog()
	}
	return true
}

func (d *deletion) Advance(elapsed time.Duration) bool {
	d.shown += elapsed
	return false
}

func (d *deletion) Draw(ui *widget.UI, r scene.Rect) {
	a := d.picker.app
	title, caption := "Delete this "+d.cards[0].noun()+"?", d.cards[0].title+"\n"+d.cards[0].about
	if len(d.cards) > 1 {
		title = fmt.Sprintf("Delete %s autosaves?", widget.Count(len(d.cards)))
		caption = fmt.Sprintf("In each you made at most %d moves or clicks.", keeping.BriefActs)
	}
	inside := frameDialog(ui, r, title, 420, 130+ui.Row(), a.closeDialog)
	keep := widget.Button{Label: "Keep", Tip: "← and → choose what Enter does", Look: widget.Strong, Do: a.closeDialog}
	remove := widget.Button{Label: "Delete", Tip: keep.Tip, Icon: widget.Bin, Color: sprites.Bad, Do: func() {
		if d.shown >= doubleClick {
			d.delete()
		}
	}}
	if d.yes {
		keep.Look, remove.Look = widget.Plain, widget.Strong
	}
	bar.Draw(ui, inside.CutBottom(ui.Row()), bar.Spacer, bar.Tool{Button: remove, Rank: bar.Essential}, bar.Tool{Button: keep, Rank: bar.Essential, Width: 88})
	ui.Label(inside.CutBottom(widget.Row+widget.Gap), "This cannot be undone.", scene.Style{Bold: true})
	ui.Paragraph(inside, caption, scene.Style{})
}

func (d *deletion) delete() {
	p, a := d.picker, d.picker.app
	a.closeDialog()
	at := slices.IndexFunc(p.placed, func(c placedCard) bool { return c.card == p.chosen })
	for _, c := range d.cards {
		if !a.notices.Report(p.remove(c)) {
			break
		}
		gone := func(other *card) bool { return other == c }
		p.autosaved, p.folder, p.brains = slices.DeleteFunc(p.autosaved, gone), slices.DeleteFunc(p.folder, gone), slices.DeleteFunc(p.brains, gone)
		p.creatures = slices.DeleteFunc(p.creatures, gone)
	}
	// The choice stays in its place, on the card that has moved up.
	a.stale = true
	a.build()
	p.chosen, a.stale = p.placed[max(min(at, len(p.placed)-1), 0)].card, true
}
