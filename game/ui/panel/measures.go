package panel

import (
	"math"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/lab"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/world"
)

// measureShown is the player's choice if the level offers it. Otherwise it is the
// cumulative record where she presses freely, or else no measure, for the usual curves.
func (c *curves) measureShown(f *frame) levels.Measure {
	level := f.Run.Level()
	if c.level != level {
		c.level, c.offered = level, slices.DeleteFunc(level.Measures(), func(m levels.Measure) bool { return m.Kind == levels.LastTrialTicks })
	}
	switch {
	case !f.Run.Recorded():
	case slices.Contains(c.offered, f.Plotted):
		return f.Plotted
	case f.pressesFreely():
		return lab.Presses
	}
	return levels.Measure{}
}

func (f *frame) pressesFreely() bool { return f.her.TimeLimit() == 0 && f.Run.Level().HasLever() }

// measureMenu lists last the measures of events that have not lately befallen her.
func (c *curves) measureMenu(f *frame) []widget.Item {
	var events world.Events
	for ago := range f.her.Trail.Len() {
		events |= f.her.Trail.Ago(ago).Events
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

// follow takes measures up to the run's end. A window spreads a long history over frames.
func (c *curves) follow(f *frame, topics []lab.Topic) {
	most := math.MaxInt
	if f.Host != nil {
		most = lab.MovesAFrame
	}
	c.behind = !c.follower.Follow(f.Run, topics, most)
}

// plotMeasure draws a total as a cumulative record, and any other measure as a running mean.
func (c *curves) plotMeasure(f *frame, r scene.Rect, shown []int, m levels.Measure) {
	var topics []lab.Topic
	for _, index := range shown {
		topics = append(topics, lab.Topic{Creature: index, Measure: m})
	}
	c.follow(f, append(topics, lab.Topic{Creature: f.Selected, Measure: lab.Rewards}))
	ch, of := &c.chart, measure{title: m.Label(), axis: "tick", smooth: true, counted: m.Kind == levels.Count}
	if m.NeedsTrials() {
		of.axis = "trial"
	}
	ch.reset(of)
	var marks []mark
	for i, index := range shown {
		marks = marksOf(c.follower.Series[i].Blocks, m, f.Run.Tick())
		ch.addMarks(marks, view.CreatureSprite(f.Run, index).Tint)
	}
	var notes []string
	if len(marks) > 0 {
		latest := figure(marks[len(marks)-1].value)
		notes = []string{"lately " + latest}
		if m.IsTotal() {
			notes = []string{latest + " in all"}
		}
	}
	if m.Kind == levels.Count {
		for _, block := range c.follower.Series[len(shown)].Blocks {
			if block.Part > 0 && block.End <= f.Run.Tick() {
				ch.pips = append(ch.pips, float64(block.End))
			}
		}
		if len(notes) > 0 {
			notes = []string{notes[0] + "; a stroke marks reward", notes[0]}
		}
	}
	f.heading(r.CutTop(lineHeight), of.title, notes...)
	ch.draw(f, r, c.follower.PhaseEnds)
}

// marksOf plots the blocks that have ended by a tick.
func marksOf(blocks []lab.Block, m levels.Measure, tick int) (marks []mark) {
	// A running mean spans at least so many ticks, and a share of a long run.
	const leastTicks, spansARun = 50, 25
	span := max(leastTicks, tick/spansARun)
	if m.NeedsTrials() {
		span = smoothing
	}
	var total lab.Block
	for i, block := range blocks {
		if block.End > tick {
			break
		}
		total.Absorb(block)
		to, value := block.End, total.Part
		if m.NeedsTrials() {
			to = total.Size
		}
		if !m.IsTotal() {
			var lately lab.Block
			for j := i; j >= 0 && lately.Size < span; j-- {
				lately.Absorb(blocks[j])
			}
			value = lately.Part / lately.Whole
		}
		if !math.IsNaN(value) && !math.IsInf(value, 0) {
			marks = append(marks, mark{float64(to - block.Size), float64(to), value, float64(block.Taught) / float64(block.Size)})
		}
	}
	return marks
}
