package main

import (
	"fmt"
	"testing"

	cdp "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"vivarium/game/platform/host"
	"vivarium/game/protocol/link"
	"vivarium/game/sim"
	"vivarium/game/ui/app"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

const (
	withAlt = 1 << iota
	withCtrl
	withCmd
)

const hallway = "name = 'Hall'\npaused = true\n[world]\nmap = 'S...........G'\n"

// typist is a visitor with a twin app, which says where the buttons are.
type typist struct {
	*visitor
	twin *app.App
}

// newTypist opens the hallway on a touch screen with neither navigator.keyboard
// nor full screen, as in Safari on an iPhone.
func newTypist(t *testing.T) *typist {
	source := levels.Source{Text: hallway}
	fragment, err := link.Encode(source, 1)
	must(t, err)
	level, err := levels.Parse(source, 1)
	must(t, err)
	p := &typist{newVisitor(t), app.New(app.Options{Files: host.Disk{Autosaves: t.TempDir()}, Runs: []*sim.Run{sim.New(level)}})}
	p.twin.Resize(screenWidth, screenHeight, 1)
	p.twin.ExpectFinger()
	_, err = chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		delete Navigator.prototype.keyboard;
		delete Element.prototype.requestFullscreen;
		delete Element.prototype.webkitRequestFullscreen;
		addEventListener("keydown", (event) => window.lastKey = event, true);
		addEventListener("focusin", () => window.focusedDuring = window.lastTouch?.eventPhase ? "touch" : "", true);
		addEventListener("touchend", (event) => window.lastTouch = event, true);`})
	must(t, err)
	p.open(fragment)
	return p
}

func (p *typist) key(stage cdp.DispatchKeyEventType, key, code string, mods int64) {
	p.t.Helper()
	params := cdp.DispatchKeyEventParams{Type: stage, Key: key, Code: code, Modifiers: mods}
	// Chromium finds its own editing commands by the key's number.
	if len(key) == 1 && key >= "a" && key <= "z" {
		params.WindowsVirtualKeyCode = int64(key[0] - 'a' + 'A')
	}
	_, err := chromedp.Call(p.ctx, cdp.DispatchKeyEvent, params)
	must(p.t, err)
}

func (p *typist) strike(key, code string, mods int64) {
	p.t.Helper()
	p.key(cdp.DispatchKeyEventTypeRawKeyDown, key, code, mods)
	p.key(cdp.DispatchKeyEventTypeKeyUp, key, code, mods)
}

// flick touches buttons and lets go, all within one frame.
func (p *typist) flick(buttons ...string) {
	p.t.Helper()
	script := ""
	for _, button := range buttons {
		at, shown := p.twin.Find(button)
		if !shown {
			p.t.Fatalf("there is no button %q", button)
		}
		p.twin.Handle(input.Event{Kind: input.PointerDown, At: at, Button: input.Finger})
		p.twin.Handle(input.Event{Kind: input.PointerUp, At: at, Button: input.Finger})
		script += fmt.Sprintf(`{
			const target = document.querySelector("canvas"), changedTouches = [new Touch({identifier: 1, target, clientX: %f, clientY: %f})];
			target.dispatchEvent(new TouchEvent("touchstart", {changedTouches, targetTouches: changedTouches}));
			target.dispatchEvent(new TouchEvent("touchend", {changedTouches}));
		}`, at.X, at.Y)
	}
	p.holds(script + "true")
}

func (p *typist) wantTick(after string, want int) {
	p.t.Helper()
	if got := p.saved().Tick(); got != want {
		p.t.Errorf("after %s the run is at tick %d, want %d", after, got, want)
	}
}

func TestKeysAndTouchesInABrowser(t *testing.T) {
	p := newTypist(t)
	p.flick("east", "east")
	p.strike("F11", "F11", 0)
	p.flick("east", "east")
	p.wantTick("four quick touches and Full screen", 4)

	// macOS sends no release of the Z, however long ago it was let go.
	p.key(cdp.DispatchKeyEventTypeRawKeyDown, "Meta", "MetaLeft", withCmd)
	p.key(cdp.DispatchKeyEventTypeRawKeyDown, "z", "KeyZ", withCmd)
	p.await(`performance.now() > lastKey.timeStamp + 700`)
	p.key(cdp.DispatchKeyEventTypeKeyUp, "Meta", "MetaLeft", 0)
	p.wantTick("Cmd+Z", 3)

	p.strike("a", "KeyQ", withCtrl)
	p.strike("z", "KeyW", withCtrl)
	p.wantTick("Ctrl+A and Ctrl+Z on AZERTY", 2)
	p.strike("ц", "KeyW", 0)
	p.wantTick("W on a Russian layout", 3)

	for _, c := range []struct {
		key, code string
		mods      int64
		taken     bool
	}{
		{"F5", "F5", 0, false}, {"l", "KeyL", withCtrl, false}, {"r", "KeyR", withCmd, false}, {"+", "Equal", withCtrl, false},
		{"d", "KeyD", withAlt, false}, {"ArrowLeft", "ArrowLeft", withAlt, false},
		{"[", "Digit8", withCtrl | withAlt, true}, {"Tab", "Tab", 0, true}, {"Home", "Home", 0, true}, {"/", "Slash", 0, true},
	} {
		// An event from a script shows what the page does, and makes the browser do nothing.
		taken := p.holds(fmt.Sprintf(`!document.activeElement.dispatchEvent(new KeyboardEvent("keydown",
			{key: %q, code: %q, altKey: %t, ctrlKey: %t, metaKey: %t, cancelable: true}))`,
			c.key, c.code, c.mods&withAlt != 0, c.mods&withCtrl != 0, c.mods&withCmd != 0))
		if taken != c.taken {
			t.Errorf("%+v: the page took it: %v", c, taken)
		}
	}
	p.wantTick("the browser's keys", 3)

	typeInTheEditor(p)
	searchTheLevels(p)
}

func searchTheLevels(p *typist) {
	p.press(kb.Escape)
	p.await(`document.title == "Vivarium"`)
	p.strike("/", "Slash", 0)
	p.await(`document.activeElement.value === ""`)
	// On a touch screen the first Enter only puts away the keyboard.
	p.press("Building a nest" + kb.Enter + kb.Enter)
	p.await(`document.title == "Vivarium: Building a nest"`)
}

func typeInTheEditor(p *typist) {
	p.flick("Edit", "Level", "Name")
	if !p.holds(`document.activeElement.value == "Hall" && focusedDuring == "touch"`) {
		p.t.Fatal("no text box took the focus during the touch, so a phone's keyboard would stay down")
	}
	p.holds(`document.activeElement.dispatchEvent(new Event("keydown"))`)
	p.do(chromedp.KeyEvent("Maze"))
	p.strike("a", "KeyA", withCtrl)
	p.strike("c", "KeyC", withCtrl)
	p.do(chromedp.KeyEvent(kb.Tab + "gr"))
	_, err := chromedp.Call(p.ctx, cdp.ImeSetComposition, cdp.ImeSetCompositionParams{Text: "^", SelectionStart: 1, SelectionEnd: 1})
	must(p.t, err)
	p.strike("Enter", "Enter", 0)
	_, err = chromedp.Call(p.ctx, cdp.InsertText, cdp.InsertTextParams{Text: "ê"})
	must(p.t, err)
	p.do(chromedp.KeyEvent("le" + kb.Tab))
	p.strike("v", "KeyV", withCtrl)
	p.strike("s", "KeyS", withCtrl)
	p.download(".toml")
	p.do(chromedp.KeyEvent(" runs"))
	p.holds(`document.activeElement.blur(), true`)
	p.press("e")
	level := p.saved().Level()
	if got, want := [...]string{level.Name, level.About, level.Watch}, [...]string{"Maze", "grêle", "Maze runs"}; got != want {
		p.t.Errorf("got %q, want %q", got, want)
	}
}
