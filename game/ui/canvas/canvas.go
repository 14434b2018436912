// Package canvas is what a kind of world needs to draw itself.
//
// A [Painter] lays a world out on a board, in units of its own choice, and the
// [Camera] maps the board to the screen.
package canvas

import (
	"math"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

// GhostOpacity is that of a thing which is gone or out of use.
const GhostOpacity = 0.28

// Canvas is what a painter draws one frame on, and from.
type Canvas struct {
	*scene.Scene
	*Camera
	Run *sim.Run
	// Her is the selected creature.
	Her *sim.Creature
	// Body has the doors, keys and signs of the trial in which she is seen.
	Body *world.Body
	// Before is her world's state a tick earlier, or nil if that is not known.
	Before *world.State
	// Glide is how much of the latest tick's moves has been shown, from 0 to 1.
	Glide float64

	HideOdours, HideLabels bool
	// Detail asks for every mark.
	Detail bool
	// Figure is a creature's size on the screen, with which tags grow.
	Figure float64
	// Claimed lists what has been drawn that a name should not cover.
	Claimed []scene.Rect

	// Wash, if set, tints the floor. See [Canvas.DrawWash].
	Wash func()

	// alone is room for a Company of one.
	alone [1]*sim.Creature
}

// Shows reports whether a mark is wanted, by the player or by the level.
func (cv *Canvas) Shows(mark levels.Mark) bool {
	return cv.Detail || slices.Contains(cv.Run.Level().Shows, mark)
}

// DrawWash tints the floor, once. A painter calls it before it draws what stands
// there, and otherwise it follows the ground.
func (cv *Canvas) DrawWash() {
	if wash := cv.Wash; wash != nil {
		cv.Wash = nil
		wash()
	}
}

// DrawRim draws the raised edge of a board.
func (cv *Canvas) DrawRim(board scene.Rect) {
	width := min(5, cv.Area().H/60)
	rim := board.Inset(-width, -width)
	cv.Outline(rim.Move(scene.Pt(0, width*0.8)), 2*width, 2*width, sprites.Shadow)
	cv.Outline(rim, 2*width, 2*width, sprites.WallFront)
}

// DashedRing draws a ring of dashes on the screen.
func (cv *Canvas) DashedRing(centre scene.Point, radius, width float64, c sprites.Color) {
	dashes := min(max(math.Round(radius/2.2), 8), 240)
	for i := 0.0; i < dashes; i++ {
		angle := 2 * math.Pi * i / dashes
		cv.Line(centre.Add(scene.Polar(radius, angle)), centre.Add(scene.Polar(radius, angle+math.Pi/dashes)), width, c)
	}
}
