package view

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/happen"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

// With more creatures than this they are a crowd: small, coloured by their
// entry in the level, and with no names or trails but the selected one's.
const fewCreatures = 8

// leastColoured is the size on the screen below which a mouse's scarf is too small to show her colour.
const leastColoured = 18

// CreatureSprite is the picture of one of a run's creatures. Its Tint is the
// colour of her trail and her curve.
func CreatureSprite(run *sim.Run, index int) sprites.Sprite {
	creatures := run.Creatures()
	her, tint := creatures[index], sprites.Series(index)
	if her.Self.Colour != "" {
		tint = ColourNamed(her.Self.Colour)
	} else if len(creatures) > fewCreatures {
		tint = sprites.Series(her.AgentIndex)
	}
	return LearnerSprite(her.Agent.Kind, tint)
}

// pose is how a creature stands on the screen.
type pose struct {
	at               scene.Point
	heading, opacity float64
	walking          bool
	// shows is what she reacts to, which gives her a stance and multiplies her size by scale.
	shows  happen.Set
	stance sprites.Stance
	scale  float64
}

// lingering is the share of a trial's last tick that she spends where it ended.
const lingering = 0.7

// Lingers reports whether she is still seen in a trial that is over.
func Lingers(c *sim.Creature, glide float64) bool {
	step, ok := canvas.Latest(c)
	return ok && step.Last && glide < lingering
}

// bodySeen is her body in the trial in which she is seen.
func bodySeen(c *sim.Creature, glide float64) *world.Body {
	if Lingers(c, glide) {
		return &c.Trail.Ended
	}
	return &c.Body
}

func (v *World) pose(c *sim.Creature) pose {
	shows := v.reaction(c)
	glide := progress(shows, v.canvas.Glide)
	p := v.poseOnRoute(c, glide)
	if v.headed() {
		v.face(c, &p, glide)
	}
	p.shows, p.scale = shows, 1
	v.react(&p)
	return p
}

func (v *World) poseOnRoute(c *sim.Creature, glide float64) pose {
	step, ok := canvas.Latest(c)
	switch {
	case !ok:
		return pose{at: v.ToScreen(c.Body.At), opacity: 1}
	case Lingers(c, glide):
		return pose{at: v.ToScreen(step.From), heading: v.headingBefore(c), opacity: min(1, 4*(lingering-glide))}
	case step.Last:
		return pose{at: v.ToScreen(c.Body.At), opacity: min(1, 5*(glide-lingering))}
	}
	way, p := v.Painter.Route(step), pose{heading: v.headingBefore(c), opacity: 1}
	part, share := way.Out, glide
	if way.TwoLegs {
		if share *= 2; share > 1 {
			part, share = way.In, share-1
		}
		if way.In.From != way.Out.To {
			p.opacity = min(1, 0.2+6*math.Abs(glide-0.5)) // through a door
		}
	}
	p.at = v.Screen(part.From.Lerp(part.To, share))
	if heading, moves := headingAlong(way, glide); moves {
		const turning = 0.35
		p.heading = canvas.Turn(p.heading, heading, glide/turning)
		p.walking = glide < 1
	}
	return p
}

// headingAlong is the way that she faces along a route. She backs away from a bump.
func headingAlong(r canvas.Route, glide float64) (angle float64, moves bool) {
	along := r.Out.Offset()
	if r.TwoLegs && glide > 0.5 && r.In.To != r.Out.From {
		along = r.In.Offset()
	}
	return along.Angle(), along != scene.Point{}
}

// headingBefore is the way that she faced before her latest step.
func (v *World) headingBefore(c *sim.Creature) float64 {
	const searched = 32
	for ago := 1; ago < min(c.Trail.Len(), searched) && !c.Trail.Ago(ago-1).First; ago++ {
		if heading, moves := headingAlong(v.Painter.Route(c.Trail.Ago(ago)), 1); moves {
			return heading
		}
	}
	return 0
}

