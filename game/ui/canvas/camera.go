package canvas

import (
	"math"

	"vivarium/game/gfx/scene"
)

// Camera maps the board to the screen. Until the player moves it, it follows
// the painter's framing.
type Camera struct {
	area, bounds scene.Rect
	// zoom is logical pixels to a board unit, and fitted the painter's choice of it.
	zoom, fitted float64
	// centre is the point of the board in the middle of the area.
	centre scene.Point
	moved  bool
}

// FitZoom is the zoom at which bounds fill an area, less a margin.
func FitZoom(area, bounds scene.Rect) float64 {
	const mostPixels = 150
	margin := 2 * min(14, area.W/30, area.H/30)
	return min(max(min((area.W-margin)/bounds.W, (area.H-margin)/bounds.H), 1e-6), mostPixels)
}

// Aim keeps the focus in view along any axis on which the bounds do not fit.
func (c *Camera) Aim(area, bounds scene.Rect, zoom float64, focus scene.Point) {
	c.area, c.bounds, c.fitted = area, bounds, zoom
	if c.moved {
		return
	}
	reach := func(seen, whole float64) float64 {
		if whole <= seen {
			return whole / 2
		}
		return seen/2 - 0.2
	}
	slack := bounds.Inset(reach(area.W/zoom, bounds.W), reach(area.H/zoom, bounds.H))
	c.zoom, c.centre = zoom, Clamp(focus, slack)
}

// Imitate shows what another camera was moved to show, if their boards agree.
func (c *Camera) Imitate(other *Camera) {
	if other.moved && other.bounds == c.bounds && !other.area.Empty() {
		c.centre, c.zoom = other.centre, other.zoom*min(c.area.W/other.area.W, c.area.H/other.area.H)
	}
}

// Clamp returns the point of a rectangle that is nearest to p.
func Clamp(p scene.Point, r scene.Rect) scene.Point {
	return scene.Pt(min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom()))
}

// Zoom is the number of logical pixels to a unit of the world in the last frame.
func (c *Camera) Zoom() float64 { return c.zoom }

// Area is the part of the screen that the last frame filled.
func (c *Camera) Area() scene.Rect { return c.area }

// AsSet is the camera if the player has panned or zoomed it, and else the zero Camera.
func (c *Camera) AsSet() Camera {
	if !c.moved {
		return Camera{}
	}
	return *c
}

// Fit takes back all panning and zooming.
func (c *Camera) Fit() { c.moved = false }

// Pan moves the world by an offset on the screen, but never out of sight.
func (c *Camera) Pan(by scene.Point) {
	if c.zoom > 0 {
		c.centre, c.moved = Clamp(c.centre.Sub(by.Mul(1/c.zoom)), c.bounds), true
	}
}

// ZoomAt magnifies by a factor, keeping what is under a point there.
func (c *Camera) ZoomAt(p scene.Point, factor float64) {
	if c.zoom == 0 || math.IsNaN(factor) {
		return
	}
	const closest = 160
	under := c.Unscreen(p)
	c.zoom = min(max(c.zoom*factor, min(c.fitted, FitZoom(c.area, c.bounds))/2), max(closest, c.fitted))
	c.Pan(p.Sub(c.Screen(under)))
}

// Screen maps a point of the board to the screen.
func (c *Camera) Screen(p scene.Point) scene.Point {
	return p.Sub(c.centre).Mul(c.zoom).Add(c.area.Centre())
}

// Unscreen maps a point of the screen to the board.
func (c *Camera) Unscreen(p scene.Point) scene.Point {
	return p.Sub(c.area.Centre()).Mul(1 / c.zoom).Add(c.centre)
}

// ScreenRect maps a rectangle of the board to the screen.
func (c *Camera) ScreenRect(r scene.Rect) scene.Rect {
	corner := c.Screen(r.Min())
	return scene.R(corner.X, corner.Y, r.W*c.zoom, r.H*c.zoom)
}

// Visible is the part of the board that is in view.
func (c *Camera) Visible() scene.Rect {
	return scene.Around(c.centre, c.area.W/c.zoom, c.area.H/c.zoom)
}
