//go:build js

// Command web is Vivarium in a browser. `go run ./game/dist site` builds it.
package main

import (
	"bytes"
	"strings"
	"syscall/js"

	"vivarium/game"
	"vivarium/game/app"
	"vivarium/game/link"
	"vivarium/game/sim"
	"vivarium/levels"
)

var window = js.Global()

func main() {
	t := &tab{kept: storage("sessionStorage")}
	asked, err := link.Decode(address())
	options := app.Options{Files: files{storage("localStorage")}, Seed: asked.Seed, Paused: asked.Paused}
	if run := t.reloaded(); run != nil {
		options.Runs, options.Paused = []*sim.Run{run}, true
	} else if asked.Level != nil {
		options.Runs = []*sim.Run{sim.New(asked.Level)}
	}
	t.app = app.New(options)
	t.app.Report(err)

	const addressEvery = 500 // milliseconds
	window.Call("setInterval", callback(t.showAddress), addressEvery)
	window.Call("addEventListener", "pagehide", callback(t.leave))
	window.Call("vivariumStarted")
	if err := game.Run(t.app); err != nil {
		window.Call("vivariumStopped", err.Error())
		return
	}
	t.leave()
	window.Call("vivariumStopped", "Vivarium has closed. Reload the page to go on.")
}

func callback(do func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		do()
		return nil
	})
}

// address is the link's keys, which may follow a # or a ?.
func address() string {
	location := window.Get("location")
	if fragment := strings.TrimPrefix(location.Get("hash").String(), "#"); fragment != "" {
		return fragment
	}
	return strings.TrimPrefix(location.Get("search").String(), "?")
}

// tab keeps the address bar and a reload in step with the app.
type tab struct {
	app  *app.App
	kept storage
	// linked is the level that the address bar has, and shown is how.
	linked *levels.Level
	shown  string
}

// showAddress makes the address a link to the level being played.
func (t *tab) showAddress() {
	window.Get("document").Set("title", t.app.Title())
	run := t.app.Run()
	if run == nil || run.Level() == t.linked {
		return
	}
	t.linked = run.Level()
	// A level too large for a link leaves the address with none.
	t.shown, _ = link.Encode(t.linked.Source, run.Seed())
	window.Get("history").Call("replaceState", nil, "", window.Get("location").Get("pathname").String()+"#"+t.shown)
}

// leave keeps the run for a reload. If there is no room for it here, the picker
// still offers the last autosave.
func (t *tab) leave() {
	_ = t.app.Close()
	t.kept.remove("run")
	var saved bytes.Buffer
	if run := t.app.Run(); run != nil && t.linked != nil && run.Save(&saved) == nil && t.kept.set("address", []byte(t.shown)) == nil {
		_ = t.kept.set("run", saved.Bytes())
	}
}

// reloaded is the run that this tab had at this address, or nil.
func (t *tab) reloaded() *sim.Run {
	if last, err := t.kept.get("address"); err != nil || string(last) != address() {
		return nil
	}
	saved, _ := t.kept.get("run")
	run, _ := sim.Load("", saved)
	return run
}
