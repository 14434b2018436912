package film

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/view"
)

// closeZoom is the zoom at which she is well seen. It is needed if the world is so large that she would be
// too small in a square picture of it. Her company is given up only for a map that loses them anyway.
func closeZoom(v *view.World, run *sim.Run) (zoom float64, needed bool) {
	// These are her sizes in a picture of the default width.
	const leastAlone, leastInCompany, wellSeen = 32.0, 14.0, 50.0
	least := leastAlone
	if len(run.Creatures()) > 1 {
		least = leastInCompany
	}
	bounds, _ := v.Painter.LayOut(v.Area())
	figure := v.Painter.Figure(&v.Camera) / v.Zoom()
	inSquare := figure * DefaultWidth / max(bounds.W, bounds.H)
	return math.Ceil(wellSeen * min(v.Area().W/DefaultWidth, 1) / figure), inSquare < least
}

// follower is a camera that keeps her in view. It stands still while she is near the middle,
// since constant scrolling tires the eye and bloats a GIF, and then glides on ahead of her.
type follower struct {
	following bool
	// These are on the board, and velocity is for a second.
	centre, goal, velocity scene.Point
}

// panning reports that it has yet to come to rest.
func (f *follower) panning() bool { return f.centre != f.goal }

// aim points a view that has been framed, some seconds after the last frame.
func (f *follower) aim(v *view.World, her scene.Point, zoom, seconds float64) {
	// The shares of the view are measured from its middle.
	const stillShare, leadShare, edgeShare = 0.22, 0.12, 0.42
	area := v.Area()
	bounds, _ := v.Painter.LayOut(area)
	seen := area.Max().Sub(area.Min()).Mul(1 / zoom)
	point := func(at scene.Point) scene.Point {
		v.Aim(area, bounds, zoom, at)
		return v.Visible().Centre()
	}
	if !f.following || !scene.Around(f.centre, seen.X, seen.Y).Contains(her) {
		*f = follower{following: true, centre: point(her), goal: point(her)}
	}
	ahead := func(goal, her, seen float64) float64 {
		if math.Abs(her-goal) <= stillShare*seen {
			return goal
		}
		return her + math.Copysign(leadShare*seen, her-goal)
	}
	f.goal = point(scene.Pt(ahead(f.goal.X, her.X, seen.X), ahead(f.goal.Y, her.Y, seen.Y)))
	f.glide(seconds)
	if f.goal.Sub(f.centre).Len()*zoom < 2 {
		f.centre, f.velocity = f.goal, scene.Point{}
	}
	near := scene.Around(her, 2*edgeShare*seen.X, 2*edgeShare*seen.Y)
	if f.panning() {
		f.centre = canvas.Clamp(f.centre, near)
	}
	point(f.centre)
	// A view that has been panned is left as it is when it is drawn.
	v.Pan(scene.Point{})
}

// glide moves as a spring that is damped just enough not to overshoot.
func (f *follower) glide(seconds float64) {
	const stiffness = 8
	off := f.centre.Sub(f.goal)
	pull, decay := f.velocity.Add(off.Mul(stiffness)).Mul(seconds), math.Exp(-stiffness*seconds)
	f.centre, f.velocity = f.goal.Add(off.Add(pull).Mul(decay)), f.velocity.Sub(pull.Mul(stiffness)).Mul(decay)
}

// placeSeen is about where on the board a creature is drawn.
func placeSeen(v *view.World, c *sim.Creature, glide float64) scene.Point {
	step, stepped := canvas.Latest(c)
	if !stepped || step.Last && !view.Lingers(c, glide) {
		return v.Painter.Place(c.Body.At)
	}
	way := v.Painter.Route(step)
	switch {
	case !way.TwoLegs:
		return way.Out.From.Lerp(way.Out.To, glide)
	case glide <= 0.5:
		return way.Out.From.Lerp(way.Out.To, 2*glide)
	}
	return way.In.From.Lerp(way.In.To, 2*glide-1)
}
