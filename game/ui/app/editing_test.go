package app

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/internal/golden"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

// editLevel opens a level in the editor, in a window of 800 by 600.
func editLevel(t testing.TB, level string) *driver {
	d := drive(t, level)
	d.fit(windows[0])
	d.act(input.Editor)
	return d
}

func blank(name string) string { return must(levels.Blank(name)).Text }

// stroke drags through places in the world, given as x, y, x, y and so on.
func (d *driver) stroke(xys ...float64) {
	var points []scene.Point
	for i := 0; i < len(xys); i += 2 {
		points = append(points, d.onScreen(xys[i], xys[i+1]))
	}
	d.drag(points...)
}

func (d *driver) fill(field, text string) {
	d.t.Helper()
	d.click(field)
	for _, char := range text {
		d.Handle(input.Event{Kind: input.Typed, Char: char})
	}
	d.tap(input.Enter)
}

// choosePart looks through the palette's trays.
func (d *driver) choosePart(name string) {
	d.t.Helper()
	for _, tray := range []string{"Maze", "Things", "Apparatus"} {
		if !d.shows(name) {
			d.click(tray)
		}
	}
	d.click(name)
}

func (d *driver) text() string { return d.Run().Level().Source.Text }

func (d *driver) wantText(parts ...string) {
	d.t.Helper()
	for _, part := range parts {
		if !strings.Contains(d.text(), part) {
			d.t.Errorf("no %q in\n%s\nnotices: %v", part, d.text(), d.notices.List)
		}
	}
}

func (d *driver) wantMap(rows ...string) {
	d.t.Helper()
	got, _ := tiles.Rows(d.Run().Level().Spec.(*tiles.Spec).Map)
	want(d.t, "map", "\n"+strings.Join(got, "\n"), "\n"+strings.Join(rows, "\n"))
}

// brainOf is a creature's brain once she has sensed where her last move led, as
// an edit lets her. To put her down where she stands does that too.
func (d *driver) brainOf(creature int) string {
	run := d.Run().Fork()
	want(d.t, "putting her down", run.Do(sim.Drag(creature, run.Creatures()[creature].Body.At)), nil)
	return string(must(run.Creatures()[creature].Brain.MarshalJSON()))
}

func (d *driver) run(ticks int) {
	for range ticks {
		d.Run().Step()
	}
	d.stale = true
}

func TestEachToolPaintsInOneCommandThatUndoTakesBack(t *testing.T) {
	d := editLevel(t, blank("maze"))
	d.stroke(3, 1, 3, 3, 1, 3)
	d.tap('R')
	d.stroke(9, 4, 5, 1)
	d.tap('K', '0')
	d.stroke(6, 2)
	d.click("Line", "Trap")
	d.stroke(1, 5, 4, 6)
	d.click("Solid", "Wall")
	d.stroke(7, 6, 9, 20)
	d.point(input.PointerDown, d.onScreen(1, 7))
	d.point(input.PointerMove, d.onScreen(5, 5))
	d.tap(input.Escape)
	d.point(input.PointerUp, d.onScreen(5, 5))
	d.Handle(input.Event{Kind: input.PointerDown, At: d.onScreen(3, 1), Mods: input.Shift})
	d.point(input.PointerUp, d.onScreen(3, 1))
	d.wantMap(
		"#############",
		"#S...#####..#",
		"#..#.#~~~#..#",
		"####.#~~~#..#",
		"#....#####..#",
		"#XX.........#",
		"#.XXX..###..#",
		"#......###.G#",
		"#############")
	want(t, "commands", len(d.Run().Commands()), 6)
	painted := d.text()
	for range 7 {
		d.act(input.Undo)
	}
	want(t, "undone", d.text(), blank("maze"))
	for range 7 {
		d.Handle(input.Bindings[input.Redo].Chord.Event())
	}
	want(t, "redone", d.text(), painted)
}

