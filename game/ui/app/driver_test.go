package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/world"
)

const frameTime = time.Second / 60

const (
	maze = `name = "Maze"
about = "A small maze."
paused = true
[world]
kind = "tiles"
map = '''
#########
#S..#..G#
#.#.#.#.#
#.#...#.#
#########
'''
[[agent]]
learner = "mona"
`
	arena = `name = "Arena"
paused = true
[world]
kind = "plane"
size = [100, 100]
[[landmark]]
name = "tree"
at = [50, 50]
range = 70
attractant = true
[[landmark]]
name = "north"
at = [50, 20]
range = 40
[[agent]]
learner = "asn"
at = [80, 20]
`
	doors = `name = "Doors"
paused = true
[world]
kind = "rooms"
doors = 3
path = [2, 1, 1, 2, 3, 3]
[[agent]]
learner = "mona"
`
)

// wayToCheese leads through the maze.
var wayToCheese = []input.Key{input.Right, input.Right, input.Down, input.Down, input.Right, input.Right, input.Up, input.Up, input.Right, input.Right}

// driver plays the app as a shell would, in a folder of its own.
type driver struct {
	*App
	t testing.TB
}

func runOf(t testing.TB, level string) *sim.Run {
	t.Helper()
	run, err := sim.Open("level.toml", []byte(level), 1)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// drive opens levels, given as text, in a window of 1240 by 760.
func drive(t testing.TB, levels ...string) *driver {
	t.Helper()
	t.Chdir(t.TempDir())
	options := Options{Files: host.Disk{Autosaves: t.TempDir()}, Seed: 1}
	for _, level := range levels {
		options.Runs = append(options.Runs, runOf(t, level))
	}
	return driveWith(t, options)
}

func driveWith(t testing.TB, options Options) *driver {
	d := &driver{New(options), t}
	// Each look at this clock takes a millisecond, so a frame's work is always the same.
	var now time.Time
	d.now = func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	}
	d.Resize(1240, 760, 1)
	t.Cleanup(func() { _ = d.Close() })
	return d
}

// again starts another app on the same files.
func (d *driver) again() *driver { return driveWith(d.t, Options{Files: d.folder.Files, Seed: 1}) }

func (d *driver) down(key input.Key) { d.Handle(input.Event{Kind: input.KeyDown, Key: key}) }
func (d *driver) up(key input.Key)   { d.Handle(input.Event{Kind: input.KeyUp, Key: key}) }

// tap presses and releases keys, all within one frame.
func (d *driver) tap(keys ...input.Key) {
	for _, key := range keys {
		d.down(key)
		d.up(key)
	}
}

// act presses the keys of actions.
func (d *driver) act(actions ...input.Action) {
	for _, action := range actions {
		d.Handle(input.Bindings[action].Chord.Event())
	}
}

func (d *driver) wait(duration time.Duration) {
	for ; duration > 0; duration -= frameTime {
		d.Advance(frameTime)
	}
}

// until runs frames until something holds, for a minute of the app's time at most.
func (d *driver) until(what string, holds func() bool) {
	d.t.Helper()
	for frames := 0; !holds(); frames++ {
		if frames > 3600 {
			d.t.Fatalf("gave up waiting until %s", what)
		}
		d.Advance(frameTime)
	}
}

// settle draws frames until they stop changing.
func (d *driver) settle() {
	d.t.Helper()
	d.until("the screen is still", func() bool {
		_, changed := d.Frame()
		return !changed
	})
}

// find returns a control's place, in logical pixels.
func (d *driver) find(name string) scene.Rect {
	d.t.Helper()
	d.Frame()
	r, ok := d.ui.Find(name)
	if !ok {
		d.t.Fatalf("no %q on the screen", name)
	}
	return r
}

func (d *driver) shows(name string) bool {
	_, ok := d.Find(name)
	return ok
}

func (d *driver) point(kind input.Kind, at scene.Point) {
	d.Handle(input.Event{Kind: kind, At: at.Mul(d.scale())})
}

// drag presses at the first point, moves through the others and lets go.
func (d *driver) drag(points ...scene.Point) {
	d.point(input.PointerDown, points[0])
	for _, at := range points[1:] {
		d.point(input.PointerMove, at)
		d.Advance(frameTime)
	}
	d.point(input.PointerUp, points[len(points)-1])
}

func (d *driver) click(names ...string) {
	d.t.Helper()
	for _, name := range names {
		d.drag(d.find(name).Centre())
	}
}

// choose clicks an action's button, or else its line under More.
func (d *driver) choose(name string) {
	d.t.Helper()
	if !d.shows(name) {
		d.click("More")
	}
	d.click(name)
}

// onScreen is where a place in the world shows.
func (d *driver) onScreen(x, y float64) scene.Point {
	d.Frame()
	return d.play.viewport.World.ToScreen(world.Point{X: x, Y: y})
}

// onTimeline is where a tick shows.
func (d *driver) onTimeline(tick int) scene.Point {
	return d.play.timeline.Place(d.find("Timeline"), tick)
}

func (d *driver) drop(name string, data []byte) {
	d.t.Helper()
	folder := d.t.TempDir()
	writeFile(d.t, filepath.Join(folder, name), string(data))
	d.Handle(input.Event{Kind: input.Dropped, File: input.File{FS: os.DirFS(folder), Name: name}})
}

func (d *driver) her() *sim.Creature { return d.play.selected.Creature() }

func (d *driver) wantNotice(part string) {
	d.t.Helper()
	for _, notice := range d.notices.List {
		if strings.Contains(notice.Text, part) {
			return
		}
	}
	d.t.Errorf("no notice with %q among %v", part, d.notices.List)
}

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func hashOf(run *sim.Run) string { return must(run.Hash()) }

func writeFile(t testing.TB, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
