package app

import (
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"vivarium/agents/roster"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

func readFile(name string) string { return string(must(os.ReadFile(name))) }

// openFile writes a file and plays it.
func openFile(t *testing.T, name, content string) *driver {
	d := drive(t)
	writeFile(t, name, content)
	d.Open(must(sim.Open(name, []byte(content), 1)))
	d.wait(time.Second)
	return d
}

// eventually is until for what happens outside the app, in real time.
func (d *driver) eventually(what string, holds func() bool) {
	d.t.Helper()
	d.until(what, func() bool {
		time.Sleep(5 * time.Millisecond)
		return holds()
	})
}

func (d *driver) awaitText(text string) {
	d.t.Helper()
	d.eventually("the file is reloaded", func() bool { return d.text() == text })
}

func (d *driver) paintAndSave() {
	d.act(input.Editor)
	d.stroke(1, 3)
	d.act(input.Save)
}

var (
	walledMaze  = strings.Replace(maze, "#.#...#.#", "###...#.#", 1)
	renamedMaze = strings.Replace(maze, "Maze", "Renamed", 1)
)

func TestALevelFileSavesInPlaceAsItWasWritten(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for name, write := range map[string]func(string) string{
		"plain": strings.Clone, "CRLF": crlf,
		"marked": func(text string) string { return "\uFEFF" + text },
		"Notepad": func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(text)))
		},
	} {
		d := openFile(t, "mine.toml", write("# Mine\n"+maze))
		d.paintAndSave()
		want(t, name, readFile("mine.toml"), write("# Mine\n"+walledMaze))
		want(t, "unsaved", d.play.editor.Unsaved(), false)
	}
}

func TestAnyOtherLevelSavesAsANewFileAndGoesOnInIt(t *testing.T) {
	const bare = "#########\n#S..#..G#\n#.#.#.#.#\n#.#...#.#\n#########\n"
	for name, open := range map[string]func() *sim.Run{
		"built-in":  func() *sim.Run { return sim.New(must(levels.Parse(levels.Source{Name: "level", Text: maze}, 1))) },
		"bare map":  func() *sim.Run { return must(sim.Open("level.txt", []byte(bare), 1)) },
		"saved run": func() *sim.Run { return must(sim.Load("level.run", must(keeping.Encode(runOf(t, maze))))) },
	} {
		d := drive(t)
		writeFile(t, "level.txt", bare)
		writeFile(t, "level.toml", maze)
		d.Open(open())
		d.paintAndSave()
		d.stroke(1, 2)
		d.click("Save")
		want(t, name+" left the others alone", readFile("level.toml") == maze && readFile("level.txt") == bare, true)
		want(t, name+"'s copy", readFile("level-2.toml"), d.text())
		writeFile(t, "level-2.toml", renamedMaze)
		d.awaitText(renamedMaze)
	}
}

func TestACopyIsNamedAfterItsNewTitle(t *testing.T) {
	d := editLevel(t, maze)
	d.click("Level")
	d.fill("Name", "Key & Door")
	d.act(input.Save)
	want(t, "the copy", readFile("key-door.toml"), d.text())
}

func TestTheFileReloadsHoweverItIsSavedAndSheKeepsHerBrain(t *testing.T) {
	d := openFile(t, "mine.toml", maze)
	d.run(200)
	learned := d.brainOf(0)
	writeFile(t, "mine.toml", walledMaze)
	d.awaitText(walledMaze)

	d.act(input.Editor)
	for _, text := range []string{renamedMaze, maze} {
		writeFile(t, "mine.toml.new", text)
		if os.Rename("mine.toml", "mine.toml~") != nil || os.Rename("mine.toml.new", "mine.toml") != nil {
			t.Fatal("cannot rename")
		}
		d.awaitText(text)
	}
	want(t, "her brain is the same", d.brainOf(0) == learned, true)

	d.act(input.StartOver)
	writeFile(t, "mine.toml", arena)
	d.awaitText(arena)
}

func TestAFileThatChangedWhileAnotherLevelShowedReloadsOnReturn(t *testing.T) {
	d := openFile(t, "mine.txt", "S.G")
	d.Open(runOf(t, doors))
	writeFile(t, "mine.txt", "S..G")
	d.act(input.PreviousLevel)
	d.wait(time.Second)
	d.wantMap("S..G")
}

func TestABrokenFileShowsItsErrorOverTheLastGoodLevel(t *testing.T) {
	d := openFile(t, "mine.toml", maze)
	writeFile(t, "mine.toml", strings.Replace(maze, `"mona"`, `"mono"`, 1))
	message := `mine.toml:14: agent.1.learner = "mono": unknown learner "mono"; did you mean "mona"? The choices are: ` + strings.Join(roster.Names(), ", ")
	d.eventually("the error shows", func() bool { return d.shows(message) })
	want(t, "the level", d.text(), maze)
	writeFile(t, "mine.toml", renamedMaze)
	d.awaitText(renamedMaze)
	want(t, "the error still shows", d.shows(message), false)
}

func TestNeitherSideOfAConflictIsLostUnasked(t *testing.T) {
	for choice, check := range map[string]func(*driver){
		"Replace the file": func(*driver) { want(t, "the file", readFile("mine.toml"), walledMaze) },
		"Save mine as a copy": func(*driver) {
			want(t, "the files", readFile("mine.toml")+readFile("mine-2.toml"), renamedMaze+walledMaze)
		},
		"Load the file": func(d *driver) {
			want(t, "the level", d.text(), renamedMaze)
			d.act(input.Undo)
			want(t, "the level after Undo", d.text(), walledMaze)
		},
	} {
		d := openFile(t, "mine.toml", maze)
		d.act(input.Editor)
		d.stroke(1, 3)
		writeFile(t, "mine.toml", renamedMaze)
		d.act(input.Save)
		d.wantNotice("not saved")
		d.wait(time.Second)
		want(t, "both", readFile("mine.toml")+d.text(), renamedMaze+walledMaze)
		d.click(choice)
		check(d)
		want(t, "it still asks", d.shows(choice), false)
	}
}

func TestQuittingWithUnsavedEditsLosesNothing(t *testing.T) {
	d := openFile(t, "mine.toml", maze)
	d.act(input.Editor)
	d.stroke(1, 3)
	if err := d.Close(); err != nil {
		t.Fatal(err)
	}
	d = d.again()
	d.settle()
	d.click("Go on: Maze")
	want(t, "the level", d.text(), walledMaze)
	want(t, "unsaved", d.play.editor.Unsaved(), true)
	want(t, "the file", readFile("mine.toml"), maze)
}
