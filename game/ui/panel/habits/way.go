package habits

import (
	"math"

	"vivarium/agents"
	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/sprites"
	"vivarium/world"
)

const (
	longestWay = 120
	// fieldReach is how many tiles from her the arrows go.
	fieldReach = 3
)

// Way is where habit alone would take her from where she stands. The zero value is ready.
type Way struct {
	steps  []sim.Step
	walked base.Moment
}

// Steps lists it. The list is only to be read.
func (w *Way) Steps(f *base.Frame) []sim.Step {
	if w.walked != f.Moment() {
		w.walked, w.steps = f.Moment(), walk(f)
	}
	return w.steps
}

// walk follows her inclinations until she has none, her trial would end, or she would go round again.
func walk(f *base.Frame) (steps []sim.Step) {
	type visit struct {
		at           world.Point
		facing, move world.Move
		facts        world.Facts
		senses       uint64
	}
	m, double := f.Her.Brain.(*mona.Mona), f.Run.Double(f.Selected)
	body, response, visited := double.Body(), lastResponse(f), map[visit]bool{}
	for len(steps) < longestWay && body.Outcome == world.Underway {
		senses := double.Senses()
		response, _ = m.Inclination(senses, response)
		if response < 0 {
			break
		}
		here := visit{body.At, body.Facing, f.Her.MoveOf(response), body.Facts(), agents.Fingerprint(senses)}
		if visited[here] {
			break
		}
		steps, visited[here] = append(steps, double.Walk(here.move)), true
	}
	return steps
}

// Draw is a dashed line with an arrowhead, which leaves the floor's marks in sight.
func (w *Way) Draw(f *base.Frame, v *view.World) {
	if view.Lingers(f.Her, f.Glide) {
		return
	}
	var legs [][2]scene.Point
	if step, moving := canvas.Latest(f.Her); moving && !step.Last && step.From != step.To && f.Glide < 1 && !f.Her.Ending() {
		// She is still on her way to where it begins.
		if last := v.AppendLegs(nil, step); len(last) == 1 {
			legs = append(legs, [2]scene.Point{last[0][0].Lerp(last[0][1], f.Glide), last[0][1]})
		}
	}
	for _, step := range w.Steps(f) {
		if step.From != step.To {
			legs = v.AppendLegs(legs, step)
		}
	}
	width := min(max(v.FigureSize()/14, 2), 4.5)
	for i, leg := range legs {
		if i == len(legs)-1 {
			f.Arrow(leg[0], leg[0].Lerp(leg[1], 0.7), width, Ink)
			return
		}
		// The dashes are counted back from each end, so that they stay put as she moves.
		length := leg[1].Sub(leg[0]).Len()
		pitch := v.Zoom() / max(math.Round(v.Zoom()/(5*width)), 0.5)
		for back := pitch / 5; back < length; back += pitch {
			f.Line(leg[1].Lerp(leg[0], back/length), leg[1].Lerp(leg[0], min(back+0.6*pitch, length)/length), width, Ink.Fade(0.75))
		}
	}
}

// field has her inclination on each tile near her, were she put down there.
type field struct {
	arrows []arrow
	found  base.Moment
}

type arrow struct {
	at     world.Point
	move   world.Move
	chance float64
}

func (d *field) find(f *base.Frame) {
	if d.found == f.Moment() {
		return
	}
	d.found, d.arrows = f.Moment(), d.arrows[:0]
	m, double := f.Her.Brain.(*mona.Mona), f.Run.Double(f.Selected)
	for y := -fieldReach; y <= fieldReach; y++ {
		for x := -fieldReach; x <= fieldReach; x++ {
			at := f.Her.Body.At.Add(world.Point{X: float64(x), Y: float64(y)})
			if x*x+y*y > fieldReach*(fieldReach+1) || !double.Put(at) {
				continue
			}
			if response, chance := m.Inclination(double.Senses(), agents.Wait); response >= 0 {
				d.arrows = append(d.arrows, arrow{at, f.Her.MoveOf(response), chance})
			}
		}
	}
}

// DrawOver shows her way, among faint arrows that are darker where she is surer.
func (l *list) DrawOver(f *base.Frame, v *view.World, _ scene.Rect) {
	if f.HideOverlay || view.Lingers(f.Her, f.Glide) {
		return
	}
	l.way.Draw(f, v)
	if f.Atlas.Continuous() || f.Atlas.InRooms() || f.Her.Ending() {
		return
	}
	l.field.find(f)
	onWay := map[world.Point]bool{f.Her.Body.At: true}
	for _, step := range l.way.Steps(f) {
		onWay[step.To] = true
	}
	for _, a := range l.field.arrows {
		if !onWay[a.at] {
			marks.DrawBest(f, v, a.at, marks.Toward(v, a.at, a.move), Ink.Mix(sprites.Floor, shade(a.chance)))
		}
	}
}

// shade is how much of the floor shows through an arrow. There are two, for a GIF's palette.
func shade(chance float64) float64 {
	const sure = 0.7
	if chance < sure {
		return 0.75
	}
	return 0.5
}
