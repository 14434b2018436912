// Package bar lays out a row of tools, which give way as it narrows.
package bar

import (
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// Tool is one thing on a bar: a button, or whatever Draw draws.
type Tool struct {
	widget.Button
	Draw  func(r scene.Rect)
	Width float64
	// Stretches takes the room that is left, beyond its width.
	Stretches bool
	// Rank orders what gives way on a narrow bar: first each label, lowest rank
	// first, and then whole tools below the rank Essential.
	Rank int
	// Apart puts more space before it.
	Apart bool
}

// Essential is the rank of a tool that stays on the narrowest bar.
const Essential = 9

// IconOnly leaves the label out.
func (t Tool) IconOnly() Tool {
	t.Bare = true
	return t
}

// Spaced sets the tool apart from the one before.
func (t Tool) Spaced() Tool {
	t.Apart = true
	return t
}

// Looking changes the button's look.
func (t Tool) Looking(look widget.Look) Tool {
	t.Look = look
	return t
}

// gap is the space before a tool. A button for a finger has some within it.
func (t Tool) gap(ui *widget.UI) float64 {
	switch {
	case ui.Finger() && t.Apart && t.Draw != nil:
		return widget.Gap
	case ui.Finger():
		return 0
	case t.Apart:
		return 14
	}
	return 4
}

func (t Tool) measure(ui *widget.UI) float64 {
	if t.Draw != nil || t.Width > 0 && !t.Bare {
		return t.Width
	}
	return ui.Width(t.Button)
}

// Width is what tools need if none gives way.
func Width(ui *widget.UI, tools []Tool) (width float64) {
	for i, t := range tools {
		width += t.measure(ui)
		if i > 0 {
			width += t.gap(ui)
		}
	}
	return width
}

// Draw lays tools out from the left of r.
func Draw(ui *widget.UI, r scene.Rect, tools ...Tool) {
	r = scene.Around(r.Centre(), r.W, max(r.H, ui.Row()))
	needed := func() float64 { return Width(ui, tools) }
	for len(tools) > 0 && needed() > r.W {
		if i := lowest(tools, func(t Tool) bool { return t.Icon != nil && !t.Bare }); i >= 0 {
			for j := range tools {
				tools[j].Bare = tools[j].Bare || tools[j].Rank == tools[i].Rank
			}
		} else if i := lowest(tools, func(t Tool) bool { return t.Rank < Essential }); i >= 0 {
			tools = slices.Delete(tools, i, i+1)
		} else {
			break
		}
	}
	spare, squeeze := max(r.W-needed(), 0), min(r.W/needed(), 1)
	for i, t := range tools {
		if i > 0 {
			r.CutLeft(t.gap(ui) * squeeze)
		}
		width := t.measure(ui) * squeeze
		if t.Stretches {
			width += spare
		}
		if t.Draw != nil {
			t.Draw(r.CutLeft(width))
		} else {
			ui.Button(r.CutLeft(width), t.Button)
		}
	}
}

// lowest returns the last of the lowest ranked tools that can give way, or -1.
func lowest(tools []Tool, can func(Tool) bool) int {
	found := -1
	for i, t := range tools {
		if can(t) && (found < 0 || t.Rank <= tools[found].Rank) {
			found = i
		}
	}
	return found
}

// Spacer pushes the tools after it to the right.
var Spacer = Tool{Draw: func(scene.Rect) {}, Stretches: true, Rank: Essential}

// Toolbox gives an action's button as things now stand.
type Toolbox func(action input.Action, rank int) Tool

// Height is the height of a bar for the pointer in use.
func Height(ui *widget.UI) float64 { return max(widget.Row+12, ui.Row()+4) }

// Strip draws a bar's ground, and returns where its tools go.
func Strip(ui *widget.UI, r scene.Rect) scene.Rect {
	ui.Fill(r, sprites.Panel)
	if r.Y == 0 {
		ui.Fill(scene.R(r.X, r.Bottom()-1, r.W, 1), sprites.Border)
	} else {
		ui.Fill(scene.R(r.X, r.Y, r.W, 1), sprites.Border.Fade(0.7))
	}
	return r.Inset(8, 6)
}

// When returns do if it is possible, and else nil, which disables a control.
func When(possible bool, do func()) func() {
	if possible {
		return do
	}
	return nil
}

// Wrap divides tools among as many bars as they need to keep their labels in a width.
func Wrap(ui *widget.UI, width float64, tools []Tool) (bars [][]Tool) {
	used := 0.0
	for _, t := range tools {
		if used += t.gap(ui) + t.measure(ui); len(bars) == 0 || used > width {
			bars, used = append(bars, nil), t.measure(ui)
		}
		bars[len(bars)-1] = append(bars[len(bars)-1], t)
	}
	return bars
}