func TestEveryPartBringsTheLegendThatMakesItWork(t *testing.T) {
	for _, c := range []struct{ part, variant, legend string }{
		{"Key", "red key", `r = { kind = "key", name = "red key" }`},
		{"Door", "", "k = { kind = \"key\", name = \"gold key\" }\nD = { kind = \"door\", when = \"gold key\" }"},
		{"Door", "not purple switch", "\"/\" = { kind = \"switch\", name = \"purple switch\" }\n- = { kind = \"door\", when = \"not purple switch\" }"},
		{"Switch", "", `"/" = { kind = "switch", name = "purple switch" }`},
		{"One-way", "north", `"^" = { kind = "oneway", toward = "north" }`},
		{"Sign", "", `"?" = { kind = "sign", shows = ["left", "right"] }`},
		{"Sign goal", "right", "\"?\" = { kind = \"sign\", shows = [\"left\", \"right\"] }\nR = { kind = \"goal\", when = \"right\" }"},
		{"Food", "", `f = { kind = "food" }`}, {"Water", "", `w = { kind = "water" }`}, {"Crumb", "", `c = { kind = "crumb" }`},
		{"Mark", "3", `3 = { kind = "mark" }`}, {"Ice", "", `"~" = { kind = "slippery" }`},
	} {
		d := editLevel(t, blank("maze"))
		d.choosePart(c.part)
		if c.variant != "" {
			d.click(c.variant)
		}
		d.stroke(4, 4)
		d.stroke(5, 4)
		d.wantText("'''\n\n[world.legend]\n" + c.legend + "\n\n[[agent]]")
		maze := d.Run().Level().World.(*tiles.World)
		want(t, c.part, maze.Tile(4, 4).Kind != tiles.Floor && maze.Tile(4, 4).Symbol == maze.Tile(5, 4).Symbol, true)
	}
}

func TestALevelsOwnLegendComesFirstAndKeepsItsSymbols(t *testing.T) {
	d := editLevel(t, levels.Starter)
	d.click("Door")
	d.stroke(5, 1)
	d.click("Key", "gold key")
	d.stroke(2, 1)
	d.click("Door")
	d.stroke(6, 1)
	d.wantText("#SA.#DB..G#", "D = { kind = \"door\", when = \"key\" }\nA = { kind = \"key\", name = \"gold key\" }\nB = {", "# The legend adds symbols.")
}

func TestItSaysAtOnceWhenTheGoalIsShutOffAndWhyAnEditIsRefused(t *testing.T) {
	d := editLevel(t, maze)
	d.find("Fewest moves to the goal: 10")
	d.stroke(4, 3)
	d.find("There is no way from [1, 1] to the goal")
	d.stroke(1, 1)
	d.wantNotice("The only start stays")
	d.tap('C')
	d.stroke(4, 1)
	d.wantNotice("inside a wall")
	d.stroke(1, 1)
	d.tap(input.Delete)
	d.wantNotice("a level needs a creature")
	want(t, "commands", len(d.Run().Commands()), 1)
}

func TestABlockedPathMakesHerFindAnotherWithTheSameBrain(t *testing.T) {
	d := editLevel(t, "paused = true\n[world]\nmap = '''\nS...G\n.###.\n.....\n'''\n")
	d.run(500)
	want(t, "moves before", must(d.Run().Report()).Agents[0].LastTrialTicks, 5)
	learned := d.brainOf(0)
	d.stroke(2, 0)
	d.click("Level", "Width +", "Height +", "Build", "Landmark")
	d.stroke(0, 2)
	want(t, "her brain is the same", d.brainOf(0) == learned, true)
	d.run(1500)
	want(t, "moves after", must(d.Run().Report()).Agents[0].LastTrialTicks, 9)
}

func TestResizingKeepsTheBorderAndTheParts(t *testing.T) {
	d := editLevel(t, maze)
	d.click("Level", "Width +", "Height +")
	d.wantMap("##########", "#S..#..G.#", "#.#.#.#..#", "#.#...#..#", "#.#...#..#", "##########")
	d.fill("Width", "7")
	d.fill("Height", "3")
	d.wantMap("#######", "#S..#G#", "#######")
	d.fill("Width", "5000")
	d.wantNotice("from 1 to 2048")
}

func TestRowsStayAsTheyWereTyped(t *testing.T) {
	d := editLevel(t, "[world]\nmap = '''\n  #####\n  S   G\n  # \n  # #\n'''\n")
	d.stroke(2, 1)
	d.tap('2')
	d.stroke(3, 3)
	d.wantText("'''\n  #####\n  S # G\n  # \n  # #.#\n'''")
}

func TestCreaturesKeepTheirBrainsAsOthersComeAndGo(t *testing.T) {
	d := editLevel(t, strings.Replace(maze, "[[agent]]\nlearner = \"mona\"\n", "", 1))
	d.tap('C')
	d.stroke(5, 1)
	d.stroke(1, 3)
	d.run(300)
	second, third := d.brainOf(1), d.brainOf(2)
	d.tap('V', input.Escape)
	d.click("Mona", "Learner", "Q-learning")
	want(t, "the second's brain is hers", d.brainOf(1) == second, true)
	d.tap(input.Escape)
	d.click("Mona 2", "Delete")
	want(t, "the third's brain is hers", d.brainOf(1) == third, true)
	d.wantNotice("Undo brings it back")
	d.act(input.Undo)
	want(t, "the second's brain is back", d.brainOf(1) == second, true)
	d.click("Mona 3", "Senses", "near walls", "How many +")
	d.tap(input.Up)
	d.wantText("at = [1, 2]\nname = \"Mona 3\"\nsenses = \"local\"\ncount = 2\n")
}

