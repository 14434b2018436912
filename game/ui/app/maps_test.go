package app

import (
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"vivarium/game/platform/store"
	"vivarium/game/ui/input"
)

func mazePicture() string {
	picture := image.NewGray(image.Rect(0, 0, 5, 3))
	for _, floor := range []int{1, 6, 7, 8, 13} {
		picture.Pix[floor] = 255
	}
	var data strings.Builder
	_ = png.Encode(&data, picture)
	return data.String()
}

func TestAMapFromAnotherToolIsSavedAsALevelAndNeverWrittenOver(t *testing.T) {
	for name, data := range map[string]string{"mine.png": mazePicture(), "mine.xsb": "#####\n#+$*#\n#   #\n#####\n", "mine.csv": "1,0,1\n1,0,1\n"} {
		t.Run(name, func(t *testing.T) {
			d := drive(t, maze)
			writeFile(t, name, data)
			d.drop(name, []byte(data))
			d.act(input.Editor, input.Save)
			want(t, "the level", string(must(os.ReadFile("mine.toml"))), d.Run().Level().Source.Text)
			want(t, "an output is refused", store.Check(store.Result(name)) != nil, true)
			want(t, "the map", string(must(os.ReadFile(name))), data)
		})
	}
}

func TestThePickerShelvesMapsButNotScreenshotsOrTables(t *testing.T) {
	d := drive(t, maze)
	d.act(input.Snapshot)
	d.jobs.Wait()
	want(t, "a screenshot can be replaced", store.Check(store.Result("level.png")), nil)
	for name, data := range map[string]string{
		"drawn.PNG": mazePicture(), "grid.csv": "1,0,1\n1,0,1\n", "ghosts.lay": "%%%%\n%P.%\n%%%%\n", "typo.xsb": "#####\n#@$?#\n#####\n",
		"table.csv": "trial,ticks\n1,20\n", "other.json": "{}",
	} {
		writeFile(t, name, data)
	}
	d.act(input.Picker)
	d.until("the folder is read", func() bool { return len(d.picker.unread) == 0 })
	var titles []string
	for _, c := range d.picker.folder {
		titles = append(titles, c.title)
	}
	want(t, "cards", strings.Join(titles, " "), "drawn ghosts grid typo.xsb")
}

func TestSokobanWaitsForThePlayerAndSaysItsAim(t *testing.T) {
	d := drive(t, maze)
	d.drop("crates.xsb", []byte("######\n#@ $.#\n#    #\n######\n"))
	want(t, "paused", d.play.pacer.Paused(), true)
	want(t, "the aim", d.advises("Push every block onto a plate"), true)
	d.tap('X')
	want(t, "commands after a stray X", len(d.Run().Commands()), 0)

	d.drop("goal.toml", []byte(strings.Replace(d.text(), "#....#", "#...G#", 1)))
	want(t, "the aim, where a goal wins", d.advises("Push"), false)
	want(t, "a plain plate has a button", d.shows("Plate"), true)
}

func TestASlipperyFloorIsAnnounced(t *testing.T) {
	d := drive(t, maze)
	want(t, "a dry floor", d.advises("slippery"), false)
	d.drop("lake.txt", []byte("SFF\nFHF\nHFG\n"))
	want(t, "a lake", d.advises("66.7% of moves go astray"), true)
}
