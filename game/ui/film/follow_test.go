package film

import (
	"image"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/view"
)

// watch composes a film of a lesson along a passage, and shows each frame's view and her place on it.
func watch(t *testing.T, moves int, options Options, each func(v *view.World, her scene.Point)) image.Point {
	t.Helper()
	run := passage(t, moves)
	playTrial(t, run, true)
	var script Script
	script.Show(run, run.Tick(), 5, "")
	script.shots[0].to--
	c := script.composer(options)
	for f := range script.frames(25) {
		if err := script.pose(t.Context(), c, f); err != nil {
			t.Fatal(err)
		}
		c.compose(cut{seconds: 0.04})
		v := &c.panes[0].world
		each(v, v.Screen(placeSeen(v, f.run.Creatures()[0], f.glide)))
	}
	return c.size
}

func TestTheCameraFollowsHerSmoothlyAlongALongMap(t *testing.T) {
	var centres []float64
	size := watch(t, 60, Options{}, func(v *view.World, her scene.Point) {
		if v.FigureSize() < 40 || !v.Area().Inset(20, 0).Contains(her) {
			t.Fatalf("she is %v pixels large, at %v in %v", v.FigureSize(), her, v.Area())
		}
		centres = append(centres, v.Visible().Centre().X)
	})
	for i := 1; i < len(centres); i++ {
		if step := centres[i] - centres[i-1]; step < 0 || step > 0.7 {
			t.Fatalf("the camera moves %v tiles in frame %d", step, i)
		}
	}
	if size.Y > 300 {
		t.Errorf("one row of tiles is filmed %d pixels high", size.Y)
	}
}

func TestTheCameraStaysOnASmallMapOrAsItIsAsked(t *testing.T) {
	var player view.World
	player.Frame(scene.R(0, 0, 640, 400), passage(t, 60), view.Look{})
	player.ZoomAt(scene.Pt(320, 200), 2)
	for name, c := range map[string]struct {
		moves   int
		options Options
	}{"small": {12, Options{}}, "whole": {60, Options{Whole: true}}, "set": {60, Options{Framing: Framing{Camera: player.AsSet()}}}} {
		seen := map[scene.Rect]bool{}
		watch(t, c.moves, c.options, func(v *view.World, _ scene.Point) { seen[v.Visible()] = true })
		if len(seen) != 1 {
			t.Errorf("%s: the camera has %d views", name, len(seen))
		}
	}
}