func TestSelectMovesTheStartUnderHerAndAnyOtherPart(t *testing.T) {
	d := editLevel(t, maze)
	d.tap('V')
	d.stroke(1, 1, 1, 3)
	d.stroke(7, 1, 7, 3)
	d.wantMap("#########", "#...#...#", "#.#.#.#.#", "#S#...#G#", "#########")
	want(t, "her place", d.her().Body.At, world.Point{X: 1, Y: 3})
}

func TestLandmarksAndWallsOnAPlane(t *testing.T) {
	d := editLevel(t, blank("arena"))
	d.tap('M')
	d.stroke(80, 20, 80, 45)
	d.tap('V')
	d.stroke(80, 20, 70, 30)
	d.stroke(45, 30, 40, 30)
	d.click("Comes and goes", "Add stops")
	d.stroke(90, 90)
	d.stroke(60, 90)
	d.wantText("[[landmark]]\nname = \"landmark 1\"\nat = [70, 30]\nrange = 30\noff = 100\npatrol = [[90, 90], [60, 90]]\n\n[[agent]]")
	d.click("Flows round walls")
	d.wantNotice("on patrol cannot flow")
	d.click("No patrol", "Flows round walls", "Comes and goes", "Goal")
	d.wantText("range = 30\nflows = true\ngoal = true\n\n")

	d.tap('W')
	d.stroke(0, 40, 35, 40)
	d.stroke(36, 41, 35, 0)
	d.find("There is no way from [20, 20] to the goal")
	d.tap('V')
	d.stroke(20, 40)
	d.stroke(0, 40, 15, 40)
	d.stroke(35, 20)
	d.tap(input.Delete)
	d.stroke(20, 20, 10, 80)
	d.wantText("[[wall]]\nfrom = [15, 40]\nto = [35, 40]\n\n[[agent]]\nlearner = \"asn\"\nat = [10, 80]\n")
	d.find("The goal can be reached")
}

func TestARoomMazesDoorsAndPath(t *testing.T) {
	d := editLevel(t, blank("rooms"))
	d.drag(d.onScreen(2, 0).Add(scene.Pt(1, -1.3).Mul(d.play.viewport.World.Zoom())))
	d.wantText("path = [2, 3, 3]")
	d.click("Look-alikes +", "Doors -")
	d.wantText("doors = 2\npath = [2, 2, 2, 2]\n")
	d.click("Random path", "Look-alikes -", "Marked rooms")
	d.wantText("doors = 2\nlength = 2\nmarked = true\n")
	d.click("Room A: 1", "Creature")
	d.wantText("marked = true\npath = [1, ")
	want(t, "creatures", len(d.Run().Creatures()), 2)
}

func TestAnEditGoesToThePhaseThatPutTheMapThere(t *testing.T) {
	d := editLevel(t, "[world]\nmap = 'S...G'\n[[phase]]\nticks = 2\n[[phase]]\nticks = 900\nset.world.map = '''\nS...G\n.....\n'''\n")
	d.run(2)
	d.stroke(4, 1)
	d.wantMap("S...G", "....#")
	d.wantText("map = 'S...G'", "set.world.map = '''\nS...G\n....#\n'''")
	d.act(input.Undo)
	d.wantMap("S...G", ".....")
}

func TestALandmarkDraggedInPlayStaysPutAndCanBeKept(t *testing.T) {
	d := drive(t, arena)
	d.stroke(50, 20, 20, 80)
	dragged := d.Run().Level().Landmarks[1].At
	d.act(input.Editor)
	d.click("north", "Range +")
	want(t, "its place", d.Run().Level().Landmarks[1].At, dragged)
	d.wantText("at = [50, 20]")
	d.click("Keep it here")
	d.wantText("at = " + dragged.String())
}

func TestTheEditorOverridesTheCommandLine(t *testing.T) {
	d := drive(t)
	source := levels.Source{Name: "doors", Text: doors, Settings: []levels.Setting{{Key: "world.doors", Value: "4"}, levels.UseLearner("q")}}
	d.Open(sim.New(must(levels.Parse(source, 1))))
	d.act(input.Editor)
	d.click("Doors -")
	want(t, "doors", len(d.play.run.Level().World.Offer().Moves), 3)
	d.act(input.Save)
	want(t, "the copy's learner", runOf(t, string(must(os.ReadFile("doors.toml")))).Creatures()[0].Learner, "q")
}

