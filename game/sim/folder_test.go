package sim_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"testing"

	"vivarium/game/sim"
)

func TestASavedRunNamesItsLevelButNotItsFolder(t *testing.T) {
	for _, path := range []string{"/home/ada/maze.toml", `C:\Users\ada\maze.toml`} {
		run, err := sim.Open(path, []byte("name = 'A maze'\nworld.map = 'S.G'"), 1)
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := run.Save(&file); err != nil {
			t.Fatal(err)
		}
		unpacker, err := gzip.NewReader(&file)
		if err != nil {
			t.Fatal(err)
		}
		text, _ := io.ReadAll(unpacker)
		if bytes.Contains(text, []byte("ada")) || bytes.Count(text, []byte(`"name":"maze.toml"`)) != 2 {
			t.Errorf("%s is saved as %s", path, text)
		}
	}
}
