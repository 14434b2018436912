package world_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"vivarium/world"
)

const (
	arenaWithGoal = "[world]\nkind = 'plane'\n[[landmark]]\nname = 'nest'\nat = [90, 50]\nrange = 200\ngoal = true\n"
	keyAndSign    = `
[world.legend]
k = { kind = "key" }
D = { kind = "door", when = "key" }
">" = { kind = "oneway", toward = "east" }
"?" = { kind = "sign", shows = ["go", "stay"] }
L = { kind = "goal", when = "go" }
c = { kind = "crumb" }
`
)

func oneRow(row string) string { return "[world]\nmap = '" + row + "'" + keyAndSign }

func (w *walker) drawStarts(start world.Start, sealed bool) (places []world.Point) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		w.Begin(w.State, world.Opening{Starts: []world.Start{start}, Sealed: sealed}, dice)
		places = append(places, w.At)
	}
	return places
}

func TestRandomTilesHaveAWayToWin(t *testing.T) {
	for row, want := range map[string][]float64{
		"S.G#..":   {0, 1},
		"..XS.G":   {3, 4},
		"G.S>..":   {1, 2},
		"..DSkDG":  {3},
		".kDSG":    {0, 3},
		"S?.L#.":   {0, 2},
		"cS.c#.":   {1, 2},
		"S.#G#.":   {0, 1, 5},
		"S.#.":     {0, 1, 3},
		".D.kSD.G": {2, 4, 6},
	} {
		var got []float64
		for _, at := range enter(t, oneRow(row), 1).drawStarts(world.Start{Anywhere: true}, false) {
			got = append(got, at.X)
		}
		slices.Sort(got)
		if !slices.Equal(slices.Compact(got), want) {
			t.Errorf("%s: she starts at %v, want %v", row, slices.Compact(got), want)
		}
	}
}

func TestRandomPlacesAreOutsideClosedWalls(t *testing.T) {
	west := func(at world.Point) bool { return at.X < 40 }
	inBox := func(at world.Point) bool { return at.X > 10 && at.X < 50 && at.Y > 10 && at.Y < 50 }
	for name, test := range map[string]struct {
		walls  string
		pocket func(world.Point) bool
	}{
		"edge to edge":      {"{from = [40, 0], to = [40, 100]}", west},
		"a slit too narrow": {"{from = [40, 0.3], to = [40, 50]}, {from = [40, 100], to = [40, 50.8]}", west},
		"walls that cross":  {"{from = [5, 10], to = [55, 10]}, {from = [5, 50], to = [55, 50]}, {from = [10, 5], to = [10, 55]}, {from = [50, 55], to = [50, 5]}", inBox},
	} {
		w := enter(t, "wall = ["+test.walls+"]\n"+arenaWithGoal, 1)
		if slices.ContainsFunc(w.drawStarts(world.Start{}, false), test.pocket) {
			t.Errorf("%s: she starts in the pocket", name)
		}
		if !slices.ContainsFunc(w.drawStarts(world.Start{}, true), test.pocket) {
			t.Errorf("%s: the first rules never start her in the pocket", name)
		}
	}
}

func TestWithoutPocketsTheDiceGiveTheFirstRulesStarts(t *testing.T) {
	for _, text := range []string{
		oneRow("X.?S.k.D.L"),
		"wall = [{from = [40, 0], to = [40, 50]}, {from = [40, 52], to = [40, 100]}]\n" + arenaWithGoal,
		"wall = [{from = [40, 0], to = [40, 100]}]\n" + arenaWithGoal + "patrol = [[10, 50]]",
		"wall = [{from = [40, 0], to = [40, 100]}]\n[world]\nkind = 'plane'",
	} {
		w := enter(t, text, 1)
		if !slices.Equal(w.drawStarts(world.Start{Anywhere: true}, false), w.drawStarts(world.Start{Anywhere: true}, true)) {
			t.Errorf("the starts differ in\n%s", text)
		}
	}
}

func TestAGoalThatFillsItsPocketLeavesHerAPlaceToStand(t *testing.T) {
	w := enter(t, "wall = [{from = [100, 3], to = [97, 0]}]\n[world]\nkind = 'plane'\n[[landmark]]\nname = 'nest'\nat = [99.5, 0.5]\nrange = 9\ngoal = true", 1)
	if _, err := w.Settle(w.At); err != nil || w.At.Distance(world.Point{X: 99.5, Y: 0.5}) <= 6 {
		t.Errorf("she starts at %v: %v", w.At, err)
	}
}
