package panel

import (
	"io"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/lab"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

const mostCurves = 6

// curves plots how the creatures are learning, side by side.
type curves struct {
	// offered is the measures of the level last shown.
	offered  []levels.Measure
	level    *levels.Level
	follower lab.Follower
}

func (c *curves) Draw(f *base.Frame, r scene.Rect) {
	m := c.measureShown(f)
	if f.Host != nil {
		foot := r.CutBottom(f.Row())
		export := widget.Button{Label: "Export as CSV", Icon: widget.Save, Tip: "Write every creature's curve to a file."}
		export.Do = func() { f.Host.Export("-curves.csv", func(w io.Writer) error { return lab.WriteCurves(w, f.Run) }) }
		if m.Known() {
			export.Do = func() { f.Host.Export("-curves.csv", func(w io.Writer) error { return lab.WriteMeasure(w, f.Run, m) }) }
		}
		choose := widget.Button{Label: "Measure", Icon: widget.Unfold, Tip: "Choose what to plot."}
		export.Bare = f.Width(export)+f.Width(choose)+64 > foot.W
		f.Button(foot.CutRight(f.Width(export)), export)
		foot.CutRight(4)
		anchor := foot.CutRight(f.Width(choose))
		choose.Do = func() { f.OpenMenu(anchor, c.measureMenu(f)) }
		f.Button(anchor, choose)
		drawTaughtKey(f, foot)
		r.CutBottom(2)
	}
	shown := compared(f)
	if len(shown) > 1 {
		drawLegend(f, &r, shown)
	}
	measures := []levels.Measure{lab.Successes, {Kind: levels.TrialTicks}}
	switch {
	case m.Known():
		measures = []levels.Measure{m}
	case f.Her.TimeLimit() == 0:
		measures = []levels.Measure{lab.Payoffs}
	}
	c.follow(f, shown, measures)
	switch {
	case len(measures) == 1:
	case f.Her.Trials == 0:
		f.Explain(r, "Her learning curve begins when her first trial ends.")
		return
	case r.W > 2*r.H:
		c.plot(f, r.CutLeft(r.W/2).Inset(3, 0), shown, measures[0])
	default:
		c.plot(f, r.CutTop(r.H/2), shown, measures[0])
	}
	c.plot(f, r, shown, measures[len(measures)-1])
}

// follow takes each measure of some creatures. A window spreads a long history over frames.
func (c *curves) follow(f *base.Frame, shown []int, measures []levels.Measure) {
	var topics []lab.Topic
	for _, m := range measures {
		for _, index := range shown {
			topics = append(topics, lab.Topic{Creature: index, Measure: m})
		}
	}
	patience := lab.Unhurried
	if measures[0].Kind == levels.Count {
		topics = append(topics, lab.Topic{Creature: f.Selected, Measure: lab.Rewards})
	}
	if f.Host != nil {
		patience = lab.AFrame
	}
	if !c.follower.Follow(f.Run, topics, patience) {
		f.Lagging = true
	}
}

// measureShown is the player's choice if the level offers it. Otherwise it is the
// cumulative record where she presses freely, or else no measure, for the usual curves.
func (c *curves) measureShown(f *base.Frame) levels.Measure {
	if level := f.Run.Level(); c.level != level {
		c.level, c.offered = level, slices.DeleteFunc(level.Measures(), func(m levels.Measure) bool { return m.Is(levels.Latest | levels.Inward) })
	}
	switch {
	case slices.Contains(c.offered, f.Plotted):
		return f.Plotted
	case pressesFreely(f):
		return lab.Presses
	}
	return levels.Measure{}
}

func pressesFreely(f *base.Frame) bool { return f.Her.TimeLimit() == 0 && f.Run.Level().HasLever() }

// measureMenu lists last the measures of events that have not lately befallen her.
func (c *curves) measureMenu(f *base.Frame) []widget.Item {
	var events world.Events
	for ago := range f.Her.Trail.Len() {
		events |= f.Her.Trail.Ago(ago).Events
	}
	choose := func(m levels.Measure, label string) widget.Item {
		return widget.Item{Label: label, On: m == f.Plotted, Do: func() { f.Plotted = m }}
	}
	items, last := []widget.Item{choose(levels.Measure{}, "the usual curves")}, []widget.Item(nil)
	for _, m := range c.offered {
		if event := c.level.EventOf(m); event != 0 && event&events == 0 {
			last = append(last, choose(m, m.Label()))
		} else {
			items = append(items, choose(m, m.Label()))
		}
	}
	return append(items, last...)
}

// compared lists the creatures to plot: the first few, and last the selected one.
func compared(f *base.Frame) (shown []int) {
	for i := 0; i < len(f.Run.Creatures()) && len(shown) < mostCurves-1; i++ {
		if i != f.Selected {
			shown = append(shown, i)
		}
	}
	return append(shown, f.Selected)
}

func drawTaughtKey(f *base.Frame, r scene.Rect) {
	f.Fill(scene.Around(r.CutLeft(16).Centre(), 10, 10), sprites.Taught.Fade(0.6))
	f.Label(r, "taught", base.Small(scene.Left))
}

// drawLegend takes its rows from the top of r. A click on a name selects her.
func drawLegend(f *base.Frame, r *scene.Rect, shown []int) {
	columns := min(max(int(r.W/110), 1), len(shown))
	rows := r.CutTop(base.LineHeight * float64((len(shown)+columns-1)/columns))
	width := rows.W / float64(columns)
	for _, index := range shown {
		place := min(index, len(shown)-1)
		cell := scene.R(rows.X+width*float64(place%columns), rows.Y+base.LineHeight*float64(place/columns), width, base.LineHeight)
		name := f.Run.Creatures()[index].Title()
		if f.Host != nil {
			f.Area(cell, widget.Area{Name: "Curve of " + name, Click: func(scene.Point) { f.Host.Select(index) }})
		}
		f.Box(scene.Around(cell.CutLeft(18).Centre(), 14, 4), 2, view.CreatureSprite(f.Run, index).Tint)
		f.Label(cell, name, scene.Style{Size: 12, Bold: index == f.Selected})
	}
}
