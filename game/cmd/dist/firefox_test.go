//go:build platforms

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"vivarium/game/internal/testenv"
)

// preferences let Marionette choose its port, and keep Firefox off the network.
const preferences = `
user_pref("marionette.port", 0);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("webgl.force-enabled", true);
user_pref("general.smoothScroll", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("browser.region.network.url", "");
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
`

// firefox is a pupil's browser. It takes real keys and clicks, and all else by
// Marionette, which is WebDriver's commands as Firefox itself serves them.
type firefox struct {
	t         *testing.T
	window    *testenv.Window
	socket    *bufio.ReadWriter
	downloads string
}

func newFirefox(t *testing.T) *firefox {
	f, profile := &firefox{t: t, downloads: t.TempDir()}, t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, preferences, f.downloads), 0o600))
	program := exec.Command(testenv.Program(t, "firefox-esr"), "--marionette", "--no-remote", "--profile", profile,
		"--width=1000", "--height=760", "about:blank")
	program.Env = append(os.Environ(), "DISPLAY="+testenv.Display(t), "HOME="+t.TempDir(), "TMPDIR="+t.TempDir(),
		"MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	f.window = testenv.OpenAsGiven(t, program, "Firefox")
	var port []byte
	eventually(t, "Marionette's port", func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	must(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	must(t, connection.SetDeadline(time.Now().Add(5*time.Minute)))
	f.socket = bufio.NewReadWriter(bufio.NewReader(connection), bufio.NewWriter(connection))
	f.receive()
	f.call("NewSession", "{}")
	// With no window manager, the keys go to the window under the mouse.
	f.pointAt(1, 1)
	return f
}

// receive reads a message, which is its length, a colon and JSON.
func (f *firefox) receive() []byte {
	prefix, err := f.socket.ReadString(':')
	must(f.t, err)
	length, err := strconv.Atoi(strings.TrimSuffix(prefix, ":"))
	must(f.t, err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.socket, message)
	must(f.t, err)
	return message
}

func (f *firefox) call(command, parameters string) (result string) {
	f.t.Helper()
	message := fmt.Sprintf(`[0, 1, "WebDriver:%s", %s]`, command, parameters)
	fmt.Fprintf(f.socket, "%d:%s", len(message), message)
	must(f.t, f.socket.Flush())
	var reply [4]json.RawMessage
	must(f.t, json.Unmarshal(f.receive(), &reply))
	if failure := string(reply[2]); failure != "null" {
		f.t.Fatalf("%s: %.400s", command, failure)
	}
	return string(reply[3])
}

func (f *firefox) goTo(address string) { f.call("Navigate", fmt.Sprintf(`{"url": %q}`, address)) }
func (f *firefox) reload()             { f.call("Refresh", "{}") }
func (f *firefox) folder() string      { return f.downloads }

func (f *firefox) evaluate(expression string, value any) {
	result := f.call("ExecuteScript", fmt.Sprintf(`{"script": %q, "args": []}`, "return "+expression))
	must(f.t, json.Unmarshal([]byte(result), &struct{ Value any }{value}))
}

func (f *firefox) holds(condition string) (held bool) {
	f.evaluate("Boolean("+condition+")", &held)
	return held
}

func (f *firefox) pointAt(x, y float64) {
	var corner [2]float64
	f.evaluate("[mozInnerScreenX, mozInnerScreenY]", &corner)
	f.window.Do("mousemove", fmt.Sprint(int(corner[0]+x)), fmt.Sprint(int(corner[1]+y)))
}

func (f *firefox) click(x, y float64) {
	f.pointAt(x, y)
	f.window.Do("click", "1")
}

func (f *firefox) wheel(x, y, down float64) {
	f.pointAt(x, y)
	// X11 has the wheel's two ways as buttons.
	f.window.Do("click", map[bool]string{false: "4", true: "5"}[down > 0])
}

// keyNames turns chromedp's codes for keys into X11's names.
var keyNames = strings.NewReplacer(kb.ArrowRight, "Right", kb.ArrowDown, "Down", kb.Shift, "Shift_L", ".", "period")

func (f *firefox) press(keys string) {
	f.window.Keys(keyNames.Replace(strings.Join(strings.Split(keys, ""), " ")))
}

func (f *firefox) pressSave() { f.window.Keys("ctrl+s") }
