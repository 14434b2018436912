package game

import (
	"io/fs"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"vivarium/game/input"
	"vivarium/game/scene"
)

// notchesPerDoubling is how far the wheel turns for fingers that spread to
// twice their distance.
const notchesPerDoubling = 4

var mouseButtons = [...]input.Button{
	ebiten.MouseButtonLeft: input.Primary, ebiten.MouseButtonMiddle: input.Secondary, ebiten.MouseButtonRight: input.Secondary,
}

// pointer turns the mouse and fingers into events. The first finger is the
// pointer, and a second makes a pinch.
type pointer struct {
	mouse scene.Point

	touches  []ebiten.TouchID
	finger   ebiten.TouchID
	fingerAt scene.Point
	touching bool
	spread   float64
}

func (p *pointer) append(events []input.Event) []input.Event {
	return p.appendTouches(p.appendMouse(events))
}

func (p *pointer) appendMouse(events []input.Event) []input.Event {
	if at := scene.Pt(ebiten.CursorPositionF()); at != p.mouse {
		p.mouse = at
		events = append(events, input.Event{Kind: input.PointerMove, At: at})
	}
	for i, button := range mouseButtons {
		physical := ebiten.MouseButton(i)
		down := input.Event{Kind: input.PointerDown, At: p.mouse, Button: button, Mods: heldMods()}
		if inpututil.IsMouseButtonJustPressed(physical) {
			if inpututil.IsMouseButtonJustReleased(physical) && inpututil.MouseButtonPressDuration(physical) > 0 {
				events = append(events, input.Event{Kind: input.PointerUp, At: p.mouse, Button: button})
			}
			events = append(events, down)
		}
		if inpututil.IsMouseButtonJustReleased(physical) && inpututil.MouseButtonPressDuration(physical) == 0 {
			events = append(events, input.Event{Kind: input.PointerUp, At: p.mouse, Button: button})
		}
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		if runtime.GOOS == "js" {
			notches /= 100 // a browser counts pixels
		}
		events = append(events, input.Event{Kind: input.Wheel, At: p.mouse, Notches: notches})
	}
	return events
}

func (p *pointer) appendTouches(events []input.Event) []input.Event {
	touch := func(kind input.Kind) {
		events = append(events, input.Event{Kind: kind, At: p.fingerAt, Button: input.Finger})
	}
	if p.touching && inpututil.IsTouchJustReleased(p.finger) {
		p.touching = false
		touch(input.PointerUp)
	}
	p.touches = ebiten.AppendTouchIDs(p.touches[:0])
	spread := 0.0
	switch {
	case len(p.touches) > 1:
		a, b := scene.Pt(ebiten.TouchPositionF(p.touches[0])), scene.Pt(ebiten.TouchPositionF(p.touches[1]))
		spread = max(a.Sub(b).Len(), 1)
		if p.spread > 0 && spread != p.spread {
			events = append(events, input.Event{Kind: input.Wheel, At: a.Lerp(b, 0.5), Notches: notchesPerDoubling * math.Log2(spread/p.spread)})
		}
	case p.touching:
		if at := scene.Pt(ebiten.TouchPositionF(p.finger)); at != p.fingerAt {
			p.fingerAt = at
			touch(input.PointerMove)
		}
	case len(p.touches) == 1 && inpututil.TouchPressDuration(p.touches[0]) == 1:
		p.finger, p.touching = p.touches[0], true
		p.fingerAt = scene.Pt(ebiten.TouchPositionF(p.finger))
		touch(input.PointerDown)
	}
	p.spread = spread
	return events
}

func appendDropped(events []input.Event) []input.Event {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return events
	}
	// What could be listed is all that can be opened.
	entries, _ := fs.ReadDir(dropped, ".")
	for _, entry := range entries {
		file := input.File{FS: dropped, Name: entry.Name()}
		if onDisk, ok := entry.(ebiten.AbsPather); ok {
			file.Path = onDisk.AbsPath()
		}
		events = append(events, input.Event{Kind: input.Dropped, File: file})
	}
	return events
}
