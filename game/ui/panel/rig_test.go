package panel

import (
	"bytes"
	"io"
	"testing"

	"vivarium/agents"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

const (
	bend = "[world]\nkind = 'tiles'\nmap = '''\nS.#\n#.#\n#.G\n'''\n[[agent]]\nlearner = 'mona'\n"
	// gate has the paper's Figure 5 as a starting network, so that it does not
	// depend on how Mona learns.
	gate = `[world]
kind = "tiles"
map = "S...G"
[[agent]]
learner = "mona"
[[agent.mediator]]
name = "Start mediator"
places = [[0, 0], [1, 0]]
moves = ["east"]
enablement = 0.7
[[agent.mediator]]
name = "Middle mediator"
places = [[1, 0], [2, 0], [3, 0]]
moves = ["east", "east"]
[[agent.mediator]]
name = "Goal mediator"
places = [[3, 0], [4, 0]]
moves = ["east"]
enablement = 0.4
reward = 1
[[agent.mediator]]
name = "Bridge mediator"
causes = ["Start mediator"]
effect = "Goal mediator"
`
)

var roundTheBend = []world.Move{world.East, world.South, world.South, world.East}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(text string, ticks int) *sim.Run {
	return stepped(must(sim.Open("test.toml", []byte(text), 1)), ticks)
}

// frozen is Mona in the gate, with her starting network and no more.
func frozen(t testing.TB, ticks int) *sim.Run {
	t.Helper()
	run := open(gate, 0)
	if err := run.Do(sim.Freeze(0, true)); err != nil {
		t.Fatal(err)
	}
	return stepped(run, ticks)
}

func builtin(name string, ticks int, settings ...levels.Setting) *sim.Run {
	source, _ := levels.Builtin(name)
	source.Settings = settings
	return stepped(sim.New(must(levels.Parse(source, 1))), ticks)
}

func stepped(run *sim.Run, ticks int) *sim.Run {
	for range ticks {
		run.Step()
	}
	return run
}

// taught gives a lesson, and runs its trial's last tick.
func taught(t testing.TB, run *sim.Run, moves ...world.Move) *sim.Run {
	t.Helper()
	for _, move := range moves {
		if err := run.Do(sim.Override(0, move)); err != nil {
			t.Fatal(err)
		}
		run.Step()
	}
	return stepped(run, 1)
}

// rig is a window with only a dock and a world in it.
type rig struct {
	t        testing.TB
	run      *sim.Run
	selected int
	dock     Dock
	// detail asks for every mark.
	detail bool
	size   scene.Point
	scene  scene.Scene
	ui     widget.UI
	world  view.World

	files  map[string]string
	errors []error
}

func newRig(t testing.TB, run *sim.Run) *rig {
	return &rig{t: t, run: run, size: scene.Pt(400, 640), files: map[string]string{}}
}

func (r *rig) Tune(param agents.Param, value float64) {
	r.Do(sim.Set(levels.Setting{Key: "agent." + r.run.Creatures()[r.selected].Learner + "." + param.Name, Value: param.Format(value)}))
}

func (r *rig) Do(command sim.Command) {
	if err := r.run.Do(command); err != nil {
		r.Fail(err)
	}
}

func (r *rig) Announce(command sim.Command, _ string) { r.Do(command) }

func (r *rig) Select(creature int) { r.selected = creature }

func (r *rig) Fail(err error) { r.errors = append(r.errors, err) }

func (r *rig) Export(suffix string, write func(io.Writer) error) {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		r.Fail(err)
	}
	r.files[suffix] = data.String()
}

func (r *rig) Brains() []widget.Item {
	return []widget.Item{{Label: "saved", Do: func() {
		r.Do(sim.LoadBrain(r.selected, must(sim.ReadBrain("saved", []byte(r.files[".brain"])))))
	}}}
}

func (r *rig) her() *sim.Creature { return r.run.Creatures()[r.selected] }

func (r *rig) subject() Subject { return Subject{Run: r.run, Selected: r.selected, Glide: 1, Host: r} }

// draw puts the dock at the left and the world at the right.
func (r *rig) draw() {
	r.scene.Reset(int(2*r.size.X), int(r.size.Y), 1)
	r.ui.Begin(&r.scene)
	area := r.scene.Bounds()
	r.scene.Fill(area, sprites.Panel)
	r.dock.Draw(&r.ui, area.CutLeft(r.size.X).Inset(6, 6), r.subject())
	shown := r.dock.Showing()
	if r.detail {
		shown = append(shown, Overlay)
	}
	r.world.Draw(&r.scene, area, r.run, r.dock.Overlay(view.Look{Glide: 1, Selected: r.selected}, &r.scene, &r.world, area, r.subject(), shown...))
	r.ui.End()
}

func (r *rig) point(name string) scene.Point {
	r.t.Helper()
	r.draw()
	at, ok := r.ui.Find(name)
	if !ok {
		r.t.Fatalf("nothing is named %q", name)
	}
	r.ui.Handle(input.Event{Kind: input.PointerMove, At: at.Centre()})
	r.draw()
	r.draw()
	return at.Centre()
}

func (r *rig) click(names ...string) {
	r.t.Helper()
	for _, name := range names {
		at := r.point(name)
		r.ui.Handle(input.Event{Kind: input.PointerDown, At: at})
		r.ui.Handle(input.Event{Kind: input.PointerUp, At: at})
	}
	r.draw()
}

func (r *rig) enter(field, text string) {
	r.t.Helper()
	r.click(field)
	for _, letter := range text {
		r.ui.Handle(input.Event{Kind: input.Typed, Char: letter})
	}
	r.ui.Handle(input.Event{Kind: input.KeyDown, Key: input.Enter})
}

func (r *rig) frame() *base.Frame { return r.dock.frame(&r.ui, r.subject()) }
