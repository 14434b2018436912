package sim_test

import (
	"cmp"
	"slices"
	"testing"

	"vivarium/world"
	"vivarium/world/tiles"
)

func TestSightFollowsEachTrialsLayout(t *testing.T) {
	for name, ground := range map[string]string{
		"scatter": "map = '''\n.....\n..S..\n.....\n'''\nlegend.G = { kind = 'goal', scatter = 1 }\nlegend.X = { kind = 'trap', scatter = 1 }",
		"maps":    "maps = ['S.G', 'G.S.X', 'G.kS']\nlegend.k = { kind = 'key' }",
		"mazes":   "maze = { size = 7, fresh = true }",
	} {
		run := start(t, "[world]\nsenses = 'place + sight'\ntime_limit = 3\n"+ground+"\n[[agent]]\nlearner = 'random'", 1)
		senses, sides := slices.Clone(run.Creatures()[0].Senses), map[float64]bool{}
		for range 60 {
			run.Step()
			c := run.Creatures()[0]
			if c.Trial.Ticks != 1 {
				continue
			}
			want := float64(2 + cmp.Compare(cheeseIn(c.World()).X, c.Trail.Ago(0).From.X))
			sides[want] = true
			if got := c.Sensed()[slices.Index(senses, "cheese west-east")]; got != want || !slices.Equal(c.Senses, senses) {
				t.Fatalf("%s, tick %d: she sees side %v, want %v, and has the senses %q", name, run.Tick(), got, want, c.Senses)
			}
		}
		if len(sides) < 2 {
			t.Errorf("%s: the cheese always lay on one side", name)
		}
	}
}

func cheeseIn(laid world.World) world.Point {
	size := laid.Size()
	for cell := range int(size.X * size.Y) {
		x, y := cell%int(size.X), cell/int(size.X)
		if laid.(*tiles.World).Tile(x, y).Kind == tiles.Goal {
			return world.Point{X: float64(x), Y: float64(y)}
		}
	}
	return world.Point{}
}