func TestThePickerStartsABlankLevelOfEachKind(t *testing.T) {
	d := drive(t)
	d.click("Build your own")
	for _, kind := range [][2]string{{"New maze", "tiles"}, {"New arena", "plane"}, {"New rooms", "rooms"}} {
		d.click(kind[0])
		want(t, "kind", d.Run().Level().Setup.Kind, kind[1])
		want(t, "editing", d.isEditing(), true)
		d.act(input.Picker, input.Picker)
	}
}

func TestEveryBuiltInLevelOpensInTheEditorAndTakesAnEdit(t *testing.T) {
	d := drive(t)
	d.fit(windows[0])
	for _, level := range must(levels.Gallery()) {
		d.Open(sim.New(level))
		d.act(input.Editor)
		d.wantTidy()
		d.click("Level")
		d.fill("Name", "Mine")
		want(t, "name", d.Run().Level().Name, "Mine")
		d.act(input.Undo)
		want(t, level.Name+" is as it was", d.text() == level.Source.Text, true)
		d.play.keeper.AssumeKept()
	}
}

func TestTheEditorFitsEveryWindow(t *testing.T) {
	for _, level := range []string{maze, arena, doors} {
		d := editLevel(t, level)
		for _, w := range windows {
			d.fit(w)
			for _, tab := range []string{"Level", "Experiment", "Build"} {
				d.click(tab)
				d.wantTidy()
			}
			if r := d.find("World"); r.W < 240 || r.H < 200 || !d.shows("Save") || !d.shows("Undo") {
				t.Errorf("%v: the world has %.0f by %.0f, or a button is missing", w, r.W, r.H)
			}
		}
	}
}

func TestTheEditorLooksRight(t *testing.T) {
	for name, build := range map[string]func(*driver){
		"maze": func(d *driver) {
			d.stroke(6, 1, 6, 7)
			d.stroke(1, 5, 4, 5)
			d.click("Key")
			d.stroke(1, 7)
			d.click("Door")
			d.stroke(6, 4)
			d.tap('R', '0')
			d.point(input.PointerDown, d.onScreen(8, 2))
			d.point(input.PointerMove, d.onScreen(10, 5))
		},
		"arena": func(d *driver) {
			d.tap('W')
			d.stroke(30, 10, 30, 60)
			d.tap('M')
			d.stroke(75, 25, 75, 50)
			d.click("Add stops")
			d.stroke(85, 80)
		},
		"rooms": func(d *driver) { d.click("Room M2: 1") },
	} {
		t.Run(name, func(t *testing.T) {
			home := must(os.Getwd())
			d := editLevel(t, blank(name))
			build(d)
			d.wait(time.Second / 4)
			d.settle()
			t.Chdir(home)
			golden.Check(t, "editor-"+name, raster.Render(&d.frame))
		})
	}
}

func largeMap() string {
	row := strings.Repeat(".", 512) + "\n"
	return fmt.Sprintf("paused = true\n[world]\nmap = '''\nS%s%s%sG\n'''\n", row[1:], strings.Repeat(row, 510), row[:511])
}

func TestALargeMapIsSurveyedInTheBackground(t *testing.T) {
	d := editLevel(t, largeMap())
	d.stroke(0, 100, 511, 300, 600, 300)
	d.eventually("the warning shows", func() bool { return d.shows("There is no way from [0, 0] to the goal") })
}

// BenchmarkPainting measures a frame in the middle of a stroke on a 512×512
// map, and the one in which the stroke ends.
func BenchmarkPainting(b *testing.B) {
	d := editLevel(b, largeMap())
	d.Resize(1240, 760, 1)
	b.Run("during", func(b *testing.B) {
		d.point(input.PointerDown, d.onScreen(0, 9))
		d.point(input.PointerMove, d.onScreen(500, 500))
		for i := 0; b.Loop(); i++ {
			d.point(input.PointerMove, d.onScreen(500, 500).Add(scene.Pt(float64(i%2)/100, 0)))
			d.Advance(0)
			d.Frame()
		}
		d.tap(input.Escape)
	})
	b.Run("end", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			d.tap(input.Key('1' + i%2))
			d.point(input.PointerDown, d.onScreen(0, 9))
			d.point(input.PointerUp, d.onScreen(500, 500))
			d.Frame()
		}
	})
}
