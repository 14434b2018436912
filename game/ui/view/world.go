// Package view draws a run's world and creatures on a scene.
//
// It only reads the run. The painter of the world's kind draws the ground, and
// this package the zones, trails, landmarks and creatures over it. A painter
// that is [canvas.Lively] adds the things that move.
package view

import (
	"image"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

// Look says how to draw one frame.
type Look struct {
	// Glide is how much of the latest tick's moves has been shown: 0 as they
	// begin, 1 once they are done.
	Glide float64
	// Speed is the ticks shown in a second, or 0 while paused.
	Speed float64
	// Selected indexes the creature whose doors, keys and signs are shown.
	Selected int
	// Overlay, if set, draws over the ground, under landmarks and creatures.
	Overlay func()
	// Wash, if set, draws on the floor, under keys and doors too.
	Wash func()
	// Like, if set, is another view whose panning and zooming to copy.
	Like *World

	// Detail asks for every mark, and not only those that the level is about.
	Detail bool

	HideOdours, HideTrails bool
	// HideLabels leaves out names and need bars, for small pictures.
	HideLabels bool
}

// World draws a run, and keeps its camera and caches between frames. The zero
// value is ready, and fits the whole world in view.
type World struct {
	canvas.Projection
	shown  world.World
	canvas canvas.Canvas
	// selected indexes the selected creature, and needs is where her need bars go.
	selected int
	needs    scene.Rect
	credit   []float64
	// legend is where it says who is who.
	legend scene.Rect
	memory memory
	// bounds are those of the board.
	bounds scene.Rect
	// hurried says that the ticks are too quick for each to be followed.
	hurried bool
}

// Frame points the camera as Draw would, without drawing.
func (v *World) Frame(area scene.Rect, run *sim.Run, look Look) {
	creatures := run.Creatures()
	look.Selected, look.Glide = min(max(look.Selected, 0), len(creatures)-1), min(max(look.Glide, 0), 1)
	her := creatures[look.Selected]
	if w := layoutSeen(run, her, look.Glide); w != v.shown {
		v.shown, v.Painter = w, kinds.Of(run.Level()).NewPainter(w, v.Painter)
	}
	const followable = 12 // ticks a second
	v.selected, v.needs, v.hurried = look.Selected, scene.Rect{}, look.Speed > followable
	v.canvas = canvas.Canvas{Camera: &v.Camera, Claimed: v.canvas.Claimed[:0], Run: run, Her: her, Body: bodySeen(her, look.Glide), Glide: look.Glide, HideOdours: look.HideOdours, HideLabels: look.HideLabels, Detail: look.Detail}
	v.Layout = v.canvas.Body.Layout()
	v.canvas.Before = v.memory.before(run, her)
	v.legend = (scene.Rect{})
	if !look.HideLabels && needsLegend(run) {
		v.legend = area.CutTop(legendHeight)
	}
	if len(v.shown.Offer().Needs) > 0 && !look.HideLabels {
		v.needs = area.CutTop(needsHeight)
	}
	bounds, zoom := v.Painter.LayOut(area)
	focus := v.Painter.Focus(her.Body.At)
	if step, ok := canvas.Latest(her); ok && !step.Last {
		focus = v.Painter.Focus(step.From).Lerp(focus, look.Glide)
	}
	v.bounds = bounds
	v.Aim(area, bounds, zoom, focus)
	if look.Like != nil {
		v.Imitate(&look.Like.Camera)
	}
}

// layoutSeen is the world of the trial in which she is seen.
func layoutSeen(run *sim.Run, c *sim.Creature, glide float64) world.World {
	if body := bodySeen(c, glide); body.Layout() != c.Body.Layout() {
		return world.In(run.Level().World, body.State)
	}
	return c.World()
}

// shows reports whether a creature is in the layout on show. In any other she would walk through its walls.
func (v *World) shows(c *sim.Creature) bool {
	return bodySeen(c, v.canvas.Glide).Layout() == v.Layout
}

// Shows reports whether a mark is wanted in the latest frame.
func (v *World) Shows(mark levels.Mark) bool { return v.canvas.Shows(mark) }

// Her is the creature of a run who was selected in the latest frame.
func (v *World) Her(run *sim.Run) (index int, c *sim.Creature) {
	index = min(v.selected, len(run.Creatures())-1)
	return index, run.Creatures()[index]
}

// Draw draws the run as it now is, inside an area.
func (v *World) Draw(s *scene.Scene, area scene.Rect, run *sim.Run, look Look) {
	v.Frame(area, run, look)
	if v.Area().Empty() {
		return
	}
	v.canvas.Scene, v.canvas.Figure = s, v.FigureSize()
	if !v.needs.Empty() {
		drawNeeds(&v.canvas, v.needs)
	}
	if !v.legend.Empty() {
		v.drawLegend()
	}
	defer s.Restore(s.Clip(v.Area()))
	v.canvas.Wash = look.Wash
	v.Painter.Ground(&v.canvas)
	v.canvas.DrawWash()
	if run.AtRest() {
		v.drawHomeCage()
		return
	}
	v.drawZones()
	if !look.HideTrails {
		v.drawTrails()
	}
	if look.Overlay != nil {
		look.Overlay()
	}
	things, lively := v.Painter.(canvas.Lively)
	if lively {
		things.Under(&v.canvas)
	}
	v.drawLandmarks()
	v.drawCreatures(false)
	if lively {
		things.Over(&v.canvas)
	}
	v.drawCreatures(true)
	v.drawCalls()
	v.drawNames()
}

// Aspect is the ratio of width to height that suits a run's world.
func Aspect(run *sim.Run) float64 {
	var all scene.Rect
	for _, w := range world.Samples(run.Level().World) {
		bounds, _ := kinds.Of(run.Level()).NewPainter(w, nil).LayOut(scene.R(0, 0, 640, 400))
		all.W, all.H = max(all.W, bounds.W), max(all.H, bounds.H)
	}
	return all.W / all.H
}

// Thumbnail draws a small picture of a run, of a size in device pixels.
func Thumbnail(run *sim.Run, width, height int) *image.RGBA {
	var s scene.Scene
	s.Reset(width, height, 1)
	s.Fill(s.Bounds(), sprites.Well)
	new(World).Draw(&s, s.Bounds(), run, Look{Glide: 1, HideLabels: true})
	return raster.Render(&s)
}
