package chart

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Small is a Chart of Lines that grows as a run is played, for a panel. It has no
// title or legend, and its axes end at round numbers so that they seldom move.
type Small struct {
	Chart
	// Top is a value that the Y axis takes in.
	Top float64
	// Log makes that axis logarithmic, for values of 1 or more that differ.
	Log bool
	// Taught is shaded and underlined.
	Taught []Band
	// Strokes has the Xs at which the last series is struck, as by a cumulative recorder's pen.
	Strokes []float64
}

// Band is a stretch of the X axis, with a share from 0 to 1.
type Band struct{ From, To, Share float64 }

// Draw draws it in r. It may change its points.
func (c Small) Draw(s *scene.Scene, r scene.Rect) {
	const leastEnd, xSteps = 10, 10
	p := &page{pen: scenePen{Scene: s, zoom: 1}, ruler: s, rest: r, small: true}
	least := math.Inf(1)
	for i := 0; c.Log && i < len(c.Series); i++ {
		for j, point := range c.Series[i].Lines[0].Points {
			c.Series[i].Lines[0].Points[j].Y = math.Log10(point.Y)
			least = min(least, math.Log10(point.Y))
		}
	}
	x, y := c.spans()
	y.take(c.Top)
	if c.Log {
		y.least = least
	}
	y, yTicks := c.yAxis(y)
	x = span{0, max(x.most, leastEnd)}
	x = x.rounded(roundStep(x.most, xSteps))
	xTicks := ticksAt(0, x.most/2, x.most)
	xTicks[1].Label = c.XLabel
	p.rest.CutTop(float64(max(scheduleHeight*len(c.schedules()), 4)) + 2)
	p.rest.CutBottom(smallSize + 2*tickLength)
	p.rest.CutLeft(max(p.widest(yTicks, smallSize), 30))
	p.rest.CutRight(p.widest(xTicks[2:], smallSize) / 2)
	f := frame{p.rest, x, y}
	if f.Empty() {
		return
	}
	for _, band := range c.Taught {
		left, right := f.at(band.From, 0).X, min(f.at(band.To, 0).X, f.Right())
		p.box(scene.R(left, f.Y, right-left, f.H), sprites.Panel.Mix(sprites.TaughtSoft, 0.3+0.5*band.Share))
		p.box(scene.R(left, f.Bottom()+1, max(right-left, 1), 3), sprites.Taught)
	}
	c.drawIn(p, f, xTicks, yTicks, smallSize)
	c.drawStrokes(p, f)
}

// yAxis rounds the span of the values, and gives it a few ticks.
func (c Small) yAxis(y span) (span, []tick) {
	const steps = 3
	step := roundStep(y.most-y.least, steps)
	if c.Log {
		step = 1
	}
	y = y.rounded(step)
	ticks := ticksEvery(step, y.least, y.most)
	for i := 0; c.Log && i < len(ticks); i++ {
		ticks[i].Label = ticksAt(math.Pow(10, ticks[i].Value))[0].Label
	}
	return y, ticks
}

func (c Small) drawStrokes(p *page, f frame) {
	const leastGap = 3
	strokes, last := c.Strokes, math.Inf(-1)
	for _, point := range c.Series[len(c.Series)-1].Lines[0].Points {
		for ; len(strokes) > 0 && strokes[0] <= point.X; strokes = strokes[1:] {
			if at := f.at(point.X, point.Y); at.X-last >= leastGap {
				p.line(sprites.Good, 1.2, at, at.Add(scene.Pt(4, 6)))
				last = at.X
			}
		}
	}
}
