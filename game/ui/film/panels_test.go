package film_test

import (
	"testing"

	"vivarium/game/internal/golden"
	"vivarium/game/ui/film"
	"vivarium/game/ui/panel"
)

func TestEachPanelChangesTheFilmAndNotTheRun(t *testing.T) {
	run := corridor(t, astray, direct)
	before := must(run.Hash())
	script := must(film.Plan(t.Context(), run, film.Request{}))
	options := film.Options{Width: 640, Height: 360}
	plain := must(script.LastFrame(t.Context(), options))
	for _, name := range []string{panel.Brain, panel.Strongest, panel.Curve, panel.Parameters, panel.Why} {
		options.Panels = []string{name, panel.Overlay}
		if golden.Differences(plain, must(script.LastFrame(t.Context(), options))) < 1000 {
			t.Errorf("%s does not show", name)
		}
	}
	if must(run.Hash()) != before {
		t.Error("filming changed the run")
	}
	options.Panels = []string{"brian"}
	if options.Check() == nil {
		t.Error("an unknown panel was accepted")
	}
}
