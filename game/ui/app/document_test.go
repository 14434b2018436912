package app

import (
	"fmt"
	"strings"
	"testing"

	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/world"
)

const (
	twoGroups = maze + `[groups.open]
set = { world.map = """
#########
#S.....G#
#.......#
#########
""" }
[groups.q]
learner = "q"
`
	crossReferences = maze + `[[zone]]
name = "nook"
from = [1, 3]
[[phase]]
name = "early"
trials = 30
[[phase]]
name = "late"
trials = 20
[[phase]]
name = "rest"
trials = 10
[groups.brief]
skip = ["early"]
set = { phase.late.trials = 40 }
[groups.long]
set = { phase.3.trials = 50 }
[[claim]]
says = "She hides."
measure = "time_in:nook"
phase = "late"
at_least = 0
`
	groupedArena = arena + `[[phase]]
ticks = 900
[[phase]]
ticks = 900
move = { north = [10, 10] }
[groups.near]
set = { landmark.north.at = [50, 40] }
`
)

// editFile opens mine.toml in the editor, in one of its groups unless that is "".
func editFile(t *testing.T, level, group string) *driver {
	d := openFile(t, "mine.toml", level)
	d.fit(tall)
	if group != "" {
		d.click("Group", "Group: "+group)
	}
	d.act(input.Editor)
	return d
}

func (d *driver) group() string {
	if group := d.Run().Level().ChosenGroup(); group != nil {
		return group.Name
	}
	return ""
}

// savedLevel saves, and reads the file in a group unless that is "".
func (d *driver) savedLevel(group string) *levels.Level {
	d.t.Helper()
	d.act(input.Save)
	want(d.t, fmt.Sprint("unsaved, with the notices ", d.Notices()), d.play.editor.Unsaved(), false)
	level := runOf(d.t, readFile("mine.toml")).Level()
	want(d.t, "what check says", level.Check(), nil)
	if group == "" {
		return level
	}
	return must(level.With(levels.InGroup(group)))
}

func TestNoWayOfGoingBackTakesASavedEditOutOfTheFileOrTheLink(t *testing.T) {
	for way, goBack := range map[string]func(*driver){
		"a step back in the editor": func(d *driver) { d.act(input.StepBack, input.Editor) },
		"a rewind":                  func(d *driver) { d.act(input.Editor, input.StepBack, input.StepBack) },
		"a branch":                  func(d *driver) { d.act(input.Editor, input.StepBack); d.tap(input.Down) },
		"Undo in play":              func(d *driver) { d.act(input.Editor, input.Undo) },
		"a rewind and Start over":   func(d *driver) { d.act(input.Editor, input.StepBack, input.StartOver) },
	} {
		d := editFile(t, maze, "")
		d.run(5)
		d.click("Level")
		d.fill("About", "Mine.")
		d.act(input.Save)
		goBack(d)
		want(t, "the link has it after "+way, strings.Contains(d.Source().Text, "Mine."), true)
		d.act(input.Editor)
		want(t, "the screen after "+way, d.Run().Level().About, "Mine.")
		want(t, "the file after "+way, d.savedLevel("").About, "Mine.")
	}
}

func TestALookAtTheEditorFromThePastLeavesTheLessonWhole(t *testing.T) {
	d := editFile(t, maze, "")
	d.run(2)
	d.stroke(1, 3)
	d.act(input.Editor)
	d.tap(input.Right, input.Right)
	end := d.Run().End()
	d.play.Seek(0)
	d.act(input.Editor)
	want(t, "the level", d.text(), walledMaze)
	want(t, "the run's end", d.Run().End(), end)
}

func TestUndoInPlayTakesBackAnUnsavedEditAndRedoMakesIt(t *testing.T) {
	d := editFile(t, maze, "")
	d.stroke(1, 3)
	d.act(input.Editor, input.Undo)
	want(t, "after Undo", d.Source().Text, maze)
	d.act(input.Redo)
	want(t, "after Redo", d.Source().Text, walledMaze)
}

func TestAStrokeInAGroupChangesThatGroupAlone(t *testing.T) {
	for group, row := range map[string]string{"open": "##......#", "q": "###.#.#.#"} {
		d := editFile(t, twoGroups, group)
		d.find("You are editing the group “" + group + "” alone.")
		d.stroke(1, 2)
		want(t, "the group's map has the wall", strings.Contains(d.savedLevel(group).Value("world.map").Text, row), true)
		want(t, "the screen has it", strings.Contains(d.Run().Level().Value("world.map").Text, row), true)
		want(t, "the level's own text stays", strings.HasPrefix(d.text(), maze), true)
		d.act(input.Undo)
		want(t, "after Undo", d.text()+d.group(), twoGroups+group)
	}
}

func TestSavingAndRenamingKeepTheRunInItsGroupWithItsBrain(t *testing.T) {
	d := drive(t, twoGroups)
	d.fit(tall)
	d.click("Group", "Group: q")
	d.run(200)
	learned := d.brainOf(0)
	d.act(input.Editor, input.Save)
	want(t, "the copy", readFile("level.toml"), twoGroups)
	d.click("Experiment", "q")
	d.fill("Name", "table")
	want(t, "the group", d.group(), "table")
	d.act(input.Undo)
	want(t, "the group after Undo", d.group(), "q")
	want(t, "her brain is the same", d.brainOf(0) == learned, true)
}

