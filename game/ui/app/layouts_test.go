package app

import (
	"strings"
	"testing"

	"vivarium/game/ui/input"
	"vivarium/world"
	"vivarium/world/tiles"
)

const emptyRoom = "paused = true\n\n[world]\nmap = '''\n#######\n#S....#\n#.....#\n#....G#\n#######\n'''\n"

func (d *driver) layout() *tiles.World { return d.her().World().(*tiles.World) }

func TestTheEditorScattersAPartAndKeepsItAgain(t *testing.T) {
	d := editTall(t, emptyRoom)
	d.click("Select")
	d.stroke(5, 3)
	d.click("Scatter it")
	d.wantText("scatter = 1", "#.....#\n#######")
	at := d.layout().Scattered()[0]
	d.click("Keep it here")
	want(t, "scattered", strings.Contains(d.text(), "scatter"), false)
	want(t, "the tile", d.layout().Tile(int(at.X), int(at.Y)).Kind, tiles.Goal)
}

func TestTheEditorAddsPaintsAndRemovesMaps(t *testing.T) {
	inPhase := "paused = true\nworld.map = 'SG'\n\n[[phase]]\ntrials = 5\n\n[phase.set.world]\n" + emptyRoom[strings.Index(emptyRoom, "map ="):]
	for _, level := range []string{emptyRoom, inPhase} {
		d := editTall(t, level)
		d.click("Add a map", "Add a map", "Previous map")
		d.choosePart("Trap")
		d.stroke(3, 2)
		d.find("Map 2 of 3")
		for _, kind := range []tiles.Kind{tiles.Trap, tiles.Floor, tiles.Floor} {
			want(t, "the painted tile", d.layout().Tile(3, 2).Kind, kind)
			d.click("Next map")
		}
		d.click("Remove this map")
		d.find("Map 2 of 2")
		want(t, "traps", strings.Count(d.text(), "X"), 0)
		d.act(input.Undo, input.Undo, input.Undo, input.Undo)
		want(t, "the text after Undo", d.text(), level)
	}
}

func TestAPaintedMazeIsTheSamePlace(t *testing.T) {
	d := editTall(t, seededMaze)
	before := world.LocationOf(d.layout(), nil)
	d.choosePart("Trap")
	d.stroke(0, 0)
	want(t, "its place", world.LocationOf(d.layout(), nil), before)
}

func TestASwitchGivesEachTrialAMaze(t *testing.T) {
	d := editTall(t, emptyRoom)
	d.click("Level", "A fresh maze for each trial")
	want(t, "what it draws", d.layout().Offer().Draws, world.Draws{Mazes: true})
	d.click("A fresh maze for each trial")
	want(t, "a fixed maze", d.Run().Level().HasFixedMaze(), true)
}

func TestTestHerOffersNewMazes(t *testing.T) {
	d := drive(t, seededMaze)
	d.act(input.TestHer)
	d.click("In new mazes")
	want(t, "fresh mazes", d.dialog.(*exam).Level().World.Offer().Draws.Mazes, true)
	d.click("In her own maze")
	want(t, "her own maze", d.dialog.(*exam).Level().HasFixedMaze(), true)
}
