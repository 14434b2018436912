package app

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"vivarium/game/gfx/raster"
	"vivarium/game/internal/golden"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/schema"
	"vivarium/world"
	"vivarium/world/tiles"
)

// box has every part that moves or answers.
const box = `name = "Box"
paused = true
[world]
together = true
calls = ["stone"]
map = '''
##*#T#t##
#S..B.p.L
#.i...!F#
#N..D..C#
#########
'''
[world.legend]
L = { kind = "lever" }
F = { kind = "feeder", on = "lever", schedule = "VR 3", when = ["lamp + not tone", "plate"] }
"*" = { kind = "lamp", when = "timer" }
T = { kind = "tone", when = "nest wants stone" }
t = { kind = "timer", after = [5, 9], lasts = 10 }
B = { kind = "block" }
p = { kind = "plate" }
D = { kind = "door", when = "plate" }
i = { kind = "item", name = "stone", renews = true }
N = { kind = "nest", wants = ["stone", "stone"], count = 2 }
"!" = { kind = "shock", when = "tone", chance = 0.5, reward = -2 }
C = { kind = "cat", patrol = [[5, 3]], chase = 2, every = 3 }
[[zone]]
name = "corner"
from = [1, 1]
to = [2, 2]
[[agent]]
count = 2
senses = "local + not lamp"
[[phase]]
name = "training"
ticks = 50
[[phase]]
name = "extinction"
ticks = 50
set = { world.legend.F.schedule = "never" }
[groups.trained]
[groups.control]
skip = "training"
set = { phase.extinction.ticks = 100 }
[[claim]]
says = "She presses more for having been trained."
group = "trained"
phase = "extinction"
measure = "rate:press while lamp"
against = { group = "control", measure = "rate:press while not lamp" }
at_least = 0
`

// tall is a window in which no form need be scrolled.
var tall = window{4000, 4000, 1, 0}

func editTall(t *testing.T, level string) *driver {
	d := editLevel(t, level)
	d.fit(tall)
	return d
}

// writtenPaths finds each plain value of a tree, with no help from the schema.
func writtenPaths(node *document.Node, path []string) (paths [][]string) {
	children := slices.Clone(node.Fields)
	for i, item := range node.Items {
		if item.Kind == document.Table {
			children = append(children, document.Field{Key: strconv.Itoa(i + 1), Value: item})
		}
	}
	if len(children) == 0 && node.Kind != document.Table {
		return [][]string{path}
	}
	for _, child := range children {
		paths = append(paths, writtenPaths(child.Value, append(slices.Clip(path), child.Key))...)
	}
	return paths
}

// goToKey clicks its way to the page that has a key.
func (d *driver) goToKey(s schema.Schema, path []string) {
	d.t.Helper()
	d.click("Level")
	if slices.Contains([]string{"phase", "groups", "claim", "zone", "prompt"}, path[0]) {
		d.click("Experiment")
	}
	for depth := 2; depth < len(path); depth++ {
		switch p, found := s.Find(path[:depth]); {
		case !found, p.List, p.Style == schema.Changes:
		case p.Item:
			d.click(workbench.Title(p))
		default:
			d.click(workbench.Label(p) + "…")
		}
	}
}

// otherValues are things to type in the place of a key's value, of which one should fit.
func otherValues(p schema.Property, typed string) []string {
	number, _ := p.Values()[0].Float()
	switch {
	case p.Style == schema.Map:
		return []string{typed + "#"}
	case p.Type == document.TextType:
		return []string{typed + "x", typed + ", x"}
	case p.Type == document.NumberType:
		return []string{workbench.Number(number + 1), workbench.Number(number - 1), workbench.Number(number / 2), "1, " + typed, "0.5"}
	}
	_, rest, _ := strings.Cut(typed, ";")
	return []string{"1, 1;" + rest, "1, 0;" + rest, "2, 1;" + rest}
}

