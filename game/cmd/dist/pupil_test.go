//go:build platforms

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"vivarium/game/protocol/link"
	"vivarium/levels"
)

// pupil is what a person can do in any browser.
type pupil interface {
	goTo(address string)
	reload()
	press(keys string)
	pressSave()
	click(x, y float64)
	wheel(x, y, down float64)
	// holds evaluates a condition in the top page.
	holds(condition string) bool
	// folder is where downloads go.
	folder() string
}

func (v *visitor) goTo(address string) { v.do(chromedp.Navigate(address)) }
func (v *visitor) reload()             { v.do(chromedp.Reload()) }
func (v *visitor) click(x, y float64)  { v.do(chromedp.MouseClickXY(x, y)) }
func (v *visitor) folder() string      { return v.downloads }

func (v *visitor) wheel(x, y, down float64) {
	// Chromium demands both distances, and a zero would be left out.
	_, err := chromedp.Call(v.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseWheel, X: x, Y: y, DeltaX: 0.01, DeltaY: down,
	})
	must(v.t, err)
}

func await(t *testing.T, p pupil, condition string) {
	t.Helper()
	eventually(t, condition, func() bool { return p.holds(condition) })
}

func handBuiltLink(t *testing.T) string {
	fragment, err := link.Encode(levels.Source{Text: handBuilt}, 4)
	must(t, err)
	return fragment
}

func wantTheLesson(t *testing.T, p pupil) {
	t.Helper()
	p.press(".")
	p.pressSave()
	if run := downloadedRun(t, p.folder()); run.Seed() != 4 || run.Creatures()[0].Successes != 1 || run.Creatures()[0].AssistedTicks != 3 {
		t.Errorf("after a lesson and a reload the run is at tick %d, with commands %+v", run.Tick(), run.Commands())
	}
}

// listening holds once the game has a text box, which it makes as it begins to take keys.
const listening = `document.getElementById("cover")?.hidden && document.querySelector("body > input")`

func TestInFirefox(t *testing.T) {
	f := newFirefox(t)
	site, _ := serveSite(t)
	f.goTo(site + "/#" + handBuiltLink(t))
	await(t, f, listening)
	f.press("g" + kb.ArrowRight + kb.ArrowDown + kb.ArrowRight + "g")
	wantFilm(t, downloaded(t, f.downloads, ".gif"))
	f.reload()
	await(t, f, listening)
	wantTheLesson(t, f)

	fragment, err := link.Encode(levels.Source{Text: crowd()}, 1)
	must(t, err)
	f.goTo("about:blank")
	f.goTo(site + "/#" + fragment)
	await(t, f, listening)
	f.press("n")
	eventually(t, "the crowd's first phase to end", func() bool {
		f.pressSave()
		return downloadedRun(t, f.downloads).Tick() >= 300
	})
}

func TestInACoursesPage(t *testing.T) {
	t.Run("Chromium", func(t *testing.T) { useInACourse(t, newVisitor(t)) })
	t.Run("Firefox", func(t *testing.T) { useInACourse(t, newFirefox(t)) })
}

// course has a field above the frame, and is long enough to scroll.
const course = `<!doctype html><body style="margin: 0; height: 3000px">
<input autofocus style="display: block; height: 20px">
<iframe src="%s" title="Vivarium" width="760" height="460" allow="fullscreen"
  sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>
<script>
// After a reload, the frame that has gone may still be heard from.
onmessage = (event) => event.source == frames[0] && (document.title = event.data)</script>`

// informer tells the course, which cannot look into the frame, what its state is.
const informer = `<script>
addEventListener("keyup", () => window.heard = true, true);
setInterval(() => {
	const kept = Object.entries(sessionStorage).some(([key, value]) => key.includes("bookmark") && JSON.parse(atob(value)).Slot);
	if (` + listening + `) parent.postMessage(["ready", window.heard && "heard", kept && "kept"].join(), "*");
}, 50)</script>`

func awaitFrame(t *testing.T, p pupil, state string) {
	t.Helper()
	await(t, p, fmt.Sprintf("document.title.includes(%q)", state))
}

func clickTheFrame(t *testing.T, p pupil) {
	t.Helper()
	p.click(400, 90)
	// Keys reach another site's process only a moment after the click has.
	eventually(t, "the frame to hear a key", func() bool {
		p.press(kb.Shift)
		return p.holds(`document.title.includes("heard")`)
	})
}

// useInACourse works the site in a frame of another site's page.
func useInACourse(t *testing.T, p pupil) {
	site, routes := serveSite(t)
	files, _ := builtSite()
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "%s%s", named(t, files, "index.html"), informer)
	})
	page := fmt.Sprintf(course, site+"/#"+handBuiltLink(t))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, page) }))
	t.Cleanup(server.Close)
	// By another name, it is not only another origin but another site.
	p.goTo(strings.Replace(server.URL, "127.0.0.1", "localhost", 1))
	awaitFrame(t, p, "ready")
	p.press("a")
	await(t, p, `document.querySelector("input").value == "a"`)
	p.wheel(300, 200, 100)
	await(t, p, `scrollY > 0`)
	p.wheel(300, 100, -100)
	await(t, p, `scrollY == 0`)

	clickTheFrame(t, p)
	p.wheel(300, 200, 100)
	p.press(kb.ArrowRight)
	awaitFrame(t, p, "kept")
	if !p.holds(`scrollY == 0`) {
		t.Error("the game's wheel scrolled the course")
	}

	p.reload()
	awaitFrame(t, p, "ready")
	clickTheFrame(t, p)
	p.press("g" + kb.ArrowDown + kb.ArrowRight + "g")
	wantFilm(t, downloaded(t, p.folder(), ".gif"))
	wantTheLesson(t, p)
	if !p.holds(`scrollY == 0`) {
		t.Error("the game's keys scrolled the course")
	}
}
