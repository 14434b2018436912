package app

import (
	"bytes"
	"errors"
	"image/gif"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/input"
)

func framesIn(t *testing.T, name string) int {
	t.Helper()
	animation, err := gif.DecodeAll(bytes.NewReader(must(os.ReadFile(name))))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return len(animation.Image)
}

func loadRun(name string) *sim.Run { return must(sim.Load(name, must(os.ReadFile(name)))) }

func TestTheSameCommandsGiveTheSameStateShownRecordedAndHeadless(t *testing.T) {
	for _, level := range []string{maze, arena, doors} {
		var runs []*sim.Run
		for _, recording := range []bool{false, true} {
			d := drive(t, level)
			if recording {
				d.act(input.Record)
			}
			d.tap(input.Down, '2', input.Enter, 'W')
			for range pacing.Speeds {
				d.act(input.Faster)
			}
			d.act(input.NewTrial, input.Pause)
			d.until("it has run a while", func() bool { d.Frame(); return d.Run().Tick() >= 200 })
			runs = append(runs, d.Run())
		}
		for _, shown := range runs {
			headless := runOf(t, level)
			for commands := runs[0].Commands(); headless.Tick() < shown.Tick(); headless.Step() {
				for ; len(commands) > 0 && commands[0].Tick == headless.Tick(); commands = commands[1:] {
					want(t, "error", headless.Do(commands[0]), nil)
				}
			}
			want(t, "state", hashOf(shown), hashOf(headless))
		}
	}
}

func TestPicturesNeverReplaceAFileAndQuittingLeavesAWholeGIF(t *testing.T) {
	d := drive(t, maze)
	writeFile(t, "level.gif", "mine")
	writeFile(t, "level.png", "mine")
	d.act(input.Snapshot, input.Record)
	d.wantNotice("level-2.png")
	d.tap(wayToCheese[:3]...)
	want(t, "sign", strings.HasPrefix(d.play.studio.Sign(), "Recording"), true)
	d.act(input.Quit)
	want(t, "done", d.Done(), true)
	want(t, "error", d.Close(), nil)

	want(t, "the GIF glides", framesIn(t, "level-2.gif") > 6, true)
	must(png.Decode(bytes.NewReader(must(os.ReadFile("level-2.png")))))
	want(t, "old files", string(must(os.ReadFile("level.gif")))+string(must(os.ReadFile("level.png"))), "minemine")
}

func TestSavingKeepsToItsOwnFile(t *testing.T) {
	d := drive(t, maze)
	writeFile(t, "level.run", "mine")
	d.tap(input.Right)
	d.act(input.Save)
	d.tap(input.Right)
	d.act(input.Save)
	want(t, "state", hashOf(loadRun("level-2.run")), hashOf(d.Run()))
	want(t, "files", len(must(os.ReadDir("."))), 2)
}

func TestCloseWritesTheRunThatWasAskedFor(t *testing.T) {
	d := drive(t, arena)
	d.folder.SaveAs, d.folder.Files = "lesson.run", fullDisk{d.folder.Files}
	d.down(input.Left)
	want(t, "error", d.Close(), nil)
	want(t, "taught moves, with one just pressed", loadRun("lesson.run").Creatures()[0].AssistedTicks, 1)
}

func TestTeachingSurvivesEveryWayOfLeaving(t *testing.T) {
	for way, leave := range map[string]func(*driver){
		"a kill":        func(d *driver) { d.wait(30 * time.Second) },
		"closing":       func(d *driver) { _ = d.Close() },
		"the picker":    func(d *driver) { d.act(input.Picker) },
		"the playlist":  func(d *driver) { d.act(input.NextLevel) },
		"starting over": func(d *driver) { d.act(input.StartOver) },
	} {
		t.Run(way, func(t *testing.T) {
			d := drive(t, maze, arena)
			d.tap(wayToCheese...)
			taught := hashOf(d.Run())
			leave(d)
			d.jobs.Wait()

			next := d.again()
			next.until("the picker offers it", func() bool { return next.shows("Go on: Maze") })
			next.tap(input.Enter)
			want(t, "state", hashOf(next.Run()), taught)
			next.tap(input.Down)
			want(t, "error", next.Close(), nil)
			want(t, "autosaves", len(must(keeping.Autosaves(d.folder.Files))), 1)
		})
	}
}

