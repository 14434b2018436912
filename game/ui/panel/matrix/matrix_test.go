package matrix

import (
	"slices"
	"testing"

	"vivarium/agents/asn"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/levels"
	"vivarium/world"
)

// after is a built-in level's first creature, so many ticks on.
func after(t *testing.T, name string, ticks int) (*base.Frame, asn.View) {
	t.Helper()
	source, _ := levels.Builtin(name)
	level, err := levels.Parse(source, 1)
	if err != nil {
		t.Fatal(err)
	}
	run := sim.New(level)
	for range ticks {
		run.Step()
	}
	f := new(base.State).Frame(nil, base.Subject{Run: run})
	return f, f.Her.Brain.(Viewer).View()
}

func TestFieldPointsToTheTreeOnlyOnceSheHasLearned(t *testing.T) {
	for _, ticks := range []int{0, 800} {
		f, net := after(t, "landmarks", ticks)
		fd, centre := field{odours: make([]float64, 4)}, world.Point{X: 50, Y: 50}
		for _, way := range world.Compass {
			got := fd.vector(f, net, centre.Add(way.Heading.Scale(20)))
			if inward := -world.Point(got).Dot(way.Heading); ticks == 0 && got != (scene.Point{}) || ticks > 0 && inward < 0.3 {
				t.Errorf("after %d ticks the vector to the %s is %v", ticks, way.Name, got)
			}
		}
	}
}

func TestMatrixShowsTheOdoursThatSheSmells(t *testing.T) {
	f, net := after(t, "asn-everywhere", 200)
	rows, _ := new(Panel).pathways(f, net, 5)
	strongest := f.Her.Sense(slices.Index(net.Inputs(), slices.Max(net.Inputs())))
	if len(rows) != 7 || !slices.ContainsFunc(rows, func(p pathway) bool { return p.name == strongest }) {
		t.Errorf("%s is not among %v", strongest, rows)
	}
}
