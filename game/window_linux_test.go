package game_test

import (
	"bytes"
	"encoding/json"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"vivarium/game/cmd/cli"
	"vivarium/game/gfx/scene"
	"vivarium/game/internal/testenv"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app"
	"vivarium/game/ui/input"
)

const (
	asProgram   = "VIVARIUM_TEST_AS_PROGRAM"
	wayToCheese = "Right Right Down Down Right Right Up Up Right Right"
)

// TestMain lets the tests run their own binary as vivarium.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main(os.Args[1:]))
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func vivarium(args ...string) *exec.Cmd {
	program := exec.Command(must(os.Executable()), args...)
	program.Env = append(os.Environ(), asProgram+"=1")
	return program
}

// playCheese opens the shared cheese maze, paused, in a folder of its own.
func playCheese(t *testing.T) (*testenv.Window, *exec.Cmd, string) {
	level := testenv.Shared(t, "levels", "cheese.toml")
	t.Chdir(t.TempDir())
	program := vivarium("play", level, "--paused", "--save", "lesson.run")
	return testenv.Open(t, program), program, level
}

func replayed(t *testing.T, file string) sim.Report {
	t.Helper()
	var report sim.Report
	out, err := vivarium("replay", file, "--json").Output()
	if err != nil || json.Unmarshal(out, &report) != nil {
		t.Fatalf("replay: %v: %s", err, out)
	}
	return report
}

func TestRealKeysWalkTheMouseToTheCheeseWhileGRecords(t *testing.T) {
	w, _, _ := playCheese(t)
	w.Keys("g " + wayToCheese + " period ctrl+q")
	w.Wait()

	report := replayed(t, "lesson.run")
	if her := report.Agents[0]; report.Ticks != 11 || her.At != [2]float64{7, 1} || her.Successes != 1 || her.AssistedTicks != 10 {
		t.Errorf("got %+v, want ten taught moves to the cheese", report)
	}
	animation, err := gif.DecodeAll(bytes.NewReader(must(os.ReadFile("cheese.gif"))))
	if err != nil || len(animation.Image) < 20 {
		t.Errorf("the GIF is broken or does not glide: %v", err)
	}
}

// twin is a window-less app that is laid out as the real one.
func twin(t *testing.T, level string) *app.App {
	run := must(sim.Open(level, must(os.ReadFile(level)), 1))
	a := app.New(app.Options{Files: host.Disk{Autosaves: t.TempDir()}, Runs: []*sim.Run{run}, Paused: true})
	a.Resize(1240, 760, 1)
	return a
}

func TestARealMouseWorksTheTimelineAndThePanels(t *testing.T) {
	w, program, level := playCheese(t)
	layout := twin(t, level)
	find := func(name string) scene.Point {
		at, shown := layout.Find(name)
		if !shown {
			t.Fatalf("no %q on the screen", name)
		}
		return at
	}
	mouse := func(at scene.Point, then ...string) {
		w.Move(at.X, at.Y)
		w.Do(then...)
		w.Sync("lesson.run")
	}
	w.Keys(wayToCheese)
	w.Sync("lesson.run")
	mouse(find("Timeline"), "mousedown", "1")
	mouse(find("Play"), "mouseup", "1")
	mouse(find("south"), "click", "1")
	if report := replayed(t, "lesson.run"); report.Ticks != 1 || report.Agents[0].At != [2]float64{1, 2} {
		t.Errorf("got %+v, want a branch of one move south", report)
	}

	for _, name := range []string{"Tune", "Freeze learning"} {
		at := find(name)
		layout.Handle(input.Event{Kind: input.PointerDown, At: at})
		layout.Handle(input.Event{Kind: input.PointerUp, At: at})
		mouse(at, "click", "1")
	}
	if !must(sim.Load("lesson.run", must(os.ReadFile("lesson.run")))).Creatures()[0].Frozen {
		t.Error("the panel did not freeze her")
	}

	mouse(find("Undo"), "click", "1")
	mouse(find("Undo"), "click", "1")
	if err := program.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	w.Wait()
	kept := must(filepath.Glob(filepath.Join(w.Autosaves, "*.run")))
	if !slices.ContainsFunc(kept, func(file string) bool { return replayed(t, file).Ticks == 10 }) {
		t.Errorf("the autosaves %v do not hold the first lesson", kept)
	}
}

func TestWithNoDisplayPlayPointsToRunAndGIF(t *testing.T) {
	for _, display := range []string{"", "no display"} {
		for _, args := range [][]string{{}, {"play", "cheese"}} {
			program := vivarium(args...)
			program.Env = append(program.Env, "DISPLAY="+display, "XDG_CONFIG_HOME="+t.TempDir())
			out, err := program.CombinedOutput()
			said := string(out)
			if err == nil || strings.Count(said, "\n") != 1 || !strings.Contains(said, "display") || !strings.Contains(said, "vivarium run") || !strings.Contains(said, "vivarium gif") {
				t.Errorf("DISPLAY=%q %v: error %v, and it said %q", display, args, err, said)
			}
		}
	}
}
