package app

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/host"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
)

// buried opens the picker on a lesson in Maze, and many later runs of one move in Doors.
func buried(t testing.TB, runs int) (d *driver, lesson string) {
	d = drive(t, maze, doors)
	d.tap(wayToCheese...)
	lesson = hashOf(d.Run())
	d.act(input.NextLevel)
	d.jobs.Wait()
	d.tap('1')
	want(t, "error", d.Close(), nil)
	brief := d.play.keeper.Slot()
	data := string(must(d.folder.Recall(brief)))
	for i := range runs - 2 {
		writeFile(t, filepath.Join(d.folder.Files.(host.Disk).Autosaves, fmt.Sprint(i, brief)), data)
	}
	_, err := keeping.Keep(d.folder.Files, d.Run(), d.play.editor.Tie(), "")
	want(t, "error", err, nil)
	want(t, "error", os.Chtimes(filepath.Join(d.folder.Files.(host.Disk).Autosaves, d.playlist.entries[0].session.keeper.Slot()), time.Time{}, time.Unix(1e9, 0)), nil)
	d = d.again()
	d.settle()
	return d, lesson
}

func (d *driver) countAutosaves() int { return len(must(keeping.Autosaves(d.folder.Files))) }

func TestAThousandOneMoveRunsNeitherDeleteNorHideALesson(t *testing.T) {
	d, lesson := buried(t, 1000)
	want(t, "autosaves", d.countAutosaves(), 1001)
	d.wantTidy()
	d.click("Go on: Maze")
	want(t, "state", hashOf(d.Run()), lesson)
}

func TestTheRunsThatAreBarelyBegunCanBeDeletedTogether(t *testing.T) {
	d, _ := buried(t, 20)
	d.click("18 more", "Delete these…")
	d.wait(time.Second)
	d.click("Delete")
	want(t, "autosaves, which are the latest and the lesson", d.countAutosaves(), 2)
	d.click("Go on: Maze")
}

func TestTheKeyboardReachesEveryAutosave(t *testing.T) {
	d, _ := buried(t, 20)
	for range 20 {
		d.tap(input.Right)
	}
	want(t, "the choice is the last of them", d.picker.chosen, d.picker.autosaveShelves(3)[1].cards[18])
}

func TestDeletingTakesAYesThatNoSlipGives(t *testing.T) {
	touch := func(d *driver, name string) {
		for _, kind := range []input.Kind{input.PointerDown, input.PointerUp} {
			d.Handle(input.Event{Kind: kind, At: d.find(name).Centre(), Button: input.Finger})
		}
		d.wait(time.Second)
	}
	for way, c := range map[string]struct {
		act  func(*driver)
		left int
	}{
		"by mouse":       {func(d *driver) { d.click("Delete Go on: Maze"); d.wait(time.Second); d.click("Delete") }, 2},
		"by touch":       {func(d *driver) { touch(d, "Delete Go on: Maze"); touch(d, "Delete") }, 2},
		"by key":         {func(d *driver) { d.tap(input.Right, input.Delete, input.Left, input.Enter) }, 2},
		"a double click": {func(d *driver) { d.click("Delete Go on: Maze", "Delete") }, 3},
		"Delete twice":   {func(d *driver) { d.tap(input.Right, input.Delete, input.Delete, input.Enter) }, 3},
		"a click aside":  {func(d *driver) { d.tap(input.Right, input.Delete); d.drag(scene.Pt(5, 400)) }, 3},
		"a built-in":     {func(d *driver) { d.tap(input.End, input.Delete, input.Left, input.Enter) }, 3},
	} {
		d, _ := buried(t, 2)
		c.act(d)
		want(t, "autosaves after "+way, d.countAutosaves(), c.left)
		next := d.again()
		next.settle()
		want(t, "the lesson is there after "+way, next.shows("Go on: Maze"), c.left == 3)
	}
}

func TestARunThatWasLeftUnkeptIsKeptOnceThereIsRoom(t *testing.T) {
	d := drive(t, maze, doors)
	disk := d.folder.Files
	d.folder.Files = fullDisk{disk}
	d.tap(wayToCheese...)
	d.act(input.NextLevel)
	d.jobs.Wait()
	d.folder.Files = disk
	want(t, "error", d.Close(), nil)
	want(t, "autosaves", d.countAutosaves(), 1)
}

func TestABookmarkLeadsBackToTheRunItsAutosaveAndItsFile(t *testing.T) {
	d := openFile(t, "mine.toml", maze)
	d.tap(input.Right)
	d.act(input.Editor)
	d.stroke(1, 3)
	want(t, "error", d.Close(), nil)

	next := d.again()
	want(t, "error", next.Return(d.Page().Bookmark(), nil), nil)
	want(t, "state", hashOf(next.Run()), hashOf(d.Run()))
	next.stroke(1, 2)
	next.act(input.Save)
	want(t, "the file", readFile("mine.toml"), next.text())
	want(t, "error", next.Close(), nil)
	want(t, "autosaves", next.countAutosaves(), 1)
}

func BenchmarkThePickerWithAThousandAutosaves(b *testing.B) {
	d, _ := buried(b, 1000)
	d.picker.allAutosaves = true
	b.Run("opening", func(b *testing.B) {
		for b.Loop() {
			d.showPicker()
			d.Frame()
		}
	})
	b.Run("frame", func(b *testing.B) {
		for b.Loop() {
			d.stale = true
			d.Frame()
		}
	})
}
