package school

import (
	"strings"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// Naming is the sheet on which a new pupil gets her name and colour.
type Naming struct {
	Window   Window
	Course   Course
	Identity sim.Identity
	Start    func(sim.Identity)

	field widget.Field
}

// Show selects her name, so that typing replaces it. On a touch screen the keyboard would hide the sheet.
func (n *Naming) Show(ui *widget.UI) {
	n.Window.Show(n)
	if !ui.Finger() {
		ui.Focus(&n.field, n.entry())
	}
}

func (n *Naming) entry() widget.Entry {
	rename := func(name string) { n.Identity.Name = strings.TrimSpace(name) }
	return widget.Entry{Name: "Her name", Text: n.Identity.Name, Set: rename, Passes: []input.Key{input.Enter, input.Escape}}
}

func (n *Naming) start() {
	if n.Identity.Check() == nil {
		n.Start(n.Identity)
	}
}

// Handle takes every key but Esc, as a letter was most likely meant for her name.
func (n *Naming) Handle(e input.Event) bool {
	if confirms(e) {
		n.start()
	}
	return e.Key != input.Escape
}

// Advance implements Sheet.
func (n *Naming) Advance(time.Duration) bool { return false }

// Draw implements Sheet.
func (n *Naming) Draw(ui *widget.UI, r scene.Rect) {
	const width, portraitHeight, noteHeight = 400, 110, 24
	inside := n.Window.Frame(r, "A new pupil", width, portraitHeight+noteHeight+3*ui.Row()+4*widget.Gap)
	drawChoices(ui, &inside, widget.Button{Label: "Start level 1", Tip: "Begin with “" + n.Course[0].Name + "”  (Enter)", Do: n.start})
	note, style := "She goes with you from each level to the next.", scene.Style{Size: 13, Color: sprites.Muted, Align: scene.Centre}
	if err := n.Identity.Check(); err != nil {
		note, style.Color = widget.Capital(err.Error())+".", sprites.Bad
	}
	ui.Label(inside.CutBottom(noteHeight), note, style)
	swatches := view.Swatches(n.Identity.Colour, func(colour string) { n.Identity.Colour = colour })
	row := inside.CutBottom(ui.Row())
	row = scene.Around(row.Centre(), min(row.W, (ui.Row()+6)*float64(len(swatches))), row.H)
	pitch := row.W / float64(len(swatches))
	for _, swatch := range swatches {
		ui.Button(row.CutLeft(pitch), swatch)
	}
	inside.CutBottom(widget.Gap)
	ui.Field(scene.Around(inside.CutBottom(ui.Row()).Centre(), min(inside.W, 220), ui.Row()), &n.field, n.entry())
	ui.Sprite(view.Portrait(n.Course[0].Agents[0].Learner, n.Identity), inside.Centre(), inside.H)
}
