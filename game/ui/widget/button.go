package widget

import (
	"cmp"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Look is a button's weight on the screen.
type Look uint8

const (
	// Plain has a border.
	Plain Look = iota
	// Quiet has none until it is pointed at, for bars of many.
	Quiet
	// Strong is filled with its colour.
	Strong
)

// Button is an icon, a label or both.
type Button struct {
	Label, Tip string
	Icon       Icon
	// Bare shows the icon alone. The label still names the button.
	Bare bool
	Look Look
	// Color replaces the accent, and tints the icon.
	Color sprites.Color
	// On marks the chosen tool or a mode that is active.
	On bool
	// Do is called on a click. A button with neither it nor Hold is disabled.
	Do func()
	// Hold is called when a press begins and when it ends.
	Hold func(down bool)
}

const (
	iconWidth = 20.0
	padding   = 10.0
)

// Width returns the width that a button needs.
func (ui *UI) Width(b Button) float64 {
	if b.Icon != nil && (b.Bare || b.Label == "") {
		return max(Row+2, ui.Row())
	}
	return max(ui.contentWidth(b)+2*padding, ui.Row())
}

func (ui *UI) contentWidth(b Button) float64 {
	width := ui.Measure(b.Label, scene.Style{Bold: b.Look == Strong}) + 1
	if b.Icon != nil {
		width += iconWidth + 2
	}
	return width
}

func (b Button) area() Area {
	area := Area{Name: b.Label, Tip: b.Tip}
	switch {
	case b.Hold != nil:
		area.Drag = func(d Drag) {
			if d.Phase != Moved {
				b.Hold(d.Phase == Began)
			}
		}
	case b.Do != nil:
		area.Click = func(scene.Point) { b.Do() }
	default:
		area.Click = func(scene.Point) {}
	}
	return area
}

// colors returns a button's fill, border, text and icon colours.
func (b Button) colors(state State) (fill, border, text, icon sprites.Color) {
	accent := cmp.Or(b.Color, sprites.Accent)
	fill, border, text, icon = sprites.White, sprites.Border, sprites.Ink, cmp.Or(b.Color, sprites.Ink)
	if b.Look == Quiet {
		fill, border = sprites.Clear, sprites.Clear
	}
	switch {
	case b.Do == nil && b.Hold == nil:
		return sprites.Clear, border.Fade(0.6), sprites.Faint, sprites.Faint
	case b.Look == Strong:
		fill, border, text, icon = accent, accent, sprites.White, sprites.White
	case b.On:
		fill, border, icon = sprites.White.Mix(accent, 0.18), accent, accent
	case state.Hover:
		fill = sprites.Paper
	}
	if state.Pressed {
		fill = fill.Mix(sprites.Ink, 0.16)
	} else if state.Hover {
		fill = fill.Mix(sprites.Ink, 0.05)
	}
	return fill, border, text, icon
}

// Button draws a button that fills r.
func (ui *UI) Button(r scene.Rect, b Button) {
	fill, border, text, icon := b.colors(ui.Area(r, b.area()))
	if ui.finger && r.H >= fingerRow {
		// Buttons for a finger may touch, so each is drawn a little inside its area.
		r = r.Inset(2, 2)
	}
	if fill != sprites.Clear {
		ui.Box(r, Radius, fill)
	}
	if border != sprites.Clear && border != fill {
		ui.Outline(r, Radius, 1, border)
	}
	if b.Icon != nil && (b.Bare || b.Label == "") {
		b.Icon(Pen{ui.Scene, r.Centre(), icon})
		return
	}
	content := r.Inset(max((r.W-ui.contentWidth(b))/2, 3), 0)
	if b.Icon != nil {
		b.Icon(Pen{ui.Scene, content.CutLeft(iconWidth + 2).Centre().Sub(scene.Pt(3, 0)), icon})
	}
	ui.Label(content, b.Label, scene.Style{Color: text, Bold: b.Look == Strong})
}

// Flow draws buttons from the top left of r in as many rows as they need, and
// returns the height used.
func (ui *UI) Flow(r scene.Rect, buttons ...Button) float64 {
	at := r.Min()
	for _, b := range buttons {
		width := min(ui.Width(b), r.W)
		if at.X > r.X && at.X+width > r.Right() {
			at = scene.Pt(r.X, at.Y+ui.Row()+Gap)
		}
		ui.Button(scene.R(at.X, at.Y, width, ui.Row()), b)
		at.X += width + Gap
	}
	return at.Y + ui.Row() - r.Y
}

// Toggle is a switch with a label.
type Toggle struct {
	Label, Tip string
	// Name is how Find knows it, if not by its label.
	Name string
	On   bool
	Set  func(on bool)
}

// Toggle draws the label at the left of r and the switch at the right.
func (ui *UI) Toggle(r scene.Rect, t Toggle) {
	state := ui.Area(r, Area{Name: cmp.Or(t.Name, t.Label), Tip: t.Tip, Click: func(scene.Point) { t.Set(!t.On) }})
	track := scene.Around(r.CutRight(36).Centre(), 36, 20)
	r.CutRight(Gap)
	ui.Label(r, t.Label, scene.Style{})
	fill, knob := sprites.Border, track.X+10
	if t.On {
		fill, knob = sprites.Accent, track.Right()-10
	}
	if state.Hover {
		fill = fill.Mix(sprites.Ink, 0.12)
	}
	ui.Box(track, 10, fill)
	ui.Circle(scene.Pt(knob, track.Centre().Y), 8, sprites.White)
}

// Tabs draws a row of names that fills r, with the chosen one underlined.
func (ui *UI) Tabs(r scene.Rect, names []string, chosen int, choose func(int)) {
	const usualSize, leastSize = 14, 11
	bold := scene.Style{Size: usualSize, Bold: true}
	total := func() (width float64) {
		for _, name := range names {
			width += ui.Measure(name, bold) + 6
		}
		return width
	}
	for bold.Size > leastSize && total() > r.W {
		bold.Size--
	}
	text := total()
	ui.Fill(scene.R(r.X, r.Bottom()-1, r.W, 1), sprites.Border)
	spare, squeeze := max(r.W-text, 0)/float64(len(names)), min(r.W/text, 1)
	for i, name := range names {
		tab := r.CutLeft((ui.Measure(name, bold)+6)*squeeze + spare)
		style := scene.Style{Size: bold.Size, Color: sprites.Muted, Align: scene.Centre}
		if ui.Area(tab, Area{Name: name, Click: func(scene.Point) { choose(i) }}).Hover {
			style.Color = sprites.Ink
		}
		if i == chosen {
			style.Color, style.Bold = sprites.Accent, true
			ui.Box(scene.R(tab.X+2, tab.Bottom()-3, tab.W-4, 3), 1.5, sprites.Accent)
		}
		ui.Label(tab, name, style)
	}
}

// Progress draws a bar that is filled to a share.
func (ui *UI) Progress(r scene.Rect, share float64, c sprites.Color) {
	ui.Box(r, r.H/2, sprites.Well)
	if share > 0 {
		ui.Box(scene.R(r.X, r.Y, max(r.W*min(share, 1), r.H), r.H), r.H/2, c)
	}
}
