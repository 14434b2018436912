package rats

import (
	"fmt"
	"math"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/matrix"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world/lists"
)

const (
	leastRow, usualRow = 15, 44
	// silent is the sum below which a sense says nothing.
	silent = 0.005
	// predictors counts the columns before her acts.
	predictors = 2
)

// sums is her matrix, drawn as the ASN's is. A sense has many units, so a circle is what they gave together on her last tick.
type sums struct{}

// row is one sense, or all the bands of pitch.
type row struct {
	name, clause string
	gives        []float64
}

func (r row) size() float64 { return max(slices.Max(r.gives), -slices.Min(r.gives)) }

// rowsOf leaves out the senses that are silent.
func rowsOf(f *base.Frame) (rows []row) {
	pitch := -1
	for sense, s := range brainOf(f).Matrix() {
		gives := append([]float64{s.Hope, s.Fear}, s.Acts...)
		switch {
		case !f.Her.IsBand(sense):
			rows = append(rows, row{f.Her.Sense(sense), f.Her.Clause(sense, f.Her.Sensed()[sense]), gives})
		case pitch < 0:
			pitch, rows = len(rows), append(rows, row{"pitch", "she hears a tone", gives})
		default:
			for i, sum := range gives {
				rows[pitch].gives[i] += sum
			}
		}
	}
	return lists.Filter(rows, func(r row) bool { return r.size() >= silent })
}

func (sums) Draw(f *base.Frame, r scene.Rect) {
	title, key, foot := r.CutTop(base.LineHeight), r.CutBottom(base.LineHeight), r.CutBottom(42)
	all := rowsOf(f)
	rows := strongest(all, int(r.H/leastRow), row.size)
	if len(rows) < len(all) {
		f.Heading(title, "Matrix", fmt.Sprintf("the %d strongest of %d senses", len(rows), len(all)))
	} else {
		f.Heading(title, "Matrix", "what each sense gave on her last tick", "what each sense gave")
	}
	outputs := append([]string{"hope", "fear", "still"}, f.Her.Responses...)
	width, largest := 44.0, 1.0
	for _, row := range rows {
		width, largest = max(width, f.Measure(row.name, scene.Style{Size: 12, Bold: true})+8), max(largest, row.size())
	}
	names := r.CutLeft(min(width, r.W*0.35))
	across, down := min(r.W/float64(len(outputs)), 90), min(r.H/float64(max(len(rows), 1)), usualRow)
	r.W, largest = across*float64(len(outputs)), reach(largest)
	matrix.DrawKey(f, key, largest)
	drawOutputs(f, r, foot, outputs)
	if len(rows) == 0 {
		f.Fill(r.Inset(0, r.H/3), sprites.Panel)
		f.Explain(r, "Nothing here means anything to her yet.")
	}
	for _, row := range rows {
		name := names.CutTop(down)
		name.CutRight(6)
		y := name.Centre().Y
		f.Label(name, row.name, scene.Style{Size: 12, Bold: true, Align: scene.Right})
		f.Fill(scene.R(r.X, y-0.5, r.W, 1), sprites.Faint)
		for i, sum := range row.gives {
			at := scene.Pt(r.X+across*(float64(i)+0.5), y)
			matrix.DrawWeight(f, at, (min(across, down)/2-1)*math.Sqrt(min(math.Abs(sum)/largest, 1)), sum)
			if f.Host != nil {
				f.Area(scene.Around(at, across, down), widget.Area{Tip: fmt.Sprintf("That %s gives %s to %q.", row.clause, signed(sum), outputs[i])})
			}
		}
	}
}

// drawOutputs runs a dendrite down to each. It lights the act that she chose, and in orange a teacher's.
func drawOutputs(f *base.Frame, r, foot scene.Rect, outputs []string) {
	her := brainOf(f)
	step, stepped := f.Latest()
	across, style := r.W/float64(len(outputs)), scene.Style{Size: 11, Bold: true, Align: scene.Centre}
	cramped := slices.ContainsFunc(outputs, func(name string) bool { return f.Measure(name, style) > across })
	figures := append([]string{hundredths(her.Latest().Hope), hundredths(her.Latest().Fear)}, lists.Map(her.Chances(), base.Percent)...)
	chose := stepped && !step.Last && len(her.Recent()) > 0 && !f.Run.AtRest()
	for i, name := range outputs {
		column, ink, response := scene.R(r.X+across*float64(i), foot.Y, across, foot.H), sprites.Clear, i-predictors-1
		switch {
		case i < predictors:
			ink = [predictors]sprites.Color{hopeInk, fearInk}[i]
		case chose && step.Taught && f.Her.ChoiceOf(step.Move) == response:
			ink = sprites.Taught
		case chose && f.Her.ChoiceOf(step.Proposed) == response:
			ink = sprites.Accent
		}
		cell := column.CutTop(14).Centre()
		dendrite := scene.R(cell.X, r.Y, 0, cell.Y-r.Y)
		f.Fill(dendrite.Inset(-0.5, 0), sprites.Faint)
		f.Fill(dendrite.Inset(-2, 0), ink.Fade(0.35))
		radius := min(across/2-1, 6)
		f.Circle(cell, radius, sprites.Panel)
		f.Circle(cell, radius, ink)
		f.Ring(cell, radius, 1.5, sprites.Ink)
		switch {
		case !cramped:
		case i == predictors:
			name = "–"
		default:
			name = matrix.Initial(name)
		}
		if f.Measure(name, style) <= across {
			f.Label(column.CutTop(14), name, style)
		}
		if across >= 26 && len(her.Recent()) > 0 {
			f.Label(column, figures[i], scene.Style{Size: 10, Color: sprites.Muted, Align: scene.Centre})
		}
	}
}