// lane keeps a few creatures on one tile, and their trails, from hiding each other.
func (v *World) lane(index int) scene.Point {
	count := len(v.canvas.Run.Creatures())
	if count == 1 || count > fewCreatures {
		return scene.Point{}
	}
	return scene.Polar(0.13*v.FigureSize(), 2*math.Pi*(float64(index)/float64(count)+0.625))
}

// berth is how far off her place she is drawn. Those who are together never share one.
func (v *World) berth(index int) scene.Point {
	if v.shown.Offer().Together {
		return scene.Point{}
	}
	return v.lane(index)
}

// drawCreatures draws those whom a cat has caught, who go over it, or else the rest.
func (v *World) drawCreatures(caught bool) {
	cv, size := &v.canvas, v.FigureSize()
	creatures := cv.Run.Creatures()
	others := size
	if len(creatures) > fewCreatures {
		others = math.Round(size * max(2/math.Cbrt(float64(len(creatures))), 0.4))
		if v.shown.Offer().Together {
			// No two are on one tile, so each may fill hers.
			others = max(others, min(size, math.Round(v.PlaceRect(cv.Her.Body.At).W*1.05)))
		}
	}
	due := func(c *sim.Creature) bool { return v.shows(c) && v.reaction(c).Has(happen.Caught) == caught }
	for i, c := range creatures {
		if i != v.selected && due(c) {
			v.drawCreature(i, others)
		}
	}
	if due(cv.Her) {
		v.drawCreature(v.selected, size)
	}
}

func (v *World) drawCreature(index int, size float64) {
	cv := &v.canvas
	creatures := cv.Run.Creatures()
	c, selected, few := creatures[index], index == v.selected, len(creatures) <= fewCreatures
	p := v.pose(c)
	p.at = p.at.Add(v.berth(index))
	sprite := CreatureSprite(cv.Run, index).Facing(p.heading)
	if sprite.Kind == sprites.Rat {
		sprite.Variant = posture(cv.Run, c)
	}
	if (p.walking || p.shows.Has(happen.Gestures|happen.Curious)) && (few || selected) {
		sprite.Frame = cv.Stride()
	} else if !few {
		sprite.Heading &^= 3 // fewer pictures to make
	}
	step, stepped := canvas.Latest(c)
	if stepped && step.Taught && (few || selected) && !p.shows.Has(doomed) {
		v.drawOverride(c, step, sprite, p.at, size)
	} else if enlarged := size > 1.15*v.Painter.Figure(&v.Camera); selected && len(creatures) > 1 || few && enlarged {
		// In company the plate or nest that she is on must show.
		if enlarged || !v.shown.Offer().Together {
			cv.Circle(p.at, size*0.58, sprites.White.Fade(0.8))
		}
		cv.Ring(p.at, size*0.58, 2, sprite.Tint)
	}
	if sprite.Kind != sprites.Organism && !few && size < leastColoured {
		cv.Circle(p.at, size*0.55, sprite.Tint.Fade(p.opacity))
	}
	if v.headed() && (few || selected) && p.stance == sprites.OnAllFours {
		v.drawPointer(p, size, sprite.Tint)
	}
	sprite.Mood, sprite.Stance = moodOf(p.shows), p.stance
	if p.stance != sprites.OnAllFours {
		sprite.Heading = 0
	}
	v.drawUnder(p, size)
	cv.FadedSprite(sprite, p.at, size*p.scale, p.opacity)
	v.drawCarried(c, p, size)
	if !few && !selected {
		return
	}
	v.drawEmblems(p, size)
	if stepped && !p.shows.Has(doomed) {
		v.drawOutcome(c, step, size)
	}
	v.drawClick(c, p.at, size)
}

