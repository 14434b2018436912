package view

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
)

// headed reports whether creatures turn and go forward, instead of by the compass.
func (v *World) headed() bool {
	w, able := v.shown.(interface{ HasHeading() bool })
	return able && w.HasHeading()
}

func facing(body *world.Body) float64 {
	return scene.Point(world.Compass[body.Facing%4].Heading).Angle()
}

// turnOf is the angle by which a move turns one who has a heading, for whom up is forward.
func (v *World) turnOf(move world.Move) (angle float64, steers bool) {
	along := canvas.Plain{World: v.shown}.Heading(move)
	if along == (scene.Point{}) {
		return 0, false
	}
	return along.Perp().Angle(), true
}

// face gives a pose her own heading, which a slip does not change.
func (v *World) face(c *sim.Creature, p *pose, glide float64) {
	p.heading = facing(bodySeen(c, glide))
	step, stepped := canvas.Latest(c)
	turn, steers := v.turnOf(step.Move)
	if !stepped || !steers {
		return
	}
	p.heading, p.walking = p.heading-turn*(1-glide), glide < 1
	if turn == 0 && step.From == step.To {
		p.at = p.at.Add(scene.Polar(v.Zoom()*(0.25-0.5*math.Abs(glide-0.5)), p.heading))
	}
}

// drawPointer puts an arrowhead before her nose.
func (v *World) drawPointer(p pose, size float64, tint sprites.Color) {
	corner := func(reach, aside float64) scene.Point { return p.at.Add(scene.Polar(size*reach, p.heading+aside)) }
	v.canvas.Polygon(sprites.White.Fade(p.opacity), corner(0.75, 0), corner(0.53, 0.36), corner(0.53, -0.36))
	v.canvas.Polygon(tint.Fade(p.opacity), corner(0.71, 0), corner(0.535, 0.25), corner(0.535, -0.25))
}
