package tutor

import (
	"fmt"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

// Draw takes the top of r for the prompt that waits.
func (t *Tutor) Draw(ui *widget.UI, r *scene.Rect) {
	const buttonWidth, stepWidth = 72, 50
	prompt, prompts, style := t.Prompt(), t.run.Level().Prompts, scene.Style{Size: 16}
	if r.W < 700 || r.H < 380 {
		style.Size = 13
	}
	height := ui.Row()
	for _, each := range prompts {
		height = max(height, ui.ParagraphHeight(ui.Hint(t.Text(&each)), r.W-44-buttonWidth-stepWidth, style))
	}
	card := r.CutTop(min(height+16, r.H/2)).Inset(8, 0)
	r.CutTop(6)
	ui.Card(card, widget.Radius+2, sprites.TaughtSoft, sprites.Taught)
	inner := card.Inset(10, 8)
	progress := fmt.Sprintf("%d/%d", t.Place().Step+1, len(prompts))
	ui.Label(inner.CutLeft(stepWidth), progress, scene.Style{Size: 16, Bold: true, Color: sprites.Taught.Mix(sprites.Ink, 0.25)})

	button := widget.Button{Label: "Skip", Tip: "Go on without doing this yourself", Look: widget.Quiet, Do: t.skip}
	if Deed(prompt.Until) == DidNext {
		button = widget.Button{Label: "Next", Tip: "Go on  (Enter)", Look: widget.Strong, Do: func() { t.Did(DidNext) }}
	} else if prompt.Times > 1 {
		ui.Progress(scene.R(card.X+10, card.Bottom()-7, stepWidth-14, 4), float64(t.Place().Times)/float64(prompt.Times), sprites.Taught)
	}
	ui.Button(scene.Around(inner.CutRight(buttonWidth).Centre(), buttonWidth, ui.Row()), button)
	inner.CutRight(8)
	say := strings.TrimSpace(ui.Hint(t.Text(prompt)))
	inner = ui.Middle(inner, say, style)
	ui.Area(inner, widget.Area{Tip: ui.TipIfCut(inner, say, style)})
	ui.Paragraph(inner, say, style)
}

// VariantLabel names a kind of trial, as in "Whole trial".
func VariantLabel(variant world.VariantInfo) string { return widget.Capital(variant.Name) + " trial" }