// drawOverride rings her in the teacher's colour, and may send a ghost the way
// that she would have gone.
func (v *World) drawOverride(c *sim.Creature, step sim.Step, sprite sprites.Sprite, at scene.Point, size float64) {
	cv := &v.canvas
	if from, to := v.ToScreen(step.From), v.proposal(c, step); cv.Shows(levels.MarkGhost) && step.Proposed != step.Move && from != to {
		ghost, along := from.Lerp(to, 0.8*cv.Glide), to.Sub(from)
		sprite.Frame = 0
		cv.Circle(ghost, size*0.36, sprites.White.Fade(0.85))
		cv.DashedRing(ghost, size*0.36, 1.5, sprite.Tint)
		cv.FadedSprite(sprite.Facing(along.Angle()), ghost, size*0.62, 0.7)
		cv.Arrow(from, ghost.Sub(along.Unit().Mul(min(size*0.36, ghost.Sub(from).Len()))), max(size*0.05, 1.5), sprite.Tint)
	}
	cv.Circle(at, size*0.54, sprites.TaughtSoft.Fade(0.85))
	cv.Ring(at, size*0.54, max(size*0.06, 2), sprites.Taught)
}

// proposal is the point on the screen that her own move was toward.
func (v *World) proposal(c *sim.Creature, step sim.Step) scene.Point {
	turn, steers := v.turnOf(step.Proposed)
	switch {
	case step.Proposed == world.Wait:
		return v.ToScreen(step.From)
	case v.headed() && steers:
		made, _ := v.turnOf(step.Move)
		return v.ToScreen(step.From).Add(scene.Polar(v.Zoom(), facing(&c.Body)-made+turn))
	}
	return v.Screen(v.Painter.Toward(&v.Camera, step.From, step.Proposed))
}

// drawOutcome bursts into sparks where a trial was won, and crosses out where one was lost.
func (v *World) drawOutcome(c *sim.Creature, step sim.Step, size float64) {
	cv := &v.canvas
	at, outcome, spread := v.ToScreen(step.To), c.Body.Outcome, 0.0
	if step.Last {
		outcome, spread = world.Failure, cv.Glide/lingering
		if c.Last.Success {
			outcome = world.Success
		}
	}
	if outcome == world.Underway || spread >= 1 || !step.Last && cv.Glide < 0.8 {
		return
	}
	if outcome == world.Failure {
		v.drawCross(at, size)
		return
	}
	const sparks = 7
	for i := range sparks {
		place := at.Add(scene.Polar(size*(0.55+0.4*spread), 2*math.Pi*float64(i)/sparks-math.Pi/2))
		cv.FadedSprite(sprites.Sprite{Kind: sprites.Spark}, place, size*(0.24+0.08*float64(i%2)), 2-2*spread)
	}
}

// drawCross badges a figure's shoulder.
func (v *World) drawCross(at scene.Point, size float64) {
	cv := &v.canvas
	at, arm := at.Add(scene.Pt(size*0.36, -size*0.36)), size*0.09
	cv.Circle(at, size*0.2, sprites.Bad)
	cv.Line(at.Sub(scene.Pt(arm, arm)), at.Add(scene.Pt(arm, arm)), arm*0.7, sprites.White)
	cv.Line(at.Sub(scene.Pt(arm, -arm)), at.Add(scene.Pt(arm, -arm)), arm*0.7, sprites.White)
}

// drawClick floats a heart or a bolt over her from the moment of a click.
func (v *World) drawClick(c *sim.Creature, at scene.Point, size float64) {
	const shownTicks = 3
	cv := &v.canvas
	click, age := happen.WaitingClick(cv.Run, c), 0.0
	if ago, found := lastClick(c, shownTicks); found && click == 0 {
		click, age = float64(c.Trail.Ago(ago).Click), (float64(ago)+cv.Glide)/shownTicks
	}
	sprite := sprites.Sprite{Kind: sprites.Heart}
	if click < 0 {
		sprite.Kind = sprites.Bolt
	}
	if click != 0 {
		cv.FadedSprite(sprite, at.Add(scene.Pt(size*0.35, -size*(0.5+0.4*age))), max(size*0.5, 18), 2-2*age)
	}
}
