//go:build platforms

package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"vivarium/game/protocol/link"
	"vivarium/game/sim"
	"vivarium/game/ui/app"
	"vivarium/levels"
)

const yard = "name = 'Yard'\npaused = true\n[world]\nmap = '''\nS........\n.........\n.........\n.........\n........G\n'''\n"

func yardLink(t *testing.T) string {
	fragment, err := link.Encode(levels.Source{Text: yard}, 1)
	must(t, err)
	return fragment
}

// ask runs the body of an async function in the page.
func ask[T any](v *visitor, body string) T {
	v.t.Helper()
	answer, err := chromedp.Run(v.ctx, chromedp.Evaluate[T]("(async () => {"+body+"})()", chromedp.EvalAwaitPromise))
	must(v.t, err)
	return answer
}

// visit goes to a page of the site's origin that is not Vivarium.
func (v *visitor) visit(path, html string) {
	v.routes.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<!doctype html>"+html) })
	v.do(chromedp.Navigate(v.site + path))
}

func (v *visitor) anotherTab() (other *visitor, closeTab func()) {
	tab := *v
	tab.ctx, closeTab = chromedp.NewContext(v.ctx)
	v.t.Cleanup(closeTab)
	tab.do(chromedp.EmulateViewport(screenWidth, screenHeight))
	return &tab, closeTab
}

func (v *visitor) showing(title string) {
	v.t.Helper()
	v.await(fmt.Sprintf(`document.getElementById("cover")?.hidden && document.title == %q && location.hash.includes("seed") == document.title.includes(":")`, title))
	v.frames()
}

func (v *visitor) awaitNotice(part string) string {
	v.t.Helper()
	const notices = `(frames[0] ?? window).document.getElementById("notices")?.textContent`
	v.await(fmt.Sprintf(`%s?.includes(%q)`, notices, part))
	return ask[string](v, "return "+notices)
}

// stored returns what IndexedDB holds under a prefix.
func (v *visitor) stored(prefix string) [][]byte {
	return ask[[][]byte](v, fmt.Sprintf(`
		const [keys] = await vivariumDatabase.list();
		const found = await Promise.all(keys.filter((key) => key.startsWith(%q) && !key.endsWith(".level")).map((key) => vivariumDatabase.get(key)));
		return found.map(([data]) => btoa(String.fromCharCode(...data)))`, prefix))
}

func (v *visitor) wantAutosavesAt(ticks ...int) {
	v.t.Helper()
	var got []int
	for _, data := range v.stored("slot/") {
		run, err := sim.Load("autosave", data)
		must(v.t, err)
		got = append(got, run.Tick())
	}
	slices.Sort(got)
	if !slices.Equal(got, ticks) {
		v.t.Errorf("the autosaves are at ticks %v, want %v", got, ticks)
	}
}

// paint makes a wall in the editor, and returns the level that Ctrl+S then downloads.
func (v *visitor) paint(x float64) string {
	v.do(chromedp.MouseClickXY(x, 270))
	v.frames()
	v.pressSave()
	return string(v.download(".toml"))
}

// limit lets IndexedDB grow to some bytes, or for nil as far as usual.
func (v *visitor) limit(bytes *float64) {
	_, err := chromedp.Call(v.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: v.site, QuotaSize: bytes})
	must(v.t, err)
}

// Chromium looks at the limit again only when the room that it last saw is used up.
const fillStorage = `
	for (let size = 1 << 22, i = 0; size >= 1; i++) {
		try { localStorage.setItem("f" + i, "x".repeat(size)) } catch { size >>= 1 }
	}
	await vivariumDatabase.put("filler", new Uint8Array(2e6).map(() => Math.random() * 256), 0).catch(() => {});
	return true`

