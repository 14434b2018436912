package app

import (
	"regexp"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/coach"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

func (d *driver) touch(name string) {
	d.t.Helper()
	d.touchAt(d.find(name).Centre())
}

func (d *driver) touchAt(at scene.Point) {
	at = at.Mul(d.scale())
	d.Handle(input.Event{Kind: input.PointerDown, At: at, Button: input.Finger})
	d.Handle(input.Event{Kind: input.PointerUp, At: at, Button: input.Finger})
}

func TestButtonsSuitAFingerOnPhonesAndTablets(t *testing.T) {
	for _, w := range []window{{1080, 1980, 3, 0}, {1600, 720, 2, 0}, {1024, 768, 1, 0}} {
		d := drive(t, tutorial)
		d.fit(w)
		wantLarge := func(names ...string) {
			t.Helper()
			for _, name := range names {
				if r, pixel := d.find(name), d.scale()/w.density; min(r.W, r.H)*pixel < 43.99 {
					t.Errorf("in %v, %q is %.0f by %.0f", w, name, r.W*pixel, r.H*pixel)
				}
			}
		}
		d.touch("east")
		// A phone makes up a mouse's release when its text box is tapped.
		d.Handle(input.Event{Kind: input.PointerUp})
		wantLarge("north", "Reward", "Undo", "Test her", "Play", "Speed", "Levels", "Next", "More")
		d.wantTidy()
		d.touch("More")
		wantLarge("Punish", "Repeat my lesson")
		d.tap(input.Escape, 'E')
		wantLarge("Done", "Level", "Brush")
		d.click("Done")
		want(t, "a button's height after a mouse's click", d.find("north").H, 30)
	}
}

func TestNoBuiltInHintNamesAKeyUntilOneIsPressed(t *testing.T) {
	keyName := regexp.MustCompile(`Space|Ctrl|Shift|Esc\b|Enter\b|Backspace|Tab\b|(arrow|number|stop) key|[Pp]ress (of )?\S\b|\. [B-Z] [a-z]+s `)
	hints := []string{coach.AdviceRewound, coach.AdviceArrived, coach.AdviceSpent, coach.AdviceTest}
	for _, level := range must(levels.Gallery()) {
		hints = append(hints, level.Try, level.Watch)
		for _, prompt := range level.Prompts {
			hints = append(hints, prompt.Say)
		}
		for _, phase := range level.Phases {
			hints = append(hints, phase.Say)
		}
	}
	for action := range input.Action(len(input.Bindings)) {
		hints = append(hints, action.Tip())
	}
	d := drive(t, maze)
	d.touch("east")
	for _, hint := range hints {
		if worded := d.ui.Hint(hint); keyName.MatchString(worded) {
			t.Errorf("%q names a key", worded)
		}
	}
	d.tap(input.Right)
	d.touch("east")
	want(t, "a hint on a tablet with a keyboard", d.ui.Hint(coach.AdviceArrived), coach.AdviceArrived)
}
