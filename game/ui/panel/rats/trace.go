package rats

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"vivarium/agents/rat"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/lists"
)

const (
	leastLane, usualLane = 12, 17
	// leastTick is the width below which fewer ticks are shown.
	leastTick = 1.6
	// notable is the least surprise that gets a dot, if it is at least half the largest, and figured is how many of those get their figure.
	notable, figured = 0.1, 3
)

// strip is one row of the trace: a place for its name, and a column for each tick, newest last.
type strip struct {
	name, plot scene.Rect
	pitch      float64
}

// x is the middle of the column of an item in a list that ends now.
func (s strip) x(index, length int) float64 {
	return s.plot.Right() - s.pitch*(float64(length-index)-0.5)
}

// lane says when something was there.
type lane struct {
	name   string
	colour sprites.Color
	on     []bool
}

// lanesOf lists the outcomes, under as many stimuli as there is room for. Those that have been on come first.
func lanesOf(f *base.Frame, moments []rat.Moment, room int) (lanes []lane) {
	facts := f.Her.Witnessed()
	facts = facts[max(len(facts)-len(moments), 0):]
	if lab, is := f.Her.World().(world.Laboratory); is {
		for _, name := range lists.Unique(f.Run.Level().Stimuli()) {
			lanes = append(lanes, lane{name, sprites.Accent, lists.Map(facts, func(held world.Facts) bool { return lab.IsOn(name, held) })})
		}
	}
	room = max(room-2, 0)
	if len(lanes) > room {
		lanes = lists.Filter(lanes, func(l lane) bool { return slices.Contains(l.on, true) })
	}
	return append(lanes[:min(len(lanes), room)],
		lane{"reward", hopeInk, lists.Map(moments, func(m rat.Moment) bool { return m.Reward > 0 })},
		lane{"pain", fearInk, lists.Map(moments, func(m rat.Moment) bool { return m.Reward < 0 })},
	)
}

// drawTrace shows her latest predictions, over her surprises and what brought them about.
func drawTrace(f *base.Frame, r scene.Rect) {
	const nameWidth = 54
	drawPrediction(f, r.CutTop(base.LineHeight))
	ticks := min(max(int((r.W-nameWidth)/leastTick), 1), rat.Remembered)
	moments := brainOf(f).Recent()
	moments = moments[max(len(moments)-ticks, 0):]
	cut := func(row scene.Rect) strip {
		name := row.CutLeft(nameWidth)
		name.CutRight(5)
		return strip{name, row, row.W / float64(ticks)}
	}
	whole := cut(r)
	if r.H >= 150 {
		axis := cut(r.CutBottom(14)).plot
		f.Label(axis, fmt.Sprint(ticks, " ticks ago"), base.Small(scene.Left))
		f.Label(axis, "now", base.Small(scene.Right))
	}
	lanes := lanesOf(f, moments, int(r.H*0.5/leastLane))
	height := math.Floor(min(max(r.H*0.3/float64(len(lanes)), leastLane), usualLane))
	under := r.CutBottom(height * float64(len(lanes)))
	surprises := cut(r.CutBottom(r.H*0.36).Inset(0, 2))
	curves := cut(r)
	f.Fill(curves.plot, sprites.Well.Fade(0.35))
	f.Fill(surprises.plot, sprites.Well.Fade(0.35))
	for i, l := range lanes {
		drawLane(f, cut(under.CutTop(height)), l)
		if i < len(lanes)-2 {
			l.fill(f, curves, l.colour.Fade(0.1))
		}
	}
	drawCurves(f, curves, moments)
	drawSurprises(f, surprises, moments)
	pointAt(f, whole, moments)
}

// drawPrediction is the heading, and the key to the curves.
func drawPrediction(f *base.Frame, r scene.Rect) {
	hope, fear := brainOf(f).Prediction()
	f.Label(r.CutLeft(78), "Hope "+hundredths(hope), scene.Style{Size: 12, Bold: true, Color: hopeInk})
	f.Label(r.CutLeft(72), "Fear "+hundredths(fear), scene.Style{Size: 12, Bold: true, Color: fearInk})
	surprise := signed(brainOf(f).Latest().Surprise)
	f.Label(r, f.Fitting(r.W, base.Small(scene.Right), "surprise "+surprise, "δ "+surprise, ""), base.Small(scene.Right))
}

func drawLane(f *base.Frame, s strip, l lane) {
	f.Label(s.name, l.name, base.Small(scene.Right))
	s.plot = s.plot.Inset(0, 2)
	known := s.pitch * float64(len(l.on))
	f.Fill(scene.R(s.plot.Right()-known, s.plot.Y, known, s.plot.H), sprites.Well.Fade(0.6))
	l.fill(f, s, l.colour)
}