func TestWhatLocalStorageHeldMovesOnlyWhenItIsSafe(t *testing.T) {
	v := newVisitor(t)
	run, err := sim.Open("yard.toml", []byte(yard), 1)
	must(t, err)
	for range 7 {
		run.Step()
	}
	var saved bytes.Buffer
	must(t, run.Save(&saved))
	v.visit("/empty", "")
	for key, value := range map[string]string{"slot/yard-abcdefgh.run": saved.String(), "time/yard-abcdefgh.run": "2026-03-04T05:06:07.5Z", "file/yard.toml": yard} {
		ask[bool](v, fmt.Sprintf(`localStorage[%q] = %q; return true`, "vivarium/"+key, base64.StdEncoding.EncodeToString([]byte(value))))
	}
	// The released page also left its run for a reload, with its address.
	ask[bool](v, `sessionStorage["vivarium/run"] = localStorage["vivarium/slot/yard-abcdefgh.run"]; sessionStorage["vivarium/address"] = btoa("level=cheese"); return true`)
	v.limit(new(1.0))
	v.do(chromedp.Navigate(v.site + "/#level=cheese"))
	v.showing("Vivarium: Yard")
	v.press(kb.Escape)
	v.showing("Vivarium")
	if left := ask[int](v, "return localStorage.length"); left != 3 {
		t.Errorf("with IndexedDB full, localStorage has %d of its 3 keys", left)
	}
	v.press(kb.Enter)
	v.showing("Vivarium: Yard")

	v.limit(nil)
	v.do(chromedp.Reload())
	v.showing("Vivarium: Yard")
	v.wantAutosavesAt(7)
	if files := v.stored("file/yard.toml"); len(files) != 1 || string(files[0]) != yard {
		t.Errorf("the level has become %q", files)
	}
	v.await(`localStorage.length == 0`)
	if times := ask[[]int64](v, "return (await vivariumDatabase.list())[1]"); !slices.Contains(times, 1772600767500) {
		t.Errorf("the autosave has lost its time: %v", times)
	}
}

func TestFullStorageLosesNothingAndSaysSo(t *testing.T) {
	v := newVisitor(t)
	v.limit(new(1e6))
	v.open(yardLink(t))
	v.press(kb.ArrowRight + "e")
	first := v.paint(520)
	v.awaitNotice("Saved linked.toml in this browser")
	v.press("e" + kb.Escape)
	v.showing("Vivarium")

	v.limit(new(1.0))
	ask[bool](v, fillStorage)
	v.press(kb.Escape)
	v.press(kb.ArrowDown + "e")
	second := v.paint(580)
	v.pressSave()
	if again := string(v.download(".toml")); second == first || again != second {
		t.Errorf("three saves gave\n%s\n%s\n%s", first, second, again)
	}
	v.press("e" + kb.Escape)
	// The first save's notice may still be on show, ahead of these.
	said := v.awaitNotice("cannot autosave")
	if _, since, told := strings.Cut(said, "linked.toml is only offered as a download"); !told || strings.Contains(since, "Saved") {
		t.Errorf("the notices are %q", said)
	}
	v.wantAutosavesAt(1)
}

