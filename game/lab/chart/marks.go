package chart

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
	"vivarium/world/lists"
)

const (
	// mostMarked is the most points of a line that each get a mark and a whisker. A
	// longer line gets a band.
	mostMarked = 16
	lineWidth  = 2
	// swarmShare is how much of a line chart's width the dots at one X are spread over.
	swarmShare = 0.08
)

// rank counts the series before one, leaving out references.
func (c Chart) rank(index int) int {
	return lists.Count(c.Series[:index], func(s Series) bool { return !s.Reference })
}

func (c Chart) colour(index int) sprites.Color {
	switch {
	case c.Series[index].Colour != 0:
		return c.Series[index].Colour
	case !c.Series[index].Reference:
		return sprites.Series(c.rank(index))
	case c.Categories != nil:
		return sprites.Ink
	}
	return sprites.Series(max(c.rank(index)-1, 0))
}

func (c Chart) drawKey(p *page, r scene.Rect, index int) {
	series, colour := c.Series[index], c.colour(index)
	from, to := scene.Pt(r.X, r.Centre().Y), scene.Pt(r.Right(), r.Centre().Y)
	switch {
	case series.Reference:
		p.dashes(colour, 1, from, to)
	case c.Categories != nil:
		p.box(r, colour)
	default:
		p.line(colour, lineWidth, from, to)
		if len(series.Points) > 0 && len(series.Points) <= mostMarked {
			p.mark(colour, c.rank(index), r.Centre())
		}
	}
}

// drawMarks draws the animals of every series before any line of means, which they would hide.
func (c Chart) drawMarks(p *page, f frame) {
	for i, series := range c.Series {
		if c.Categories != nil && !series.Reference {
			c.drawBars(p, f, i)
		}
		c.drawThinLines(p, f, i)
		c.drawDots(p, f, i)
	}
	for i, series := range c.Series {
		if c.Categories == nil || series.Reference {
			c.drawLine(p, f, i)
		}
	}
}

func (c Chart) drawLine(p *page, f frame, index int) {
	series, colour := c.Series[index], c.colour(index)
	var line []scene.Point
	for i, point := range series.Points {
		line = append(line, f.at(point.X, point.Y))
		switch {
		case series.Reference && i > 0:
			p.dashes(colour, 1, line[i-1], line[i])
		case series.Reference:
		case len(series.Points) <= mostMarked:
			c.drawWhisker(p, f, point, colour)
			p.mark(colour, c.rank(index), line[i])
		case i > 0:
			before := series.Points[i-1]
			lowBefore, highBefore := c.reach(before)
			low, high := c.reach(point)
			p.shape(colour.Fade(0.18), f.at(before.X, lowBefore), f.at(before.X, highBefore), f.at(point.X, high), f.at(point.X, low))
		}
	}
	if !series.Reference {
		// A line with no marks is wider than those over it, to show where they coincide.
		width, last := float64(lineWidth), c.rank(len(c.Series))-1
		if len(line) > mostMarked && last > 0 {
			width = 3.2 - 1.6*float64(c.rank(index))/float64(last)
		}
		p.line(colour, width, line...)
	}
}

func (c Chart) drawThinLines(p *page, f frame, index int) {
	// Points nearer than this add nothing that shows, and would slow the window.
	const leastStep, leastMarked = 2.5, 7
	series, colour, width := c.Series[index], c.colour(index), float64(lineWidth)
	if len(series.Points) > 0 {
		colour, width = colour.Fade(0.3), 0.9
	} else if len(series.Lines) > 1 {
		colour, width = colour.Fade(0.55), 0.9
	} else if p.small && index < len(c.Series)-1 {
		width = 1.4
	}
	for _, line := range series.Lines {
		trail := Trail{Animal: line.Animal}
		for i, point := range line.Points {
			if at := f.at(point.X, point.Y); i == 0 || i == len(line.Points)-1 || at.Sub(trail.Points[len(trail.Points)-1]).Len() >= leastStep {
				trail.Points, trail.Xs = append(trail.Points, at), append(trail.Xs, point.X)
			}
		}
		p.line(colour, width, trail.Points...)
		for i, at := range trail.Points {
			// A small chart marks a line's growing end, and each point while they are far apart.
			if len(trail.Points) == 1 || p.small && (i == len(trail.Points)-1 || f.W*f.x.share(1) >= leastMarked) {
				p.dot(colour, 2.4, at)
			}
		}
		p.trails = append(p.trails, trail)
	}
}

// slot is how far aside a series stands from each X, and how wide it is there.
func (c Chart) slot(f frame, index int) (aside, width float64) {
	whole := 0.76
	if c.Categories == nil {
		whole = (f.x.most - f.x.least) * swarmShare
	}
	width = whole / float64(max(c.rank(len(c.Series)), 1))
	return (float64(c.rank(index))+0.5)*width - whole/2, width
}

// drawDots gives each animal a place of her own across the slot, so that equals hide none.
func (c Chart) drawDots(p *page, f frame, index int) {
	dots := c.Series[index].Dots
	aside, width := c.slot(f, index)
	for i, her := range dots {
		lane := aside + 0.8*width*((float64(i)+0.5)/float64(len(dots))-0.5)
		for _, point := range her.Points {
			at := f.at(point.X+lane, point.Y)
			p.dot(c.colour(index).Fade(0.8), 2.4, at)
			p.trails = append(p.trails, Trail{Animal: her.Animal, Points: []scene.Point{at}})
		}
	}
}

func (c Chart) drawBars(p *page, f frame, index int) {
	series, colour := c.Series[index], c.colour(index)
	aside, width := c.slot(f, index)
	fill := colour
	if len(series.Dots) > 0 {
		fill = colour.Fade(0.2)
	}
	for _, point := range series.Points {
		point.X += aside
		left, right := f.at(point.X-width*0.46, point.Y), f.at(point.X+width*0.46, point.Y)
		base := f.at(0, 0).Y
		p.box(scene.R(left.X, min(left.Y, base), right.X-left.X, math.Abs(base-left.Y)), fill)
		// The top shows a bar of no height.
		p.line(colour, 1.4, left, right)
		c.drawWhisker(p, f, point, sprites.Ink)
	}
}

func (c Chart) drawWhisker(p *page, f frame, point Point, colour sprites.Color) {
	low, high := c.reach(point)
	if low >= high {
		return
	}
	ends, half := []scene.Point{f.at(point.X, low), f.at(point.X, high)}, scene.Pt(2.5, 0)
	p.line(colour, 0.9, ends...)
	for _, end := range ends {
		p.line(colour, 0.9, end.Sub(half), end.Add(half))
	}
}

// mark is hollow after the first, in shapes and sizes that show where lines coincide.
func (p *page) mark(colour sprites.Color, rank int, at scene.Point) {
	shapes := [...]int{0, 4, 3, 16, 5}
	corners, radius := shapes[rank%len(shapes)], 3+1.3*float64(rank%len(shapes))
	if corners == 0 {
		p.dot(colour, radius, at)
		return
	}
	outline := make([]scene.Point, corners+1)
	for i := range outline {
		outline[i] = at.Add(scene.Polar(radius, 2*math.Pi*float64(i)/float64(corners)-math.Pi/2))
	}
	p.line(colour, 1.2, outline...)
}
