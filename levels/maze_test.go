package levels_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vivarium/levels"
	"vivarium/levels/patch"
	"vivarium/world"
	"vivarium/world/tiles"
)

func mazeLevel(t rapid.TB, text string, seed uint64, flags ...string) *levels.Level {
	t.Helper()
	settings, _ := levels.ParseSettings("", flags)
	level, err := levels.ParseWith(levels.Source{Name: "maze.toml", Text: "[world]\n" + text}, seed, settings)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func drawn(level *levels.Level) string { return level.World.(*tiles.World).Map() }

// A saved run has only the keys and the seed, so these can never change.
func TestSeedsDrawTheMazesThatSavedRunsExpect(t *testing.T) {
	const small = `
###########
#G..#S....#
#.#.#####.#
#.......#.#
#.#####.#.#
#.........#
###########`
	if got := drawn(mazeLevel(t, "maze = { size = [11, 7], loops = 0.2 }", 1)); got != small[1:] {
		t.Errorf("got\n%s", got)
	}
	digest := sha256.New()
	for seed, keys := range []string{"", "size = 5", "size = [6, 40], loops = 0.01", "size = 64, loops = 0.5", "size = 9, loops = 1", "seed = 1e15"} {
		fmt.Fprintln(digest, drawn(mazeLevel(t, "maze = { "+keys+" }", uint64(seed))))
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != "5ba0be04169abab5" {
		t.Errorf("the mazes' digest is %s", got)
	}
}

func TestEveryMazeIsConnectedAndLongAndHasLoopsOnlyIfAsked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(5, 30).Draw(t, "width"), rapid.IntRange(5, 30).Draw(t, "height")
		loops := rapid.SampledFrom([]float64{0, 0, 0.001, 0.3, 1}).Draw(t, "loops")
		level := mazeLevel(t, fmt.Sprintf("maze = { size = [%d, %d], loops = %v }", width, height, loops), rapid.Uint64().Draw(t, "seed"))
		maze := level.World.(*tiles.World)
		if maze.Size() != (world.Point{X: float64(width), Y: float64(height)}) {
			t.Fatalf("the size is %v", maze.Size())
		}
		reached, joins := map[[2]int]bool{}, 0
		var visit func(x, y int)
		visit = func(x, y int) {
			reached[[2]int{x, y}] = true
			for _, next := range [][2]int{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
				if maze.Tile(next[0], next[1]).Kind == tiles.Wall {
					continue
				}
				joins++
				if !reached[next] {
					visit(next[0], next[1])
				}
			}
		}
		visit(1, 1)
		cycles, cornerToCorner := joins/2-len(reached)+1, (width-3)&^1+(height-3)&^1
		if way := *level.Survey().Shortest; len(reached) != maze.OpenTiles() || (cycles > 0) != (loops > 0) || way < cornerToCorner {
			t.Fatalf("%d tiles are joined, with %d loops and a way of %d, in\n%s", len(reached), cycles, way, maze.Map())
		}
	})
}

func TestEachSeedDrawsItsOwnMazeUnlessTheMazeHasASeed(t *testing.T) {
	free, fixed := mazeLevel(t, "[world.maze]", 7), mazeLevel(t, "maze.seed = 7", 1)
	for level, same := range map[*levels.Level]bool{free: false, fixed: true} {
		other, err := level.Reseeded(2)
		if err != nil || (drawn(other) == drawn(level)) != same {
			t.Errorf("%s: another seed gives %v and\n%s", level.Source.Text, err, drawn(other))
		}
	}
	if slippery := mazeLevel(t, "[world.maze]", 7, "world.slip=0.5"); drawn(free) != drawn(fixed) || drawn(slippery) != drawn(free) {
		t.Error("seed 7 draws more than one maze")
	}
}

func TestAMapAndAMazeTakeEachOthersPlace(t *testing.T) {
	const typed = "map = '''\nS......\n.\n.\n.\n.\nG\n'''\n"
	for _, c := range []struct{ text, flag, want string }{
		{typed, "world.maze.loops=0.5", drawn(mazeLevel(t, "maze = { size = [7, 6], loops = 0.5 }", 1))},
		{typed, "world.maze.size=9", drawn(mazeLevel(t, "maze.size = 9", 1))},
		{"[world.maze]\nsize = 9\n", "world.map=S.G", "S.G"},
	} {
		level := mazeLevel(t, c.text, 1, c.flag)
		edit := patch.New(level.Source.Text)
		edit.Apply(level.Source.Settings...)
		text, err := edit.Result()
		if err != nil || drawn(level) != c.want || drawn(mazeLevel(t, strings.TrimPrefix(text, "[world]\n"), 1)) != c.want {
			t.Errorf("%s: got %v and\n%s\nwritten as\n%s", c.flag, err, drawn(level), text)
		}
	}
}

func TestMistakesInAMazeAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"map = 'S.G'\nmaze = {}":      "a.toml:3: world.maze: this would replace world.map",
		"slip = 0.1":                  "a.toml:1: world.map: this key is missing",
		"maze = 21":                   "a.toml:2: world.maze = 21: want one table of keys, such as size",
		"maze.size = 4":               "want a whole number from 5 to 2048",
		"maze.size = [9, 3000]":       "past the limit of 2048",
		"maze = { size = 9, loop=1 }": `did you mean "loops"?`,
	} {
		if _, err := levels.Parse(levels.Source{Name: "a.toml", Text: "[world]\n" + text}, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkTheLargestMaze(b *testing.B) {
	for b.Loop() {
		mazeLevel(b, "maze = { size = 2048, loops = 0.1 }", 1)
	}
}
