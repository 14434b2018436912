package chart

import (
	"io"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Chart is some series on one pair of axes.
type Chart struct {
	Title, XLabel, YLabel string
	// Notes go under the chart, and say how its figures were made.
	Notes []string
	// Categories, if given, makes a bar chart, in which a Point's X is an index.
	Categories []string
	// Percent fixes the Y axis at 0 to 100. Otherwise it takes in 0 and the data.
	Percent bool
	// Signed lets a spread reach below 0 from above it.
	Signed bool
	Series []Series
}

// Series is one line, or one colour of bar.
type Series struct {
	Name   string
	Points []Point
	// Colour, unless it is 0, replaces the one that its place gives it.
	Colour sprites.Color
	// Reference draws a dashed line with no marks, as for chance, in the colour
	// of the series before it.
	Reference bool
	// Lines are drawn thin, and Dots as a dot for each point.
	Lines, Dots []Line
	// Phases are marked along the X axis.
	Phases []Phase
}

// Line is one animal's.
type Line struct {
	Animal
	Points []Point
}

// Point is a value with its Spread, such as a standard deviation, each way.
type Point struct{ X, Y, Spread float64 }

// Write draws the chart in a file.
func (c Chart) Write(w io.Writer, format Format) error { return write(c, w, format) }

func (c Chart) lay(p *page) {
	p.head(c.Title, c.Notes)
	c.drawLegend(p)
	p.label(p.rest.CutTop(plainSize+6), c.YLabel, textStyle(plainSize, scene.Left))
	p.rest.CutTop(float64(max(scheduleHeight*min(len(c.schedules()), mostSchedules), 6)) + 2)
	p.label(p.rest.CutBottom(plainSize+8), c.XLabel, textStyle(plainSize, scene.Centre))

	x, y := c.spans()
	yTicks := roundTicks(y.least, y.most)
	if c.Percent {
		yTicks = ticksAt(0, 25, 50, 75, 100)
	}
	p.rest.CutLeft(p.widest(yTicks, plainSize))
	p.rest.CutRight(margin)
	if c.Categories != nil {
		c.drawCategories(p)
	} else {
		p.rest.CutBottom(plainSize + 2*tickLength)
	}
	f := frame{p.rest, x, y}
	if !f.Empty() {
		c.drawIn(p, f, c.xTicks(x), yTicks, plainSize)
	}
}

// drawIn draws the axes round a frame, and the data in it.
func (c Chart) drawIn(p *page, f frame, xTicks, yTicks []tick, size float64) {
	for _, t := range yTicks {
		level := f.at(0, t.Value).Y
		p.line(sprites.Well, 1, scene.Pt(f.X, level), scene.Pt(f.Right(), level))
	}
	p.yAxis(f, yTicks, size)
	p.xAxis(f, xTicks, size)
	for _, s := range c.schedules() {
		s.draw(p, f)
	}
	c.drawMarks(p, f)
}

// reach is a point's lowest and highest value within its spread.
func (c Chart) reach(point Point) (low, high float64) {
	low, high = point.Y-point.Spread, point.Y+point.Spread
	if point.Y >= 0 && !c.Signed {
		low = max(low, 0)
	}
	if c.Percent {
		high = min(high, 100)
	}
	return low, high
}

func (c Chart) spans() (x, y span) {
	x, dotted := emptySpan(), false
	for _, series := range c.Series {
		dotted = dotted || len(series.Dots) > 0
		for _, line := range slices.Concat([]Line{{Points: series.Points}}, series.Lines, series.Dots) {
			for _, point := range line.Points {
				low, high := c.reach(point)
				x.take(point.X)
				y.take(low)
				y.take(high)
			}
		}
	}
	x = x.opened()
	if c.Categories != nil {
		x = span{-0.5, float64(max(len(c.Categories), 1)) - 0.5}
	} else if dotted {
		aside := (x.most - x.least) * swarmShare
		x = span{x.least - aside, x.most + aside}
	}
	if c.Percent {
		y = span{0, 100}
	}
	return x, y.opened()
}

// xTicks puts a tick at each X in use, if they are few.
func (c Chart) xTicks(x span) []tick {
	if c.Categories != nil {
		return nil
	}
	var xs []float64
	for _, series := range c.Series {
		for _, point := range series.Points {
			xs = append(xs, point.X)
		}
	}
	slices.Sort(xs)
	xs = slices.Compact(xs)
	crowded := len(xs) == 0
	for i := 1; i < len(xs); i++ {
		crowded = crowded || xs[i]-xs[i-1] < (xs[len(xs)-1]-xs[0])/mostMarked
	}
	if crowded {
		return roundTicks(x.least, x.most)
	}
	return ticksAt(xs...)
}

// drawCategories names each bar at the foot of the page, in as many lines as it needs.
func (c Chart) drawCategories(p *page) {
	const mostLines = 4
	width, size := p.rest.W/float64(max(len(c.Categories), 1)), float64(plainSize)
	if slices.ContainsFunc(c.Categories, func(name string) bool { return p.width(name, size) > width-2 }) {
		size = smallSize
	}
	names, lines := make([][]string, len(c.Categories)), 1
	for i, name := range c.Categories {
		names[i] = p.wrap(name, width-2, size)
		lines = min(max(lines, len(names[i])), mostLines)
	}
	foot := p.rest.CutBottom(float64(lines)*(size+2) + tickLength)
	foot.CutTop(tickLength)
	for _, name := range names {
		column := foot.CutLeft(width)
		for _, line := range name[:min(len(name), lines)] {
			p.label(column.CutTop(size+2), line, textStyle(size, scene.Centre))
		}
	}
}

// drawLegend names the series in rows above the data, so that it can hide none.
func (c Chart) drawLegend(p *page) {
	const keyWidth, gap = 28, 14
	var row scene.Rect
	for i, series := range c.Series {
		if series.Name == "" {
			continue
		}
		width := min(keyWidth+p.width(series.Name, plainSize), p.rest.W)
		if width > row.W {
			row = p.rest.CutTop(plainSize + 6)
		}
		entry := row.CutLeft(width)
		c.drawKey(p, entry.CutLeft(keyWidth).Inset(3, 4), i)
		p.label(entry, series.Name, textStyle(plainSize, scene.Left))
		row.CutLeft(gap)
	}
}