func TestAGroupGetsLandmarksAndCreaturesOfItsOwnButSharesTheWords(t *testing.T) {
	d := editFile(t, groupedArena, "near")
	d.click("north")
	want(t, "the group's place is taken for a drag", d.shows("Keep it here"), false)
	d.tap(input.Right)
	d.click("Range +")
	d.wantText("set = { landmark.north.at = [51, 40], landmark.north.range = 41 }")
	d.tap('M')
	d.stroke(20, 80)
	d.click("Range +", "Creature")
	d.stroke(70, 70)
	d.click("Level")
	d.fill("About", "For all.")
	base, near := d.savedLevel(""), d.savedLevel("near")
	want(t, "the level", fmt.Sprint(base.About, len(base.Landmarks), len(base.Agents), base.Landmarks[1].At), fmt.Sprint("For all.", 2, 1, world.Point{X: 50, Y: 20}))
	want(t, "the group", fmt.Sprint(len(near.Agents), near.Landmarks[1].At, near.Landmarks[2].Range), fmt.Sprint(2, world.Point{X: 51, Y: 40}, 41))
}

func TestALandmarkIsRenamedInOneGroupAlongWithItsMoves(t *testing.T) {
	d := editFile(t, groupedArena, "near")
	d.click("north")
	d.fill("Name", "pole 1.5")
	want(t, "the level's changes", fmt.Sprint(d.savedLevel("").Changes(1)), "[landmark.north.at=[10, 10]]")
	want(t, "the group's", fmt.Sprint(d.savedLevel("near").Changes(1)), `[landmark."pole 1.5".at=[10, 10]]`)
}

func TestWhatIsInUseIsNotDeleted(t *testing.T) {
	for table, user := range map[string]string{"1  early": "groups.brief.skip", "2  late": "claim.1.phase", "3  rest": "groups.long.set.phase.3.trials", "1  nook": "claim.1.measure"} {
		d := editFile(t, crossReferences, "")
		d.click("Experiment", table, "Delete")
		d.wantNotice(user + " uses")
		want(t, "the text after deleting "+table, d.text(), crossReferences)
	}
}

func TestNamesAndNumbersFollowARenamingAMoveAndADeletion(t *testing.T) {
	d := editFile(t, crossReferences, "")
	d.click("Experiment", "2  late")
	for _, name := range []string{"early", "7", "day 2.5", "day 3.5"} {
		d.fill("Name", name)
	}
	d.wantNotice(`another phase has the name "early"`)
	d.wantNotice("a number would be taken for a place")
	d.click("Later", "Back", "brief", "early", "Back", "1  early", "Delete")
	for group, phases := range map[string]string{"brief": "rest 10, day 3.5 40, ", "long": "rest 50, day 3.5 20, "} {
		got := ""
		for _, phase := range d.savedLevel(group).Phases {
			got += fmt.Sprint(phase.Name, " ", phase.Trials, ", ")
		}
		want(t, "the phases of "+group, got, phases)
	}
	d.wantText(`phase = "day 3.5"`)
}

func TestALandmarkKeepsItsEditsThroughANameThatWasTaken(t *testing.T) {
	d := editFile(t, groupedArena, "")
	d.click("north")
	d.fill("Name", "tree")
	d.click("All keys")
	d.fill("Peak", "0.5")
	d.fill("Name", "pole")
	level := d.savedLevel("near")
	want(t, "the landmark", fmt.Sprint(level.Landmarks[1].Name, level.Landmarks[1].Peak, level.Landmarks[1].At), fmt.Sprint("pole", 0.5, world.Point{X: 50, Y: 40}))
	d.wantText("move = { pole = [10, 10] }")
}

func TestALevelThatCheckRejectsIsNotSaved(t *testing.T) {
	level := maze + "[groups.aside]\nset = { agent.at = [1, 3] }\n"
	d := editFile(t, level, "")
	d.stroke(1, 3)
	d.find("Cannot be saved: agent.at=[1, 3]: [1, 3] is inside a wall")
	d.act(input.Save)
	d.wantNotice("not saved: agent.at")
	d.click("Level", "Save a copy")
	want(t, "the folder", fmt.Sprint(must(d.folder.List()), readFile("mine.toml")), fmt.Sprint([]string{"mine.toml"}, level))
}

func TestABadFieldHoldsBackNoGoodOneAndStopsASave(t *testing.T) {
	d := editFile(t, maze, "")
	d.act(input.Save)
	d.click("Level")
	d.fill("Slip", "often")
	d.fill("About", "Mine.")
	want(t, "the good field", d.Run().Level().About, "Mine.")
	d.act(input.Save)
	d.wantNotice("not saved: world.slip")
	want(t, "an earlier receipt still shows", strings.Contains(fmt.Sprint(d.Notices()), "Saved"), false)
	want(t, "the file", readFile("mine.toml"), maze)
	d.fill("Slip", "0.5")
	want(t, "the saved slip", d.savedLevel("").Value("world.slip").Text, "0.5")
	want(t, "the refusal still shows", strings.Contains(fmt.Sprint(d.Notices()), "not saved"), false)
}

func TestALongTextIsPastedWholeOrRefusedAloud(t *testing.T) {
	d, about := editFile(t, maze, ""), strings.Repeat("So on. ", 200)+"End."
	d.click("Level", "About")
	d.Handle(input.Event{Kind: input.Pasted, Text: about})
	d.Handle(input.Event{Kind: input.Pasted, Text: strings.Repeat("x", widget.LongestField)})
	d.wantNotice("not entered")
	want(t, "the saved text", d.savedLevel("").About, about)
}