func TestARunIsKeptWhenAnotherIsSavedOverItsFile(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.act(input.Save)
	files := host.Disk{Autosaves: t.TempDir()}
	next := driveWith(t, Options{Files: files, Runs: []*sim.Run{loadRun("level.run")}, SaveAs: "level.run"})
	next.act(input.StartOver)
	want(t, "error", next.Close(), nil)
	kept := must(files.Recall(must(keeping.Autosaves(files))[0].Name))
	want(t, "state", hashOf(must(sim.Load("kept", kept))), hashOf(d.Run()))
}

func TestUndoBringsBackTheRunBeforeStartingOver(t *testing.T) {
	d := drive(t, maze)
	fresh := hashOf(d.Run())
	d.tap(wayToCheese...)
	taught := hashOf(d.Run())
	d.act(input.StartOver, input.StartOver)
	want(t, "state after starting over", hashOf(d.Run()), fresh)
	d.act(input.Undo)
	want(t, "state after Undo", hashOf(d.Run()), taught)
}

// fullDisk keeps nothing.
type fullDisk struct{ host.Files }

func (fullDisk) Keep(string, []byte) error { return errors.New("the disk is full") }

func TestTwoWindowsThatGoOnFromOneAutosaveBothKeepTheirWork(t *testing.T) {
	d := drive(t, maze)
	d.tap(input.Right)
	want(t, "error", d.Close(), nil)
	first, second := d.again(), d.again()
	first.tap(input.Enter)
	second.tap(input.Enter)
	for range 2 {
		first.tap(input.Right)
		second.tap(input.Down)
		want(t, "error", errors.Join(first.Close(), second.Close()), nil)
	}
	var kept []string
	for _, slot := range must(keeping.Autosaves(d.folder.Files)) {
		kept = append(kept, hashOf(must(sim.Load(slot.Name, must(d.folder.Recall(slot.Name))))))
	}
	want(t, "autosaves", len(kept), 2)
	want(t, "the first is kept", slices.Contains(kept, hashOf(first.Run())), true)
	want(t, "the second is kept", slices.Contains(kept, hashOf(second.Run())), true)
}

func TestAFailedAutosaveIsReportedAndTriedAgain(t *testing.T) {
	d := drive(t, maze)
	disk := d.folder.Files
	d.folder.Files = fullDisk{disk}
	d.tap(input.Right)
	d.wait(keeping.AfterTeaching + frameTime)
	d.jobs.Wait()
	d.wantNotice("cannot autosave: the disk is full")
	d.folder.Files = disk
	want(t, "error", d.Close(), nil)
	want(t, "autosaves", len(must(keeping.Autosaves(disk))), 1)
}

func TestDroppedFilesOpen(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	taught := hashOf(d.Run())
	run := must(keeping.Encode(d.Run()))
	var brain bytes.Buffer
	want(t, "error", d.her().SaveBrain(&brain), nil)

	d.drop("broken.toml", []byte("[world]\nkind = 3"))
	d.wantNotice("broken.toml:2")
	d.drop("bare.txt", []byte("S..G"))
	want(t, "title", d.Title(), "Vivarium: bare")
	d.drop("doors.toml", []byte(doors))
	d.drop("mona.brain", brain.Bytes())
	d.wantNotice("moves here are new to her")
	d.drop("anything", run)
	want(t, "state", hashOf(d.Run()), taught)

	d.act(input.StartOver)
	writeFile(t, "mona.brain", brain.String())
	d.click("More", "Load a brain…", "mona.brain")
	d.wantNotice("now has the brain")
	want(t, "command", d.Run().Commands()[0].Op, sim.OpLoadBrain)
}

func TestASavedRunCannotNameFilesOutsideTheFolder(t *testing.T) {
	for name, stem := range map[string]string{"../../up.toml": "up", `..\..\up.toml`: "up", "Élan vital.TOML": "Élan-vital", "..": "vivarium"} {
		run := runOf(t, maze)
		run.Level().Source.Name = name
		want(t, name, keeping.Stem(run), stem)
	}
}
