package game_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/internal/testenv"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

// builder works the editor in a real window, on the blank maze. A twin with no
// window says where things are.
type builder struct {
	*testenv.Window
	program *exec.Cmd
	twin    *app.App
	// centre is the pixel of the tile [6, 4], and pitch a tile's size.
	centre scene.Point
	pitch  float64
}

func newBuilder(t *testing.T) *builder {
	program := vivarium()
	b := &builder{Window: testenv.Open(t, program), program: program}
	// Build your own is the fourth card, and New maze the first of its page.
	b.Keys("Right Right Right Return Return")
	b.Sync("my-maze.toml")

	run := sim.New(must(levels.Parse(must(levels.Blank("maze")), 1)))
	b.twin = app.New(app.Options{Files: host.Disk{Autosaves: t.TempDir()}, Runs: []*sim.Run{run}})
	b.twin.Resize(1240, 760, 1)
	b.twin.Handle(input.Bindings[input.Editor].Chord.Event())
	b.centre, _ = b.twin.Find("World")
	for offset := 0.0; b.pitch == 0 && offset < 500; offset += 4 {
		b.twin.Handle(input.Event{Kind: input.PointerMove, At: b.centre.Add(scene.Pt(offset, 0))})
		if _, reached := b.twin.Find("[11, 4]"); reached {
			b.pitch = offset / 4.5
		}
	}
	return b
}

func (b *builder) mouse(at scene.Point, then string) {
	b.Move(at.X, at.Y)
	b.Do(then, "1")
	b.Sync("my-maze.toml")
}

func (b *builder) tile(x, y float64) scene.Point {
	return b.centre.Add(scene.Pt(x-6, y-4).Mul(b.pitch))
}

func (b *builder) press(name string) {
	at, _ := b.twin.Find(name)
	b.twin.Handle(input.Event{Kind: input.PointerDown, At: at})
	b.twin.Handle(input.Event{Kind: input.PointerUp, At: at})
	b.mouse(at, "click")
}

// paint clicks a tile, in the twin too, whose palette shows what the level has.
func (b *builder) paint(x, y float64) {
	b.twin.Handle(input.Event{Kind: input.PointerDown, At: b.tile(x, y)})
	b.twin.Handle(input.Event{Kind: input.PointerUp, At: b.tile(x, y)})
	b.mouse(b.tile(x, y), "click")
}

func TestMouseAndKeysBuildABoxWithALeverALampAndAFeederAndTeachHerToPress(t *testing.T) {
	t.Chdir(t.TempDir())
	b := newBuilder(t)
	b.press("Floor")
	b.paint(11, 7)
	b.press("Apparatus")
	b.press("Lever")
	b.paint(1, 0)
	b.press("Lamp")
	b.paint(3, 0)
	b.press("Feeder")
	b.paint(2, 1)
	b.press("Presses +")
	b.Keys("e " + strings.Repeat("Up Up Right Left ", 5) + strings.Repeat("period ", 30) + "ctrl+s ctrl+q")
	b.Wait()
	text := string(must(os.ReadFile("my-maze.toml")))
	if !strings.Contains(text, "#L#*#########\n#SF....") || !strings.Contains(text, `F = { kind = "feeder", schedule = "FR 2" }`) {
		t.Fatalf("the level is\n%s", text)
	}
	run := must(sim.Load("my-maze.run", must(os.ReadFile("my-maze.run"))))
	run.Seek(20)
	presses := 0
	for run.Tick() < 50 {
		run.Step()
		if run.Creatures()[0].Body.Events&run.Level().World.Offer().EventNamed("press") != 0 {
			presses++
		}
	}
	if taught := run.Creatures()[0].AssistedTicks; taught != 20 || presses < 5 {
		t.Errorf("got %d taught moves and then %d presses alone, want 20 and at least 5", taught, presses)
	}
}

func TestMouseAndKeysBuildAMazeWithAKeyAndADoorTeachItSaveItAndOpenItAgain(t *testing.T) {
	const (
		built  = "#############\n#S.#........#\n#..D.G......#\n#k.#........#\n#..#........#\n"
		lesson = "Down Down Right Up Right Right Right period "
	)
	t.Chdir(t.TempDir())
	b := newBuilder(t)
	b.mouse(b.tile(3, 1), "mousedown")
	b.mouse(b.tile(3, 7), "mouseup")
	b.press("Key")
	b.mouse(b.tile(1, 3), "click")
	b.press("Door")
	b.mouse(b.tile(3, 2), "click")
	b.press("Select")
	b.mouse(b.tile(11, 7), "mousedown")
	b.mouse(b.tile(5, 2), "mouseup")
	b.Keys("e " + lesson + strings.Repeat("period ", 8) + "ctrl+s ctrl+q")
	b.Wait()
	if text := string(must(os.ReadFile("my-maze.toml"))); !strings.Contains(text, built) {
		t.Fatalf("the level is\n%s", text)
	}
	if her := replayed(t, "my-maze.run").Agents[0]; her.Successes != 2 || her.AssistedTicks != 7 {
		t.Errorf("got %+v, want one lesson and then one trial alone", her)
	}

	again := testenv.Open(t, vivarium("play", "my-maze.toml", "--save", "again.run"))
	again.Keys("Down Right Right Right Up Left " + lesson + "ctrl+q")
	again.Wait()
	if report := replayed(t, "again.run"); report.Ticks != 14 || report.Agents[0].Successes != 1 {
		t.Errorf("got %+v, want the door to stop her until she has the key", report)
	}
}