// A games portal may call the program gzip, and show it in a frame that allows
// neither downloads nor storage.
func TestOnAPortalItLoadsAndNeverSaysSaved(t *testing.T) {
	v := newVisitor(t)
	files, _ := builtSite()
	program := files[slices.IndexFunc(files, func(f file) bool { return f.name == programName })]
	v.routes.HandleFunc("/"+programName, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(program.data)
	})
	_, err := chromedp.Call(v.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
			Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError") } });
		}`})
	must(t, err)
	v.visit("/frame", `<iframe sandbox="allow-scripts allow-same-origin" width=780 height=480 src="/#`+yardLink(t)+`"></iframe>`)
	v.await(`frames[0].document.title == "Vivarium: Yard"`)
	v.do(chromedp.MouseClickXY(400, 70))
	v.press(kb.ArrowRight)
	v.pressSave()
	said := v.awaitNotice("this page forbids them")
	v.press("e")
	v.pressSave()
	if said += v.awaitNotice("full or turned off"); strings.Contains(said, "Saved") {
		t.Errorf("the notices are %q", said)
	}
}

func TestTwoTabsThatCloseStraightAfterAMoveBothKeepIt(t *testing.T) {
	v := newVisitor(t)
	first, closeFirst := v.anotherTab()
	first.open(yardLink(t))
	first.press(kb.ArrowRight + kb.Escape)
	first.showing("Vivarium")
	v.do(chromedp.Navigate(v.site))
	v.showing("Vivarium")
	v.press(kb.Enter + kb.ArrowDown)
	first.press(kb.Escape + kb.ArrowRight + kb.ArrowRight)
	closeFirst()
	v.await(`Object.keys(localStorage).some((key) => key.startsWith("vivarium/slot/"))`)
	v.do(chromedp.Reload())
	v.showing("Vivarium: Yard")
	v.wantAutosavesAt(2, 3)
}

func TestReloadAndBackKeepTheLessonAndItsFile(t *testing.T) {
	v := newVisitor(t)
	v.do(chromedp.Navigate(v.site))
	v.showing("Vivarium")
	v.choose("yard.toml", yard)
	v.showing("Vivarium: Yard")
	v.press(kb.ArrowRight + "e")
	v.paint(520)
	ask[bool](v, "history.back(); return true")
	v.showing("Vivarium")
	ask[bool](v, "history.forward(); return true")
	v.showing("Vivarium: Yard")
	v.press(kb.ArrowDown + "e")

	v.do(chromedp.Reload())
	v.showing("Vivarium: Yard")
	if level, files := v.paint(580), v.stored("file/"); strings.Count(level, "#") != 2 || len(files) != 1 || string(files[0]) != level {
		t.Errorf("after a reload Ctrl+S wrote\n%s\nand the files are %q", level, files)
	}

	v.press("e" + kb.ArrowDown)
	ask[bool](v, `location.hash = "level=landmarks&paused"; return true`)
	v.showing("Vivarium: Landmarks")
	ask[bool](v, "history.back(); return true")
	v.showing("Vivarium: Yard")
	if tick := v.saved().Tick(); tick != 3 {
		t.Errorf("Back from another link is at tick %d", tick)
	}
	v.wantAutosavesAt(3)
}

func TestAClosedDatabaseIsOpenedAgain(t *testing.T) {
	v := newVisitor(t)
	v.open(yardLink(t))
	v.press(kb.ArrowRight + kb.Escape)
	v.showing("Vivarium")
	ask[bool](v, "vivariumDatabase.connection.close(); return true")
	v.press(kb.Escape + kb.ArrowRight + kb.Escape)
	v.showing("Vivarium")
	v.wantAutosavesAt(2)
	v.await(`localStorage.length == 0`)
}

func TestBackFindsALessonThatWentOnInAnotherTabOrSaysThatItIsGone(t *testing.T) {
	v := newVisitor(t)
	v.open(yardLink(t))
	v.press(kb.ArrowRight + kb.Escape)
	v.showing("Vivarium")
	v.do(chromedp.Reload())
	v.showing("Vivarium")
	other, closeOther := v.anotherTab()
	other.do(chromedp.Navigate(v.site))
	other.showing("Vivarium")
	other.press(kb.Enter + kb.ArrowRight + kb.Escape)
	other.showing("Vivarium")
	closeOther()
	ask[bool](v, "history.back(); return true")
	v.showing("Vivarium: Yard")
	if tick := v.saved().Tick(); tick != 2 {
		t.Errorf("Back is at tick %d", tick)
	}

	ask[bool](v, "history.forward(); return true")
	v.showing("Vivarium")
	v.do(chromedp.Reload())
	v.showing("Vivarium")
	ask[bool](v, "for (const key of (await vivariumDatabase.list())[0]) await vivariumDatabase.remove(key); history.back(); return true")
	v.awaitNotice("its autosave has been deleted")
}

// choose opens a file with the picker's button.
func (v *visitor) choose(name, text string) {
	path := filepath.Join(v.t.TempDir(), name)
	must(v.t, os.WriteFile(path, []byte(text), 0o600))
	_, err := chromedp.Call(v.ctx, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	must(v.t, err)
	dialogs := chromedp.Events(v.ctx, page.FileChooserOpened)
	v.touchAsIn(app.Options{ChooseFile: func() {}}, "Open a file…")
	for dialog, err := range dialogs {
		must(v.t, err)
		_, err = chromedp.Call(v.ctx, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: dialog.BackendNodeID})
		must(v.t, err)
		return
	}
}
