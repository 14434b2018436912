package game

import (
	"math"
	"syscall/js"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
)

const (
	// notchesPerDoubling is how far the wheel turns for fingers that spread to
	// twice their distance.
	notchesPerDoubling = 4
	pixelsPerNotch     = 100
)

// placeOf returns where a mouse event or a touch is, in the screen's pixels.
func placeOf(pointer js.Value) scene.Point {
	return scene.Pt(pointer.Get("clientX").Float(), pointer.Get("clientY").Float()).Mul(density())
}

// takePointer keeps an event on the canvas from Ebitengine and the browser, and
// reports whether it was on the canvas.
func (d *devices) takePointer(event js.Value) bool {
	if !event.Get("target").Equal(d.canvas) {
		return false
	}
	event.Call("stopPropagation")
	event.Call("preventDefault")
	return true
}

// focusCanvas asks for the keys, which a page in a frame gets in no other way.
func (d *devices) focusCanvas() {
	if !d.box.shown {
		d.canvas.Call("focus")
	}
}

func (d *devices) hearMouse(event js.Value) {
	// Buttons past these go back and forward.
	buttons := [...]input.Button{input.Primary, input.Secondary, input.Secondary}
	button := event.Get("button").Int()
	if button < 0 || button >= len(buttons) {
		return
	}
	// A reader who scrolls past a frame is not caught in it. A click gives it the wheel.
	if event.Get("type").String() == "wheel" && js.Global().Call("vivariumInFrame").Bool() && !document.Call("hasFocus").Bool() {
		event.Call("stopPropagation")
		return
	}
	onCanvas := d.takePointer(event)
	e := input.Event{At: placeOf(event), Button: buttons[button], Mods: modsOf(event)}
	// A drag goes on, and may end, outside the canvas.
	switch name := event.Get("type").String(); {
	case name == "mousemove":
		e.Kind = input.PointerMove
	case name == "mouseup":
		e.Kind = input.PointerUp
	case !onCanvas:
		return
	case name == "wheel":
		e.Kind, e.Notches = input.Wheel, -event.Get("deltaY").Float()/pixelsPerNotch
	default:
		e.Kind = input.PointerDown
		d.focusCanvas()
	}
	d.post(e)
}

// fingers is the touches under way. The first finger is the pointer, and a
// second makes a pinch.
type fingers struct {
	touching bool
	first    int
	spread   float64
}

func (d *devices) hearTouch(event js.Value) {
	if !d.takePointer(event) {
		return
	}
	d.focusCanvas()
	f, name := &d.fingers, event.Get("type").String()
	all, changed := event.Get("targetTouches"), event.Get("changedTouches")
	for i := range changed.Length() {
		id := changed.Index(i).Get("identifier").Int()
		e := input.Event{At: placeOf(changed.Index(i)), Button: input.Finger}
		switch {
		case name == "touchstart" && all.Length() == 1:
			f.touching, f.first, e.Kind = true, id, input.PointerDown
		case !f.touching || id != f.first:
			continue
		case name == "touchend", name == "touchcancel":
			f.touching, e.Kind = false, input.PointerUp
		case all.Length() == 1:
			e.Kind = input.PointerMove
		default:
			continue
		}
		d.post(e)
	}
	d.post(f.pinch(all)...)
}

func (f *fingers) pinch(touches js.Value) []input.Event {
	before := f.spread
	f.spread = 0
	if touches.Length() < 2 {
		return nil
	}
	a, b := placeOf(touches.Index(0)), placeOf(touches.Index(1))
	f.spread = max(a.Sub(b).Len(), 1)
	if before == 0 {
		return nil
	}
	return []input.Event{{Kind: input.Wheel, At: a.Lerp(b, 0.5), Notches: notchesPerDoubling * math.Log2(f.spread/before)}}
}
