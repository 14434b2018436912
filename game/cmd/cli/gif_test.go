package cli

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"vivarium/levels"
)

func filmWithNoDisplay(t *testing.T, level, output string, flags ...string) int {
	t.Helper()
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	return Main(append([]string{"gif", level, "-o", output}, flags...))
}

func TestGIFWorksForEveryBuiltInLevel(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		path := filepath.Join(t.TempDir(), "film.gif")
		if status := filmWithNoDisplay(t, name, path, "--ticks", "3", "--speed", "25", "--size", "160x120"); status != 0 {
			t.Fatalf("%s: exit status %d", name, status)
		}
		data, _ := os.ReadFile(path)
		film, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		// A tick in which nothing stirs lengthens the frame before it.
		hundredths := 0
		for _, delay := range film.Delay {
			hundredths += delay
		}
		if len(film.Image) < 2 || hundredths != 272 || film.Config.Width != 160 || film.Config.Height != 120 {
			t.Errorf("%s: got %d frames of %d×%d in %d hundredths of a second, want several of 160×120 in 272", name, len(film.Image), film.Config.Width, film.Config.Height, hundredths)
		}
	}
}

func TestGIFWritesPicturesAndNumberedFrames(t *testing.T) {
	folder := t.TempDir()
	for _, output := range []string{"100% last.PNG", "f%03d.png"} {
		if status := filmWithNoDisplay(t, "cheese", filepath.Join(folder, output), "--ticks", "1", "--size", "128"); status != 0 {
			t.Fatalf("%s: exit status %d", output, status)
		}
	}
	// One tick of a fifth of a second and the two rests make 70 frames.
	for _, name := range []string{"100% last.PNG", "f001.png", "f070.png"} {
		data, _ := os.ReadFile(filepath.Join(folder, name))
		if config, format, err := image.DecodeConfig(bytes.NewReader(data)); format != "png" || config.Width != 128 {
			t.Errorf("%s: got %q %d wide (%v), want a PNG 128 wide", name, format, config.Width, err)
		}
	}
}

func TestGIFRefusesBeforeItWorks(t *testing.T) {
	t.Chdir(t.TempDir())
	const level = "S.G\n"
	for _, name := range []string{"mine.toml", "map"} {
		if err := os.WriteFile(name, []byte(level), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, args := range [][]string{
		{"missing/out.gif"}, {"missing/%d.png"}, {"."}, {"mine.toml"}, {"map"}, {"out.avi"}, {"out.png", "--max-mb", "1"},
		{"out.gif", "--size", "9000"}, {"out.gif", "--size", "wide"}, {"out.gif", "--speed", "NaN"}, {"out.gif", "--creature", "2"},
	} {
		// So many ticks would never finish.
		if filmWithNoDisplay(t, "map", args[0], append(args[1:], "--ticks", "2000000000")...) == 0 {
			t.Errorf("%v: no error", args)
		}
	}
	left, _ := os.ReadDir(".")
	if kept, _ := os.ReadFile("map"); len(left) != 2 || string(kept) != level {
		t.Errorf("the folder holds %v, and the level %q", left, kept)
	}
}
