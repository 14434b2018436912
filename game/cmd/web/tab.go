//go:build js

package main

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"
	"syscall/js"

	"vivarium/game/platform/browser"
	"vivarium/game/protocol/link"
	"vivarium/game/ui/app"
	"vivarium/levels"
)

// Keys in the tab's storage. The run is the one last on show, whole, since it may
// have no autosave. Its ID says whose it is, as its address did in earlier releases.
const (
	runKey, runAddressKey, runIDKey = "run", "address", "id"
	bookmarkPrefix                  = "bookmark/"
)

// tab keeps the address bar, the history and a reload in step with the app. Each
// of its history entries has a page's ID as its state.
type tab struct {
	app *app.App
	// page is the one that the present entry stands for.
	page app.Page
	// linked is the level that the address bar has.
	linked *levels.Level
	// moves counts the Backs and Forwards that the app has yet to follow.
	moves int
	// frame is nil unless the page is in one.
	frame *frame
}

// address is the link's keys, which may follow a # or a ?.
func address() string {
	location := window.Get("location")
	if fragment := strings.TrimPrefix(location.Get("hash").String(), "#"); fragment != "" {
		return fragment
	}
	return strings.TrimPrefix(location.Get("search").String(), "?")
}

// entryID is the present entry's page, unless the entry is a link not yet opened.
func entryID() (id string, ours bool) {
	state := window.Get("history").Get("state")
	if state.Type() != js.TypeString {
		return "", false
	}
	return state.String(), true
}

func (t *tab) start() {
	t.page = t.app.Page()
	t.writeEntry("replaceState")
	const followEvery = 100 // milliseconds
	window.Call("setInterval", browser.Callback(func(js.Value) {
		go t.app.TakeTurn(func() {
			t.follow()
			t.describe()
		})
	}), followEvery)
	listen := func(event string, do func()) {
		window.Call("addEventListener", event, browser.Callback(func(js.Value) { do() }))
	}
	listen("popstate", func() {
		t.moves++
		go t.app.TakeTurn(t.travel)
	})
	// A hidden tab gets no frames, and may be dropped without another word.
	listen("visibilitychange", func() { go t.app.TakeTurn(t.app.Autosave) })
	listen("pagehide", func() {
		if browser.Close() {
			t.app.TakeTurn(t.leave)
		}
	})
}

// describe gives the page the app's title and notices, which a canvas cannot.
func (t *tab) describe() {
	document := window.Get("document")
	document.Set("title", t.app.Title())
	notices, text := document.Call("getElementById", "notices"), strings.Join(t.app.Notices(), "\n")
	if notices.Get("textContent").String() != text {
		notices.Set("textContent", text)
	}
}

// follow gives each page an entry, whose address is a link to its level.
func (t *tab) follow() {
	switch page := t.app.Page(); {
	case t.moves > 0:
	case page != t.page:
		left := t.page
		t.page = page
		t.writeEntry("pushState")
		keepBookmark(left)
	case page != app.Page{} && t.app.Run().Level() != t.linked:
		t.writeEntry("replaceState")
	}
	if t.frame != nil {
		t.frame.follow(t.page)
	}
}

func (t *tab) writeEntry(method string) {
	url := window.Get("location").Get("pathname").String()
	t.linked = nil
	if t.page != (app.Page{}) {
		run := t.app.Run()
		t.linked = run.Level()
		// A level too large for a link leaves the address with none.
		keys, _ := link.Encode(t.app.Source(), run.Seed())
		url += "#" + keys
	}
	// A browser refuses changes that come too fast, so the next turn tries again.
	if browser.Guarded(func() { window.Get("history").Call(method, t.page.ID(), "", url) }) != nil {
		t.linked = nil
	}
}

// travel shows the page of the entry that Back, Forward or a new link has reached.
func (t *tab) travel() {
	left := t.page
	if !t.resume() {
		// The page opens the entry's link as it loads.
		window.Get("location").Call("reload")
		return
	}
	t.page, t.linked = t.app.Page(), nil
	keepBookmark(left)
	t.moves--
}

// resume returns to the present entry's page, and reports whether it could.
func (t *tab) resume() bool {
	id, ours := entryID()
	lastID, unnamed := browser.PerTab.Get(runIDKey)
	lastAddress, _ := browser.PerTab.Get(runAddressKey)
	run, _ := browser.PerTab.Get(runKey)
	switch {
	case unnamed != nil && run != nil && string(lastAddress) == address():
		// An earlier release left this run, and knew it only by its address.
		id = rand.Text()
	case !ours:
		return false
	case string(lastID) != id:
		run = nil
	}
	bookmark := app.Bookmark{ID: id}
	if data, err := browser.PerTab.Get(bookmarkPrefix + id); err == nil && json.Unmarshal(data, &bookmark) != nil {
		return false
	}
	if err := t.app.Return(bookmark, run); err != nil {
		if !errors.Is(err, app.ErrNeverKept) {
			t.app.Report(err)
		}
		return false
	}
	if run != nil {
		// The run goes on from here, and this copy would fall behind.
		browser.PerTab.Remove(runKey)
	}
	return true
}

// keepBookmark may find no room. The picker then still offers the autosave.
func keepBookmark(page app.Page) {
	if data, err := json.Marshal(page.Bookmark()); err == nil {
		_ = browser.PerTab.Set(bookmarkPrefix+page.ID(), data)
	}
}

// leave closes the app, and keeps what a reload needs.
func (t *tab) leave() {
	t.follow()
	_ = t.app.Close()
	browser.PerTab.Remove(runKey)
	keepBookmark(t.page)
	var saved bytes.Buffer
	if page := t.app.Page(); page != (app.Page{}) && t.app.Run().Save(&saved) == nil && browser.PerTab.Set(runIDKey, []byte(page.ID())) == nil {
		_ = browser.PerTab.Set(runKey, saved.Bytes())
	}
}
