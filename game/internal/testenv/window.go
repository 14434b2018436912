package testenv

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// patience is generous, because a test machine may be very busy.
const patience = time.Minute

// Window is a program whose window, on a display of its own with no window
// manager, takes real keys and clicks from xdotool.
type Window struct {
	// Autosaves is the folder in which the program keeps them.
	Autosaves string

	t       testing.TB
	program *exec.Cmd
	output  bytes.Buffer
	id      string
}

// Open starts a program and waits for its window. It is killed when the test ends.
func Open(t testing.TB, program *exec.Cmd) *Window {
	t.Helper()
	config := t.TempDir()
	w := &Window{Autosaves: filepath.Join(config, "vivarium", "autosaves"), t: t, program: program}
	program.Env = append(program.Environ(), "DISPLAY="+Display(t), "XDG_CONFIG_HOME="+config)
	program.Stdout, program.Stderr = &w.output, &w.output
	return w.start("^Vivarium")
}

// OpenAsGiven is Open for a program that has its display and its output already,
// and whose window's title matches a pattern.
func OpenAsGiven(t testing.TB, program *exec.Cmd, title string) *Window {
	t.Helper()
	return (&Window{t: t, program: program}).start(title)
}

func (w *Window) start(title string) *Window {
	t, program := w.t, w.program
	t.Helper()
	Program(t, "xdotool")
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = program.Process.Kill()
		_ = program.Wait()
		if t.Failed() {
			t.Logf("the program said: %s", &w.output)
		}
	})
	w.id = w.Do("search", "--sync", "--onlyvisible", "--limit", "1", "--name", title)
	return w
}

// Do runs xdotool, and returns what it printed.
func (w *Window) Do(args ...string) string {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	defer cancel()
	xdotool := exec.CommandContext(ctx, "xdotool", args...)
	xdotool.Env = w.program.Env
	out, err := xdotool.CombinedOutput()
	if err != nil {
		w.t.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// Keys taps keys a few milliseconds apart, by X11's names with spaces between.
func (w *Window) Keys(names string) {
	w.t.Helper()
	w.Do(append([]string{"key"}, strings.Fields(names)...)...)
}

// Move puts the mouse at a pixel of the window.
func (w *Window) Move(x, y float64) {
	w.t.Helper()
	w.Do("mousemove", "--window", w.id, strconv.Itoa(int(x)), strconv.Itoa(int(y)))
}

// Sync returns once the program has seen all input so far, which the mouse needs
// between its steps. It presses Ctrl+S, and waits for the file that that writes.
func (w *Window) Sync(saved string) {
	w.t.Helper()
	// The mouse is read a moment before the keys, so one frame may miss it.
	for range 2 {
		_ = os.Remove(saved)
		w.Keys("ctrl+s")
		w.Await(saved)
	}
}

// Await waits until a file matches a pattern.
func (w *Window) Await(pattern string) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if found, _ := filepath.Glob(pattern); len(found) > 0 {
			return
		}
	}
	w.t.Fatalf("no %s appeared", pattern)
}

// Wait fails the test unless the program exits, with success and in silence.
func (w *Window) Wait() {
	w.t.Helper()
	if status := w.Status(); status != 0 || w.output.Len() > 0 {
		w.t.Fatalf("the program ended with status %d", status)
	}
}

// Status waits for the program to exit. It is -1 for one that had to be killed.
func (w *Window) Status() int {
	timer := time.AfterFunc(patience, func() { _ = w.program.Process.Kill() })
	defer timer.Stop()
	_ = w.program.Wait()
	return w.program.ProcessState.ExitCode()
}
