package plane

import (
	"image"
	"slices"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/levels"
	"vivarium/world"
)

func TestAnOdourIsDrawnAgainOnlyIfItChanged(t *testing.T) {
	var last canvas.Painter
	check := func(landmarkAt, wallTo string, want ...string) {
		t.Helper()
		level, err := levels.Parse(levels.Source{Name: "a.toml", Text: "world.kind = 'plane'\nwall = {from = [50, 0], to = " + wallTo + "}\n" +
			"landmark = [{name = 'a', at = [9, 9], range = 90, flows = true}, {name = 'b', at = " + landmarkAt + ", range = 90, flows = true}]"}, 1)
		if err != nil {
			t.Fatal(err)
		}
		p := NewPainter(level.World, last).(*painter)
		var drawn []string
		p.flows.Picture = func(index int, landmark *world.Landmark) *image.RGBA {
			drawn = append(drawn, landmark.Name)
			return p.flowPicture(index, landmark)
		}
		cv := &canvas.Canvas{Scene: new(scene.Scene), Camera: new(canvas.Camera), Run: sim.New(level)}
		cv.Reset(100, 100, 1)
		cv.Aim(cv.Bounds(), p.Bounds(), 1, scene.Point{})
		p.Ground(cv)
		last = p
		if !slices.Equal(drawn, want) {
			t.Errorf("with b at %s and the wall to %s, drew %v, want %v", landmarkAt, wallTo, drawn, want)
		}
	}
	check("[70, 9]", "[50, 50]", "a", "b")
	check("[80, 9]", "[50, 50]", "b")
	// The picture from before the drag has been dropped.
	check("[70, 9]", "[50, 50]", "b")
	check("[70, 9]", "[50, 60]", "a", "b")
}
