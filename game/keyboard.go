//go:build !js

package game

import (
	"slices"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"vivarium/game/platform/journal"
	"vivarium/game/ui/input"
	"vivarium/world/lists"
)

const (
	repeatDelay = 400 * time.Millisecond
	repeatEvery = 60 * time.Millisecond
)

var namedKeys = map[ebiten.Key]input.Key{
	ebiten.KeyArrowUp: input.Up, ebiten.KeyArrowDown: input.Down,
	ebiten.KeyArrowLeft: input.Left, ebiten.KeyArrowRight: input.Right,
	ebiten.KeyEnter: input.Enter, ebiten.KeyNumpadEnter: input.Enter,
	ebiten.KeyBackspace: input.Backspace, ebiten.KeyDelete: input.Delete,
	ebiten.KeyTab: input.Tab, ebiten.KeyEscape: input.Escape, ebiten.KeySpace: input.Space,
	ebiten.KeyPageUp: input.PageUp, ebiten.KeyPageDown: input.PageDown,
	ebiten.KeyHome: input.Home, ebiten.KeyEnd: input.End, ebiten.KeyF11: input.F11,
}

var namedKeysyms = map[journal.Keysym]input.Key{
	0xff52: input.Up, 0xff54: input.Down, 0xff51: input.Left, 0xff53: input.Right,
	0xff0d: input.Enter, 0xff8d: input.Enter, 0xff08: input.Backspace, 0xffff: input.Delete,
	0xff09: input.Tab, 0xff1b: input.Escape, ' ': input.Space, 0xff55: input.PageUp,
	0xff56: input.PageDown, 0xff50: input.Home, 0xff57: input.End, 0xffc8: input.F11,
}

// keyboard turns keys into events.
type keyboard struct {
	// journal gives presses and releases in their order, where the system can.
	journal journal.Journal[input.Key]

	keys    []ebiten.Key
	chars   []rune
	strokes []input.Event
	// late is the strokes from the first whose character had not come last frame.
	late []input.Event
	// held is the latest key still down, which repeats next at repeatAt.
	held     input.Event
	repeatAt time.Time
}

func (k *keyboard) append(events []input.Event, now time.Time) []input.Event {
	k.chars = ebiten.AppendInputChars(k.chars[:0])
	if k.journal != nil {
		k.strokes = k.readJournal(k.strokes[:0])
	} else {
		k.strokes = k.poll(k.strokes[:0])
	}
	for _, e := range k.strokes {
		if e.Kind == input.KeyDown {
			k.held, k.repeatAt = e, now.Add(repeatDelay)
		} else if e.Kind == input.KeyUp && e.Key == k.held.Key {
			k.held = input.Event{}
		}
	}
	events = k.appendInOrder(events)
	if k.held.Kind == input.KeyDown && now.After(k.repeatAt) {
		k.held.Repeat, k.repeatAt = true, now.Add(repeatEvery)
		events = append(events, k.held)
	}
	return events
}

// appendInOrder puts characters in the places that the strokes keep for them. Any
// more come first, so that a quick Enter finds a field's text complete. The
// journal may run ahead of Ebitengine, so an empty place waits for one frame.
func (k *keyboard) appendInOrder(events []input.Event) []input.Event {
	strokes, waited, chars := slices.Concat(k.late, k.strokes), len(k.late), k.chars
	k.late = nil
	places := lists.Count(strokes, func(e input.Event) bool { return e.Kind == input.Typed })
	for ; len(chars) > places; chars = chars[1:] {
		events = append(events, input.Event{Kind: input.Typed, Char: chars[0]})
	}
	for i, e := range strokes {
		switch {
		case e.Kind != input.Typed:
			events = append(events, e)
		case len(chars) > 0:
			e.Char, chars = chars[0], chars[1:]
			events = append(events, e)
		case i >= waited:
			k.late = strokes[i:]
			return events
		}
	}
	return events
}

// readJournal makes presses and releases, and an empty Typed event for each key
// that types something.
func (k *keyboard) readJournal(events []input.Event) []input.Event {
	for _, stroke := range k.journal() {
		e := input.Event{Kind: input.KeyUp, Key: stroke.Key}
		if stroke.Down {
			e.Kind = input.KeyDown
		}
		if stroke.Shift {
			e.Mods |= input.Shift
		}
		if stroke.Ctrl {
			e.Mods |= input.Ctrl
		}
		if e.Key != 0 {
			events = append(events, e)
		}
		if stroke.Types {
			events = append(events, input.Event{Kind: input.Typed})
		}
	}
	return events
}

// poll makes presses and releases from the state of the keys in this frame.
func (k *keyboard) poll(events []input.Event) []input.Event {
	emit := func(kind input.Kind, physical ebiten.Key) {
		if key, ok := translate(physical); ok {
			events = append(events, input.Event{Kind: kind, Key: key, Mods: heldMods()})
		}
	}
	k.keys = inpututil.AppendJustReleasedKeys(k.keys[:0])
	for _, key := range k.keys {
		if !inpututil.IsKeyJustPressed(key) {
			emit(input.KeyUp, key)
		}
	}
	k.keys = inpututil.AppendJustPressedKeys(k.keys[:0])
	for _, key := range k.keys {
		emit(input.KeyDown, key)
	}
	for _, key := range k.keys {
		// Only a tap that is over already has lasted no time.
		if inpututil.KeyPressDuration(key) == 0 {
			emit(input.KeyUp, key)
		}
	}
	return events
}

func heldMods() (mods input.Mods) {
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		mods |= input.Shift
	}
	// Windows reports AltGr, which types brackets on many layouts, as Ctrl+Alt.
	if ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		mods |= input.Ctrl
	}
	return mods
}

// translate names a physical key. Letters follow the layout if it is Latin.
func translate(physical ebiten.Key) (input.Key, bool) {
	if key, ok := namedKeys[physical]; ok {
		return key, true
	}
	switch {
	case physical >= ebiten.KeyDigit0 && physical <= ebiten.KeyDigit9:
		return input.Key('0' + physical - ebiten.KeyDigit0), true
	case physical >= ebiten.KeyNumpad0 && physical <= ebiten.KeyNumpad9:
		return input.Key('0' + physical - ebiten.KeyNumpad0), true
	}
	if name := ebiten.KeyName(physical); len(name) == 1 {
		return input.Key(unicode.ToUpper(rune(name[0]))), unicode.IsLetter(rune(name[0]))
	}
	return input.Key('A' + physical - ebiten.KeyA), physical >= ebiten.KeyA && physical <= ebiten.KeyZ
}
