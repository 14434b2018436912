package plain

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/world"
)

// table is a learner with a row of values for each look.
type table interface {
	marks.Looker
	// Values is nil for a row that has learned nothing yet.
	Values(row int) []float64
}

// valueMap adds to choices what her table says of each place.
type valueMap struct {
	choices
	fog marks.Fog
}

// eachRow calls back for the places in view whose row has learned something. Places
// that look alike share a row, so they show the same.
func (c *valueMap) eachRow(f *base.Frame, v *view.World, do func(at world.Point, values []float64)) {
	brain := f.Her.Brain.(table)
	c.fog.EachLook(v, func(at world.Point, row int) {
		if row < brain.Looks() && brain.Values(row) != nil {
			do(at, brain.Values(row))
		}
	})
}

func (c *valueMap) DrawWash(f *base.Frame, v *view.World) {
	if !marks.ShowsMap(f, v) {
		return
	}
	c.fog.Lift(f, f.Her.Brain.(table))
	c.fog.Draw(f, v, func(world.Point) bool { return false })
	var worths marks.Scale
	c.eachRow(f, v, func(_ world.Point, values []float64) { worths.Add(slices.Max(values)) })
	worths.Sort()
	c.eachRow(f, v, func(at world.Point, values []float64) { marks.DrawGlow(f, v, at, worths.Heat(slices.Max(values))) })
}

// DrawOver shows a table's best moves and their values.
func (c *valueMap) DrawOver(f *base.Frame, v *view.World, _ scene.Rect) {
	if !marks.ShowsMap(f, v) {
		return
	}
	c.fog.DrawRulers(f, v)
	if !v.Shows(levels.MarkArrows) {
		return
	}
	c.eachRow(f, v, func(at world.Point, values []float64) {
		best := slices.Max(values)
		for response, value := range values {
			if value == best {
				marks.DrawBest(f, v, at, marks.Toward(v, at, f.Her.MoveOf(response)), marks.BestInk)
			}
		}
		if cell := v.PlaceRect(at); cell.W >= 36 {
			style := scene.Style{Size: math.Round(min(max(v.Zoom()/5, 9), 14)), Align: scene.Right}
			f.Text(cell.Max().Sub(scene.Pt(v.Zoom()/24+1, style.Size*0.6)), twoFigures(best), style)
		}
	})
}

// twoFigures writes a number short enough for a tile.
func twoFigures(value float64) string {
	if math.Abs(value) >= 10 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	if math.Abs(value) >= 1 {
		return strconv.FormatFloat(value, 'f', 1, 64)
	}
	return strings.Replace(strconv.FormatFloat(value, 'f', 2, 64), "0.", ".", 1)
}
