//go:build js

// Command web is Vivarium in a browser. `go run ./game/cmd/dist site` builds it.
package main

import (
	"syscall/js"

	"vivarium/game"
	"vivarium/game/platform/browser"
	"vivarium/game/protocol/link"
	"vivarium/game/sim"
	"vivarium/game/ui/app"
)

var window = js.Global()

func main() {
	t := &tab{frame: rejoinFrame()}
	asked, err := link.Decode(address())
	chosen := browser.Callback(func(file js.Value) { go t.openChosen(file) })
	options := app.Options{
		Files: browser.Open(), Encoder: browser.Encoder(), Seed: asked.Seed, Paused: asked.Paused,
		ChooseFile: func() { window.Call("vivariumChoose", chosen) },
	}
	if asked.Level != nil {
		options.Runs = []*sim.Run{sim.New(asked.Level)}
	}
	t.app = app.New(options)
	if !t.resume() {
		t.app.Report(err)
	}
	t.start()

	window.Call("vivariumStarted")
	err = game.Run(t.app)
	t.app.TakeTurn(t.leave)
	if err != nil {
		window.Call("vivariumStopped", err.Error())
		return
	}
	window.Call("vivariumStopped", "Vivarium has closed. Reload the page to go on.")
}

func (t *tab) openChosen(file js.Value) {
	data, err := browser.ReadChosen(file)
	t.app.TakeTurn(func() {
		t.app.Report(err)
		if err == nil {
			t.app.OpenFile(file.Get("name").String(), data)
		}
	})
}
