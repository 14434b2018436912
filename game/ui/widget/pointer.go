package widget

import (
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/sprites"
)

const (
	// slop is how far a press may wander and still be a click.
	slop     = 6.0
	tipDelay = 450 * time.Millisecond
)

// Phase is the stage of a drag.
type Phase uint8

// Each drag has one Began, any number of Moved, and one Ended.
const (
	Began Phase = iota
	Moved
	Ended
)

// Drag is one step of a press.
type Drag struct {
	Phase Phase
	// From is where it began, At where it is, and By the latest step.
	From, At, By scene.Point
	Button       input.Button
	Mods         input.Mods
	// Far is set once it has gone too far to be a click.
	Far bool
}

type press struct {
	down   bool
	region Region
	// beneath takes over if a press on a button turns into a drag.
	beneath Region
	drag    Drag
}

// under returns the topmost region at a point that wanted accepts.
func (ui *UI) under(at scene.Point, wanted func(*Area) bool) (Region, bool) {
	for i := len(ui.regions) - 1; i >= 0; i-- {
		region := &ui.regions[i]
		switch {
		case !region.Rect.Contains(at):
		case wanted(&region.Area):
			return *region, true
		case region.Solid:
			return Region{}, false
		}
	}
	return Region{}, false
}

func anyArea(*Area) bool { return true }

// findHot notes what lies under the pointer, and reports whether that changed.
func (ui *UI) findHot() bool {
	region, _ := ui.under(ui.pointer, anyArea)
	if !ui.pointing || region.Rect == ui.hot {
		return false
	}
	ui.hot, ui.rested = region.Rect, 0
	return true
}

func (ui *UI) pointerDown(e input.Event) bool {
	ui.release()
	ui.pointer, ui.pointing = e.At, true
	if ui.focus != nil && !ui.focus.rect.Contains(e.At) {
		ui.blur()
	}
	region, ok := ui.under(e.At, func(a *Area) bool { return a.Click != nil || a.Drag != nil })
	if !ok {
		return false
	}
	beneath, _ := ui.under(e.At, func(a *Area) bool { return a.Drag != nil })
	ui.press = press{true, region, beneath, Drag{From: e.At, At: e.At, Button: e.Button, Mods: e.Mods}}
	ui.dragged(Began)
	return true
}

func (ui *UI) dragged(phase Phase) {
	ui.press.drag.Phase = phase
	if ui.press.region.Drag != nil {
		ui.press.region.Drag(ui.press.drag)
	}
}

func (ui *UI) pointerMove(e input.Event) bool {
	ui.pointer, ui.pointing = e.At, true
	p := &ui.press
	if !p.down {
		ui.findHot()
		return false
	}
	if e.At == p.drag.At {
		return true
	}
	p.drag.Far = p.drag.Far || e.At.Sub(p.drag.From).Len() > slop
	if p.drag.Far && p.region.Drag == nil && p.beneath.Drag != nil && p.drag.Button == input.Finger {
		p.region = Region{Area{Drag: p.beneath.Drag}, p.beneath.Rect}
		ui.dragged(Began)
	}
	p.drag.By, p.drag.At = e.At.Sub(p.drag.At), e.At
	ui.dragged(Moved)
	return true
}

func (ui *UI) pointerUp(e input.Event) bool {
	ui.pointerMove(e)
	p := ui.press
	ui.release()
	stayed := p.region.Rect.Contains(e.At) && (p.region.Drag == nil || !p.drag.Far)
	if p.down && p.region.Click != nil && stayed && p.drag.Button != input.Secondary {
		p.region.Click(e.At)
	}
	// The controls change size only now, so that none moves under a press.
	if p.down {
		ui.finger = e.Button == input.Finger
	}
	// A lifted finger points at nothing, whatever is drawn there next.
	ui.pointing = e.Button != input.Finger
	ui.findHot()
	ui.dismissTip()
	return p.down
}

// dismissTip hides the tip until the pointer comes to something else.
func (ui *UI) dismissTip() { ui.rested = -time.Hour }

// release ends the press, if there is one.
func (ui *UI) release() {
	p := ui.press
	ui.press = press{}
	if p.down && p.region.Drag != nil {
		p.drag.Phase, p.drag.By = Ended, scene.Point{}
		p.region.Drag(p.drag)
	}
}

func (ui *UI) wheel(e input.Event) bool {
	region, ok := ui.under(e.At, func(a *Area) bool { return a.Wheel != nil })
	if ok {
		region.Wheel(e.At, e.Notches)
	}
	return ok
}

func (ui *UI) drawTip() {
	region, _ := ui.under(ui.pointer, anyArea)
	if region.Tip == "" || !ui.pointing || ui.press.down || ui.rested < tipDelay {
		return
	}
	style := scene.Style{Size: 13, Color: sprites.White}
	tip := ui.Hint(region.Tip)
	width := min(ui.Measure(tip, style)+1, 320)
	box := ui.beside(region.Rect, width+20, ui.ParagraphHeight(tip, width, style)+12)
	ui.Box(box, Radius, sprites.Ink)
	ui.Paragraph(scene.R(box.X+10, box.Y+6, width, box.H), tip, style)
}

// beside places a box under an anchor, or over it if there is no room, and keeps it on the screen.
func (ui *UI) beside(anchor scene.Rect, width, height float64) scene.Rect {
	screen := ui.Bounds().Inset(4, 4)
	room := screen.H
	if width > screen.W-2*ui.Row() {
		// With no margin to tap, a menu is closed where it was opened, so the anchor stays in view.
		room = max(screen.Bottom()-anchor.Bottom()-4, anchor.Y-screen.Y-4, screen.H/2)
	}
	box := scene.R(anchor.Centre().X-width/2, anchor.Bottom()+4, width, min(height, room))
	if box.Bottom() > screen.Bottom() {
		box.Y = max(anchor.Y-4-box.H, screen.Y)
	}
	box.X = max(min(box.X, screen.Right()-width), screen.X)
	return box
}
