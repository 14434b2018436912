package main

import (
	"bytes"
	"context"
	"image/gif"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"vivarium/game/internal/testenv"
	"vivarium/game/platform/host"
	"vivarium/game/protocol/link"
	"vivarium/game/sim"
	"vivarium/game/ui/app"
	"vivarium/levels"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const screenWidth, screenHeight = 800, 500

// builtSite is built once for all the tests, as that takes most of their time.
var builtSite = sync.OnceValues(siteFiles)

// chromium is shared by the tests, and started by the first that needs it.
var chromium struct {
	ctx  context.Context
	stop func()
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

func sharedChromium(t *testing.T) context.Context {
	if chromium.ctx != nil {
		return chromium.ctx
	}
	program := testenv.Program(t, "chromium")
	// A killed Chromium leaves folders behind, so it is given one to leave them in.
	litter, err := os.MkdirTemp("", "vivarium")
	must(t, err)
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.Env("TMPDIR="+litter),
		// A page lives too briefly to repay the optimising compiler, and nobody sees the address bar.
		chromedp.Flag("js-flags", "--liftoff-only"), chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))...)
	ctx, closeTab := chromedp.NewContext(ctx)
	chromium.ctx, chromium.stop = ctx, func() {
		closeTab()
		stop()
		_ = os.RemoveAll(litter)
	}
	must(t, chromedp.Do(ctx))
	return ctx
}

// serveSite serves the site at / on a port of its own, and so with empty storage.
func serveSite(t *testing.T) (address string, routes *http.ServeMux) {
	files, err := builtSite()
	must(t, err)
	site := fstest.MapFS{}
	for _, f := range files {
		site[f.name] = &fstest.MapFile{Data: f.data}
	}
	routes = http.NewServeMux()
	routes.Handle("/", http.FileServerFS(site))
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL, routes
}

// visitor is a tab of a headless browser, on a server of its own.
type visitor struct {
	t               *testing.T
	ctx             context.Context
	site, downloads string
	// routes serves the site at /, and whatever else a test adds.
	routes *http.ServeMux
}

func newVisitor(t *testing.T) *visitor {
	ctx, stop := context.WithTimeout(sharedChromium(t), 5*time.Minute)
	t.Cleanup(stop)
	v := &visitor{t: t, downloads: t.TempDir()}
	v.site, v.routes = serveSite(t)
	v.ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	v.do(chromedp.EmulateViewport(screenWidth, screenHeight, chromedp.EmulateTouch))
	_, err := chromedp.CallBrowser(v.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: v.downloads,
	})
	must(t, err)
	return v
}

func (v *visitor) do(actions ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	must(v.t, chromedp.Do(v.ctx, actions...))
}

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// await waits until a condition holds. A page that is loading cannot yet say.
func (v *visitor) await(condition string) {
	v.t.Helper()
	eventually(v.t, condition, func() bool {
		held, _ := chromedp.Run(v.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		return held
	})
}

func (v *visitor) holds(condition string) bool {
	v.t.Helper()
	held, err := chromedp.Run(v.ctx, chromedp.Evaluate[bool](condition))
	must(v.t, err)
	return held
}

// frames lets the game see what was sent, however slow the machine.
func (v *visitor) frames() {
	_, err := chromedp.Run(v.ctx, chromedp.Evaluate[bool](
		`(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); return true })()`, chromedp.EvalAwaitPromise))
	must(v.t, err)
}

func (v *visitor) started() {
	v.await(`document.getElementById("cover").hidden && location.hash.includes("seed=") && document.title.includes(":")`)
	v.frames()
}

func (v *visitor) open(fragment string) {
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(v.site+"/#"+fragment))
	v.started()
}

func (v *visitor) press(keys string) {
	for _, key := range keys {
		v.do(chromedp.KeyEvent(string(key)))
		v.frames()
	}
}

// touch taps a button of a linked level, where the same app lays it out natively.
func (v *visitor) touch(fragment, button string) {
	v.t.Helper()
	linked, err := link.Decode(fragment)
	must(v.t, err)
	v.touchAsIn(app.Options{Runs: []*sim.Run{sim.New(linked.Level)}}, button)
}

func (v *visitor) touchAsIn(options app.Options, button string) {
	v.t.Helper()
	options.Files = host.Disk{Autosaves: v.t.TempDir()}
	twin := app.New(options)
	twin.Resize(screenWidth, screenHeight, 1)
	twin.ExpectFinger()
	at, shown := twin.Find(button)
	if !shown {
		v.t.Fatalf("there is no button %q", button)
	}
	// Ebitengine looks at touches once a frame, so the finger stays down as a real one does.
	for _, stage := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(v.ctx, input.DispatchTouchEvent, stage)
		must(v.t, err)
		v.frames()
	}
}

