package app

import (
	"os"
	"testing"
	"time"

	"vivarium/game/platform/host"
	"vivarium/game/ui/input"
)

// removable is a folder that, like a browser's, only the app can delete from.
type removable struct{ host.Disk }

func (removable) Remove(name string) error { return os.Remove(name) }

func TestALevelCanBeDeletedOnlyWhereThePlayerHasNoOtherWay(t *testing.T) {
	d := drive(t)
	writeFile(t, "a.toml", maze)
	writeFile(t, "b.toml", arena)
	desktop := d.again()
	desktop.fit(tall)
	desktop.settle()
	want(t, "a desktop has the level", desktop.shows("Maze"), true)
	want(t, "a desktop has a bin", desktop.shows("Delete Maze"), false)

	d = driveWith(t, Options{Files: removable{d.folder.Files.(host.Disk)}, Seed: 1})
	d.fit(tall)
	d.settle()
	d.click("Delete Maze", "Keep")
	want(t, "files after Keep", len(must(d.folder.List())), 2)
	d.click("Delete Maze")
	d.wait(time.Second)
	d.click("Delete")
	want(t, "the card is left", d.shows("Delete Maze"), false)
	want(t, "the file that is left", must(d.folder.List())[0], "b.toml")
	d.tap(input.Delete, input.Left, input.Enter)
	want(t, "files after the keys", len(must(d.folder.List())), 0)
}

func TestABrainCanBeLoadedAndDeletedFromABrowsersPicker(t *testing.T) {
	d := drive(t, maze)
	d.click("Brain", "Tune", "Save brain")
	d.act(input.Picker)
	want(t, "a desktop has the brain", d.offers("level.brain"), false)

	d = driveWith(t, Options{Files: removable{d.folder.Files.(host.Disk)}, Seed: 1})
	d.fit(tall)
	d.click("level.brain")
	d.click("Not now")
	want(t, "with no level open she is kept", d.offers("Pip"), true)
	d.Open(runOf(t, maze))
	d.act(input.Picker)
	d.click("level.brain")
	d.wantNotice("now has the brain from level.brain")
	want(t, "back in the level", d.screen == d.play, true)
	d.act(input.Picker)
	d.tap(input.End)
	d.tap(input.Delete, input.Left, input.Enter)
	want(t, "the card is left", d.offers("level.brain"), false)
	want(t, "files", len(must(d.folder.List())), 0)
}
