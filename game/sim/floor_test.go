package sim_test

import (
	"slices"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

const floors = `senses = "mark + sight"
endless = true
sideways = true
[world.legend]
"~" = { kind = "slippery", slip = 1 }
m = { kind = "mark" }
"!" = { kind = "shock", reward = -0.25 }
"^" = { kind = "wind", toward = "east", force = 2 }
"=" = { kind = "conveyor", toward = "east" }
p = { kind = "plate" }
L = { kind = "lever" }
`

func TestAPartAndItsFloorBothAct(t *testing.T) {
	for _, c := range []struct {
		row, entry, moves string
		x, reward         float64
		holds             string
	}{
		{"SA..", "kind = 'key', floor = '~'", "east east", 1, 0, "key"},
		{"SA.G", "kind = 'crumb', floor = '!'", "east", 1, 0.75, "shock"},
		{"A...", "kind = 'start', floor = '^'", "east", 3, 0, ""},
		{"SA..", "kind = 'switch', floor = '='", "east", 2, 0, "switch"},
		{"S.A.", "kind = 'block', floor = 'p'", "east", 1, 0, "plate"},
		{"SA..", "kind = 'item', floor = 'p'", "east take", 1, 0, "plate"},
		{"SA..", "kind = 'door', when = 'always', floor = '='", "east", 2, 0, ""},
		{"SA..", "kind = 'goal', floor = '!'", "east", 1, 0.75, ""},
		{"SA#A.", "kind = 'teleporter', floor = '='", "east", 4, 0, ""},
	} {
		run := start(t, box(c.row, floors, "A = { "+c.entry+" }"), 1)
		perform(t, run, c.moves)
		her := run.Creatures()[0]
		if her.Body.At.X != c.x || her.Trial.Reward != c.reward {
			t.Errorf("%s: after %q she is at %v with %v, want %v with %v", c.entry, c.moves, her.Body.At, her.Trial.Reward, c.x, c.reward)
		}
		if holds, err := her.World().(world.Conditional).Condition(c.holds); c.holds != "" && (err != nil || !holds(her.Body.State)) {
			t.Errorf("%s: after %q, %q does not hold (%v)", c.entry, c.moves, c.holds, err)
		}
	}
}

func TestSheSensesTheFloorOnceThePartIsGone(t *testing.T) {
	sensed := func(row string) []float64 {
		run := start(t, box(row, floors, "A = { kind = 'key', floor = 'm' }\nB = { kind = 'crumb', floor = 'm' }\nC = { kind = 'key', floor = 'p' }\nk = { kind = 'key' }"), 1)
		perform(t, run, "east east wait wait")
		return run.Creatures()[0].Sensed()
	}
	for on, apart := range map[string]string{"S.A.G": "Skm.G", "SkB.G": "Skm.G", "SCm.G": "SpA.G"} {
		if got, want := sensed(on), sensed(apart); !slices.Equal(got, want) {
			t.Errorf("in %s she senses\n%v, and in %s\n%v", on, got, apart, want)
		}
	}
}

func TestAPartWithAFloorIsScatteredOnThatFloorAndTheGuideAllowsForIt(t *testing.T) {
	text := box("S.....G/..===..", floors, "k = { kind = 'key', floor = '=', scatter = 1 }\nG = { kind = 'goal', when = 'key' }", "[[phase]]\ntrials = 12\nteacher = 'guide'")
	run, places := start(t, text, 1), map[world.Point]bool{}
	for range 12 {
		places[run.Creatures()[0].World().(*tiles.World).Scattered()[0]] = true
		must(t, run.Play(t.Context(), sim.Length{Trials: 1}, nil))
	}
	if wins := run.Creatures()[0].Successes; wins != 12 || len(places) != 3 || !places[world.Point{X: 2, Y: 1}] || !places[world.Point{X: 4, Y: 1}] {
		t.Errorf("she is led to %d wins in 12, with the key at %v", wins, places)
	}
}

func TestASignOnIceShowsWhatItsTwinDoes(t *testing.T) {
	run := start(t, box("S?AG", floors, `"?" = { kind = 'sign', shows = ['up', 'down'] }`, "A = { kind = 'sign', shows = ['up', 'down'], floor = '~' }"), 1)
	for range 8 {
		must(t, run.Do(sim.NewTrial(0)))
		maze, facts := run.Creatures()[0].World().(*tiles.World), run.Creatures()[0].Body.Facts()
		if faces := slices.Collect(facts.All()); len(faces) != 1 || maze.Tile(1, 0).Face(facts) != maze.Tile(2, 0).Face(facts) {
			t.Fatalf("the faces that hold are %v", faces)
		}
	}
}

func TestAFloorThatMakesNoSenseIsRefused(t *testing.T) {
	for entry, want := range map[string]string{
		"kind = 'key', floor = 'L'":                                        `"L" is of the kind "lever", which nothing can stand on`,
		"kind = 'key', floor = 'A'":                                        `"A" is of the kind "key"`,
		"kind = 'key', floor = 'ice'":                                      `the legend has no symbol "ice"`,
		"kind = 'lamp', floor = '~'":                                       `the kind "lamp" does not take this key`,
		"kind = 'mark', floor = '~'":                                       `the kind "mark" does not take this key`,
		"kind = 'key', floor = '~', scatter = 2":                           `has the floor "~" left for only 1`,
		"kind = 'key', floor = 'P' }\nP = { kind = 'plate', loaded = true": "already has a block or a start",
	} {
		_, err := levels.Parse(levels.Source{Name: "test.toml", Text: box("S~AG", floors, "A = { "+entry+" }")}, 1)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", entry, err, want)
		}
	}
}
