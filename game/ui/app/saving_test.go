package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
)

// playAndSave is `play --save trained.run` where that file holds a lesson, whose
// state it returns. With no levels it plays the file itself.
func playAndSave(t *testing.T, terminal *strings.Builder, levels ...string) (d *driver, trained string) {
	teacher := drive(t, maze)
	teacher.tap(wayToCheese...)
	writeFile(t, "trained.run", string(must(keeping.Encode(teacher.Run()))))
	options := Options{Files: teacher.folder.Files, SaveAs: "trained.run", Terminal: terminal}
	for _, level := range levels {
		options.Runs = append(options.Runs, runOf(t, level))
	}
	if len(levels) == 0 {
		options.Runs = []*sim.Run{loadRun("trained.run")}
	}
	return driveWith(t, options), hashOf(teacher.Run())
}

func TestSaveKeepsARunThatItDoesNotContinueAndSaysWhere(t *testing.T) {
	for way, c := range map[string]struct {
		levels []string
		play   func(*driver)
	}{
		"quitting": {[]string{maze}, func(*driver) {}},
		"Ctrl+S": {[]string{maze}, func(d *driver) {
			d.act(input.Save)
			d.wantNotice("kept as trained-earlier.run")
		}},
		"starting over": {nil, func(d *driver) { d.act(input.StartOver) }},
		"the playlist": {[]string{maze, doors}, func(d *driver) {
			d.tap(wayToCheese...)
			d.act(input.Save, input.NextLevel)
		}},
	} {
		t.Run(way, func(t *testing.T) {
			var terminal strings.Builder
			d, trained := playAndSave(t, &terminal, c.levels...)
			c.play(d)
			want(t, "error", d.Close(), nil)
			want(t, "the file", hashOf(loadRun("trained.run")), hashOf(d.Run()))
			want(t, "the earlier run", hashOf(loadRun("trained-earlier.run")), trained)
			want(t, "files", len(must(os.ReadDir("."))), 2)
			want(t, "the terminal is told", strings.Contains(terminal.String(), "trained-earlier.run"), true)
		})
	}
}

func TestSaveReplacesARunThatItContinues(t *testing.T) {
	var terminal strings.Builder
	d, _ := playAndSave(t, &terminal)
	d.tap(input.Down)
	d.act(input.Save)
	d.tap(input.Down)
	want(t, "error", d.Close(), nil)
	want(t, "files", len(must(os.ReadDir("."))), 1)
	want(t, "the terminal", terminal.String(), "")
}

func TestAWindowAndACommandKeepEachOthersRun(t *testing.T) {
	d, _ := playAndSave(t, new(strings.Builder))
	theirs := loadRun("trained.run")
	for range 20 {
		theirs.Step()
	}
	first, second := store.Run("trained.run"), store.Run("trained.run")
	want(t, "the first command's error", first.Write(theirs.Save), nil)
	d.tap(input.Down)
	d.act(input.Save)
	d.wantNotice("kept as trained-earlier.run")
	want(t, "the second command's error", second.Write(theirs.Save), nil)
	want(t, "the first command's run", hashOf(loadRun("trained-earlier.run")), hashOf(theirs))
	want(t, "the window's run", hashOf(loadRun("trained-earlier-2.run")), hashOf(d.Run()))
	want(t, "files", len(must(os.ReadDir("."))), 3)
}

func TestSaveKeepsAFileThatItCannotRead(t *testing.T) {
	d, _ := playAndSave(t, new(strings.Builder))
	long := strings.Repeat("mine ", 1<<20)
	writeFile(t, "trained.run", long)
	d.act(input.Save)
	want(t, "it is whole", readFile("trained-earlier.run") == long, true)
}

func TestASecondSaveLosesNothingOfTheFirst(t *testing.T) {
	for way, stray := range map[string]func(*driver){
		"an undo": func(d *driver) { d.act(input.Undo) },
		"a branch": func(d *driver) {
			d.play.Seek(0)
			d.tap(input.Down)
		},
	} {
		d := drive(t, maze)
		d.tap(wayToCheese...)
		taught := hashOf(d.Run())
		d.act(input.Save)
		stray(d)
		d.act(input.Save)
		want(t, "the first run after "+way, hashOf(loadRun("level-earlier.run")), taught)
		want(t, "the second after "+way, hashOf(loadRun("level.run")), hashOf(d.Run()))
	}
}

func TestFilesGoToTheSpareFolderWhenTheCurrentOneRefusesThem(t *testing.T) {
	current, spare := t.TempDir(), filepath.Join(t.TempDir(), "Vivarium")
	t.Chdir(current)
	writeFile(t, "level.toml", maze)
	var terminal strings.Builder
	d := driveWith(t, Options{Files: host.Disk{Autosaves: t.TempDir(), Spare: spare}, Runs: []*sim.Run{runOf(t, maze)}, Terminal: &terminal})
	d.act(input.Save)
	// Even root cannot write in a folder that has gone.
	if err := os.RemoveAll(current); err != nil {
		t.Skip(err)
	}
	for _, c := range []struct {
		name string
		save func()
	}{
		{"level.png", func() { d.act(input.Snapshot) }},
		{"level.gif", func() { d.act(input.Record, input.Step, input.Record); d.darkroom.Finish() }},
		{"level.run", func() { d.act(input.Save) }},
		{"level.toml", d.paintAndSave},
	} {
		c.save()
		d.wantNotice("Saved " + filepath.Join(spare, c.name))
		want(t, c.name+" is empty", readFile(filepath.Join(spare, c.name)) == "", false)
	}
	want(t, "the terminal is told", strings.Contains(terminal.String(), filepath.Join(spare, "level.gif")), true)
	d.stroke(1, 2)
	d.act(input.Save)
	want(t, "the level, saved again", readFile(filepath.Join(spare, "level.toml")), d.text())

	t.Chdir(t.TempDir())
	next := d.again()
	next.until("the picker offers the run and the level", func() bool { return len(next.picker.folder) == 2 })
}
