// Package game runs the app in an Ebitengine window: it turns input into
// events, scenes into pixels and samples into sound. No other package imports Ebitengine.
package game

import (
	"crypto/rand"
	"errors"
	"math"
	"os"
	"os/signal"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"vivarium/game/ui/app"
)

const (
	usualWidth, usualHeight = 1240, 760
	leastWidth, leastHeight = 480, 360

	// Polling for input is all that a still window costs, so it polls less often.
	dozeAfter, doze = 2 * time.Second, 45 * time.Millisecond
)

// Run shows the app until the player quits, and then closes it.
func Run(a *app.App) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	w := &window{app: a, interrupts: make(chan os.Signal, 1), instance: "vivarium-" + rand.Text()}
	signal.Notify(w.interrupts, stopSignals()...)
	defer signal.Stop(w.interrupts)

	width, height := usualWidth, usualHeight
	if monitor := ebiten.Monitor(); monitor != nil {
		if wide, high := monitor.Size(); wide > 0 && high > 0 {
			width, height = min(width, wide), min(height, high*19/20)
		}
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetWindowTitle(a.Title())
	ebiten.SetWindowIcon(app.Icons())
	// Ebitengine then presents nothing while Draw draws nothing.
	ebiten.SetScreenClearedEveryFrame(false)
	// The app is told the time that passed, so a slow frame needs no catching up.
	ebiten.SetTPS(ebiten.SyncWithFPS)

	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Vivarium", X11InstanceName: w.instance})
	if err != nil && w.updated.IsZero() {
		return explain(err)
	}
	a.TakeTurn(func() { w.closed, err = true, errors.Join(err, a.Close()) })
	return err
}

// window is the ebiten.Game.
type window struct {
	// app is used only in its turn, as a browser's input reaches it between frames.
	app    *app.App
	closed bool
	// instance is the window's name on X11, by which the journal finds it.
	instance   string
	interrupts chan os.Signal
	devices    devices
	renderer   renderer
	speaker    speaker
	updated    time.Time
	title      string
	// screen is the image last drawn on. A new one is blank.
	screen *ebiten.Image
	drawn  time.Time
}

func (w *window) Update() (err error) {
	w.app.TakeTurn(func() { err = w.update(time.Now()) })
	return err
}

func (w *window) update(now time.Time) error {
	if w.updated.IsZero() {
		w.updated = now
		w.devices.attach(w)
	}
	w.devices.deliver(w.app)
	for _, e := range dropped() {
		w.app.Handle(e)
	}
	w.speaker.open(w.app)
	w.app.Advance(now.Sub(w.updated))
	w.updated = now

	if title := w.app.Title(); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	if w.app.Done() || ebiten.IsWindowBeingClosed() || len(w.interrupts) > 0 {
		return ebiten.Termination
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) { w.app.TakeTurn(func() { w.draw(screen) }) }

func (w *window) draw(screen *ebiten.Image) {
	if frame, changed := w.app.Frame(); changed || screen != w.screen {
		w.screen, w.drawn = screen, w.updated
		w.renderer.draw(screen, frame)
	} else if w.updated.Sub(w.drawn) > dozeAfter && runtime.GOOS != "js" {
		time.Sleep(doze)
	}
}

// LayoutF gives the screen a pixel for each of the display's.
func (w *window) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	width, height = math.Round(outsideWidth*density), math.Round(outsideHeight*density)
	w.app.TakeTurn(func() { w.app.Resize(int(width), int(height), density) })
	return width, height
}

// Layout completes ebiten.Game. Ebitengine calls LayoutF in its place.
func (w *window) Layout(width, height int) (int, int) { return width, height }
