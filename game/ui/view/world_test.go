package view_test

import (
	"fmt"
	"strings"
	"testing"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/internal/golden"
	"vivarium/game/sim"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/world"
)

const parts = `
[world]
map = '''
###########
#S..k#a.!.#
#.##.D..#G#
#.?#.#>##.#
#w.~~..X.f#
#.c.#.W...#
###########
'''
[world.legend]
k = {kind = "key"}
D = {kind = "door", when = "key"}
a = {kind = "mark"}
"!" = {kind = "switch"}
"?" = {kind = "sign", shows = ["left"]}
">" = {kind = "oneway", toward = "south"}
w = {kind = "water"}
f = {kind = "food"}
c = {kind = "crumb"}
"~" = {kind = "slippery"}
W = {kind = "door", when = "switch"}
[[agent]]
learner = "random"
`

const arena = `
[world]
kind = "plane"
[[landmark]]
name = "tree"
at = [50, 50]
range = 70
attractant = true
flows = %v
[[landmark]]
name = "north"
at = [50, 20]
range = 40
[[landmark]]
name = "gone"
at = [20, 50]
range = 40
removed = true
[[wall]]
from = [35, 65]
to = [65, 65]
[[agent]]
learner = "asn"
at = [80, 15]
count = %d
`

const doors = "[world]\nkind = 'rooms'\ndoors = %d\npath = [2%s]\n[[agent]]\nlearner = 'random'\n"

func field(side int) string {
	rows := strings.Repeat(strings.Repeat(".", side)+"\n"+strings.Repeat(".#", side/2)+"\n", side/2)
	return "[world]\nmap = '''\nS" + rows[1:len(rows)-2] + "G\n'''\n[[agent]]\nlearner = 'random'\n"
}

func start(t testing.TB, text string) *sim.Run {
	t.Helper()
	level, err := levels.Parse(levels.Source{Name: "test.toml", Text: text}, 1)
	if err != nil {
		t.Fatal(err)
	}
	return sim.New(level)
}

func teach(t *testing.T, run *sim.Run, moves ...world.Move) *sim.Run {
	t.Helper()
	for _, move := range moves {
		if err := run.Do(sim.Override(0, move)); err != nil {
			t.Fatal(err)
		}
		run.Step()
	}
	return run
}

// lead teaches the first creature the best way for some ticks.
func lead(t *testing.T, run *sim.Run, ticks int) *sim.Run {
	for range ticks {
		move, _ := run.Level().World.NewGuide().Lead(&run.Creatures()[0].Body, world.Aim{}, run.Tick())
		teach(t, run, move)
	}
	return run
}

func draw(v *view.World, run *sim.Run, glide float64) *scene.Scene {
	var s scene.Scene
	s.Reset(480, 360, 1)
	v.Draw(&s, s.Bounds(), run, view.Look{Glide: glide})
	return &s
}

func TestWorldsLookRight(t *testing.T) {
	for name, run := range map[string]*sim.Run{
		"tiles":      teach(t, start(t, parts), world.East, world.East, world.East, world.South),
		"plane":      lead(t, start(t, fmt.Sprintf(arena, false, 1)), 8),
		"flow":       start(t, fmt.Sprintf(arena, true, 1)),
		"rooms":      lead(t, start(t, fmt.Sprintf(doors, 3, ",1,1,2,3,3")), 4),
		"many-rooms": lead(t, start(t, fmt.Sprintf(doors, 10, strings.Repeat(",7,10,1,4", 25))), 40),
		"overview":   start(t, field(128)),
	} {
		golden.Check(t, name, raster.Render(draw(new(view.World), run, 1)))
	}
}

func TestPlacesComeBackFromTheScreen(t *testing.T) {
	for _, text := range []string{parts, fmt.Sprintf(arena, false, 1), fmt.Sprintf(doors, 3, ",1,1,2,3,3")} {
		var v view.World
		run := lead(t, start(t, text), 3)
		draw(&v, run, 1)
		at := run.Creatures()[0].Body.At
		before := v.ToScreen(at)
		v.ZoomAt(before, 1.3)
		v.Pan(scene.Pt(7, -4))
		draw(&v, run, 1)
		after := v.ToScreen(at)
		if after.Sub(before).Sub(scene.Pt(7, -4)).Len() > 1e-6 {
			t.Errorf("she moved from %v to %v, want by the pan alone", before, after)
		}
		if got := v.ToWorld(after); got.Distance(at) > 1e-6 {
			t.Errorf("got %v back, want %v", got, at)
		}
		if v.CreatureAt(run, after) != 0 || v.CreatureAt(run, after.Add(scene.Pt(90, 0))) != -1 {
			t.Errorf("she is not found at %v alone", after)
		}
	}
}

// figure finds the middle of the creature, who is drawn last.
func figure(s *scene.Scene) scene.Point {
	box := s.Ops()[len(s.Ops())-1].Dst
	return scene.Pt(float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2)
}

