// Package school takes a creature of the player's through a course: the card and the test in each
// of its levels, the map of her marks, and the choice of who goes on. Package sim has the rules.
package school

import (
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
)

// Sheet is a dialog.
type Sheet interface {
	Handle(e input.Event) bool
	Advance(elapsed time.Duration) bool
	Draw(ui *widget.UI, r scene.Rect)
}

// Window is where sheets are shown.
type Window interface {
	Show(sheet Sheet)
	Close()
	// Frame draws an empty sheet in the middle of r, and returns its inside.
	Frame(r scene.Rect, title string, width, height float64) scene.Rect
}

// confirms reports whether an event is a fresh press of Enter.
func confirms(e input.Event) bool {
	return e.Kind == input.KeyDown && e.Key == input.Enter && !e.Repeat
}

// drawChoices takes the foot of r for a sheet's buttons, leaving out any that can do nothing. Enter does the last.
func drawChoices(ui *widget.UI, r *scene.Rect, buttons ...widget.Button) {
	buttons[len(buttons)-1].Look = widget.Strong
	tools := []bar.Tool{bar.Spacer}
	for _, b := range buttons {
		if b.Do != nil {
			tools = append(tools, bar.Tool{Button: b, Rank: bar.Essential})
		}
	}
	bar.Draw(ui, r.CutBottom(ui.Row()), tools...)
	r.CutBottom(2 * widget.Gap)
}

func lessonsInWords(count int) string {
	if count == 1 {
		return "1 lesson"
	}
	return widget.Count(count) + " lessons"
}
