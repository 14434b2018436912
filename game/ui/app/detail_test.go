package app

import (
	"slices"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/game/ui/panel"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/panel/monas"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// shapesOf counts the shapes of a colour on the screen.
func (d *driver) shapesOf(colour sprites.Color) int {
	frame, _ := d.Frame()
	return lists.Count(frame.Ops(), func(op scene.Op) bool { return op.Color == colour })
}

func TestTheFogIsTheSameWithAnyTabOrNone(t *testing.T) {
	d := drive(t, maze)
	d.tap(input.Right, input.Right)
	fog := d.shapesOf(marks.ThickFog)
	want(t, "there is fog with no panel", fog > 0 && !d.dock.shown, true)
	d.act(input.BrainPanel)
	for _, tab := range []string{"Habits", "Curve", "Network"} {
		d.click(tab)
		want(t, "fog with "+tab, d.shapesOf(marks.ThickFog), fog)
	}
}

func TestClosingThePanelPutsOutWhatItLitOnTheWorld(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.act(input.Step, input.Step, input.BrainPanel)
	d.click("Why?")
	want(t, "lit", d.shapesOf(monas.Highlight) > 0, true)
	d.act(input.BrainPanel)
	want(t, "lit once it is closed", d.shapesOf(monas.Highlight), 0)
}

func TestDetailHasOneSwitchThatIsRemembered(t *testing.T) {
	d := drive(t, maze)
	detailed := func(d *driver) bool {
		d.Frame()
		return d.play.viewport.World.Shows(levels.MarkArrows) && slices.Contains(d.play.filmOptions(false).Panels, panel.Overlay)
	}
	want(t, "at first", detailed(d), false)
	d.click("More", detailLabel)
	want(t, "from More", detailed(d), true)
	later := driveWith(t, Options{Files: d.folder.Files, Runs: []*sim.Run{runOf(t, maze)}})
	want(t, "in a later start", detailed(later), true)
	later.act(input.BrainPanel)
	later.click(detailLabel)
	want(t, "from the panel", detailed(later), false)
}