func TestMovesGlideButDragsJump(t *testing.T) {
	var v view.World
	run := teach(t, start(t, parts), world.East)
	for _, glide := range []float64{0, 0.25, 0.5, 1} {
		got := figure(draw(&v, run, glide))
		if want := v.ToScreen(world.Point{X: 1 + glide, Y: 1}); got.Sub(want).Len() > 1 {
			t.Errorf("glide %v: she is at %v, want %v", glide, got, want)
		}
	}
	dropped := world.Point{X: 3, Y: 5}
	if err := run.Do(sim.Drag(0, dropped)); err != nil {
		t.Fatal(err)
	}
	if got, want := figure(draw(&v, run, 0.5)), v.ToScreen(dropped); got.Sub(want).Len() > 1 {
		t.Errorf("after a drag she is at %v, want %v", got, want)
	}
}

func TestATrialsDoorsStayUntilSheHasLeftItAndHerTrailGoesWithThem(t *testing.T) {
	const inTurn = "[world]\nkind = 'rooms'\npath = [2]\n[[phase]]\ntrials = 9\nteacher = 'guide'\nlesson = 'ends'\n"
	var v view.World
	run := start(t, inTurn)
	startRoom := func(glide float64) string {
		picture, room := raster.Render(draw(&v, run, glide)), v.PlaceRect(world.Point{})
		var pixels strings.Builder
		for y := int(room.Y); y < int(room.Bottom()); y++ {
			pixels.Write(picture.Pix[picture.PixOffset(int(room.X), y):picture.PixOffset(int(room.Right()), y)])
		}
		return pixels.String()
	}
	fresh := startRoom(1)
	for range 3 {
		for !run.Creatures()[0].Ending() {
			run.Step()
		}
		atGoal := startRoom(1)
		run.Step()
		if startRoom(0.5) != atGoal {
			t.Errorf("tick %d: Start changed while she was still at the goal", run.Tick())
		}
	}
	if startRoom(1) != fresh {
		t.Error("with door 1 lit again, Start does not look as it first did")
	}
}

// stranger is a kind of world that has no painter.
type stranger struct{ world.World }

func TestAWorldWithNoPainterStillShows(t *testing.T) {
	var v view.World
	run := start(t, fmt.Sprintf(arena, true, 1))
	run.Level().Setup.Kind, run.Level().World = "strange", stranger{run.Level().World}
	if got, want := figure(draw(&v, run, 1)), v.ToScreen(world.Point{X: 80, Y: 15}); got.Sub(want).Len() > 1 {
		t.Errorf("she is at %v, want %v", got, want)
	}
}

func TestTheCameraFollowsHerThroughALongMaze(t *testing.T) {
	var v view.World
	run := start(t, fmt.Sprintf(doors, 10, strings.Repeat(",7", 100)))
	for range 104 {
		s := draw(&v, lead(t, run, 1), 1)
		if room := v.PlaceRect(run.Creatures()[0].Body.At); room.Intersect(s.Bounds()).H < room.H-1 || v.Zoom() < 20 {
			t.Fatalf("tick %d: her room is at %v with doors %v wide", run.Tick(), room, v.Zoom())
		}
	}
}

func TestDrawingLeavesTheRunAlone(t *testing.T) {
	for _, name := range []string{"cheese", "landmarks", "context-maze"} {
		source, _ := levels.Builtin(name)
		watched, alone := start(t, source.Text), start(t, source.Text)
		var v view.World
		var s scene.Scene
		for tick := range 60 {
			for _, run := range []*sim.Run{watched, alone} {
				if err := run.Do(sim.Click(0, float64(tick%2*2-1))); err != nil {
					t.Fatal(err)
				}
				run.Step()
			}
			s.Reset(120, 90, 1)
			v.Draw(&s, s.Bounds(), watched, view.Look{Glide: float64(tick%5) / 4})
		}
		got, _ := watched.Hash()
		if want, _ := alone.Hash(); got != want || got == "" {
			t.Errorf("%s: got state %q, want %q", name, got, want)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct {
		name, text string
		zoom       float64
	}{{"512x512", field(512), 1}, {"512x512 close", field(512), 9.2}, {"1000 organisms", fmt.Sprintf(arena, false, 1000), 1}} {
		b.Run(c.name, func(b *testing.B) {
			var v view.World
			var s scene.Scene
			run := start(b, c.text)
			for range 200 {
				run.Step()
			}
			frame := func() {
				s.Reset(1920, 1080, 1)
				v.Draw(&s, s.Bounds(), run, view.Look{Glide: 0.5})
			}
			frame()
			v.ZoomAt(s.Bounds().Centre(), c.zoom)
			frame()
			b.ReportAllocs()
			for b.Loop() {
				frame()
			}
		})
	}
}
