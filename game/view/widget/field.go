package widget

import (
	"slices"

	"vivarium/game/input"
	"vivarium/game/scene"
	"vivarium/sprites"
)

const longestField = 500

// Field is a line of text while it is being typed. Its owner keeps it between
// frames.
type Field struct {
	text  []rune
	caret int
	// fresh text is all selected, so that typing replaces it.
	fresh bool
	rect  scene.Rect
	entry Entry
}

// Entry is what a field shows.
type Entry struct {
	// Name is how Find knows it, and what it shows while empty.
	Name, Tip string
	Text      string
	// Set gets the new text on Enter, Tab or a click elsewhere, if it differs.
	// Esc drops it.
	Set func(text string)
}

// Focus starts typing in a field, with its text selected.
func (ui *UI) Focus(f *Field, entry Entry) {
	ui.blur()
	f.text, f.entry, f.fresh = []rune(entry.Text), entry, true
	f.caret = len(f.text)
	ui.focus = f
}

// Field draws a text field that fills r.
func (ui *UI) Field(r scene.Rect, f *Field, entry Entry) {
	f.rect = r
	ui.Area(r, Area{Name: entry.Name, Tip: entry.Tip, Click: func(scene.Point) {
		if ui.focus == f {
			f.fresh = false
			return
		}
		ui.Focus(f, entry)
	}})
	inner := r.Inset(8, 0)
	ui.Card(r, Radius, sprites.White, sprites.Border)
	switch {
	case ui.focus == f:
		ui.focusDrawn, f.entry = true, entry
		ui.Outline(r, Radius, 2, sprites.Accent)
		ui.drawTyping(inner, f)
	case entry.Text == "":
		ui.Label(inner, entry.Name, scene.Style{Color: sprites.Faint})
	default:
		ui.Label(inner, entry.Text, scene.Style{})
	}
}

func (ui *UI) drawTyping(r scene.Rect, f *Field) {
	defer ui.Restore(ui.Clip(r.Inset(-2, 0)))
	caret := ui.Measure(string(f.text[:f.caret]), scene.Style{})
	left := r.X - max(caret-r.W, 0)
	if f.fresh {
		ui.Fill(scene.R(left, r.Y+6, caret, r.H-12), sprites.AccentSoft)
	}
	ui.Text(scene.Pt(left, r.Centre().Y), string(f.text), scene.Style{})
	ui.Fill(scene.R(left+caret, r.Y+6, 1.5, r.H-12), sprites.Ink)
}

// blur ends the typing and hands over its text.
func (ui *UI) blur() {
	f := ui.focus
	ui.focus = nil
	if f != nil && string(f.text) != f.entry.Text {
		f.entry.Set(string(f.text))
	}
}

// edit gives a key to the focused field, and reports whether it took it.
func (ui *UI) edit(e input.Event) bool {
	f := ui.focus
	switch {
	case e.Kind == input.Typed:
		f.replace(f.caret, f.caret, e.Char)
	case e.Mods&input.Ctrl != 0:
		ui.blur()
		return false
	case e.Key == input.Enter || e.Key == input.Tab:
		ui.blur()
	case e.Key == input.Escape:
		ui.focus = nil
	case e.Key == input.Backspace:
		f.replace(max(f.caret-1, 0), f.caret)
	case e.Key == input.Delete:
		f.replace(f.caret, min(f.caret+1, len(f.text)))
	case e.Key == input.Left:
		f.caret, f.fresh = max(f.caret-1, 0), false
	case e.Key == input.Right:
		f.caret, f.fresh = min(f.caret+1, len(f.text)), false
	case e.Key == input.Home:
		f.caret, f.fresh = 0, false
	case e.Key == input.End:
		f.caret, f.fresh = len(f.text), false
	}
	return true
}

func (f *Field) replace(from, to int, with ...rune) {
	if f.fresh {
		from, to, f.fresh = 0, len(f.text), false
	}
	if len(with) > to-from && len(f.text) >= longestField {
		return
	}
	f.text = slices.Replace(f.text, from, to, with...)
	f.caret = from + len(with)
}
