// Package plain is the panel of any learner that has none of its own.
package plain

import (
	"math"

	"vivarium/agents"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/marks"
	"vivarium/sprites"
)

// Panels are new, for one dock.
func Panels() []base.Entry {
	mapped := func(f *base.Frame) bool { return base.Has[table](f) && marks.HasMap(f.Run, f.Her) }
	return []base.Entry{
		{Name: base.Brain, Tab: "Choices", Suits: mapped, Panel: &valueMap{}},
		{Name: base.Brain, Tab: "Choices", Suits: base.Anyone, Panel: &choices{}},
	}
}

// choices shows any learner from the outside: what each response is worth to her,
// if she can say, and which she has lately made.
type choices struct {
	values []float64
}

func (c *choices) Draw(f *base.Frame, r scene.Rect) {
	valuer, values := f.Her.Brain.(agents.Valuer)
	if values {
		c.values = valuer.AppendValues(c.values[:0])
		c.drawValues(f, r.CutTop(min(r.H/2, base.LineHeight+34*float64(len(f.Her.Responses)))))
		r.CutTop(4)
	}
	drawMoves(f, r)
}

// labelledRows divides r into a row for each name, writes the names if they fit,
// and returns what is left beside them.
func labelledRows(f *base.Frame, r scene.Rect, names []string) (rest scene.Rect, pitch float64) {
	pitch = min(r.H/float64(max(len(names), 1)), 34)
	style := scene.Style{Size: min(math.Floor(pitch), 12), Align: scene.Right}
	width := 0.0
	for _, name := range names {
		width = max(width, f.Measure(name, scene.Style{Size: 12}))
	}
	column, every := r.CutLeft(min(width, r.W/3)+6), 1
	if style.Size < 9 {
		style.Size, every = 9, int(math.Ceil(9/max(pitch, 1)))
	}
	for i := 0; i < len(names); i += every {
		f.Label(scene.R(column.X, r.Y+pitch*float64(i), column.W-6, pitch), names[i], style)
	}
	return r, pitch
}

// learnerTitle names the rule that she learns by, which an option may change.
func learnerTitle(f *base.Frame) string {
	if titled, ok := f.Her.Brain.(agents.Titled); ok {
		return titled.Title()
	}
	return f.Her.Agent.Kind.Title
}

func (c *choices) drawValues(f *base.Frame, r scene.Rect) {
	f.Heading(r.CutTop(base.LineHeight), learnerTitle(f), "what each response is worth here", "each response's worth")
	r, pitch := labelledRows(f, r, f.Her.Responses)
	low, high := 0.0, 1e-9
	for _, value := range c.values {
		low, high = min(low, value), max(high, value)
	}
	step, _ := f.Latest()
	numbers := r.CutRight(48)
	x := func(value float64) float64 { return r.X + r.W*(value-low)/(high-low) }
	for i := range f.Her.Responses {
		row := scene.R(r.X, r.Y+pitch*float64(i), r.W, pitch).Inset(0, pitch*0.2)
		f.Fill(row, sprites.Well.Fade(0.6))
		if i >= len(c.values) {
			continue
		}
		colour, value := base.Pale, c.values[i]
		if f.Her.ChoiceOf(step.Proposed) == i {
			colour = sprites.Accent
		}
		f.Fill(scene.R(x(min(value, 0)), row.Y, math.Abs(x(value)-x(0)), row.H), colour)
		if pitch >= 11 {
			f.Label(scene.R(numbers.X, row.Y, numbers.W, row.H), base.Number(value), base.Small(scene.Right))
		}
	}
}

// drawMoves has a row for each move and a column for each tick, newest last.
func drawMoves(f *base.Frame, r scene.Rect) {
	const tickWidth = 7
	f.Heading(r.CutTop(base.LineHeight), "Latest moves", "taught in orange; a line ends a trial", "taught in orange")
	names := f.Run.Level().World.Offer().MoveNames()
	r, pitch := labelledRows(f, r, names)
	r.H = pitch * float64(len(names))
	for i := range names {
		f.Fill(scene.R(r.X, r.Y+pitch*float64(i), r.W, pitch).Inset(0, pitch*0.1), sprites.Well.Fade(0.6))
	}
	for ago := range min(f.Her.Trail.Len(), int(r.W/tickWidth)) {
		step, x := f.Her.Trail.Ago(ago), r.Right()-tickWidth*float64(ago+1)
		colour := sprites.Accent
		if step.Taught {
			colour = sprites.Taught
		}
		if step.Last {
			f.Fill(scene.R(x+2, r.Y, 2, r.H), sprites.Muted)
		} else if choice := f.Her.ChoiceOf(step.Move); choice >= 0 && choice < len(names) {
			f.Fill(scene.R(x, r.Y+pitch*float64(choice), tickWidth-1, pitch).Inset(0, pitch*0.1), colour)
		}
	}
}
