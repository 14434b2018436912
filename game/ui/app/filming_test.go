package app

import (
	"context"
	"errors"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
)

func TestHerFirstWinAloneOffersTheLessonsFilm(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	want(t, "offered after the lesson", d.shows("Film a GIF") || d.play.studio.LessonFilm() != nil, false)
	d.act(input.Pause)
	d.until("the film is offered", func() bool { return d.shows("Film a GIF") })
	d.act(input.Pause)
	want(t, "she stands at the cheese, unaided", d.her().Solved(), true)
	d.click("No film")
	want(t, "still offered", d.shows("Film a GIF"), false)

	d.click("More")
	d.click("Film the lesson")
	d.act(input.Undo)
	want(t, "offered once the win is undone", d.play.studio.LessonFilm() != nil, false)
	d.act(input.Picker)
	want(t, "error", d.Close(), nil)
	want(t, "the film has both trials", framesIn(t, "level-lesson.gif") > 8*len(wayToCheese), true)
}

func TestHerBrainIsFilmedOnlyIfAskedAndThatIsRemembered(t *testing.T) {
	heightOf := func(name string) int { return must(png.DecodeConfig(strings.NewReader(readFile(name)))).Height }
	d := drive(t, maze)
	d.act(input.Snapshot, input.BrainPanel, input.Snapshot)
	want(t, "the dock changes nothing", readFile("level.png") == readFile("level-2.png"), true)
	d.click("More")
	d.click("Film her brain too")
	next := driveWith(t, Options{Files: d.folder.Files, Runs: []*sim.Run{runOf(t, maze)}})
	next.act(input.Snapshot)
	want(t, "a panel has come", heightOf("level-3.png") != heightOf("level.png"), true)
}

// tally is an encoder that writes a clip's length, or fails.
type tally struct{ failure error }

func (tally) Extension() string { return ".txt" }

func (e tally) Encode(_ context.Context, w io.Writer, clip host.Clip) error {
	_, err := io.WriteString(w, clip.Length.String())
	return errors.Join(err, e.failure)
}

func TestARecordingIsAVideoIfAskedAndAGIFIfThatFails(t *testing.T) {
	for _, encoder := range []tally{{}, {errors.New("the encoder broke")}} {
		t.Chdir(t.TempDir())
		d := driveWith(t, Options{Files: host.Disk{Autosaves: t.TempDir()}, Encoder: encoder, Runs: []*sim.Run{runOf(t, maze)}})
		d.act(input.Record)
		d.tap(input.Right)
		d.click("As video")
		d.click("Stop the video")
		d.darkroom.Finish()
		want(t, "files", len(must(os.ReadDir("."))), 1)
		if encoder.failure == nil {
			want(t, "a move and the rests", readFile("level.txt"), "2.8s")
			continue
		}
		d.wantNotice("the encoder broke")
		want(t, "the GIF glides", framesIn(t, "level.gif") > 2, true)
	}
}

func TestAPupilWhoBeginsAgainHasNoFilmUntilSheWinsAgain(t *testing.T) {
	d := atCourse(t)
	d.giveLessons(1)
	d.sitTest()
	d.act(input.StartOver)
	want(t, "a film of lessons that she no longer has", d.play.studio.LessonFilm() != nil, false)
	d.giveLessons(1)
	want(t, "a film before she has won", d.play.studio.LessonFilm() != nil, false)
	d.act(input.Pause)
	d.until("the film is offered", func() bool { return d.shows("Film a GIF") })
}
