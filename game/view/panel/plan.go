package panel

import (
	"cmp"
	"slices"

	"vivarium/agents/mona"
	"vivarium/game/scene"
	"vivarium/game/view"
	"vivarium/sprites"
	"vivarium/world"
)

// mostLit bounds the places that one receptor lights up.
const mostLit = 1500

func (*network) drawOver(f *frame, v *view.World, area scene.Rect) {
	m := f.her.Brain.(*mona.Mona)
	if d, ok := f.attention.focus(f, m); ok {
		for _, part := range append(lookUp(m, joined(&d)), d) {
			for _, receptor := range slices.Concat(part.Signs, part.Receptors) {
				f.lightUp(v, area, receptor.Senses)
			}
		}
	}
	if !f.hideOverlay {
		f.drawPlan(v, f.planned(m))
	}
}

func (f *frame) lightUp(v *view.World, area scene.Rect, senses []float64) {
	lit := 0
	for _, place := range f.atlas.Places(senses) {
		cell, radius := v.PlaceRect(place), min(v.Zoom()/6, 8)
		if f.atlas.Continuous() || cell.W < 8 {
			radius = max(v.FigureSize()/2.5, 5)
			cell = scene.Around(v.ToScreen(place), 2*radius, 2*radius)
		}
		if cell.Intersect(area).Empty() {
			continue
		}
		f.Box(cell, radius, sprites.Gold.Fade(0.4))
		f.Outline(cell, radius, min(3, cell.W/6), motiveInk)
		if lit++; lit == mostLit {
			return
		}
	}
}

// planned lists the places of her plan, from where she chose her last move, for
// as far as what she expects can be found in the world.
func (f *frame) planned(m *mona.Mona) []world.Point {
	step, moved := f.latest()
	if !moved || step.Last || step.To != f.her.Body.At {
		return nil
	}
	path, offer := []world.Point{step.From}, f.Run.Level().World.Offer()
	for _, intent := range m.Intents(longestPlan) {
		places := f.atlas.Places(intent.Senses)
		if len(places) == 1 {
			path = append(path, places[0])
			continue
		}
		// Of places that look alike, she means the one that her move leads to.
		if intent.Response >= len(offer.Moves) {
			break
		}
		next := path[len(path)-1].Add(cmp.Or(offer.Moves[intent.Response].Heading, world.Point{X: 1}))
		byRow := func(a, b world.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
		if _, there := slices.BinarySearchFunc(places, next, byRow); !there {
			break
		}
		path = append(path, next)
	}
	if len(path) > 1 && step.Move == step.Proposed && (path[1] == step.To || f.atlas.Continuous()) {
		path[0] = step.From.Add(step.To.Sub(step.From).Scale(f.Glide))
		if path[1] = step.To; !f.atlas.Continuous() && len(offer.Moves) > 0 && offer.Moves[0].Heading == (world.Point{}) {
			path = path[1:]
		}
	}
	return slices.Compact(path)
}

// drawPlan is a dotted line that ends in a ring.
func (f *frame) drawPlan(v *view.World, path []world.Point) {
	if len(path) < 2 {
		return
	}
	radius := min(max(v.FigureSize()/14, 1.8), 4)
	ahead := 0.0
	// The dots are counted back from the end, so that they stay put as she moves.
	for i := len(path) - 1; i > 0; i-- {
		from, to := v.ToScreen(path[i]), v.ToScreen(path[i-1])
		length := to.Sub(from).Len()
		for ; ahead < length; ahead += 3.6 * radius {
			if at := from.Lerp(to, ahead/length); f.Bounds().Contains(at) {
				f.Circle(at, radius, sprites.Violet.Fade(0.85))
			}
		}
		ahead -= length
	}
	f.Ring(v.ToScreen(path[len(path)-1]), max(v.FigureSize()*0.5, 7), radius*0.8, sprites.Violet)
}
