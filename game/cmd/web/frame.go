//go:build js

package main

import (
	"vivarium/game/platform/browser"
	"vivarium/game/ui/app"
)

// frame keeps a lesson through a reload of the page around it, after which a frame
// has a new history entry at its first address.
type frame struct {
	// key is where the tab's storage has the ID of the page on show.
	key  string
	kept app.Bookmark
}

// rejoinFrame gives a new entry the page that this tab last showed in the frame.
// It returns nil outside a frame.
func rejoinFrame() *frame {
	if !window.Call("vivariumInFrame").Bool() {
		return nil
	}
	f := &frame{key: "frame/" + address()}
	id, err := browser.PerTab.Get(f.key)
	if _, ours := entryID(); !ours && err == nil {
		f.kept.ID = string(id)
		_ = browser.Guarded(func() { window.Get("history").Call("replaceState", f.kept.ID, "") })
	}
	return f
}

// follow keeps the way back as it changes, since Firefox gives another site's
// frame no time to do that as it closes.
func (f *frame) follow(page app.Page) {
	if bookmark := page.Bookmark(); bookmark != f.kept {
		f.kept = bookmark
		keepBookmark(page)
		_ = browser.PerTab.Set(f.key, []byte(page.ID()))
	}
}
