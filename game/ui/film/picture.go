package film

import (
	"image"

	"vivarium/game/gfx/raster"
	"vivarium/game/sim"
)

// Camera returns what takes the picture that [Still] would of any run, always at
// the size that suits this one.
func Camera(like *sim.Run) func(*sim.Run) *image.RGBA {
	size := Options{}.size(like, 1)
	return func(run *sim.Run) *image.RGBA {
		return raster.Render(newComposer(Options{Width: size.X, Height: size.Y}, &pane{run: run, glide: 1}).compose(false))
	}
}
