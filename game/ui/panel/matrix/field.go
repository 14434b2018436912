package matrix

import (
	"math"

	"vivarium/agents/asn"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/atlas"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

// field is the room that the ASN's overlay needs.
type field struct {
	odours, look, sums []float64
	patches            []int
}

// DrawOver shows her patches, her virtual landmarks and the field.
func (m *Panel) DrawOver(f *base.Frame, v *view.World, area scene.Rect) {
	net, offer := f.Her.Brain.(Viewer).View(), f.Run.Level().World.Offer()
	if f.HideOverlay || !v.Shows(levels.MarkArrows) || len(f.Her.Senses)+net.Places() == 0 || headingOf(offer, 0) == (scene.Point{}) {
		return
	}
	if net.Patches() > 1 {
		m.field.drawPatches(f, v, net)
	}
	drawVirtualLandmarks(f, v, net)
	m.field.drawArrows(f, v, area, net)
}

// drawArrows is the paper's vector field: the likeliest step from each place.
// It leaves out the bias, which remembers only the last few moves.
func (fd *field) drawArrows(f *base.Frame, v *view.World, area scene.Rect, net asn.View) {
	in := f.Her.World()
	step := max(26, min(area.W, area.H)/20) / v.Zoom()
	first := 0.0
	if f.Atlas.Continuous() {
		// A power of two of the world's side, so that arrows stay put as it is zoomed.
		whole := max(in.Size().X, in.Size().Y) / 14
		step = whole * math.Exp2(math.Round(math.Log2(step/whole)))
		first = step / 2
	} else {
		step = math.Ceil(step * 0.7)
	}
	from, to := v.ToWorld(area.Min()), v.ToWorld(area.Max())
	longest := min(step*v.Zoom()*0.8, 44)
	fd.odours = append(fd.odours[:0], make([]float64, len(f.Her.Senses))...)
	for y := first + step*max(math.Floor(from.Y/step), 0); y < min(to.Y+step, in.Size().Y); y += step {
		for x := first + step*max(math.Floor(from.X/step), 0); x < min(to.X+step, in.Size().X); x += step {
			at := world.Point{X: x, Y: y}
			if _, err := in.Settle(at); err == nil {
				drawVector(f, v.ToScreen(at), fd.vector(f, net, at), longest)
			}
		}
	}
}

// vector is the mean step at a place, of a length up to 1.
func (fd *field) vector(f *base.Frame, net asn.View, at world.Point) scene.Point {
	f.Her.SmellAt(at, f.Run.Tick(), fd.odours)
	fd.look = f.Her.AppendLookAt(fd.look[:0], at)
	fd.sums = net.AppendSumsAt(fd.sums[:0], fd.odours, fd.look)
	var pull scene.Point
	for output, sum := range fd.sums {
		pull = pull.Add(headingOf(f.Run.Level().World.Offer(), output).Mul(sum - net.Bias()[output]))
	}
	// A pull as great as the noise decides about half of her steps.
	return pull.Mul(1 / (pull.Len() + max(net.Params().Noise, 1e-6)))
}

func drawVector(f *base.Frame, at, vector scene.Point, longest float64) {
	const faintest = 0.04
	strength, colour := vector.Len(), sprites.Ink.Mix(sprites.Accent, 0.35)
	if strength < faintest {
		f.Circle(at, 1.2, colour.Fade(0.25))
		return
	}
	half := vector.Unit().Mul(longest * (0.3 + 0.7*strength) / 2)
	f.Arrow(at.Sub(half), at.Add(half), max(longest/16, 1.2), colour.Fade(0.25+0.55*strength))
}

func drawVirtualLandmarks(f *base.Frame, v *view.World, net asn.View) {
	size := min(max(v.FigureSize()/9, 2.5), 6)
	// The more there are, the less each stands out.
	few := 100 / (100 + float64(net.VirtualLandmarks()))
	mark := func(k int, size float64, colour sprites.Color) {
		odours, _ := net.VirtualLandmark(k)
		for _, place := range f.Atlas.Places(odours) {
			at := v.ToScreen(place)
			f.Polygon(colour, at.Add(scene.Pt(0, -size)), at.Add(scene.Pt(size, 0)), at.Add(scene.Pt(0, size)), at.Add(scene.Pt(-size, 0)))
		}
	}
	for k := range net.VirtualLandmarks() {
		mark(k, size*(1+few/2), sprites.Violet.Fade(0.35+0.35*few))
	}
	for k, odour := range net.VirtualInputs() {
		mark(k, size*(1.2+2*odour), sprites.Violet)
	}
}

// drawPatches tints the region of each matrix, the one in use most.
func (fd *field) drawPatches(f *base.Frame, v *view.World, net asn.View) {
	const outside = -1
	sampled := f.Atlas.Grid()
	fd.patches = fd.patches[:0]
	for _, sample := range sampled.Samples {
		patch := outside
		if sample.Odours != nil {
			patch = net.PatchAt(sample.Odours)
		}
		fd.patches = append(fd.patches, patch)
	}
	for i, start := 0, 0; i < len(fd.patches); i++ {
		patch, cell := fd.patches[i], cellOf(v, sampled, i)
		rowEnds := (i+1)%sampled.Columns == 0
		if below := i + sampled.Columns; below < len(fd.patches) && fd.patches[below] != patch {
			f.Fill(scene.R(cell.X, cell.Bottom()-0.5, cell.W, 1), sprites.White.Fade(0.8))
		}
		if !rowEnds && fd.patches[i+1] == patch {
			continue
		}
		left, opacity := cellOf(v, sampled, start).X, 0.17
		if patch == net.Patch() {
			opacity = 0.45
		}
		start = i + 1
		if patch != outside {
			f.Fill(scene.R(left, cell.Y, cell.Right()-left, cell.H), sprites.Series(patch).Fade(opacity))
		}
		if !rowEnds {
			f.Fill(scene.R(cell.Right()-0.5, cell.Y, 1, cell.H), sprites.White.Fade(0.8))
		}
	}
}

func cellOf(v *view.World, sampled *atlas.Grid, sample int) scene.Rect {
	side := sampled.Step * v.Zoom()
	return scene.Around(v.ToScreen(sampled.Samples[sample].At), side, side)
}
