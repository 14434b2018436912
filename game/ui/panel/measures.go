package panel

import (
	"fmt"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

// smoothing is over how many trials or ticks a running mean of a measure is taken.
func smoothing(f *base.Frame, m levels.Measure) int {
	const fewTrials, spansARun = 100, 25
	switch steady := m.Is(levels.Steady); {
	case m.NeedsTrials() && steady && f.Her.Trials <= fewTrials:
		return 1
	case m.NeedsTrials() && steady:
		// An even number smooths out lessons of two kinds in turn.
		return 4
	case m.NeedsTrials() || steady:
		return 10
	}
	return max(50, f.Run.Tick()/spansARun)
}

// plot draws a measure of some creatures, of whom the last is the selected one.
func (c *curves) plot(f *base.Frame, r scene.Rect, shown []int, m levels.Measure) {
	const leastNamed, leastCount = 82, 10
	tick := f.Run.Tick()
	hers := c.follower.Of(lab.Topic{Creature: f.Selected, Measure: m}).Until(tick)
	span := smoothing(f, m)
	plot := chart.Small{Chart: chart.Chart{XLabel: "tick", Percent: m.IsShareOfTrials()}}
	if m.NeedsTrials() {
		plot.XLabel = "trial"
	}
	var points []chart.Point
	for _, index := range shown {
		points = c.follower.Of(lab.Topic{Creature: index, Measure: m}).Points(tick, span)
		plot.Series = append(plot.Series, chart.Series{Colour: view.CreatureSprite(f.Run, index).Tint, Lines: []chart.Line{{Points: points}}})
	}
	plot.Log = m.Kind == levels.TrialTicks && rangesWidely(plot.Series)
	if r.H >= leastNamed {
		plot.Series[0].Phases = c.phases(f, m)
	}
	for _, block := range hers {
		if block.Taught > 0 {
			plot.Taught = append(plot.Taught, chart.Band{From: float64(block.X - block.Size), To: float64(block.X), Share: float64(block.Taught) / float64(block.Size)})
		}
	}
	var notes []string
	if len(points) > 0 {
		notes = notesOn(m, base.Number(points[len(points)-1].Y), lab.Lately(hers, span).Size)
	}
	if m.Kind == levels.Count {
		plot.Top = leastCount
		for _, block := range c.follower.Of(lab.Topic{Creature: f.Selected, Measure: lab.Rewards}).Until(tick) {
			if block.Part > 0 {
				plot.Strokes = append(plot.Strokes, float64(block.End))
			}
		}
	}
	f.Heading(r.CutTop(base.LineHeight), widget.Capital(m.Label()), notes...)
	plot.Draw(f.Scene, r)
}

// notesOn words a curve's latest value, which is of so many trials or ticks, the longest wording first.
func notesOn(m levels.Measure, latest string, of int) []string {
	switch {
	case m.Kind == levels.Count:
		return []string{latest + " in all; a stroke marks reward", latest + " in all"}
	case m.IsTotal():
		return []string{latest + " in all"}
	case m.IsShareOfTrials():
		return []string{fmt.Sprintf("%s%% of the last %d", latest, of), latest + "%"}
	}
	return []string{"lately " + latest}
}

func rangesWidely(all []chart.Series) bool {
	const widestLinear = 25
	var values []float64
	for _, series := range all {
		for _, point := range series.Lines[0].Points {
			values = append(values, point.Y)
		}
	}
	return len(values) > 0 && slices.Max(values) > widestLinear*slices.Min(values)
}

// phases has those that have begun, along a measure's axis.
func (c *curves) phases(f *base.Frame, m levels.Measure) (phases []chart.Phase) {
	names, from := f.Run.Level().PhaseNames(), 0
	for i := 0; len(names) > 0 && i <= min(f.Run.PhaseIndex(), len(c.follower.PhaseEnds), len(names)); i++ {
		if i > 0 && m.NeedsTrials() {
			from += f.Her.Phases[i-1].Trials
		} else if i > 0 {
			from = c.follower.PhaseEnds[i-1]
		}
		phases = append(phases, chart.Phase{From: float64(from)})
		if i < len(names) {
			phases[i].Name = names[i]
		}
	}
	return phases
}