// downloaded waits for a file, and takes it out of the folder.
func downloaded(t *testing.T, folder, extension string) (data []byte) {
	t.Helper()
	eventually(t, "a download of a "+extension, func() bool {
		found, _ := filepath.Glob(filepath.Join(folder, "*"+extension))
		if len(found) > 0 {
			data, _ = os.ReadFile(found[0])
		}
		return len(data) > 0 && os.Remove(found[0]) == nil
	})
	return data
}

func (v *visitor) download(extension string) []byte {
	v.t.Helper()
	return downloaded(v.t, v.downloads, extension)
}

func wantFilm(t *testing.T, data []byte) {
	t.Helper()
	if film, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(film.Image) < 3 {
		t.Errorf("the GIF does not open, or does not move: %v", err)
	}
}

func (v *visitor) pressSave() {
	v.t.Helper()
	control := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Control", Code: "ControlLeft", Modifiers: int64(kb.ModifierCtrl)}
	_, err := chromedp.Call(v.ctx, input.DispatchKeyEvent, control)
	must(v.t, err)
	v.do(chromedp.KeyEvent("s", chromedp.KeyModifiers(kb.ModifierCtrl)))
	v.frames()
	control.Type, control.Modifiers = input.DispatchKeyEventTypeKeyUp, 0
	_, err = chromedp.Call(v.ctx, input.DispatchKeyEvent, control)
	must(v.t, err)
}

// downloadedRun waits for a run, and checks that it is the same run natively.
func downloadedRun(t *testing.T, folder string) *sim.Run {
	t.Helper()
	run, err := sim.Load("download.run", downloaded(t, folder, ".run"))
	must(t, err)
	must(t, run.Replay(t.Context(), nil))
	return run
}

func (v *visitor) saved() *sim.Run {
	v.t.Helper()
	v.pressSave()
	return downloadedRun(v.t, v.downloads)
}

func (v *visitor) drop(name, text string) {
	path := filepath.Join(v.t.TempDir(), name)
	must(v.t, os.WriteFile(path, []byte(text), 0o600))
	for _, stage := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		_, err := chromedp.Call(v.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: stage, X: 300, Y: 300, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
		must(v.t, err)
	}
}

const handBuilt = `name = "<img src=x onerror='document.title=1'>"
paused = true
[world]
map = '''
S.#
#.G
'''
`

// crowd is a level that uses every learner's arithmetic, and the noise's.
func crowd() string {
	level := "name = 'Crowd'\npaused = true\n[world]\nkind = 'plane'\nnoise = 0.02\n[[phase]]\nticks = 300\n[[phase]]\nticks = 1\n"
	for i, learner := range []string{"asn", "mona", "q", "elman"} {
		level += strings.NewReplacer("L", learner, "N", strconv.Itoa(20*i+15), "A", strconv.FormatBool(i == 0)).Replace(
			"[[agent]]\nlearner = 'L'\n[[landmark]]\nname = 'L'\nat = [N, 40]\nrange = 90\nattractant = A\n")
	}
	return level
}

func TestInABrowser(t *testing.T) {
	v := newVisitor(t)
	fragment, err := link.Encode(levels.Source{Text: handBuilt}, 4)
	must(t, err)
	v.open(fragment)
	v.press("g" + kb.ArrowRight)
	v.touch(fragment, "south")
	v.press(kb.ArrowRight + "g")
	wantFilm(t, v.download(".gif"))
	v.await(`document.title.includes("<img") && document.images.length == 1`)

	v.do(chromedp.Reload())
	v.started()
	v.press(".")
	if run := v.saved(); run.Seed() != 4 || run.Creatures()[0].Successes != 1 || run.Creatures()[0].AssistedTicks != 3 {
		t.Errorf("after a lesson and a reload the run is at tick %d, with commands %+v", run.Tick(), run.Commands())
	}

	v.drop("crowd.toml", crowd())
	v.await(`document.title.includes("Crowd")`)
	v.press("n")
	run := v.saved()
	for run.Tick() < 300 {
		run = v.saved()
	}
	if len(run.Creatures()) != 4 {
		t.Errorf("the dropped level has %d creatures", len(run.Creatures()))
	}
}
