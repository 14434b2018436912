package app

import (
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

const seededMaze = "paused = true\n\n[world]\nmaze = { size = [11, 9], loops = 0.3 }\n"

func (d *driver) tileMap() string {
	return strings.TrimSpace(d.Run().Level().World.(*tiles.World).Map())
}

func TestAButtonDrawsANewMazeInOneStepAndKeepsTheRest(t *testing.T) {
	level := strings.Replace(blank("maze"), "[[agent]]\n", "[world.legend]\nG = { kind = \"trap\" }\n\n# Hers.\n[[agent]]\nat = [4, 4]\n", 1)
	d, seen := editTall(t, level), map[string]bool{}
	for _, button := range []string{"Draw a maze", "Draw a maze", "With loops"} {
		d.click(button)
		maze := d.Run().Level().World.(*tiles.World)
		want(t, "a maze seen before", seen[d.tileMap()], false)
		want(t, "the size", maze.Size(), world.Point{X: 13, Y: 9})
		// A tree of 6 by 4 places has 23 gaps between them.
		want(t, "loops", maze.OpenTiles() > 24+23, button == "With loops")
		want(t, "goals", strings.Count(d.tileMap(), "g"), 1)
		seen[d.tileMap()] = true
		d.wantText("# Hers.\n[[agent]]\nat = [")
		d.act(input.Undo)
		want(t, "the text after Undo", d.text(), level)
	}
}

func TestAMapTooSmallForAMazeSaysSo(t *testing.T) {
	d := editTall(t, "[world]\nmap = 'S.G'\n")
	d.click("Draw a maze")
	d.wantNotice("at least 5 tiles")
}

func TestPaintingASeededMazeMakesItAMap(t *testing.T) {
	inPhase := seededMaze + "\n[[phase]]\ntrials = 5\nset = { world.maze.seed = 4 }\n"
	for _, level := range []string{seededMaze, inPhase} {
		d := editTall(t, level)
		before := d.tileMap()
		d.choosePart("Trap")
		d.stroke(0, 0)
		want(t, "the painted map", d.tileMap(), "X"+before[1:])
		want(t, "the level keeps its own maze", strings.Contains(d.text(), "maze"), level == inPhase)
		d.act(input.Undo)
		want(t, "the text after Undo", d.text(), level)
		want(t, "the map after Undo", d.tileMap(), before)
	}
}

func TestASwitchGivesEachAnimalAMazeOrKeepsThisOne(t *testing.T) {
	d := editTall(t, blank("maze")+"at = [4, 4]\n")
	d.click("Level", "A maze for each animal", "Width +")
	d.wantText("size = [15, 9]", "at = [5, 5]")
	shown := d.tileMap()
	d.click("A maze for each animal")
	d.wantText(shown)
	want(t, "the key is left", strings.Contains(d.text(), "world.maze"), false)
}

func TestUndoBringsBackWhatTheCommandLineSet(t *testing.T) {
	for text, setting := range map[string]levels.Setting{seededMaze: {Key: "world.maze.seed", Value: "4"}, maze: {Key: "world.maze.size", Value: "[11, 9]"}} {
		d := drive(t)
		d.Open(sim.New(must(levels.ParseWith(levels.Source{Name: "set", Text: text}, 1, []levels.Setting{setting}))))
		d.fit(tall)
		d.act(input.Editor)
		given := d.tileMap()
		d.click("Level", "Heading", "Build")
		d.choosePart("Trap")
		d.stroke(0, 0)
		want(t, "painted", d.tileMap(), "X"+given[1:])
		for _, action := range []input.Action{input.Undo, input.Undo, input.StartOver} {
			d.act(action)
			want(t, setting.Key+" after "+input.Bindings[action].Label, d.tileMap(), given)
		}
	}
}

func TestANewMazePutsHerAtItsStart(t *testing.T) {
	d := drive(t, blank("maze"))
	d.fit(tall)
	d.tap(input.Right, input.Right, input.Down, input.Down)
	d.act(input.Editor)
	d.click("Draw a maze")
	at := d.her().Body.At
	want(t, "her tile", strings.Split(d.tileMap(), "\n")[int(at.Y)][int(at.X)], 'S')
	want(t, "ticks of her trial", d.her().Trial.Ticks, 0)
}