// changeKey works a key's control, of whatever sort, until the level takes another value.
func (d *driver) changeKey(p schema.Property) bool {
	changed := func() bool {
		now := must(levels.ParseTree(d.text())).At(p.Path)
		return now == nil || now.String() != p.Value.String()
	}
	for try := 0; try < 30 && !changed(); try++ {
		if d.shows("Take it back") {
			d.click("Take it back")
		}
		if p.List && p.Chooses() && p.Style == schema.Plain && len(p.Words()) > 0 && d.shows(p.Words()[0]) && try > 0 {
			// A list that must keep its length loses one name, and then takes another.
			d.click(p.Words()[0])
		}
		d.Frame()
		before := len(d.ui.Regions())
		d.click(workbench.Label(p))
		d.Frame()
		typing, typed := d.ui.Typing()
		switch regions := d.ui.Regions(); {
		case changed():
		case p.Type == document.FlagType:
			// It has only one other value, which may have to wait for another key.
			return d.shows("Take it back")
		case typed && try < len(otherValues(p, typing.Text)):
			d.Handle(input.Event{Kind: input.Pasted, Text: otherValues(p, typing.Text)[try]})
			d.tap(input.Enter)
		case !typed && len(regions)-1-try >= before:
			d.drag(regions[len(regions)-1-try].Rect.Centre())
		default:
			return false
		}
	}
	return changed()
}

// sortOf is the same for keys that differ only in which table of a list they are in.
func sortOf(s schema.Schema, path []string) string {
	sort := slices.Clone(path)
	for i := range path {
		if p, _ := s.Find(path[:i+1]); p.Item || i > 0 && path[i-1] == "move" {
			sort[i] = "*"
		}
	}
	return s.Level.Setup.Kind + ": " + strings.Join(sort, ".")
}

func TestEveryKeyOfEveryBuiltInLevelCanBeChangedWithTheMouseAndKeys(t *testing.T) {
	// Maps are painted, the size has a width and a height, and each kind has its own blank level.
	elsewhere := []string{"world.map", "world.size", "world.kind"}
	d, done := drive(t), map[string]bool{}
	d.fit(tall)
	for _, level := range append(must(levels.Gallery()), runOf(t, box).Level()) {
		s, opened := schema.Schema{Level: level, Tree: must(levels.ParseTree(level.Source.Text))}, false
		for _, path := range writtenPaths(s.Tree, nil) {
			p, found := s.Find(path)
			if !found {
				t.Errorf("%s: the schema lacks %v", level.Source.Name, path)
			}
			sort := sortOf(s, path)
			if !found || done[sort] || strings.HasSuffix(sort, "world.maps") || slices.Contains(elsewhere, strings.Join(path, ".")) {
				continue
			}
			if !opened {
				opened = true
				d.Open(sim.New(level))
				d.act(input.Editor)
			}
			d.goToKey(s, path)
			// A key that the rest of this level pins down may be free in another.
			done[sort] = d.changeKey(p)
			d.ui.Reset()
			d.stale = true
			for range 5 {
				if d.text() != level.Source.Text {
					d.act(input.Undo)
				}
			}
			d.play.keeper.AssumeKept()
		}
	}
	for sort, changed := range done {
		if !changed {
			t.Errorf("no level took another value for %s", sort)
		}
	}
}

func TestEveryPartAndItsVariantsFitASmallWindow(t *testing.T) {
	d := editLevel(t, blank("maze"))
	for _, part := range [][2]string{{"Door", "plate"}, {"One-way", "north"}, {"Mark", "5"}, {"Cat", "Cat"}, {"Shock", "Shock"}} {
		d.choosePart(part[0])
		d.wantTidy()
		want(t, part[1]+" is whole", d.find(part[1]).H >= 30, true)
	}
}

func TestPartsThatAreDroppedInWorkTogetherAtOnce(t *testing.T) {
	d := editLevel(t, blank("maze"))
	for i, part := range []string{"Lever", "Feeder", "Timer", "Tone", "Shock", "Plate", "Door"} {
		d.choosePart(part)
		d.stroke(float64(2+i), 1)
	}
	d.choosePart("Tone")
	d.click("tone 2")
	d.stroke(1, 4)
	d.wantText(`t = { kind = "timer", after = 50, lasts = 50 }`, `T = { kind = "tone", when = "timer" }`, `"!" = { kind = "shock", when = "tone" }`,
		`P = { kind = "door", when = "plate" }`, `A = { kind = "tone", name = "tone 2", when = "timer" }`)
	d.act(input.Editor)
	d.tap(input.Right)
	want(t, "pellets after one press", d.Run().Level().World.(*tiles.World).Pellets(d.her().Body.State, world.Point{X: 3, Y: 1}), 1)
}

