package film

import (
	"bytes"
	"image/gif"
	"slices"
	"testing"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
	"vivarium/game/ui/panel/marks"
	"vivarium/sprites"
	"vivarium/world"
)

func TestAFilmShowsHerMapAndLingersAsALessonLands(t *testing.T) {
	run, err := sim.Open("test.toml", []byte("[world]\nmap = 'S..G'\n[[agent]]\nlearner = 'mona'\n"), 1)
	if err != nil {
		t.Fatal(err)
	}
	for tick := range 7 {
		if tick < 3 && run.Do(sim.Override(0, world.East)) != nil {
			t.Fatal("the lesson was refused")
		}
		run.Step()
	}
	script, err := Plan(t.Context(), run, Request{})
	if err != nil {
		t.Fatal(err)
	}
	delays := map[int]float64{}
	for f := range script.frames(25) {
		delays[f.tick] += f.delay
	}
	if delays[4] < 5*delays[3] || delays[5] != delays[3] {
		t.Errorf("only tick 4 should be slow: %v", delays)
	}
	shows := func(names ...string) bool {
		c := script.composer(Options{Panels: names})
		if err := script.pose(t.Context(), c, script.shots[0].opening(0)); err != nil {
			t.Fatal(err)
		}
		return slices.ContainsFunc(c.compose(cut{}).Ops(), func(op scene.Op) bool { return op.Color == marks.ThickFog })
	}
	if !shows() || !shows(panel.Curve) || shows(panel.None) {
		t.Error("her map should show unless no panels are asked for")
	}
}

func TestFogKeepsItsColourInAGIFThatEndsWithNone(t *testing.T) {
	run, err := sim.Open("test.toml", []byte("[world]\nmap = 'S..G'\n[[phase]]\ntrials = 2\nteacher = 'guide'"), 1)
	if err != nil {
		t.Fatal(err)
	}
	script, err := Plan(t.Context(), run, Request{})
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := script.WriteGIF(t.Context(), &file, Options{Width: 200, Rate: 2}, nil); err != nil {
		t.Fatal(err)
	}
	first, err := gif.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	var s scene.Scene
	s.Reset(1, 1, 1)
	s.Fill(s.Bounds(), sprites.Floor)
	s.Fill(s.Bounds(), marks.ThickFog)
	want := raster.Render(&s).At(0, 0)
	if got := first.ColorModel().Convert(want); got != want {
		t.Errorf("fog of %v comes out as %v", want, got)
	}
}

func TestARunThatWasKeptWithoutItsHistoryHasAPicture(t *testing.T) {
	run := passage(t, 4)
	playTrial(t, run, true)
	var kept bytes.Buffer
	if err := run.SavePresent(&kept); err != nil {
		t.Fatal(err)
	}
	loaded, err := sim.LoadPresent(kept.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	camera := Camera(run)
	if !bytes.Equal(camera(loaded).Pix, camera(run.Fork()).Pix) {
		t.Error("its picture is not that of a fork")
	}
}
