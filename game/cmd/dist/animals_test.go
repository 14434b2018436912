//go:build platforms

package main

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"vivarium/game/lab/sweep"
	"vivarium/game/protocol/link"
	"vivarium/game/sim"
)

func TestABrowserRunsTheAnimalsOfASweep(t *testing.T) {
	const fragment = "level=cheese&seed=3&learner=q&paused"
	linked, err := link.Decode(fragment)
	must(t, err)
	grid := sweep.Sweep{Level: linked.Level, Seeds: 20, Length: sim.Length{Trials: 30}, PerTrial: true}
	_, err = grid.Measure("trial_ticks")
	must(t, err)
	var want bytes.Buffer
	_, err = grid.Write(t.Context(), &want, nil, nil)
	must(t, err)

	v := newVisitor(t)
	v.open(fragment)
	v.press("o")
	// Ctrl+S does nothing until the runs have ended.
	for found := []string(nil); len(found) == 0; found, _ = filepath.Glob(filepath.Join(v.downloads, "*")) {
		v.do(chromedp.KeyEvent("s", chromedp.KeyModifiers(kb.ModifierCtrl)))
		v.frames()
	}
	if got := v.download(".csv"); !bytes.Equal(got, want.Bytes()) {
		t.Errorf("got %.300s, want %.300s", got, want.Bytes())
	}
}