func TestAConditionIsChosenAmongTheLevelsNamesAndFollowsARenaming(t *testing.T) {
	d := editTall(t, box)
	d.tap('V')
	d.stroke(4, 3)
	d.click("When", "not lamp", "When and", "nest wants stone", "Or when", "lever")
	d.wantText(`D = { kind = "door", when = ["not lamp + nest wants stone", "lever"] }`)
	d.stroke(2, 0)
	d.fill("Name", "light")
	d.stroke(2, 2)
	d.fill("Name", "twig")
	d.wantText(`["not light + nest wants twig", "lever"]`, `wants = ["twig", "twig"]`, `senses = "local + not light"`, `"rate:press while not light"`)
	d.stroke(4, 3)
	d.click("When +", "take it out", "When or", "take it out")
	d.wantText(`D = { kind = "door", when = "not light" }`)
	d.stroke(7, 2)
	d.click("Schedule", "variable interval", "Mean ticks +")
	d.wantText(`schedule = "VI 21"`)
}

func TestRenamingLeavesEventsAndSensesThatAreOnlyTheSameWord(t *testing.T) {
	d := editTall(t, strings.NewReplacer("rate:press", "rate:shock", "local + not lamp", "not cat").Replace(box))
	d.tap('V')
	d.stroke(6, 2)
	d.fill("Name", "grid")
	d.stroke(7, 3)
	d.fill("Name", "Tom")
	d.wantText(`name = "grid"`, `name = "Tom"`, "rate:shock while lamp", `senses = "not cat"`)
}

func TestACatsPatrolIsClickedAndThenTheBrushIsBack(t *testing.T) {
	d := editTall(t, blank("maze"))
	d.choosePart("Cat")
	d.stroke(5, 5)
	d.click("Point to Patrol")
	d.stroke(8, 5)
	d.stroke(8, 2)
	d.tap(input.Escape, '1')
	d.stroke(2, 1)
	d.wantText(`C = { kind = "cat", patrol = [[8, 5], [8, 2]] }`, "#S#")
}

func TestABuiltInSymbolTakesKeysToo(t *testing.T) {
	d := editTall(t, maze)
	d.tap('V')
	d.stroke(7, 1)
	d.fill("Chance", "0.5")
	d.wantText(`G = { kind = "goal", chance = 0.5 }`)
	d.tap(input.Down, input.Right, input.Down)
	d.wantMap("#########", "#S..#...#", "#.#.#.#.#", "#.#...#G#", "#########")
}

func TestSensesAreSwitchedOnAndOff(t *testing.T) {
	d := editTall(t, levels.Starter)
	d.click("Level", "Senses", "near walls", "Senses key", "Heading")
	d.wantText(`senses = "local + sight + not key"`, "heading = true")
	d.click("Senses key", "Senses sight", "Senses key")
	d.wantText(`senses = "local + key"`)
	d.click("Build", "Select", "Mona", "Senses key")
	d.wantText(`senses = "not key"`)
	d.click("Senses key")
	want(t, "she has the world's senses again", d.Run().Level().Agents[0].Senses, "")
	d.click("Senses sight")
	want(t, "sight leaves her the walls", d.Run().Level().Agents[0].Senses, "local + sight")
	d.click("Senses", "which tile")
	want(t, "another base leaves her sight", d.Run().Level().Agents[0].Senses, "place + sight")
}

func TestACatOnThePlane(t *testing.T) {
	d := editTall(t, blank("arena"))
	d.tap('M')
	d.stroke(80, 20)
	d.click("Cat")
	d.fill("Chase", "25")
	d.click("Speed +")
	d.wantText("cat = true\nchase = 25\nspeed = 0.3\n")
}

