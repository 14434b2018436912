package game

import (
	"errors"
	"os"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"vivarium/game/ui/app"
	"vivarium/game/ui/input"
)

var document = js.Global().Get("document")

// devices takes input straight from the page, before Ebitengine's listeners.
// Those keep only each frame's state, know keys by position, and swallow the
// browser's own.
type devices struct {
	canvas   js.Value
	keyboard keyboard
	fingers  fingers
	box      textBox
	// events have yet to reach the app.
	events []input.Event
	// wake delivers them without waiting for a frame.
	wake func()
}

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt} }

// soundBuffer outlasts a slow frame, as a page has one thread for both.
const soundBuffer = 70 * time.Millisecond

// maySound reports whether the player has pressed or touched anything, before which a browser
// refuses sound. One too old to say lets the driver wait by itself.
func maySound() bool {
	activation := js.Global().Get("navigator").Get("userActivation")
	return activation.IsUndefined() || activation.Get("hasBeenActive").Bool()
}

// attach is called once the canvas exists.
func (d *devices) attach(w *window) {
	d.canvas, d.wake = document.Call("querySelector", "canvas"), w.deliver
	d.box = newTextBox()
	if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		w.app.ExpectFinger()
	}
	d.listen(d.hearKey, "keydown", "keyup")
	d.listen(d.hearMouse, "mousedown", "mousemove", "mouseup", "wheel")
	d.listen(d.hearTouch, "touchstart", "touchmove", "touchend", "touchcancel")
	d.listen(d.hearBox, "input", "focusout")
	d.listen(func(js.Value) { d.post(d.keyboard.liftAll()...) }, "blur")
}

// deliver gives the app the input that waits, between frames.
func (w *window) deliver() {
	w.app.TakeTurn(func() {
		if !w.closed {
			w.devices.deliver(w.app)
		}
	})
}

func (d *devices) listen(hear func(event js.Value), types ...string) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	})
	for _, name := range types {
		js.Global().Call("addEventListener", name, listener, map[string]any{"capture": true, "passive": false})
	}
}

// post sends events on their way. A listener may not block, but a goroutine
// that it starts still runs within the player's gesture, which a phone demands
// before it raises its keyboard.
func (d *devices) post(events ...input.Event) {
	d.events = append(d.events, events...)
	go d.wake()
}

// deliver gives the app the events that wait, and makes the page follow it.
func (d *devices) deliver(a *app.App) {
	for len(d.events) > 0 && !a.Done() {
		e := d.events[0]
		d.events = d.events[1:]
		a.Handle(e)
	}
	if typing, active := a.Typing(); active {
		d.box.show(typing)
	} else if d.box.hide() {
		d.canvas.Call("focus")
	}
	if a.TakeFullScreen() {
		a.Report(toggleFullScreen())
	}
}

// toggleFullScreen enlarges the whole page, as the text box could take no keys
// behind a full-screen canvas.
func toggleFullScreen() error {
	switch page := document.Get("documentElement"); {
	case document.Get("fullscreenElement").Truthy():
		document.Call("exitFullscreen")
	case document.Get("fullscreenEnabled").Truthy() && page.Get("requestFullscreen").Truthy():
		page.Call("requestFullscreen")
	default:
		return errors.New("this browser does not let the page fill the screen")
	}
	return nil
}

// density is the number of the screen's pixels to one of the page's.
func density() float64 { return ebiten.Monitor().DeviceScaleFactor() }

// modsOf returns the modifiers that were held for a key or a click.
func modsOf(event js.Value) (mods input.Mods) {
	if event.Get("shiftKey").Truthy() {
		mods |= input.Shift
	}
	if event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() {
		mods |= input.Ctrl
	}
	return mods
}
