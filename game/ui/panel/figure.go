package panel

import (
	"cmp"
	"image"
	"slices"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/sprites"
)

// Figure is a panel as a picture for a page.
type Figure struct {
	// Panel is one of Names. Overlay gives the world with the overlay on it, such
	// as the ASN's vector field.
	Panel string
	// Width and Height are in logical pixels, of which each has Scale (or 1)
	// pixels of the picture along a side.
	Width, Height int
	Scale         float64
	// Mediators, if set, limits the diagram to these ids and what they join.
	Mediators []int
	// Trails shows paths under an Overlay.
	Trails bool
}

// Render draws the run as it now is.
func (fig Figure) Render(run *sim.Run) *image.RGBA {
	var s scene.Scene
	scale := cmp.Or(fig.Scale, 1)
	s.Reset(int(float64(fig.Width)*scale), int(float64(fig.Height)*scale), scale)
	s.Fill(s.Bounds(), sprites.Panel)
	dock, subject := Dock{State: base.State{Only: slices.Clone(fig.Mediators)}}, Subject{Run: run, Glide: 1}
	if fig.Panel == Overlay {
		var v view.World
		look := view.Look{Glide: 1, HideTrails: !fig.Trails, HideOdours: true}
		v.Draw(&s, s.Bounds(), run, dock.Overlay(look, &s, &v, s.Bounds(), subject, Overlay))
	} else {
		dock.DrawStack(&s, s.Bounds().Inset(8, 8), subject, []string{fig.Panel})
	}
	return raster.Render(&s)
}
