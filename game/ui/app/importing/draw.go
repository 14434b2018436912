package importing

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels/mazefile"
	"vivarium/sprites"
)

// The labels of controls that are not a map's own.
const (
	PlayLabel  = "Play it"
	PlaceLabel = "Click a tile…"
	mapName    = "The map as read"
)

const (
	listWidth   = 350
	choiceWidth = 124
	rowHeight   = 44
)

// Draw fills an area with the map and its choices. Play is what the button for that does.
func (r *Review) Draw(ui *widget.UI, area scene.Rect, play func()) {
	r.drawButtons(ui, area.CutBottom(ui.Row()), play)
	area.CutBottom(2 * widget.Gap)
	var list scene.Rect
	if area.W > area.H {
		list = area.CutRight(min(listWidth, area.W/2))
		area.CutRight(3 * widget.Gap)
	} else {
		list = area.CutBottom(area.H / 2)
		area.CutBottom(widget.Gap)
	}
	r.drawMap(ui, area)
	rows := r.rows()
	ui.List(list, &r.scroll, len(rows), max(rowHeight, ui.Row()+widget.Gap), func(i int, row scene.Rect) { r.drawRow(ui, row, rows[i]) })
}

func (r *Review) drawButtons(ui *widget.UI, area scene.Rect, play func()) {
	reset := widget.Button{Label: "Reset", Tip: "Forget every choice", Icon: widget.Undo, Look: widget.Quiet}
	reset.Do = bar.When(len(r.source.Import.Choices) > 0, func() { r.show(r.try(nil)) })
	tools := []bar.Tool{{Button: reset, Rank: 2}}
	if more := len(r.source.Import.Assumed) - len(r.rows()); more > 0 {
		all := widget.Button{Label: fmt.Sprintf("%d more", more), Tip: "List what the file left no doubt of", Icon: widget.Plus, Look: widget.Quiet, Do: func() { r.listAll = true }}
		tools = append(tools, bar.Tool{Button: all, Rank: 3})
	}
	open := widget.Button{Label: PlayLabel, Tip: "Play the map as it is shown  (Enter)", Icon: widget.Play, Look: widget.Strong, Do: bar.When(r.run != nil, play)}
	bar.Draw(ui, area, append(tools, bar.Spacer, bar.Tool{Button: open, Rank: bar.Essential})...)
}

func (r *Review) drawMap(ui *widget.UI, area scene.Rect) {
	if r.run == nil {
		ui.Box(area, widget.Radius, sprites.Well)
		text, style := "It does not open yet: "+r.failure+".\n\nOr say in the list what its parts are.", scene.Style{Align: scene.Centre}
		ui.Within(area, func() { ui.Paragraph(ui.Middle(area.Inset(16, 8), text, style), text, style) })
		return
	}
	caption, style := r.caption()
	ui.Label(area.CutBottom(widget.Row-widget.Gap), caption, style)
	ui.Box(area, widget.Radius, sprites.Well)
	r.view.Draw(ui.Scene, area.Inset(4, 4), r.run, view.Look{Glide: 1, HideLabels: true, HideOdours: true})
	ui.Area(area, widget.Area{Name: mapName, Click: func(at scene.Point) {
		if r.placing != nil {
			tile := r.view.ToWorld(at)
			r.choose(*r.placing, mazefile.Place(image.Pt(int(math.Round(tile.X)), int(math.Round(tile.Y)))))
		}
	}})
}

func (r *Review) caption() (string, scene.Style) {
	switch size := r.run.Level().World.Size(); {
	case r.placing != nil:
		return fmt.Sprintf("%sClick where the %s goes.", r.missed, r.placing), scene.Style{Bold: true, Color: sprites.Accent}
	case r.missed != "":
		return r.missed, scene.Style{Color: sprites.Bad}
	case r.warning != "":
		return widget.Capital(r.warning) + ".", scene.Style{Color: sprites.Bad}
	default:
		return fmt.Sprintf("%v×%v tiles", size.X, size.Y), scene.Style{Color: sprites.Muted}
	}
}

func (r *Review) drawRow(ui *widget.UI, row scene.Rect, a mazefile.Assumption) {
	row.CutRight(2 * widget.Gap)
	box := scene.Around(row.CutRight(choiceWidth).Centre(), choiceWidth, ui.Row())
	row.CutRight(widget.Gap)
	ui.Area(row, widget.Area{Tip: strings.TrimSpace(a.Key() + "  " + a.Note)})
	if a.Note != "" {
		row = scene.Around(row.Centre(), row.W, 36)
		ui.Label(row.CutBottom(16), a.Note, scene.Style{Size: 12, Color: sprites.Muted})
	}
	ui.Label(row, widget.Capital(a.String()), scene.Style{})
	if len(a.Options) == 0 && !a.IsPlace() {
		ui.Label(box.Inset(10, 0), string(a.Taken), scene.Style{Color: sprites.Muted})
		return
	}
	options := a.Options
	if a.Taken != "" && !slices.Contains(options, a.Taken) {
		options = slices.Concat([]mazefile.Option{a.Taken}, options)
	}
	choice := widget.Choice{Label: widget.Capital(a.String()), Bare: true, Chosen: slices.Index(options, a.Taken)}
	for _, option := range options {
		choice.Options = append(choice.Options, string(option))
	}
	if a.IsPlace() {
		choice.Options = append(choice.Options, PlaceLabel)
	}
	choice.Set = func(i int) {
		if i == len(options) {
			r.placing, r.missed = &a.Subject, ""
		} else if i != choice.Chosen {
			r.choose(a.Subject, options[i])
		}
	}
	ui.Choice(box, choice)
}
