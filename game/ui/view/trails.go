package view

import (
	"vivarium/agents"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
)

const (
	// freshSteps are drawn strongly, and older ones pale. Two shades instead of
	// a smooth fade keep a GIF small.
	freshSteps = 40
	// bumpSteps is how long a bump of her own stays. Old ones would fur the whole trail.
	bumpSteps = 4
	// creditTicks is how long the moves that a click credited stay marked.
	creditTicks = 12
)

func (v *World) drawTrails() {
	cv := &v.canvas
	if creatures := cv.Run.Creatures(); len(creatures) <= fewCreatures {
		for i := range creatures {
			if i != v.selected && v.shows(creatures[i]) {
				v.drawTrail(i)
			}
		}
	}
	v.drawTrail(v.selected)
	v.drawCredit()
}

// drawTrail draws her present trial, or the one that has just ended. Her own
// moves are a thin line, and taught ones a thick one with beads.
func (v *World) drawTrail(index int) {
	cv, lane := &v.canvas, v.lane(index)
	c, tint := cv.Run.Creatures()[index], CreatureSprite(cv.Run, index).Tint
	cutShort := c.Trail.Len() > 0 && !c.Trail.Ago(0).Last
	kept := v.Painter.KeepsTrail() && c.Trail.Ended.Layout() == c.Body.Layout() && !changedSinceLastTrial(cv.Run, c)
	if c.Trial.Ticks == 0 && (cutShort || !kept && !Lingers(c, cv.Glide)) {
		return
	}
	oldest := 0
	for oldest < c.Trail.Len()-1 && !c.Trail.Ago(oldest).First {
		oldest++
	}
	width := min(max(v.FigureSize()*0.07, 1.5), 5)
	for ago := min(oldest, c.Trail.Len()-1); ago >= 0; ago-- {
		step, colour, width, shown := c.Trail.Ago(ago), tint.Mix(sprites.Floor, 0.15), width, 1.0
		if step.Taught {
			colour, width = sprites.Taught, width*1.5
		} else if step.From == step.To && ago >= bumpSteps {
			continue
		}
		if ago >= freshSteps {
			colour = colour.Mix(sprites.Floor, 0.45)
		}
		if ago == 0 {
			shown = progress(v.reaction(c), cv.Glide)
		}
		way := v.Painter.Route(step)
		if way.TwoLegs {
			shown *= 2
			v.drawLeg(way.In, lane, shown-1, width, colour)
		}
		v.drawLeg(way.Out, lane, shown, width, colour)
		if step.Taught && way.Out.Offset().Len()*cv.Zoom() > 4*width {
			cv.Circle(v.Screen(way.Out.From).Add(lane), width*1.15, colour)
		}
	}
}

// changedSinceLastTrial reports whether a phase has since set something, such as another map.
func changedSinceLastTrial(run *sim.Run, c *sim.Creature) bool {
	return c.Last.Phase != run.PhaseIndex() && run.Phase() != nil && run.Phase().Set != nil
}

func (v *World) drawLeg(l canvas.Leg, lane scene.Point, shown, width float64, colour sprites.Color) {
	if shown <= 0 {
		return
	}
	from, to := v.Screen(l.From).Add(lane), v.Screen(l.From.Lerp(l.To, min(shown, 1))).Add(lane)
	overhang := to.Sub(from).Unit().Mul(width * 0.45) // fills the corners
	v.canvas.Line(from.Sub(overhang), to.Add(overhang), width, colour)
}

// lastClick finds the latest of so many steps before which she got a click.
func lastClick(c *sim.Creature, within int) (ago int, found bool) {
	for ago := range min(within, c.Trail.Len()) {
		if c.Trail.Ago(ago).Click != 0 {
			return ago, true
		}
	}
	return 0, false
}

// drawCredit marks the moves that the latest click was credited to with a plus
// or a minus, larger for a larger share.
func (v *World) drawCredit() {
	cv := &v.canvas
	ago, found := lastClick(cv.Her, creditTicks)
	crediter, able := cv.Her.Brain.(agents.Crediter)
	if !found || !able {
		return
	}
	rewarded := cv.Her.Trail.Ago(ago).Click > 0
	v.credit = crediter.AppendCredit(v.credit[:0])
	for i, share := range v.credit[:min(len(v.credit), cv.Her.Trail.Len()-ago-1)] {
		if share < 0.02 {
			continue
		}
		way := v.Painter.Route(cv.Her.Trail.Ago(ago + 1 + i)).Out
		at, radius := v.Screen(way.From.Lerp(way.To, 0.5)), max(v.FigureSize(), 32)*(0.11+0.13*share)
		colour := sprites.Bad
		if rewarded {
			colour = sprites.Good
		}
		cv.Circle(at, radius, colour)
		cv.Line(at.Sub(scene.Pt(radius*0.6, 0)), at.Add(scene.Pt(radius*0.6, 0)), radius*0.36, sprites.White)
		if rewarded {
			cv.Line(at.Sub(scene.Pt(0, radius*0.6)), at.Add(scene.Pt(0, radius*0.6)), radius*0.36, sprites.White)
		}
	}
}
