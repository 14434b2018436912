package film

import (
	"image"

	"vivarium/game/sim"
)

// Camera returns what takes the picture that [Still] would of any run, always at
// the size that suits this one.
func Camera(like *sim.Run) func(*sim.Run) *image.RGBA {
	size := Options{Whole: true}.size(like, 1)
	return func(run *sim.Run) *image.RGBA { return still(run, Options{Width: size.X, Height: size.Y}) }
}
