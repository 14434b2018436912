package chart

import (
	"math"
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// span is the values that an axis covers.
type span struct{ least, most float64 }

func emptySpan() span { return span{math.Inf(1), math.Inf(-1)} }

func (s *span) take(value float64) { s.least, s.most = min(s.least, value), max(s.most, value) }

// opened has some length, even if it took one value or none.
func (s span) opened() span {
	switch {
	case s.least > s.most || s == span{}:
		return span{0, 1}
	case s.least == s.most:
		half := max(1, math.Abs(s.least)/2)
		return span{s.least - half, s.most + half}
	}
	return s
}

func (s span) share(value float64) float64 { return (value - s.least) / (s.most - s.least) }

// frame places values in a rectangle. Y runs up from its least.
type frame struct {
	scene.Rect
	x, y span
}

func (f frame) at(x, y float64) scene.Point {
	return scene.Pt(f.X+f.W*f.x.share(x), f.Bottom()-f.H*f.y.share(y))
}

type tick struct {
	Value float64
	Label string
}

func ticksAt(values ...float64) []tick {
	// Adding 0 turns -0 into 0.
	return lists.Map(values, func(value float64) tick { return tick{value, strconv.FormatFloat(value+0, 'g', 10, 64)} })
}

// rounded reaches out to the multiples of a step.
func (s span) rounded(step float64) span {
	return span{math.Floor(s.least/step) * step, math.Ceil(s.most/step) * step}
}

const mostSteps = 7

// roundStep is the least of 1, 2 or 5 times a power of ten that covers a length in so many steps.
func roundStep(length, steps float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(length/steps)))
	for _, factor := range []float64{1, 2, 5} {
		if length/(factor*power) <= steps {
			return factor * power
		}
	}
	return 10 * power
}

func ticksEvery(step, least, most float64) []tick {
	var values []float64
	for i := range mostSteps + 1 {
		if value := (math.Ceil(least/step-1e-9) + float64(i)) * step; value <= most+step/1e6 {
			values = append(values, value)
		}
	}
	return ticksAt(values...)
}

func roundTicks(least, most float64) []tick {
	return ticksEvery(roundStep(most-least, mostSteps), least, most)
}

func wholeTicks(least, most float64) []tick {
	return slices.DeleteFunc(roundTicks(least, most), func(t tick) bool { return t.Value != math.Trunc(t.Value) })
}

const tickLength = 4

// widest is the room that the ticks of a Y axis need.
func (p *page) widest(ticks []tick, size float64) (width float64) {
	for _, t := range ticks {
		width = max(width, p.width(t.Label, size))
	}
	return width + 2*tickLength
}

// xAxis labels the ticks under a frame, or every few if they would touch.
func (p *page) xAxis(f frame, ticks []tick, size float64) {
	p.line(sprites.Faint, 1, scene.Pt(f.X, f.Bottom()), f.Max())
	stride := crowding(len(ticks), p.widest(ticks, size), f.W)
	for i, t := range ticks {
		at := scene.Pt(f.at(t.Value, 0).X, f.Bottom())
		p.line(sprites.Faint, 1, at, at.Add(scene.Pt(0, tickLength)))
		if i%stride == 0 {
			p.text(at.Add(scene.Pt(0, tickLength+size*0.7)), t.Label, textStyle(size, scene.Centre))
		}
	}
}

func (p *page) yAxis(f frame, ticks []tick, size float64) {
	stride := crowding(len(ticks), size, f.H)
	for i := 0; i < len(ticks); i += stride {
		p.text(scene.Pt(f.X-tickLength-1, f.at(0, ticks[i].Value).Y), ticks[i].Label, textStyle(size, scene.Right))
	}
}

// crowding is how many labels of a size there are for each that has room.
func crowding(count int, size, room float64) int {
	return max(int(math.Ceil(float64(count-1)*size/max(room, 1))), 1)
}
