package panel

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/sprites"
)

// chart is one measure of several creatures. The last series is the selected one.
type chart struct {
	measure
	series         []series
	end, low, high float64
	plot           scene.Rect
	line           []scene.Point
	// pips has the places along the last series that get a stroke.
	pips []float64
}

type series struct {
	colour sprites.Color
	marks  []mark
}

// mark is a stretch of trials or ticks, with the share of it that was taught.
type mark struct{ from, to, value, taught float64 }

func (c *chart) reset(of measure) {
	c.measure, c.series, c.end, c.low, c.high = of, c.series[:0], 0, math.Inf(1), math.Inf(-1)
	c.pips = c.pips[:0]
}

func (c *chart) add(stretches []sim.Stretch, colour sprites.Color) {
	marks, at := make([]mark, len(stretches)), 0.0
	for i, stretch := range stretches {
		width := float64(stretch.Trials)
		if stretch.Trials == 0 {
			width = float64(stretch.Ticks)
			at = float64(stretch.End) - width
		}
		marks[i] = mark{at, at + width, c.value(stretches[:i+1]), float64(stretch.Taught) / max(width, 1)}
		at += width
	}
	c.addMarks(marks, colour)
}

func (c *chart) addMarks(marks []mark, colour sprites.Color) {
	c.series = append(c.series, series{colour, marks})
	for _, m := range marks {
		c.end, c.low, c.high = max(c.end, m.to), min(c.low, m.value), max(c.high, m.value)
	}
}

// roundUp is the least of 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15 and so on that reaches a size.
func roundUp(size float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(size)))
	for _, step := range [...]float64{1, 1.5, 2, 3, 4, 5, 6, 8} {
		if step*power >= size*(1-1e-9) {
			return step * power
		}
	}
	return 10 * power
}

// scale rounds the axes, and returns the values that get a line.
func (c *chart) scale() []float64 {
	const widestLinear = 25
	c.end = roundUp(max(c.end, 10))
	c.logarithmic = c.logarithmic && c.high > widestLinear*c.low
	switch {
	case c.share:
		c.low, c.high = 0, 1
	case c.logarithmic:
		c.low, c.high = math.Pow(10, math.Floor(math.Log10(c.low))), math.Pow(10, math.Ceil(math.Log10(c.high)))
		var lines []float64
		for value := c.low; value < 2*c.high; value *= 10 {
			lines = append(lines, value)
		}
		return lines
	case c.low < -1e-3:
		c.high = roundUp(max(c.high, -c.low))
		c.low = -c.high
	case c.counted:
		c.low, c.high = 0, 2*math.Ceil(roundUp(max(c.high, 10))/2)
	default:
		c.low, c.high = 0, roundUp(max(c.high, 0.1))
	}
	return []float64{c.low, (c.low + c.high) / 2, c.high}
}

func (c *chart) x(at float64) float64 { return c.plot.X + c.plot.W*at/c.end }

func (c *chart) y(value float64) float64 {
	if c.logarithmic {
		return c.plot.Bottom() - c.plot.H*math.Log(value/c.low)/math.Log(c.high/c.low)
	}
	return c.plot.Bottom() - c.plot.H*(value-c.low)/(c.high-c.low)
}

func (c *chart) format(value float64) string {
	if c.share {
		return percent(value)
	}
	return figure(value)
}

// draw needs the ticks at which phases ended only if its axis is in ticks.
func (c *chart) draw(f *frame, r scene.Rect, phaseEnds []int) {
	lines := c.scale()
	r.CutTop(5)
	// The phases are named above the plot, where no line can cross them.
	var names scene.Rect
	if len(f.Run.Level().Phases) > 0 && r.H >= 64 {
		names = scene.R(r.X, r.Y-5, r.W, 14)
		r.CutTop(10)
	}
	r.CutRight(4)
	axis := r.CutBottom(19)
	r.CutLeft(max(f.Measure(c.format(c.high), small(scene.Left)), 30) + 5)
	c.plot = r
	if r.Empty() {
		return
	}
	c.drawTaught(f)
	written := math.Inf(1)
	for _, value := range lines {
		y := c.y(value)
		f.Fill(scene.R(r.X, y, r.W, 1), sprites.Well)
		if written-y >= 12 && (y-r.Y >= 12 || y-r.Y < 1) {
			f.Text(scene.Pt(r.X-5, y), c.format(value), small(scene.Right))
			written = y
		}
	}
	y := axis.Bottom() - 7
	f.Text(scene.Pt(r.X, y), "0", small(scene.Left))
	f.Text(scene.Pt(r.Centre().X, y), c.axis, small(scene.Centre))
	f.Text(scene.Pt(r.Right(), y), figure(c.end), small(scene.Right))
	c.drawPhases(f, names, phaseEnds)
	for i, s := range c.series {
		c.drawSeries(f, s, i == len(c.series)-1)
	}
	c.drawPips(f)
}

