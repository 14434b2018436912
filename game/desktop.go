//go:build !js

package game

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"vivarium/game/platform/journal"
	"vivarium/game/ui/app"
	"vivarium/game/ui/input"
)

// devices is a desktop's keyboard, mouse and clipboard.
type devices struct {
	keyboard keyboard
	mouse    mouse
}

// stopSignals end the program in good order. Under nohup a closed terminal
// leaves it running.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// soundBuffer is short, so that a click is heard as it is given.
const soundBuffer = 40 * time.Millisecond

func maySound() bool { return true }

// attach is called once the window exists.
func (d *devices) attach(w *window) { d.keyboard.journal = journal.Open(w.instance, namedKeysyms) }

// deliver gives the app all input since the last frame.
func (d *devices) deliver(a *app.App) {
	for _, e := range d.keyboard.append(d.mouse.append(nil), time.Now()) {
		if err := handleWithClipboard(a, e); err != nil {
			a.Report(fmt.Errorf("cannot use the clipboard: %w", err))
		}
	}
	if a.TakeFullScreen() {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
}

func handleWithClipboard(a *app.App, e input.Event) (err error) {
	switch typing, active := a.Typing(); {
	case active && input.Paste.Matches(e):
		e = input.Event{Kind: input.Pasted}
		e.Text, err = clipboard.ReadAll()
	case typing.Selected != "" && (input.Copy.Matches(e) || input.Cut.Matches(e)):
		err = clipboard.WriteAll(typing.Selected)
	}
	if err == nil {
		a.Handle(e)
	}
	return err
}
