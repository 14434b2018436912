package widget

import (
	"strconv"
	"strings"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
)

// typist has a scrolling column of fields named "0", "1" and so on, and has
// clicked the first.
type typist struct {
	bench
	texts []string
}

func newTypist(t *testing.T, texts ...string) *typist {
	p, fields := &typist{texts: texts}, make([]Field, len(texts))
	var scroll Scroll
	p.draw = func() {
		p.Scroll(scene.R(0, 0, 200, 2*Row), &scroll, func(r scene.Rect) float64 {
			for i := range fields {
				p.Field(r.CutTop(Row), &fields[i], Entry{Name: strconv.Itoa(i), Text: texts[i], Set: func(text string) { texts[i] = text }})
			}
			return Row * float64(len(fields))
		})
	}
	p.click(t, "0")
	return p
}

func keyDown(key input.Key, mods input.Mods) input.Event {
	return input.Event{Kind: input.KeyDown, Key: key, Mods: mods}
}

func pasted(text string) input.Event { return input.Event{Kind: input.Pasted, Text: text} }

func TestEditingALine(t *testing.T) {
	end, back := keyDown(input.End, 0), keyDown(input.Left, input.Shift)
	for want, events := range map[string][]input.Event{
		"all":         {end, input.SelectAll.Event(), pasted("all")},
		"oldtwo rows": {end, pasted("two\r\nrows\n")},
		"o":           {end, back, back, input.Cut.Event()},
		"<old":        {keyDown(input.Left, 0), pasted("<")},
		"old!":        {pasted("slip"), input.Bindings[input.Undo].Chord.Event(), end, pasted("!")},
		"old?":        {end, keyDown('B', input.Ctrl), pasted("?")},
		"boxed":       {{Kind: input.Rewritten, Text: "boxed"}},

		"old" + strings.Repeat("é", LongestField-3): {end, pasted(strings.Repeat("x", LongestField)), pasted(strings.Repeat("é", LongestField-3)), pasted("more")},
	} {
		p := newTypist(t, "old")
		p.send(append(events, keyDown(input.Enter, 0))...)
		if p.texts[0] != want {
			t.Errorf("got %q, want %q", p.texts[0], want)
		}
	}
}

func TestTabGoesRoundTheFieldsAndScrollsToEach(t *testing.T) {
	p, tab := newTypist(t, "", "", "", ""), keyDown(input.Tab, 0)
	p.send(pasted("a"), tab, pasted("b"), tab, tab, tab, keyDown(input.Tab, input.Shift), pasted("d"))
	if r, _ := p.Find("3"); r.H != Row {
		t.Errorf("the field being typed in shows as %v", r)
	}
	p.send(tab)
	if got := strings.Join(p.texts, ","); got != "a,b,,d" {
		t.Errorf("got %q", got)
	}
}

func TestSavingTakesTheTextAndLeavesTheKeysInTheField(t *testing.T) {
	p := newTypist(t, "old")
	p.send(pasted("new"))
	if p.Handle(input.Bindings[input.Save].Chord.Event()) || p.texts[0] != "new" {
		t.Errorf("the field took Ctrl+S, or kept its text from it: %q", p.texts[0])
	}
	p.redraw()
	if !p.Handle(keyDown('G', 0)) {
		t.Error("the next letter would run as a shortcut")
	}
}
