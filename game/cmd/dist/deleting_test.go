//go:build platforms

package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"vivarium/levels"
)

func TestASavedLevelCanBeDeleted(t *testing.T) {
	v := newVisitor(t)
	v.do(chromedp.Navigate(v.site))
	v.showing("Vivarium")
	ask[bool](v, `await vivariumDatabase.put("file/mine.toml", new TextEncoder().encode("[world]\nmaze = {}"), 0); return true`)
	v.do(chromedp.Reload())
	v.showing("Vivarium")
	// Her files come after the first shelf.
	gallery, err := levels.Gallery()
	must(t, err)
	before := slices.IndexFunc(gallery, func(level *levels.Level) bool { return level.Group != gallery[0].Group })
	v.press(strings.Repeat(kb.ArrowRight, before) + kb.Delete + kb.ArrowLeft + kb.Enter)
	v.frames()
	if left := v.stored("file/"); len(left) > 0 {
		t.Errorf("the browser still has %q", left)
	}
}
