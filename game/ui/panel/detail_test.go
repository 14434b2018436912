package panel

import (
	"image"
	"slices"
	"strings"
	"testing"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/internal/golden"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

// drawWorld draws the world alone, with the marks that some names ask for.
func (r *rig) drawWorld(shown ...string) *image.RGBA {
	r.scene.Reset(640, 400, 1)
	area := r.scene.Bounds()
	r.world.Draw(&r.scene, area, r.run, r.dock.Overlay(view.Look{Glide: 1}, &r.scene, &r.world, area, r.subject(), shown...))
	return raster.Render(&r.scene)
}

// arcs lists the places at which bridges' arcs end, by their arrowheads.
func (r *rig) arcs(shown ...string) (ends []world.Point) {
	r.drawWorld(shown...)
	ops := r.scene.Ops()
	for i, op := range ops[1:] {
		// An arrowhead follows the dot at which its arc begins.
		if dot := ops[i]; op.Color == sprites.Violet && op.Kind == scene.KindPolygon && dot.Color == sprites.Violet && dot.Kind == scene.KindImage {
			middle := op.Dst.Min.Add(op.Dst.Max).Div(2)
			ends = append(ends, r.world.ToWorld(scene.Pt(float64(middle.X), float64(middle.Y))))
		}
	}
	return ends
}

func TestArrowsComeOnlyWhenThePlayerOrTheLevelAsks(t *testing.T) {
	for _, learner := range []string{"'mona'", "'q'"} {
		text := strings.Replace(fork, "'mona'", learner, 1)
		arrows := func(text string, shown ...string) bool {
			r := newRig(t, taught(t, open(text, 0), alongTheTop...))
			r.drawWorld(shown...)
			return slices.ContainsFunc(r.scene.Ops(), func(op scene.Op) bool {
				return op.Kind == scene.KindPolygon && op.Color != sprites.Taught && op.Color != marks.ThickFog
			})
		}
		if arrows(text) || arrows("shows = 'bridges'\n"+text) || !arrows(text, Overlay) || !arrows("shows = 'arrows'\n"+text) {
			t.Errorf("%s has arrows unasked, or none when asked", learner)
		}
	}
}

func TestFogLeavesThingsTheirColours(t *testing.T) {
	for name, thing := range map[string]func(v *view.World) scene.Point{
		"cheese": func(v *view.World) scene.Point { return v.ToScreen(world.Point{X: 11, Y: 5}) },
		"context-maze": func(v *view.World) scene.Point {
			return marks.Toward(v, world.Point{X: 3}, 1).Sub(scene.Pt(0, v.Zoom()/2))
		},
	} {
		r := newRig(t, builtin(name, 0))
		fogged := r.drawWorld()
		if r.count(marks.ThickFog) == 0 {
			t.Errorf("%s has no fog", name)
		}
		r.dock.HideOverlay = true
		at := thing(&r.world)
		if got, want := fogged.At(int(at.X), int(at.Y)), r.drawWorld().At(int(at.X), int(at.Y)); got != want {
			t.Errorf("%s: fog turns %v into %v", name, want, got)
		}
	}
}

func TestALayoutDrawnForEachTrialHasFogOnlyInDetail(t *testing.T) {
	r := newRig(t, builtin("habit-forage", 2))
	r.drawWorld()
	unasked := r.count(marks.ThickFog)
	r.drawWorld(Overlay)
	if unasked > 0 || r.count(marks.ThickFog) == 0 {
		t.Errorf("%d patches of fog unasked, and %d in detail", unasked, r.count(marks.ThickFog))
	}
}

func TestOnlyTheBridgeOnHerPlanHasAnArc(t *testing.T) {
	r := newRig(t, builtin("context-maze", 1600))
	for r.her().Body.At.X != 4 {
		r.run.Step()
	}
	if ends := r.arcs(); len(ends) != 1 || ends[0].X != 7 {
		t.Errorf("of her three bridges to room B one should show, but arcs end at %v", ends)
	}
}

func TestNoArcEndsInAWall(t *testing.T) {
	r := newRig(t, builtin("key-and-door", 1510))
	for r.her().Trial.Ticks != 1 {
		r.run.Step()
	}
	if ends := r.arcs(); len(ends) > 0 {
		t.Errorf("unasked, arcs end at %v", ends)
	}
	ends := r.arcs(Overlay)
	if len(ends) != 1 {
		t.Fatalf("arcs end at %v, want one at the door", ends)
	}
	door := must(r.her().World().Settle(ends[0]))
	rows := strings.Split(strings.Trim(r.run.Level().Tree().At([]string{"world", "map"}).Text, "\n"), "\n")
	rows[int(door.Y)] = rows[int(door.Y)][:int(door.X)] + "#" + rows[int(door.Y)][int(door.X)+1:]
	r.Do(sim.Set(levels.Setting{Key: "world.map", Value: "'''\n" + strings.Join(rows, "\n") + "\n'''"}))
	if ends := r.arcs(Overlay); len(ends) > 0 || len(r.errors) > 0 {
		t.Errorf("with the door walled up, arcs end at %v: %v", ends, r.errors)
	}
}

func TestALargeMapCatchesUpOnceTheRunStops(t *testing.T) {
	room := "[world]\nmap = '''\nS" + strings.Repeat(strings.Repeat(".", 24)+"\n.", 24) + strings.Repeat(".", 23) + "G\n'''"
	r := newRig(t, open(room, 4000))
	r.drawWorld(Overlay)
	stepped(r.run, 200)
	shown := r.drawWorld(Overlay)
	if !r.dock.Behind() {
		t.Fatal("a large map was charted on two frames running")
	}
	for frames, behind := 0, true; behind && frames < 10; frames++ {
		shown, behind = r.drawWorld(Overlay), r.dock.Behind()
	}
	if golden.Differences(shown, newRig(t, r.run).drawWorld(Overlay)) > 0 {
		t.Error("it stays out of date")
	}
}
