// Package viewport is the part of the screen that shows the world, and what the
// pointer does there.
package viewport

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/input"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/world"
)

// Player is told what the pointer asks for.
type Player interface {
	Select(creature int)
	Choose(canvas.Exit)
	Work(at world.Point)
	// Carry gives one step of a drag, and reports whether it was taken.
	Carry(step sim.Command, first bool) bool
}

// Viewport shows one run's world.
type Viewport struct {
	World view.World
	// Area is where the last frame showed the world.
	Area scene.Rect

	run    *sim.Run
	player Player
	held   held
	// selected is the creature that the last frame showed as selected, and
	// selecting says that the latest press chose another.
	selected  int
	selecting bool
}

// held is what the pointer has picked up. With neither, a drag pans.
type held struct {
	creature, landmark bool
	index              int
	// offset leads from the pointer to the thing's centre.
	offset scene.Point
	// moved says that the drag has made a command, and to is where it put the thing.
	moved bool
	to    world.Point
}

// New returns a viewport that fits the whole world.
func New(run *sim.Run, player Player) *Viewport { return &Viewport{run: run, player: player} }

// Carrying reports that the pointer holds something, so that ticks should wait.
func (v *Viewport) Carrying() bool { return v.held.creature || v.held.landmark }

// LetGo leaves what the pointer holds where it is.
func (v *Viewport) LetGo() { v.held = held{} }

// Zoom answers the wheel.
func (v *Viewport) Zoom(at scene.Point, notches float64) {
	const mostAtOnce = 8
	v.World.ZoomAt(at, math.Exp2(min(max(notches, -mostAtOnce), mostAtOnce)/4))
}

// Draw fills r with the world.
func (v *Viewport) Draw(ui *widget.UI, r scene.Rect, look view.Look) {
	v.Area, v.selected = r, look.Selected
	ui.Area(r, widget.Area{Name: "World", Click: v.click, Drag: v.drag, Wheel: v.Zoom})
	v.World.Draw(ui.Scene, r, v.run, look)
}

func (v *Viewport) click(at scene.Point) {
	if exit, found := v.World.ExitAt(at); found {
		v.player.Choose(exit)
		return
	}
	// A click that selects a creature leaves alone whatever she stands on.
	if v.selecting {
		return
	}
	on := v.World.Painter.Place(v.World.ToWorld(at))
	_, her := v.World.Her(v.run)
	for _, piece := range her.Apparatus() {
		if !piece.Everywhere && v.World.Painter.Cell(piece.At).Contains(on) {
			v.player.Work(piece.At)
			return
		}
	}
}

func (v *Viewport) drag(d widget.Drag) {
	switch {
	case d.Phase == widget.Began:
		v.held, v.selecting = held{}, false
		if d.Button != input.Secondary {
			v.pickUp(d.At)
		}
	case d.Phase == widget.Ended:
		v.held = held{}
	case !v.Carrying():
		v.World.Pan(d.By)
	case d.Far:
		v.carry(v.World.ToWorld(d.At.Add(v.held.offset)))
	}
}

func (v *Viewport) pickUp(at scene.Point) {
	if i := v.World.CreatureAt(v.run, at); i >= 0 {
		v.selecting = i != v.selected
		v.player.Select(i)
		v.held = held{creature: true, index: i, to: v.run.Creatures()[i].Body.At}
	} else if i := v.World.LandmarkAt(v.run, at); i >= 0 {
		landmark := &v.run.Level().Landmarks[i]
		v.held = held{landmark: true, index: i, to: landmark.At}
		v.held.offset = v.World.ToScreen(landmark.At).Sub(at)
	}
}

func (v *Viewport) carry(to world.Point) {
	h, level := &v.held, v.run.Level()
	_, her := v.World.Her(v.run)
	to = kinds.Of(level).Snap(to, her.World().Size())
	if to == h.to || h.landmark && h.index >= len(level.Landmarks) {
		return
	}
	command := sim.Drag(h.index, to)
	if h.landmark {
		command = sim.Set(level.MoveLandmark(h.index, to))
	}
	if v.player.Carry(command, !h.moved) {
		h.moved, h.to = true, to
	}
}
