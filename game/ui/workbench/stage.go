package workbench

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

// Reach is how near, on the screen, a press must be to a knob or a line.
const Reach = 8.0

// Stage is the part of the screen that shows the world.
type Stage struct {
	UI   *widget.UI
	View *canvas.Projection
	// Area is where the last frame had it.
	Area scene.Rect
	// Continuous says that places lie anywhere, not on whole coordinates.
	Continuous bool
	// Her returns the creature whose layout of the world is on show.
	Her func() (index int, c *sim.Creature)
}

// World is the layout on show.
func (s *Stage) World() world.World {
	_, her := s.Her()
	return her.World()
}

// Size is that world's.
func (s *Stage) Size() world.Point { return s.World().Size() }

// Grain is the step between the places that the editor writes.
func (s *Stage) Grain() float64 {
	if size := s.Size(); s.Continuous && max(size.X, size.Y) < 30 {
		return 0.1
	}
	return 1
}

// Round makes a length a whole number of grains.
func (s *Stage) Round(length float64) float64 {
	steps := math.Round(1 / s.Grain())
	return math.Round(length*steps) / steps
}

// Snap is the nearest place in the world with short coordinates.
func (s *Stage) Snap(at world.Point) world.Point {
	corner := s.Size()
	if !s.Continuous {
		corner = corner.Sub(world.Point{X: 1, Y: 1})
	}
	return world.Point{X: min(max(s.Round(at.X), 0), corner.X), Y: min(max(s.Round(at.Y), 0), corner.Y)}
}

// PlaceUnder snaps a point of the screen to the world.
func (s *Stage) PlaceUnder(p scene.Point) world.Point { return s.Snap(s.View.ToWorld(p)) }

// DrawKnob draws a handle at a point of the screen.
func (s *Stage) DrawKnob(at scene.Point) {
	s.UI.Circle(at, 6, sprites.White)
	s.UI.Ring(at, 6, 2, sprites.Accent)
}

// DrawGhost shows where something will go.
func (s *Stage) DrawGhost(sprite sprites.Sprite, at world.Point) {
	s.UI.FadedSprite(sprite, s.View.ToScreen(at), s.View.FigureSize(), 0.7)
}

// DrawHalo is open below, where a name stands.
func (s *Stage) DrawHalo(at world.Point) {
	s.UI.Arc(s.View.ToScreen(at), s.View.FigureSize()*0.8, 0.8*math.Pi, 2.2*math.Pi, 2.5, sprites.Accent)
}

// Inside reports whether a point of the screen is over the world, or as good as.
func (s *Stage) Inside(p scene.Point) bool {
	return s.View.ToWorld(p).Distance(s.PlaceUnder(p)) <= max(s.Grain(), Reach/s.View.Zoom())
}
