package widget

import (
	"errors"
	"slices"
	"testing"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
)

// bench redraws its controls after each event, as the window does.
type bench struct {
	UI
	frame scene.Scene
	draw  func()
}

func (b *bench) send(events ...input.Event) {
	b.redraw()
	for _, e := range events {
		b.Handle(e)
		b.redraw()
	}
}

func (b *bench) redraw() {
	b.frame.Reset(400, 300, 1)
	b.Begin(&b.frame)
	b.draw()
	b.End()
}

func (b *bench) drag(button input.Button, from, to scene.Point) {
	b.send(input.Event{Kind: input.PointerDown, At: from, Button: button},
		input.Event{Kind: input.PointerMove, At: from.Lerp(to, 0.5)},
		input.Event{Kind: input.PointerUp, At: to, Button: button})
}

func (b *bench) click(t *testing.T, name string) {
	t.Helper()
	b.redraw()
	r, ok := b.Find(name)
	if !ok {
		t.Fatalf("no %q on the screen", name)
	}
	b.drag(input.Primary, r.Centre(), r.Centre())
}

func TestAButtonFiresOnlyWhenReleasedOnIt(t *testing.T) {
	var b bench
	clicks, covered := 0, false
	b.draw = func() {
		b.Button(scene.R(0, 0, 80, Row), Button{Label: "Go", Do: func() { clicks++ }})
		if covered {
			b.Sheet(scene.R(0, 0, 200, 200))
		}
	}
	b.click(t, "Go")
	b.drag(input.Primary, scene.Pt(10, 10), scene.Pt(200, 200))
	covered = true
	b.click(t, "Go")
	if clicks != 1 {
		t.Errorf("got %d clicks, want 1", clicks)
	}
}

func TestAFingerScrollsAListWithoutPressingItsRows(t *testing.T) {
	var b bench
	var scroll Scroll
	var pressed []int
	b.draw = func() {
		b.List(scene.R(0, 0, 200, 100), &scroll, 50, 20, func(i int, row scene.Rect) {
			b.Button(row, Button{Do: func() { pressed = append(pressed, i) }})
		})
	}
	top := scene.Pt(50, 10)
	b.drag(input.Finger, scene.Pt(50, 90), top)
	b.drag(input.Finger, top, top)
	b.send(input.Event{Kind: input.Wheel, At: top, Notches: -1000})
	b.drag(input.Primary, top, top)
	if want := []int{4, 45}; !slices.Equal(pressed, want) {
		t.Errorf("pressed rows %v, want %v", pressed, want)
	}
}

func TestAFieldCommitsOnEnterAndDropsOnEscape(t *testing.T) {
	var b bench
	var field Field
	text := "old"
	b.draw = func() {
		b.Field(scene.R(0, 0, 200, Row), &field, Entry{Name: "name", Text: text, Set: func(typed string) { text = typed }})
	}
	key := func(k input.Key) input.Event { return input.Event{Kind: input.KeyDown, Key: k} }
	char := func(c rune) input.Event { return input.Event{Kind: input.Typed, Char: c} }
	b.click(t, "name")
	b.send(char('é'), char('x'), char('b'), key(input.Left), key(input.Backspace), key(input.Enter))
	b.click(t, "name")
	b.send(char('z'), key(input.Escape))
	if text != "éb" {
		t.Errorf("got %q, want éb", text)
	}
	if b.Handle(key('G')) {
		t.Error("the field still takes keys")
	}
}

func TestAChoiceOpensAMenu(t *testing.T) {
	var b bench
	chosen := 0
	b.draw = func() {
		b.Choice(scene.R(0, 270, 200, Row), Choice{Label: "Learner", Options: []string{"Mona", "ASN"}, Chosen: chosen, Set: func(i int) { chosen = i }})
	}
	b.click(t, "Learner")
	b.click(t, "ASN")
	if _, open := b.Find("ASN"); chosen != 1 || open {
		t.Errorf("chosen %d, menu open %v", chosen, open)
	}
}

func TestAnErrorOutstaysAMessage(t *testing.T) {
	var notices Notices
	notices.Say("saved")
	notices.Say("saved")
	notices.Fail(errors.New("disk full"))
	if len(notices.List) != 2 || !notices.Advance(5*time.Second) || notices.List[0].Text != "disk full" {
		t.Errorf("got %+v", notices.List)
	}
}

func TestALiftedFingerPointsAtNothingOnTheNextScreen(t *testing.T) {
	for button, wanted := range map[input.Button]bool{input.Primary: true, input.Finger: false} {
		var b bench
		var gone, pointed bool
		b.draw = func() {
			if gone {
				pointed = b.Area(scene.R(0, 0, 200, 200), Area{Tip: "Next"}).Hover
			} else {
				b.Button(scene.R(0, 0, 80, Row), Button{Label: "Go", Do: func() { gone = true }})
			}
		}
		b.drag(button, scene.Pt(10, 10), scene.Pt(10, 10))
		b.redraw()
		if !gone || pointed != wanted {
			t.Errorf("button %v: pressed %v, pointing %v", button, gone, pointed)
		}
	}
}