func TestAnExperimentIsBuiltFromNothing(t *testing.T) {
	d := editTall(t, maze)
	d.click("Experiment", "Add a phase", "Teacher", "guide", "Back", "Add a phase")
	d.fill("Ticks", "200")
	d.click("Add a change", "World", "Slip")
	d.fill("world.slip", "0.25")
	d.click("Point to Starts")
	d.stroke(1, 3)
	d.stroke(5, 1)
	d.tap(input.Escape, input.Escape)
	d.fill("Add a group", "untaught")
	d.click("Skip", "phase 1")
	d.click("Add a change", "Phase", "2  phase 2", "Ticks", "Back", "Add a zone", "Back")
	d.click("Add a claim", "Measure", "time_in:zone 1", "Against…", "Group", "untaught", "Back", "Back")
	d.click("2  phase 2")
	d.fill("Name", "test")
	d.click("Back", "untaught")
	d.fill("Name", "control")
	d.click("Back", "1  zone 1")
	d.fill("Name", "middle")
	d.wantText(
		"name = \"test\"\nticks = 200\nset = { world.slip = 0.25 }\nstarts = [[1, 3], [5, 1]]\n",
		`control = { skip = "phase 1", set = { phase.test.ticks = 200 } }`, `measure = "time_in:middle"`, `against = { group = "control" }`)
	want(t, "the groups work", d.Run().Level().CheckGroups(), nil)
	d.click("Back", "2  test", "Drop world.slip", "Earlier")
	want(t, "phases", strings.Join(d.Run().Level().PhaseNames(), ", "), "test, phase 1")
	want(t, "its changes", len(d.Run().Level().Changes(0)), 0)
	d.click("Back", "2  phase 1", "Delete")
	d.wantNotice(`groups.control.skip uses "phase 1"`)
}

func TestKeysThatOnlyFitTogetherWaitForEachOther(t *testing.T) {
	d := editTall(t, arena+"[[phase]]\nticks = 5\n")
	d.click("Experiment", "phase 1", "Swap", "north")
	want(t, "one landmark waits", d.shows("Take it back") && d.Run().Level().Phases[0].Swap == nil, true)
	d.click("Swap", "tree")
	d.wantText(`swap = ["north", "tree"]`)
	d.fill("Delay", "soon")
	d.click("Back")
	d.wantNotice("want a whole number from 0 to 7")
	want(t, "commands", len(d.Run().Commands()), 1)
}

func TestAMapGrowsAtTheLeftAndTopAndEveryPlaceGoesAlong(t *testing.T) {
	level := maze + "at = [1, 3]\n[[zone]]\nname = 'z'\nfrom = [2, 1]\n[[phase]]\nticks = 5\nroute = [3, 3]\nset.world.map = '''\n#####\n#S.G#\n#...#\n#...#\n'''\n" +
		"[[claim]]\nsays = 'So.'\nmeasure = 'visits:[3, 1]'\nat_least = 1\n"
	d := editTall(t, strings.Replace(level, "[[phase]]", "[[phase]]\nticks = 9\n[[phase]]", 1))
	d.click("Level", "At the left +", "At the top +")
	d.wantMap("##########", "#....#...#", "#.S..#..G#", "#..#.#.#.#", "#..#...#.#", "##########")
	d.wantText("at = [2, 4]", "from = [3, 2]", "route = [[4, 4]]", "######\n#....#\n#.S.G#\n", `"visits:[4, 2]"`)
	d.click("At the left -", "At the top -")
	d.wantMap("#########", "#S..#..G#", "#.#.#.#.#", "#.#...#.#", "#########")
	d.wantText("at = [1, 3]")
}

func TestTheSheetLooksRight(t *testing.T) {
	for name, clicks := range map[string][]string{
		"part": {"Apparatus", "Feeder"}, "experiment": {"Experiment"}, "level": {"Level"},
		"claim": {"Experiment", "1  She presses more for having been trained."}, "group": {"Experiment", "control", "Skip", "extinction"},
	} {
		t.Run(name, func(t *testing.T) {
			home := must(os.Getwd())
			d := editLevel(t, box)
			d.click(clicks...)
			d.point(input.PointerMove, d.find("Done").Max())
			d.eventually("the way is found", func() bool { return !d.shows("Looking for the way…") })
			d.wait(time.Second / 4)
			d.settle()
			d.wantTidy()
			t.Chdir(home)
			golden.Check(t, "editor-"+name, raster.Render(&d.frame))
		})
	}
}
