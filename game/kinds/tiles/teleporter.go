package tiles

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/world"
)

// teleported also goes by its ends, as a step that she only plans has no events.
func (p *painter) teleported(step sim.Step) bool {
	if step.Events != 0 && step.Events&p.maze.Offer().EventNamed("teleport") != 0 {
		return true
	}
	return step.From.Distance(step.To) > 1 && step.From.Distance(p.maze.Entrance(step.To)) == 1
}

// routeThrough goes into one teleporter, and comes out of the next going the same way.
func (p *painter) routeThrough(step sim.Step) canvas.Route {
	const stepOut = 0.2
	from, to := scene.Point(step.From), scene.Point(step.To)
	entrance := scene.Point(p.maze.Entrance(step.To))
	if entrance == to {
		// A conveyor has carried her on from the exit.
		entrance = from
	}
	way := entrance.Sub(from).Unit()
	return canvas.Route{Out: canvas.Leg{From: from, To: entrance}, In: canvas.Leg{From: to.Sub(way.Mul(stepOut)), To: to}, TwoLegs: true}
}

// whirl turns a teleporter while she goes through it.
func whirl(f *figure) {
	step, stepped := canvas.Latest(f.Her)
	near := func(at world.Point) bool {
		return f.Screen(scene.Point(at)).Sub(f.square.Centre()).Len() < 1.2*f.Zoom()
	}
	if stepped && f.Befell(step, "teleport") && (near(step.From) || near(step.To)) {
		f.sprite.Frame = f.Stride()
	}
}
