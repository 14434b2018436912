// Package widget draws the controls and routes the pointer to them.
//
// Each frame calls [UI.Begin], draws its controls, and calls [UI.End]. A control
// takes its present value and a function to call when the player changes it.
// Those functions run later, from [UI.Handle], so drawing changes nothing and
// any number of events can come between two frames. A UI that gets no events
// draws still controls, as for a GIF.
package widget

import (
	"slices"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
)

// The sizes that controls share, in logical pixels.
const (
	// Row is the height of a control for a mouse. [UI.Row] suits a finger too.
	Row = 30.0
	// Gap is the space between two.
	Gap = 6.0
	// Radius rounds their corners.
	Radius = 7.0
)

// Area is a part of the screen that answers the pointer. Of those that overlap,
// the last drawn comes first, and what it has no function for goes to the next.
type Area struct {
	// Name is how Find knows it.
	Name, Tip string
	Click     func(at scene.Point)
	// Drag hears every press from start to end, even one that never moves.
	Drag  func(Drag)
	Wheel func(at scene.Point, notches float64)
	// Solid keeps the pointer from all that lies beneath.
	Solid bool
}

// State is how an area should look.
type State struct{ Hover, Pressed bool }

// Region is an area and the visible part of where it was drawn.
type Region struct {
	Area
	Rect scene.Rect
}

// UI is the state that controls keep between frames. The zero value is ready.
type UI struct {
	// Scene is the frame being drawn.
	*scene.Scene

	regions []Region
	clip    scene.Rect

	pointer  scene.Point
	pointing bool
	hot      scene.Rect
	rested   time.Duration
	press    press
	// unsettled says that the frame moved something, and so needs another.
	unsettled bool

	// finger says that the last press was a finger's, and keyed that a key has
	// been pressed outside a field, as a phone's cannot be.
	finger, keyed bool

	// view is the scrolling view that is being drawn.
	view scrolled
	// fields is the last frame's, in the order drawn, and focus has the keys.
	fields []*Field
	focus  *Field
	turn   int
	// refusal is why the last typing was not taken.
	refusal error
	menu    *menu
}

// Begin starts a frame on a scene that was just reset.
func (ui *UI) Begin(s *scene.Scene) {
	ui.Scene = s
	clear(ui.regions)
	ui.regions = ui.regions[:0]
	ui.clip = s.Bounds()
	ui.fields, ui.unsettled = ui.fields[:0], false
}

// End draws what floats over everything: a menu and the tooltip.
func (ui *UI) End() {
	if !slices.Contains(ui.fields, ui.focus) {
		ui.focus = nil
	}
	ui.drawMenu()
	ui.unsettled = ui.findHot() || ui.unsettled
	ui.drawTip()
}

// Area makes r answer the pointer until the next frame.
func (ui *UI) Area(r scene.Rect, area Area) State {
	r = r.Intersect(ui.clip)
	if r.Empty() {
		return State{}
	}
	ui.regions = append(ui.regions, Region{area, r})
	if ui.press.down {
		held := r == ui.press.region.Rect
		return State{Hover: held, Pressed: held}
	}
	return State{Hover: ui.pointing && r == ui.hot}
}

// Within runs draw with both drawing and areas cut to r.
func (ui *UI) Within(r scene.Rect, draw func()) {
	outer := ui.clip
	ui.clip = outer.Intersect(r)
	defer ui.Restore(ui.Clip(r))
	draw()
	ui.clip = outer
}

// Pointer returns where the mouse is, or where a finger last touched.
func (ui *UI) Pointer() scene.Point { return ui.pointer }

// Regions returns the last frame's areas, in the order drawn.
func (ui *UI) Regions() []Region { return ui.regions }

// Find returns where the last frame drew the topmost area of a name.
func (ui *UI) Find(name string) (scene.Rect, bool) {
	for i := len(ui.regions) - 1; i >= 0; i-- {
		if ui.regions[i].Name == name {
			return ui.regions[i].Rect, true
		}
	}
	return scene.Rect{}, false
}

// Advance lets time pass, and reports whether a new frame is needed.
func (ui *UI) Advance(elapsed time.Duration) bool {
	before := ui.rested
	ui.rested += elapsed
	return ui.unsettled || before < tipDelay && ui.rested >= tipDelay
}

// Handle gives an event, in logical pixels, to the last frame's controls. It
// reports whether one took it.
func (ui *UI) Handle(e input.Event) bool {
	switch e.Kind {
	case input.PointerDown:
		return ui.pointerDown(e)
	case input.PointerMove:
		return ui.pointerMove(e)
	case input.PointerUp:
		return ui.pointerUp(e)
	case input.Wheel:
		return ui.wheel(e)
	case input.KeyDown, input.Typed, input.Pasted, input.Rewritten:
		ui.keyed = ui.keyed || ui.focus == nil
		ui.dismissTip()
		if ui.menu != nil {
			ui.menu = nil
			return e.Key == input.Escape
		}
		return ui.focus != nil && ui.edit(e)
	}
	return false
}

// Reset ends any drag, menu or typing, and forgets the last frame's areas. Call
// it before what they refer to goes away.
func (ui *UI) Reset() {
	ui.release()
	ui.blur()
	ui.menu = nil
	ui.regions = ui.regions[:0]
}
