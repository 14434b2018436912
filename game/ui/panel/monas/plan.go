package monas

import (
	"cmp"
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/habits"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/sprites"
)

// Highlight lies on the places of the mediator in focus.
const Highlight = sprites.AccentSoft&^0xff | 0x78

// mostLit bounds the places that one receptor lights up.
const mostLit = 1500

// planner is either Mona.
type planner interface {
	anatomy.Network
	Intents(limit int) []anatomy.Intent
}

func (s *shared) DrawWash(on *base.Frame, v *view.World) {
	s.known.shown = marks.ShowsMap(on, v)
	if s.known.shown {
		s.known.drawWash(s.frame(on), v)
	}
}

// DrawOver shows the way that she is following, on her map if she has one.
func (s *shared) DrawOver(on *base.Frame, v *view.World, area scene.Rect) {
	f := s.frame(on)
	m := f.Her.Brain.(planner)
	defer f.lightUpFocus(v, area, m)
	if f.HideOverlay {
		return
	}
	plan := Planned(on, m.Intents(longestPlan))
	if marks.ShowsMap(on, v) {
		s.known.drawOver(f, v, plan)
	} else {
		f.drawPlan(v, plan)
	}
	if f.goesByHabit() {
		s.habitual.Draw(on, v)
	}
	if len(plan) > 0 && v.Shows(levels.MarkArrows) {
		f.Ring(v.ToScreen(plan[len(plan)-1].To), min(max(v.FigureSize()*0.5, 7), 24), 0.8*dotRadius(v), sprites.Violet)
	}
}

// goesByHabit reports whether habit is all that she has to go by here, or is leading her anyway.
func (f *frame) goesByHabit() bool {
	m, ours := f.Her.Brain.(*mona.Mona)
	return ours && (f.arrival.byHabit || habits.Chose(f.Her) || f.arrival.her != nil && m.Size() == 0)
}

// lightUpFocus shows the places of the receptor or mediator that the player attends to.
func (f *frame) lightUpFocus(v *view.World, area scene.Rect, m anatomy.Network) {
	if receptor := f.attention.receptor; receptor != nil {
		f.lightUp(v, area, *receptor)
	} else if d, ok := f.attention.focus(f, m); ok {
		var receptors []anatomy.Receptor
		for _, part := range append(lookUp(m, joined(&d)), d) {
			receptors = slices.Concat(receptors, part.Signs, part.Receptors)
		}
		slices.SortFunc(receptors, func(a, b anatomy.Receptor) int { return cmp.Compare(a.ID, b.ID) })
		for _, receptor := range slices.CompactFunc(receptors, func(a, b anatomy.Receptor) bool { return a.ID == b.ID }) {
			f.lightUp(v, area, receptor)
		}
	}
}

func (f *frame) lightUp(v *view.World, area scene.Rect, receptor anatomy.Receptor) {
	lit := 0
	for _, place := range f.placesOf(receptor) {
		cell, radius := v.PlaceRect(place), min(v.Zoom()/6, 8)
		if f.Atlas.Continuous() || cell.W < 8 {
			radius = max(v.FigureSize()/2.5, 5)
			cell = scene.Around(v.ToScreen(place), 2*radius, 2*radius)
		}
		if cell.Intersect(area).Empty() {
			continue
		}
		f.Box(cell, radius, Highlight)
		f.Outline(cell, radius, min(4, cell.W/6), sprites.Accent)
		lit++
		if lit == mostLit {
			return
		}
	}
}

// Planned lists the steps of her plan that are still ahead, for as far as what
// she expects can be found in the world.
func Planned(f *base.Frame, intents []anatomy.Intent) (steps []sim.Step) {
	last, moved := f.Latest()
	if !moved || last.Last || last.To != f.Her.Body.At {
		return nil
	}
	at := last.From
	for i, intent := range intents {
		move := f.Her.MoveOf(intent.Response)
		next, found := leadsTo(f, at, intent.Response, intent.Senses)
		if !found {
			break
		}
		if i == 0 && last.Move == last.Proposed && (next == last.To || f.Atlas.Continuous()) {
			next = last.To // she has just taken this one
		} else if next != at {
			steps = append(steps, sim.Step{From: at, To: next, Move: move})
		}
		at = next
	}
	return steps
}

func dotRadius(v *view.World) float64 { return min(max(v.FigureSize()/16, 1.8), 3.5) }

// drawPlan is a dotted line, which stops short of whatever she is going to.
func (f *frame) drawPlan(v *view.World, steps []sim.Step) {
	const mostDots = 200
	var legs [][2]scene.Point
	for _, step := range steps {
		legs = v.AppendLegs(legs, step)
	}
	radius, ahead := dotRadius(v), 0.45*v.FigureSize()
	// The dots are counted back from the end, so that they stay put as she moves.
	for _, leg := range slices.Backward(legs) {
		length := leg[1].Sub(leg[0]).Len()
		for ; ahead < length; ahead += max(3.6*radius, length/mostDots) {
			if at := leg[1].Lerp(leg[0], ahead/length); f.Bounds().Contains(at) {
				f.Circle(at, radius, sprites.Violet.Fade(0.85))
			}
		}
		ahead -= length
	}
}
