package levels_test

import (
	"slices"
	"strings"
	"testing"

	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

func TestTheSurveyWarnsOfSpoiledTrials(t *testing.T) {
	const (
		row   = "world.map = 'XS...G'\n"
		rooms = "world.kind = 'rooms'\nworld.length = 2\n"
		arena = "world.kind = 'plane'\nlandmark = {name = 'nest', at = [90, 50], range = 9, goal = true}\n"
		west  = "agent.at = [10, 50]\n"
	)
	for text, want := range map[string]string{
		row + "agent.at = [0, 0]":                           "the start at [0, 0] is on a trap",
		row + "agent.at = [5, 0]":                           "the start at [5, 0] is on a goal",
		row + "world.time_limit = 4":                        "a time limit of 4 is too short: a win from [1, 0] takes at least 5 ticks",
		row + "world.time_limit = 5":                        "",
		row + "world.time_limit = 2\nagent.anywhere = true": "",
		row + "world.time_limit = 2\nphase = {trials = 1, set = {world.time_limit = 9}}": "",
		row + "phase = {trials = 1, starts = [[1, 0], [0, 0]]}":                          `in phase "phase 1", the start at [0, 0] is on a trap`,
		row + "phase = [{trials = 1}, {trials = 1, set = {world.time_limit = 3}}]":       `in phase "phase 2", a time limit of 3 is too short: a win from [1, 0] takes at least 5 ticks`,
		row + "phase = {trials = 1, set = {world.map = 'S#G'}}":                          `in phase "phase 1", there is no way from [0, 0] to the goal`,
		"world.map = 'SG#S'":                     "there is no way from [3, 0] to the goal",
		"world.map = 'SG'\nworld.time_limit = 1": "",

		rooms + "world.time_limit = 5": "a time limit of 5 is too short: a win from [0, 0] takes at least 6 ticks",
		rooms + "phase = [{trials = 2, lesson = 'modular', set = {world.time_limit = 4}}, {trials = 1, set = {world.time_limit = 6}}]": "",

		arena + "agent.at = [88, 52]":                                                  "the start at [88, 52] is on a goal",
		arena + west + "world.time_limit = 37":                                         "a time limit of 37 is too short: a win from [10, 50] takes at least 38 ticks",
		arena + west + "world.time_limit = 38":                                         "",
		arena + west + "world.time_limit = 38\nwall = {from = [20, 0], to = [20, 95]}": "a time limit of 38 is too short: a win from [10, 50] takes at least 56 ticks",
		arena + west + "wall = {from = [20, 0.3], to = [20, 100]}":                     "there is no way from [10, 50] to the goal",
		arena + west + "phase = {trials = 1, move = {nest = [12, 50]}}":                `in phase "phase 1", the start at [10, 50] is on a goal`,
	} {
		if got := strings.Join(mustLoad(t, "a.toml", text).Survey().Warnings, "; "); got != want {
			t.Errorf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestNoBuiltinLevelIsSpoiled(t *testing.T) {
	gallery, err := levels.Gallery()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range gallery {
		if warnings := level.Survey().Warnings; len(warnings) > 0 {
			t.Errorf("%s: %q", level.Source.Name, warnings)
		}
	}
}

func TestTrailingSpacesAreFloorOnlyIfTheWayNeedsThem(t *testing.T) {
	for text, want := range map[string]string{
		"S  \n## \nG  \n":             "S..\n##.\nG..",
		"  S \r\n  # \r\n  G \r\n   ": "S.\n#.\nG.",
		"S\n \nG":                     "S\n.\nG",
		"S#G\n   \n":                  "S#G\n...",
		"S.  \n#.  \nG.  \n":          "S.\n#.\nG.",
		"S#G  \n":                     "S#G",
	} {
		if got := strings.TrimSpace(mustLoad(t, "a.txt", text).Spec.(*tiles.Spec).Map); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}

func TestMicromouseKeepsTheContestRules(t *testing.T) {
	source, _ := levels.Builtin("micromouse")
	maze := mustLoad(t, "a.toml", source.Text).World.(*tiles.World)
	clockwise := []world.Move{world.North, world.East, world.South, world.West}
	kindAt := func(at world.Point) tiles.Kind { return maze.Tile(int(at.X), int(at.Y)).Kind }
	open := func(at world.Point, side int) bool {
		return kindAt(at.Add(world.Compass[clockwise[side%4]].Heading)) != tiles.Wall
	}
	for y := range 33 {
		for x := range 33 {
			at := world.Point{X: float64(x), Y: float64(y)}
			if centre := (x == 15 || x == 17) && (y == 15 || y == 17); centre != (kindAt(at) == tiles.Goal) {
				t.Errorf("%v is %s, and the goal is the four cells at the centre", at, kindAt(at))
			}
			alone := open(at, 0) && open(at, 1) && open(at, 2) && open(at, 3)
			if x%2 == 0 && y%2 == 0 && (kindAt(at) != tiles.Wall || alone != (x == 16 && y == 16)) {
				t.Errorf("%v must be a post, and only the middle one stands alone", at)
			}
		}
	}
	start := world.Point{X: 1, Y: 31}
	if !slices.Equal(maze.Starts(), []world.Point{start}) || open(start, 1) || !maze.Solvable() {
		t.Error("the start must be the corner, walled on three sides, with a way to the goal")
	}
	// Each hand is the number of clockwise quarter turns that it tries first.
	for _, hand := range []int{1, 3} {
		body, facing := world.Enter(maze, 1, world.Opening{Starts: []world.Start{{At: &start}}}, nil), 0
		for range 4 * maze.OpenTiles() {
			for facing += hand; !open(body.At, facing); {
				facing += 4 - hand
			}
			world.Walk(maze, body, clockwise[facing%4], 0, nil)
			if body.Outcome == world.Success {
				t.Fatalf("a wall follower of hand %d reaches the goal", hand)
			}
		}
	}
}
