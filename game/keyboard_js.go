package game

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode"

	"vivarium/game/ui/input"
)

var namedKeys = map[string]input.Key{
	"ArrowUp": input.Up, "ArrowDown": input.Down, "ArrowLeft": input.Left, "ArrowRight": input.Right,
	"Enter": input.Enter, "Backspace": input.Backspace, "Delete": input.Delete, "Tab": input.Tab,
	"Escape": input.Escape, " ": input.Space, "PageUp": input.PageUp, "PageDown": input.PageDown,
	"Home": input.Home, "End": input.End, "F11": input.F11,
}

// keyboard turns the page's key events into the app's. The browser repeats a
// held key, so one whose release never comes does not go on repeating.
type keyboard struct{ down []heldKey }

// heldKey is known by its position, since the layout or Shift may change before
// its release.
type heldKey struct {
	code string
	key  input.Key
}

func (d *devices) hearKey(event js.Value) {
	target := event.Get("target")
	inBox := target.Equal(d.box.element)
	ours := inBox || target.Equal(d.canvas) || target.Equal(document.Get("body"))
	// A browser that fills in a form sends key events that name no key.
	if !ours || event.Get("key").IsUndefined() {
		return
	}
	event.Call("stopPropagation")
	if event.Get("type").String() == "keyup" {
		d.post(d.keyboard.lift(event.Get("code").String())...)
	} else if events := strokesOf(event); len(events) > 0 && claims(events, inBox) {
		event.Call("preventDefault")
		d.keyboard.hold(event.Get("code").String(), events[0].Key)
		d.post(events...)
	}
	// macOS sends no release for a key that is let go while Cmd is down.
	if event.Get("metaKey").Truthy() {
		d.post(d.keyboard.liftAll()...)
	}
}

// claims reports whether a key press is the app's. Any other is left to the
// browser, which also does the editing in the text box.
func claims(events []input.Event, inBox bool) bool {
	return slices.ContainsFunc(events, func(e input.Event) bool {
		if inBox {
			return input.OutranksTyping(e) || e.Mods&input.Ctrl == 0 && (e.Key == input.Enter || e.Key == input.Tab || e.Key == input.Escape)
		}
		e.Repeat = false
		_, bound := input.ActionOf(e)
		return bound || e.Char == input.SearchChar || e.Kind == input.KeyDown && e.Mods&input.Ctrl == 0 && (e.Key != input.Tab || e.Mods == 0)
	})
}

// strokesOf returns the press and the character that a keydown stands for.
func strokesOf(event js.Value) (events []input.Event) {
	// Safari marks the Enter that ends a composition only by this code.
	const composing = 229
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Equal(js.ValueOf(composing)) {
		return nil
	}
	name, mods, repeat := event.Get("key").String(), modsOf(event), event.Get("repeat").Truthy()
	// AltGr and Option type brackets on many layouts, and Windows adds Ctrl to AltGr.
	alt := event.Get("altKey").Truthy() || event.Call("getModifierState", "AltGraph").Truthy()
	if key := keyOf(name, event.Get("code").String()); key != 0 && !alt {
		events = append(events, input.Event{Kind: input.KeyDown, Key: key, Mods: mods, Repeat: repeat})
	}
	if chars := []rune(name); len(chars) == 1 && !event.Get("metaKey").Truthy() && (alt || mods&input.Ctrl == 0) {
		events = append(events, input.Event{Kind: input.Typed, Char: chars[0], Repeat: repeat})
	}
	return events
}

// keyOf names a key, or returns 0. Letters follow the layout if it is Latin, and
// digits go by position, since some layouts need Shift for them.
func keyOf(name, code string) input.Key {
	if key, named := namedKeys[name]; named {
		return key
	}
	chars := []rune(name)
	if len(chars) != 1 {
		return 0
	}
	switch char := unicode.ToUpper(chars[0]); {
	case char >= 'A' && char <= 'Z', char >= '0' && char <= '9':
		return input.Key(char)
	case strings.HasPrefix(code, "Digit"), strings.HasPrefix(code, "Key") && !unicode.In(char, unicode.Latin, unicode.Common):
		return input.Key(code[len(code)-1])
	}
	return 0
}

func (k *keyboard) hold(code string, key input.Key) {
	if held := (heldKey{code, key}); key != 0 && !slices.Contains(k.down, held) {
		k.down = append(k.down, held)
	}
}

func (k *keyboard) lift(code string) (events []input.Event) {
	k.down = slices.DeleteFunc(k.down, func(held heldKey) bool {
		if held.code == code {
			events = append(events, input.Event{Kind: input.KeyUp, Key: held.key})
		}
		return held.code == code
	})
	return events
}

func (k *keyboard) liftAll() (events []input.Event) {
	for len(k.down) > 0 {
		events = append(events, k.lift(k.down[0].code)...)
	}
	return events
}