// drawTaught shades the selected creature's lessons, and underlines them.
func (c *chart) drawTaught(f *frame) {
	for _, m := range c.series[len(c.series)-1].marks {
		if m.taught > 0 {
			band := scene.R(c.x(m.from), c.plot.Y, c.x(m.to)-c.x(m.from), c.plot.H)
			f.Fill(band, sprites.Panel.Mix(sprites.TaughtSoft, 0.3+0.5*m.taught))
			f.Fill(scene.R(band.X, band.Bottom()+1, max(band.W, 1), 3), sprites.Taught)
		}
	}
}

// drawPhases marks where each phase began, and names it on the first chart.
func (c *chart) drawPhases(f *frame, names scene.Rect, phaseEnds []int) {
	from := 0.0
	for i, phase := range f.Run.Level().Phases[:min(f.Run.PhaseIndex()+1, len(f.her.Phases))] {
		to := from + float64(f.her.Phases[i].Trials)
		if c.axis == "tick" {
			to = c.end
			if i < min(len(phaseEnds), f.Run.PhaseIndex()) {
				to = min(float64(phaseEnds[i]), c.end)
			}
		}
		if to <= from {
			continue
		}
		span := scene.R(c.x(from), names.Y, c.x(to)-c.x(from), names.H)
		if from > 0 {
			f.Dashes(scene.Pt(span.X, c.plot.Y), scene.Pt(span.X, c.plot.Bottom()), 1, 3, sprites.Faint)
		}
		if named := c.share || c.smooth || c.axis == "tick"; named && !names.Empty() && f.Measure(phase.Name, small(scene.Left)) <= span.W-4 {
			f.Label(span, phase.Name, small(scene.Centre))
		}
		from = to
	}
}

// drawPips strikes the selected creature's line where she was rewarded, as a
// cumulative recorder's pen does.
func (c *chart) drawPips(f *frame) {
	const leastGap = 3
	pips, last := c.pips, math.Inf(-1)
	for _, m := range c.series[len(c.series)-1].marks {
		for ; len(pips) > 0 && pips[0] <= m.to; pips = pips[1:] {
			if at := scene.Pt(c.x(m.to), c.y(m.value)); at.X-last >= leastGap {
				f.Polyline([]scene.Point{at, at.Add(scene.Pt(4, 6))}, 1.2, sprites.Good)
				last = at.X
			}
		}
	}
}

func (c *chart) drawSeries(f *frame, s series, selected bool) {
	c.line = c.line[:0]
	// Where marks crowd, the line is their running mean. An even number of them
	// smooths out lessons of two kinds in turn.
	const roomy = 7
	span, sum := 1, 0.0
	if len(s.marks) > 0 && !c.share && !c.smooth && c.axis == "trial" && c.x(s.marks[0].to)-c.x(s.marks[0].from) < roomy/3.0 {
		span = 4
	}
	for i, m := range s.marks {
		sum += m.value
		if i >= span {
			sum -= s.marks[i-span].value
		}
		c.line = append(c.line, scene.Pt(c.x(m.to), c.y(sum/float64(min(i+1, span)))))
		if span > 1 {
			f.Fill(scene.Around(scene.Pt(c.x(m.to), c.y(m.value)), 2, 2), s.colour.Fade(0.25))
		}
	}
	width := 1.4
	if selected {
		width = 2
	}
	f.Polyline(c.line, width, s.colour)
	for i, at := range c.line {
		if c.x(s.marks[i].to)-c.x(s.marks[i].from) >= roomy && (!c.smooth || c.axis == "trial") || i == len(c.line)-1 {
			f.Circle(at, width+1, s.colour)
		}
	}
}
