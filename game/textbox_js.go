package game

import (
	"fmt"
	"syscall/js"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
)

// textBox is an input element that covers the field being typed in. The browser
// then does the editing, with its clipboard, its input methods and a phone's
// keyboard, and the app hears only the result.
type textBox struct {
	element js.Value
	shown   bool
	turn    int
	rect    scene.Rect
}

// boxStyle leaves the field's own outline in view. An iPhone would zoom in on
// text smaller than 16 pixels.
const boxStyle = `position: fixed; left: %.1fpx; top: %.1fpx; width: %.1fpx; height: %.1fpx; box-sizing: border-box;
	padding: 0 4px; border: 0; outline: 0; border-radius: 5px; background: white; color: black; font: max(16px, %.1fpx) system-ui, sans-serif`

func newTextBox() textBox {
	element := document.Call("createElement", "input")
	element.Set("hidden", true)
	element.Set("autocomplete", "off")
	element.Set("enterKeyHint", "done")
	document.Get("body").Call("append", element)
	return textBox{element: element}
}

func (b *textBox) show(typing widget.Typing) {
	if typing.Rect != b.rect {
		b.rect = typing.Rect
		scale := 1 / density()
		r := scene.R(b.rect.X*scale, b.rect.Y*scale, b.rect.W*scale, b.rect.H*scale).Inset(3, 3)
		b.element.Get("style").Set("cssText", fmt.Sprintf(boxStyle, r.X, r.Y, r.W, r.H, r.H*0.45))
	}
	if b.shown && typing.Turn == b.turn {
		return
	}
	b.shown, b.turn = true, typing.Turn
	b.element.Set("hidden", false)
	b.element.Set("ariaLabel", typing.Name)
	b.element.Set("value", typing.Text)
	b.element.Call("focus")
	b.element.Call("select")
}

// hide reports whether the box was shown.
func (b *textBox) hide() bool {
	if !b.shown {
		return false
	}
	b.shown = false
	b.element.Set("hidden", true)
	return true
}

func (d *devices) hearBox(event js.Value) {
	switch {
	case !d.box.shown || !event.Get("target").Equal(d.box.element):
	case event.Get("type").String() == "input":
		d.post(input.Event{Kind: input.Rewritten, Text: d.box.element.Get("value").String()})
	case !document.Get("activeElement").Equal(d.box.element):
		// A phone's keyboard was put away. A visit to another window leaves the box active.
		d.post(input.Event{Kind: input.KeyDown, Key: input.Enter})
	}
}
