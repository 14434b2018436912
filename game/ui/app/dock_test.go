package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vivarium/game/ui/panel"
)

func TestDockSavesABrainThatItCanLoad(t *testing.T) {
	d := drive(t, maze)
	d.fit(windows[2])
	d.tap(wayToCheese...)
	d.click("Brain", "Curve", "Export as CSV", "Tune", "Save brain", "Wipe", "Load…")
	brains, curves := must(filepath.Glob("*.brain")), must(filepath.Glob("*-curves.csv"))
	if len(brains) != 1 || len(curves) != 1 || !strings.HasPrefix(string(must(os.ReadFile(curves[0]))), "creature,") {
		t.Fatalf("wrote %v and %v", brains, curves)
	}
	d.click(brains[0])
	d.wantNotice("now has the brain")
}

func TestPicturesShowTheDocksTabOnlyWhenAsked(t *testing.T) {
	d := drive(t, maze)
	d.click("Brain", "Curve")
	want(t, "curve", slices.Contains(d.play.filmOptions(true).Panels, panel.Curve), true)
	want(t, "no panels", len(d.play.filmOptions(false).Panels), 0)
}