// fill colours each stretch in which it was on.
func (l lane) fill(f *base.Frame, s strip, colour sprites.Color) {
	for end, start := 0, 0; end <= len(l.on); end++ {
		if end < len(l.on) && l.on[end] {
			continue
		}
		if end > start {
			f.Fill(scene.R(s.x(start, len(l.on))-s.pitch/2, s.plot.Y, max(s.pitch*float64(end-start), 2), s.plot.H), colour)
		}
		start = end + 1
	}
}

// drawCurves gives each a scale of its own, as in a box her hope of many pellets would dwarf her fear of one shock.
func drawCurves(f *base.Frame, s strip, moments []rat.Moment) {
	hopes := lists.Map(moments, func(m rat.Moment) float64 { return m.Hope })
	fears := lists.Map(moments, func(m rat.Moment) float64 { return m.Fear })
	hope, fear, low := reach(hopes...), reach(fears...), 0.0
	for _, m := range moments {
		low = min(low, m.Hope/hope, m.Fear/fear)
	}
	low = math.Floor(8*low) / 8
	inner := s.plot.Inset(0, 2)
	y := func(share float64) float64 { return inner.Bottom() - inner.H*(share-low)/(headroom-low) }
	f.Fill(scene.R(s.plot.X, y(0), s.plot.W, 1), sprites.Border)
	if y(0)-y(1) >= 20 {
		f.Fill(scene.R(s.plot.X, y(1), s.plot.W, 1), sprites.Well)
		f.Label(scene.R(s.name.X, y(0)-11, s.name.W, 12), "0", base.Small(scene.Right))
		top := scene.R(s.name.X, y(1)-5, s.name.W, 12)
		if hope == fear {
			f.Label(top, base.Number(hope), base.Small(scene.Right))
		} else {
			top.CutRight(f.Label(top, base.Number(fear), scene.Style{Size: 11, Color: fearInk, Align: scene.Right}) + 6)
			f.Label(top, base.Number(hope), scene.Style{Size: 11, Color: hopeInk, Align: scene.Right})
		}
	}
	line := func(values []float64, scale float64, colour sprites.Color) {
		f.Polyline(lists.Make(len(values), func(i int) scene.Point { return scene.Pt(s.x(i, len(values)), y(values[i]/scale)) }), 1.75, colour)
	}
	line(hopes, hope, hopeInk)
	line(fears, fear, fearInk)
}

// drawSurprises has a stem for each: up if things were better than she expected, and down if worse.
func drawSurprises(f *base.Frame, s strip, moments []rat.Moment) {
	f.Label(s.name, "surprise", base.Small(scene.Right))
	size := func(i int) float64 { return math.Abs(moments[i].Surprise) }
	order, most := world.Span(0, len(moments)), 1.0
	for i := range moments {
		most = max(most, size(i))
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(size(b), size(a)) })
	middle, scale := s.plot.Centre().Y, (s.plot.H/2-2)/most
	f.Fill(scene.R(s.plot.X, middle, s.plot.W, 1), sprites.Border)
	var figures []scene.Rect
	for _, i := range order {
		surprise, colour := moments[i].Surprise, sprites.Good
		if surprise < 0 {
			colour = sprites.Ink
		}
		tip := scene.Pt(s.x(i, len(moments)), middle-scale*surprise)
		f.Fill(scene.R(tip.X-0.75, min(tip.Y, middle), 1.5, scale*size(i)), colour)
		if size(i) < max(notable, size(order[0])/2) {
			continue
		}
		f.Circle(tip, 2, colour)
		// The figure goes on the empty side of the line.
		figure := scene.Around(scene.Pt(min(max(tip.X, s.plot.X+18), s.plot.Right()-18), middle+math.Copysign(s.plot.H/2-7, surprise)), 36, 12)
		crowded := slices.ContainsFunc(figures, func(other scene.Rect) bool { return !other.Intersect(figure).Empty() })
		if len(figures) < figured && !crowded && s.plot.H >= 40 {
			figures = append(figures, figure)
			f.Label(figure, signed(surprise), scene.Style{Size: 10, Color: colour, Align: scene.Centre})
		}
	}
}

// pointAt gives the figures of the tick under the pointer.
func pointAt(f *base.Frame, s strip, moments []rat.Moment) {
	ago := int((s.plot.Right() - f.Pointer().X) / s.pitch)
	if f.Host == nil || ago < 0 || ago >= len(moments) {
		return
	}
	index := len(moments) - 1 - ago
	m := moments[index]
	tip := fmt.Sprintf("%s ago: hope %s, fear %s, surprise %s.", base.Counted(ago, "tick", "ticks"), hundredths(m.Hope), hundredths(m.Fear), signed(m.Surprise))
	if f.Area(s.plot, widget.Area{Name: "Trace", Tip: tip}).Hover {
		f.Fill(scene.R(s.x(index, len(moments))-0.5, s.plot.Y, 1, s.plot.H), sprites.Muted.Fade(0.6))
	}
}
