package widget

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"vivarium/game/ui/input"
)

// line is a text with a selection, which runs from the anchor to the caret.
type line struct {
	text          []rune
	anchor, caret int
}

// selected returns a text with all of it selected.
func selected(text string) line {
	runes := []rune(text)
	return line{text: runes, caret: len(runes)}
}

func (l *line) selection() (from, to int) { return min(l.anchor, l.caret), max(l.anchor, l.caret) }

// moveTo moves the caret, and either extends the selection or ends it.
func (l *line) moveTo(place int, extend bool) {
	l.caret = min(max(place, 0), len(l.text))
	if !extend {
		l.anchor = l.caret
	}
}

// step moves the caret a character left (-1) or right, or to that end of a
// selection which is not being extended.
func (l *line) step(way int, extend bool) {
	switch from, to := l.selection(); {
	case extend || from == to:
		l.moveTo(l.caret+way, extend)
	case way < 0:
		l.moveTo(from, false)
	default:
		l.moveTo(to, false)
	}
}

// insert puts a text in place of the selection.
func (l *line) insert(text string) {
	from, to := l.selection()
	runes := []rune(text)
	l.text = slices.Replace(l.text, from, to, runes...)
	l.moveTo(from+len(runes), false)
}

// erase removes the selection, or else the character to the left (-1) or right.
func (l *line) erase(way int) {
	if l.anchor == l.caret {
		l.step(way, true)
	}
	l.insert("")
}

// enter puts a text in place of a line's selection, and makes that the focused field's
// line. What would be too long is refused whole.
func (ui *UI) enter(l line, text string) {
	from, to := l.selection()
	length := len(l.text) - (to - from) + utf8.RuneCountInString(text)
	if length > max(LongestField, len(ui.focus.text)) {
		ui.refusal = fmt.Errorf("not entered: that would make %d characters, and a field holds %d", length, LongestField)
		// A shell's own text box must show the old text again.
		ui.turn++
		return
	}
	l.insert(text)
	ui.focus.line = l
}

// TakeRefusal returns, once, why a field has not taken what was typed, or nil.
func (ui *UI) TakeRefusal() error {
	refusal := ui.refusal
	ui.refusal = nil
	return refusal
}

// edit gives an event to the focused field, and reports whether it took it.
func (ui *UI) edit(e input.Event) bool {
	f, shift := ui.focus, e.Mods&input.Shift != 0
	switch {
	case e.Kind == input.Typed:
		ui.enter(f.line, string(e.Char))
	case e.Kind == input.Pasted:
		ui.enter(f.line, strings.Join(strings.FieldsFunc(e.Text, unicode.IsControl), " "))
	case e.Kind == input.Rewritten:
		ui.enter(line{}, e.Text)
	case input.SelectAll.Matches(e):
		f.line = selected(string(f.text))
	case input.Cut.Matches(e):
		f.insert("")
	case input.Bindings[input.Undo].Chord.Matches(e):
		ui.beginTyping(f, f.entry)
	case slices.Contains(f.entry.Passes, e.Key):
		ui.blur()
		return false
	case e.Key == input.Enter:
		ui.blur()
	case e.Key == input.Escape:
		ui.focus = nil
	case e.Key == input.Tab && shift:
		ui.focusNext(-1)
	case e.Key == input.Tab:
		ui.focusNext(1)
	case input.OutranksTyping(e):
		f.commit()
		return false
	case e.Key == input.Backspace:
		f.erase(-1)
	case e.Key == input.Delete:
		f.erase(1)
	case e.Key == input.Left:
		f.step(-1, shift)
	case e.Key == input.Right:
		f.step(1, shift)
	case e.Key == input.Home:
		f.moveTo(0, shift)
	case e.Key == input.End:
		f.moveTo(len(f.text), shift)
	}
	return true
}
