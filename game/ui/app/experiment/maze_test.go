package experiment

import (
	"slices"
	"testing"

	"vivarium/levels"
)

func TestAMazesSizeAndLoopsCanBeVaried(t *testing.T) {
	level, err := levels.Parse(levels.Source{Name: "maze.toml", Text: "[world]\nmaze.size = [21, 15]\n"}, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []factor{{"World's maze: size", "world.maze.size", "11, 21, 42"}, {"World's maze: loops", "world.maze.loops", "0, 0.1, 0.3"}} {
		if got := factorsOf(level); !slices.Contains(got, want) {
			t.Errorf("%v is not among %v", want, got)
		}
	}
}
