package panel

import (
	"fmt"
	"io"

	"vivarium/game/gfx/scene"
	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
)

const (
	mostCurves = 6
	// smoothing is over how many trials the share of successes is taken.
	smoothing = 10
)

// curves plots how the creatures are learning, side by side.
type curves struct {
	chart chart
	// offered is the measures of the level last shown.
	offered []levels.Measure
	level   *levels.Level
	// behind says that the follower has yet to reach the run's end.
	follower lab.Follower
	behind   bool
}

func (c *curves) draw(f *frame, r scene.Rect) {
	m := c.measureShown(f)
	if f.Host != nil {
		foot := r.CutBottom(f.Row())
		export := widget.Button{Label: "Export as CSV", Icon: widget.Save, Tip: "Write every creature's curve to a file."}
		export.Do = func() { f.Host.Export("-curves.csv", f.Run.WriteCurves) }
		if m.Known() {
			export.Do = func() { f.Host.Export("-curves.csv", func(w io.Writer) error { return writeMeasure(w, f.Run, m) }) }
		}
		choose := widget.Button{Label: "Measure", Icon: widget.Unfold, Tip: "Choose what to plot."}
		export.Bare = f.Width(export)+f.Width(choose)+64 > foot.W
		f.Button(foot.CutRight(f.Width(export)), export)
		foot.CutRight(4)
		anchor := foot.CutRight(f.Width(choose))
		choose.Do = func() { f.OpenMenu(anchor, c.measureMenu(f)) }
		f.Button(anchor, choose)
		f.drawTaughtKey(foot)
		r.CutBottom(2)
	}
	shown := f.compared()
	if len(shown) > 1 {
		f.drawLegend(&r, shown)
	}
	if m.Known() {
		c.plotMeasure(f, r, shown, m)
		return
	}
	if f.her.TimeLimit() == 0 {
		c.plot(f, r, shown, measure{title: "Payoff", axis: "tick", value: meanPayoff})
		return
	}
	if f.her.Trials == 0 {
		f.explain(r, "Her learning curve begins when her first trial ends.")
		return
	}
	success := measure{title: "Successes", axis: "trial", share: true, value: successShare}
	length := measure{title: "Ticks a trial", axis: "trial", logarithmic: true, value: meanLength}
	if r.W > 2*r.H {
		c.plot(f, r.CutLeft(r.W/2).Inset(3, 0), shown, success)
	} else {
		c.plot(f, r.CutTop(r.H/2), shown, success)
	}
	c.plot(f, r, shown, length)
}

// compared lists the creatures to plot: the first few, and last the selected one.
func (f *frame) compared() (shown []int) {
	for i := 0; i < len(f.Run.Creatures()) && len(shown) < mostCurves-1; i++ {
		if i != f.Selected {
			shown = append(shown, i)
		}
	}
	return append(shown, f.Selected)
}

func (f *frame) drawTaughtKey(r scene.Rect) {
	f.Fill(scene.Around(r.CutLeft(16).Centre(), 10, 10), sprites.Taught.Fade(0.6))
	f.Label(r, "taught", small(scene.Left))
}

// drawLegend takes its rows from the top of r. A click on a name selects her.
func (f *frame) drawLegend(r *scene.Rect, shown []int) {
	columns := min(max(int(r.W/110), 1), len(shown))
	rows := r.CutTop(lineHeight * float64((len(shown)+columns-1)/columns))
	width := rows.W / float64(columns)
	for _, index := range shown {
		place := min(index, len(shown)-1)
		cell := scene.R(rows.X+width*float64(place%columns), rows.Y+lineHeight*float64(place/columns), width, lineHeight)
		name := f.Run.Creatures()[index].Name
		if f.Host != nil {
			f.Area(cell, widget.Area{Name: "Curve of " + name, Click: func(scene.Point) { f.Host.Select(index) }})
		}
		f.Box(scene.Around(cell.CutLeft(18).Centre(), 14, 4), 2, view.CreatureSprite(f.Run, index).Tint)
		f.Label(cell, name, scene.Style{Size: 12, Bold: index == f.Selected})
	}
}

// measure is one thing to plot.
type measure struct {
	title, axis        string
	share, logarithmic bool
	// smooth says that the values are totals or running means already.
	smooth bool
	// counted says that they are whole numbers.
	counted bool
	// value is that of the last of some stretches.
	value func(upTo []sim.Stretch) float64
}

func meanPayoff(upTo []sim.Stretch) float64 {
	last := upTo[len(upTo)-1]
	return last.Payoff / float64(max(last.Ticks, 1))
}

func meanLength(upTo []sim.Stretch) float64 {
	last := upTo[len(upTo)-1]
	return float64(max(last.Ticks, 1)) / float64(max(last.Trials, 1))
}

func successShare(upTo []sim.Stretch) float64 {
	trials, successes := 0, 0
	for i := len(upTo) - 1; i >= 0 && trials < smoothing; i-- {
		trials, successes = trials+upTo[i].Trials, successes+upTo[i].Successes
	}
	return float64(successes) / float64(max(trials, 1))
}

func (c *curves) plot(f *frame, r scene.Rect, shown []int, of measure) {
	ch := &c.chart
	ch.reset(of)
	var note string
	for _, index := range shown {
		her := f.Run.Creatures()[index]
		stretches := her.Curve.Stretches
		if of.axis == "tick" {
			stretches = her.Payoffs.Stretches
		}
		ch.add(stretches, view.CreatureSprite(f.Run, index).Tint)
		note = ""
		if len(stretches) > 0 {
			note = ch.format(of.value(stretches))
		}
	}
	notes := []string{note}
	if of.share {
		notes = []string{fmt.Sprintf("%s of the last %d", note, min(max(smoothing, f.her.Curve.Stretches[0].Trials), f.her.Trials)), note}
	} else if note != "" {
		notes = []string{"lately " + note}
	}
	f.heading(r.CutTop(lineHeight), of.title, notes...)
	var phaseEnds []int
	if of.axis == "tick" && len(f.Run.Level().Phases) > 0 && f.Run.Recorded() {
		c.follow(f, nil)
		phaseEnds = c.follower.PhaseEnds
	}
	ch.draw(f, r, phaseEnds)
}
