package experiment

import (
	"fmt"

	"vivarium/game/gfx/scene"
	"vivarium/game/lab/chart"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// Draw fills r with the choices beside the plot or, if r is narrow, under it.
// It returns where the plot is.
func (e *Experiment) Draw(ui *widget.UI, r scene.Rect) (plot scene.Rect) {
	const formWidth, leastWide, pad = 224, 600, 10
	if r.W < min(leastWide, r.H) {
		e.drawProgress(ui, r.CutTop(bar.Height(ui)).Inset(pad, 0))
		plot = r.CutTop(min(r.H*0.6, r.W))
		e.drawPlot(ui, plot)
		ui.Scroll(r.Inset(pad, 0), &e.scroll, func(content scene.Rect) float64 {
			height := e.drawForm(ui, content)
			content.CutTop(height)
			return height + e.drawCommand(ui, content)
		})
		return plot
	}
	ui.Scroll(r.CutLeft(min(formWidth, r.W*0.38)).Inset(pad, 4), &e.scroll, func(content scene.Rect) float64 { return e.drawForm(ui, content) })
	r.CutRight(pad)
	e.drawProgress(ui, r.CutTop(bar.Height(ui)))
	foot := r.CutBottom(min(ui.ParagraphHeight(e.commandText(), r.W, commandStyle)+2*widget.Gap, r.H/4))
	ui.Scroll(foot, &e.commandScroll, func(content scene.Rect) float64 { return e.drawCommand(ui, content) })
	e.drawPlot(ui, r)
	return r
}

var commandStyle = scene.Style{Size: 13, Color: sprites.Muted}

func (e *Experiment) commandText() string {
	switch command := e.Command(); {
	case command == "":
		return ""
	case e.argument == "":
		return "The same in a terminal, where LEVEL is this level's file once it is saved:\n" + command
	default:
		return "The same in a terminal:\n" + command
	}
}

func (e *Experiment) drawCommand(ui *widget.UI, r scene.Rect) float64 {
	// A click turns it into a field, from which it can be copied.
	entry := widget.Entry{Name: "The command", Tip: "Click to select it, for copying", Text: e.Command(), Set: func(string) {}}
	r.CutTop(widget.Gap)
	if typing, active := ui.Typing(); active && typing.Name == entry.Name {
		ui.Field(r.CutTop(widget.Row), &e.commandField, entry)
		return widget.Row + widget.Gap
	}
	r.H = ui.Paragraph(r, e.commandText(), commandStyle)
	ui.Area(r, widget.Area{Tip: entry.Tip, Click: func(scene.Point) { ui.Focus(&e.commandField, entry) }})
	return r.H + widget.Gap
}

func (e *Experiment) drawProgress(ui *widget.UI, r scene.Rect) {
	run := bar.Tool{Button: widget.Button{Label: "Stop", Tip: "Stop, and keep the animals that have finished  (Space)", Icon: widget.Stop, Look: widget.Strong, Do: e.Toggle()}, Rank: bar.Essential, Width: 84}
	if e.result.over {
		run.Label, run.Tip, run.Icon = "Run", "Run them all  (Space)", widget.Play
	}
	status := bar.Tool{Width: 100, Stretches: true, Apart: true, Rank: bar.Essential, Draw: func(r scene.Rect) {
		r = scene.Around(r.Centre(), r.W, 28)
		ui.Progress(r.CutBottom(6), e.result.done, sprites.Accent)
		ui.Label(r, e.status(ui), scene.Style{Size: 13})
	}}
	bar.Draw(ui, scene.Around(r.Centre(), r.W, ui.Row()), run, status)
}

func (e *Experiment) status(ui *widget.UI) string {
	if e.result.err != nil {
		return "This cannot be run."
	}
	runs := e.job.sweep.Runs()
	switch count := fmt.Sprintf("%s of %s runs", widget.Count(int(e.result.done*float64(runs)+0.5)), widget.Count(runs)); {
	case !e.result.over:
		return count + "…"
	case e.result.runs < runs:
		return "Stopped with " + count + "."
	case e.design.shape == heat || e.design.shape.showsMean() && e.design.meansOnly:
		return count + "."
	case ui.Finger():
		return count + ". Tap an animal to see her."
	default:
		return count + ". Click an animal to open her run."
	}
}

// trailPoint is one point of an animal's trail.
type trailPoint struct {
	chart.Trail
	point int
}

func (e *Experiment) drawPlot(ui *widget.UI, r scene.Rect) {
	defer ui.Outline(r, 0, 1, sprites.Border)
	if e.result.figure == nil {
		ui.Fill(r, sprites.White)
		if e.result.err != nil {
			ui.Paragraph(r.Inset(24, 24), e.result.err.Error(), scene.Style{Size: 15, Color: sprites.Bad})
		}
		return
	}
	j, trails, reach := e.job, chart.Draw(ui.Scene, r, e.result.figure), ui.Row()/2
	state := ui.Area(r, widget.Area{Name: "The plot", Click: func(at scene.Point) {
		if picked, found := nearest(trails, at, reach); found {
			e.pick(j, picked)
		}
	}})
	if pointed, found := nearest(trails, ui.Pointer(), reach); found && state.Hover && !ui.Finger() {
		light(ui, r, trails, pointed, j.name(pointed.Animal))
	}
}

// light draws all that is one animal's in ink, with her name by the pointer.
func light(ui *widget.UI, r scene.Rect, trails []chart.Trail, her trailPoint, name string) {
	for _, trail := range trails {
		if trail.Animal == her.Animal {
			ui.Polyline(trail.Points, 2, sprites.Ink)
			ui.Circle(trail.Points[len(trail.Points)-1], 3, sprites.Ink)
		}
	}
	at, style := her.Points[her.point], scene.Style{Size: 13, Color: sprites.White, Align: scene.Centre}
	ui.Ring(at, 7, 2, sprites.Ink)
	tag := scene.Around(at.Sub(scene.Pt(0, 24)), min(ui.Measure(name, style)+16, r.W), 24)
	tag.X = max(min(tag.X, r.Right()-tag.W), r.X)
	ui.Box(tag, widget.Radius, sprites.Ink)
	ui.Label(tag, name, style)
}

// nearest finds the trail that passes closest to a place, and its point nearest there.
func nearest(trails []chart.Trail, place scene.Point, reach float64) (best trailPoint, found bool) {
	for _, trail := range trails {
		for i, to := range trail.Points {
			from, share := trail.Points[max(i-1, 0)], 1.0
			if along, off := to.Sub(from), place.Sub(from); along.Len() > 0 {
				share = min(max((along.X*off.X+along.Y*off.Y)/(along.Len()*along.Len()), 0), 1)
			}
			if gap := from.Lerp(to, share).Sub(place).Len(); gap < reach {
				best, found, reach = trailPoint{trail, i - 1 + int(share+0.5)}, true, gap
			}
		}
	}
	return best, found
}
