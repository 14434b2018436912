package canvas

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/sprites"
	"vivarium/world"
)

// Lively is a Painter of a world that has things which move.
type Lively interface {
	// Under draws what lies between the trails and the creatures, and Over what is above them.
	Under(cv *Canvas)
	Over(cv *Canvas)
	// Carried is the picture of what a body holds, and Meaning that of the thing which a call names.
	Carried(body *world.Body) (sprite sprites.Sprite, holds bool)
	Meaning(call string) (sprite sprites.Sprite, known bool)
	// Keys has a picture of each that she holds while some facts do.
	Keys(facts world.Facts) []sprites.Sprite
}

// Arrival is the share of a move at which she meets what is there.
const Arrival = 0.6

// FactsOnArrival is a body's facts, but in the state on show those of the tick before until she has arrived.
func (cv *Canvas) FactsOnArrival(body *world.Body) world.Facts {
	if cv.Before != nil && cv.Glide < Arrival && body.State == cv.Body.State {
		return cv.Before.Facts
	}
	return body.Facts()
}

// Latest is the step to show a creature making. There is none once she has been
// put somewhere else by hand.
func Latest(c *sim.Creature) (sim.Step, bool) {
	if c.Trail.Len() == 0 {
		return sim.Step{}, false
	}
	step := c.Trail.Ago(0)
	return step, step.Last || step.To == c.Body.At && c.Trial.Ticks > 0
}

// Company lists those who share the selected creature's world, and her too.
func (cv *Canvas) Company() []*sim.Creature {
	if cv.Run.Level().World.Offer().Together {
		return cv.Run.Creatures()
	}
	cv.alone[0] = cv.Her
	return cv.alone[:]
}

// Befell reports whether the event of a name is part of a step.
func (cv *Canvas) Befell(step sim.Step, event string) bool {
	return step.Events != 0 && step.Events&cv.Run.Level().World.Offer().EventNamed(event) != 0
}

// Stride is the frame of a walk that takes one tick.
func (cv *Canvas) Stride() uint8 { return uint8(cv.Glide*sprites.Frames) % sprites.Frames }

// Turn goes a share of the short way round from one angle to another.
func Turn(from, to, share float64) float64 {
	return from + math.Remainder(to-from, 2*math.Pi)*min(max(share, 0), 1)
}

// Tag writes a name on a small plate, kept inside the view while its point is.
func (cv *Canvas) Tag(at scene.Point, text string, c sprites.Color) {
	plate := cv.TagPlate(at, text)
	cv.Box(plate, plate.H/2, sprites.Panel.Fade(0.85))
	cv.Label(plate.Inset(5, 0), text, cv.tagStyle(c))
}

// TagPlate is the room that a Tag takes.
func (cv *Canvas) TagPlate(at scene.Point, text string) scene.Rect {
	style := cv.tagStyle(sprites.Ink)
	height := style.Size + 4.5
	width := min(cv.Measure(text, style), 7.5*height) + 12
	if cv.Area().Inset(-height, -height).Contains(at) {
		at = Clamp(at, cv.Area().Inset(width/2, height/2))
	}
	return scene.Around(at, width, height)
}

func (cv *Canvas) tagStyle(c sprites.Color) scene.Style {
	return scene.Style{Size: min(max(math.Floor(cv.Figure/5), 11), 17) + 0.5, Bold: true, Color: c, Align: scene.Centre}
}
