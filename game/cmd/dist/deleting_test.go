//go:build platforms

package main

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestASavedLevelCanBeDeleted(t *testing.T) {
	v := newVisitor(t)
	v.do(chromedp.Navigate(v.site))
	v.showing("Vivarium")
	ask[bool](v, `await vivariumDatabase.put("file/mine.toml", new TextEncoder().encode("[world]\nmaze = {}"), 0); return true`)
	v.do(chromedp.Reload())
	v.showing("Vivarium")
	// Her files come last.
	v.frames()
	v.press(kb.End + kb.Delete + kb.ArrowLeft + kb.Enter)
	v.frames()
	if left := v.stored("file/"); len(left) > 0 {
		t.Errorf("the browser still has %q", left)
	}
}
