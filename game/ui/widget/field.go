package widget

import (
	"cmp"
	"slices"
	"sort"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/sprites"
)

// LongestField is the most characters that can be typed into a field.
const LongestField = 10_000

const fieldPadding = 8.0

// Field is a line of text while it is being typed. Its owner keeps it between
// frames.
type Field struct {
	line
	entry Entry
	rect  scene.Rect
	// view is the scrolling view that holds the field, if any does.
	view scrolled
}

// Entry is what a field shows.
type Entry struct {
	// Name is how Find knows it.
	Name, Tip string
	Text      string
	// Blank is what it shows while empty, if not its name.
	Blank string
	// Set gets the new text on Enter, Tab, a shortcut or a click elsewhere, if it
	// differs. Esc drops it.
	Set func(text string)
	// Passes is keys that end the typing, and then go on to the screen.
	Passes []input.Key
}

// Typing describes the field that has the keys, for a shell that has a clipboard
// or a text box of its own.
type Typing struct {
	Name, Text, Selected string
	Rect                 scene.Rect
	// Turn changes whenever typing begins afresh, with all of Text selected.
	Turn int
}

// Typing returns the field that has the keys, if one does.
func (ui *UI) Typing() (Typing, bool) {
	f := ui.focus
	if f == nil {
		return Typing{}, false
	}
	from, to := f.selection()
	return Typing{f.entry.Name, string(f.text), string(f.text[from:to]), f.rect, ui.turn}, true
}

// Focus starts typing in a field, with its text selected.
func (ui *UI) Focus(f *Field, entry Entry) {
	ui.blur()
	ui.beginTyping(f, entry)
}

func (ui *UI) beginTyping(f *Field, entry Entry) {
	f.line, f.entry = selected(entry.Text), entry
	ui.focus = f
	ui.turn++
}

// Field draws a text field that fills r.
func (ui *UI) Field(r scene.Rect, f *Field, entry Entry) {
	if ui.focus == f && !f.edited() && entry.Text != f.entry.Text {
		ui.beginTyping(f, entry)
	}
	f.entry, f.rect, f.view = entry, r.Intersect(ui.clip), ui.view.holding(r)
	ui.fields = append(ui.fields, f)
	inner := r.Inset(fieldPadding, 0)
	ui.Area(r, Area{Name: entry.Name, Tip: entry.Tip, Click: func(at scene.Point) {
		if ui.focus == f {
			f.moveTo(ui.placeAt(f, at.X-ui.textLeft(inner, f)), false)
		} else {
			ui.Focus(f, entry)
		}
	}})
	ui.Card(r, Radius, sprites.White, sprites.Border)
	switch {
	case ui.focus == f:
		ui.Outline(r, Radius, 2, sprites.Accent)
		ui.drawTyping(inner, f)
	case entry.Text == "":
		ui.Label(inner, cmp.Or(entry.Blank, entry.Name), scene.Style{Color: sprites.Faint})
	default:
		ui.Label(inner, entry.Text, scene.Style{})
	}
}

// offset is how far a place in a field's text lies from the text's left.
func (ui *UI) offset(f *Field, place int) float64 {
	return ui.Measure(string(f.text[:place]), scene.Style{})
}

// placeAt is the place in a field's text that is nearest to an offset.
func (ui *UI) placeAt(f *Field, offset float64) int {
	return sort.Search(len(f.text), func(place int) bool { return ui.offset(f, place)+ui.offset(f, place+1) >= 2*offset })
}

// textLeft is where a field's text must begin for its caret to be in r.
func (ui *UI) textLeft(r scene.Rect, f *Field) float64 {
	return r.X - max(ui.offset(f, f.caret)-r.W, 0)
}

func (ui *UI) drawTyping(r scene.Rect, f *Field) {
	defer ui.Restore(ui.Clip(r.Inset(-2, 0)))
	left := ui.textLeft(r, f)
	from, to := f.selection()
	ui.Fill(scene.R(left+ui.offset(f, from), r.Y+6, ui.offset(f, to)-ui.offset(f, from), r.H-12), sprites.AccentSoft)
	ui.Text(scene.Pt(left, r.Centre().Y), string(f.text), scene.Style{})
	ui.Fill(scene.R(left+ui.offset(f, f.caret), r.Y+6, 1.5, r.H-12), sprites.Ink)
}

func (f *Field) edited() bool { return string(f.text) != f.entry.Text }

// commit hands over the text, once.
func (f *Field) commit() {
	if f.edited() {
		f.entry.Text = string(f.text)
		f.entry.Set(f.entry.Text)
	}
}

// blur ends the typing and hands over its text.
func (ui *UI) blur() {
	if f := ui.focus; f != nil {
		ui.focus = nil
		f.commit()
	}
}

// focusNext moves the typing on by a number of fields, going round at the ends.
func (ui *UI) focusNext(by int) {
	next := ui.focus
	if at := slices.Index(ui.fields, next); at >= 0 {
		next = ui.fields[(at+by+len(ui.fields))%len(ui.fields)]
	}
	ui.blur()
	ui.beginTyping(next, next.entry)
	next.view.reveal()
}
