package sim_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"vivarium/game/internal/testenv"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world/tiles"
)

func openShared(t *testing.T, folder, name string) *levels.Level {
	t.Helper()
	data, err := os.ReadFile(testenv.Shared(t, folder, name))
	must(t, err)
	run, err := sim.Open(name, data, 1)
	must(t, err)
	return run.StartLevel()
}

func TestSharedLevelsLoad(t *testing.T) {
	for file, want := range map[string]string{"bare.txt": "tiles", "cheese.toml": "tiles", "doors.toml": "rooms", "landmarks.toml": "plane"} {
		if level := openShared(t, "levels", file); level.Setup.Kind != want {
			t.Errorf("%s is %s, want %s", file, level.Setup.Kind, want)
		}
	}
}

func TestPublicMazesAgreeWithTheirTable(t *testing.T) { wantAsInTable(t, "mazes") }

func TestMapsFromOtherToolsAgreeWithTheirTable(t *testing.T) { wantAsInTable(t, "maps") }

func wantAsInTable(t *testing.T, folder string) {
	table, err := os.ReadFile(testenv.Shared(t, folder, "expected.tsv"))
	must(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		want := strings.Split(row, "\t")
		level := openShared(t, folder, want[0])
		shortest, survey := "none", level.Survey()
		if survey.Shortest != nil {
			shortest = strconv.Itoa(*survey.Shortest)
		} else if survey.Warning == "" && want[3] != "-" {
			t.Errorf("%s has no way to its goal, and no warning", want[0])
		}
		size := level.World.Size()
		for i, got := range []string{fmt.Sprint(size.X), fmt.Sprint(size.Y), shortest, strconv.Itoa(level.World.(*tiles.World).OpenTiles())} {
			if i+1 < len(want) && want[i+1] != "-" && got != want[i+1] {
				t.Errorf("%s: column %d is %s, want %s", want[0], i+2, got, want[i+1])
			}
		}
	}
}
