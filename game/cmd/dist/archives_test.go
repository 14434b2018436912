//go:build platforms

package main

import (
	"archive/zip"
	"bytes"
	"debug/buildinfo"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"vivarium/agents/roster"
	"vivarium/game/internal/testenv"
	"vivarium/game/sim"
)

// unpacked builds an archive, unpacks and checks it, and returns its program's path.
func unpacked(t *testing.T, target platform) string {
	t.Chdir(testenv.Root(t))
	packed, err := archive(target)
	must(t, err)
	folder, name := filepath.Join(t.TempDir(), "Téléchargements à moi"), "vivarium"
	must(t, os.Mkdir(folder, 0o700))
	if target.system == "windows" {
		name += ".exe"
		files, err := zip.NewReader(bytes.NewReader(packed.data), int64(len(packed.data)))
		must(t, err)
		must(t, os.CopyFS(folder, files))
	} else {
		tar := exec.Command(testenv.Program(t, "tar"), "-xzf", "-", "-C", folder)
		tar.Stdin = bytes.NewReader(packed.data)
		must(t, tar.Run())
	}
	top := filepath.Join(folder, "vivarium-"+target.system+"-"+target.architecture)
	_, err = companions(os.DirFS(top))
	must(t, err)
	legal, err := fs.ReadFile(os.DirFS(top), noticesName)
	must(t, err)
	build, err := buildinfo.ReadFile(filepath.Join(top, name))
	must(t, err)
	for _, module := range build.Deps {
		wantText(t, legal, "\n"+module.Path+" "+module.Version+": ")
	}
	return filepath.Join(top, name)
}

// machine runs one platform's program.
type machine func(args ...string) *exec.Cmd

func (m machine) say(t *testing.T, args ...string) []byte {
	t.Helper()
	var complaint bytes.Buffer
	program := m(args...)
	program.Stderr = &complaint
	out, err := program.Output()
	if err != nil {
		t.Fatalf("%v: %v: %s", program, err, &complaint)
	}
	return out
}

func (m machine) report(t *testing.T, args ...string) (report sim.Report) {
	t.Helper()
	must(t, json.Unmarshal(m.say(t, append(args, "--json")...), &report))
	return report
}

func TestTheArchivesAgreeWithLinux(t *testing.T) {
	program := unpacked(t, platform{"linux", "amd64"})
	linux := machine(func(args ...string) *exec.Cmd { return exec.CommandContext(t.Context(), program, args...) })
	t.Run("arm64", func(t *testing.T) {
		qemu, program := testenv.Program(t, "qemu-aarch64-static"), unpacked(t, platform{"linux", "arm64"})
		// The program loads libraries as it runs, so it needs the C library's loader.
		const libraries = "/usr/aarch64-linux-gnu"
		if _, err := os.Stat(libraries); err != nil {
			testenv.Missing(t, libraries)
		}
		wantTheSameRuns(t, linux, func(args ...string) *exec.Cmd {
			return exec.CommandContext(t.Context(), qemu, append([]string{"-L", libraries, program}, args...)...)
		})
	})
	t.Run("Windows", func(t *testing.T) {
		wine, program := testenv.StartWine(t), unpacked(t, platform{"windows", "amd64"})
		windows := machine(func(args ...string) *exec.Cmd {
			return wine.Command(t.Context(), append([]string{program}, args...)...)
		})
		wantTheSameRuns(t, linux, windows)
		t.Run("window", func(t *testing.T) { teachOnWindows(t, linux, windows) })
		t.Run("double click", func(t *testing.T) { failOnWindows(t, wine, program) })
	})
}

// wantTheSameRuns runs every built-in level, and every learner in each kind of
// world. Each machine begins a run, and the other finishes it.
func wantTheSameRuns(t *testing.T, linux, other machine) {
	t.Chdir(t.TempDir())
	var starts [][]string
	for line := range strings.Lines(string(linux.say(t, "levels"))) {
		starts = append(starts, strings.Fields(line)[:1])
	}
	for _, level := range []string{"key-and-door", "asn-noise", "context-maze"} {
		for _, learner := range roster.Names() {
			starts = append(starts, []string{level, "--learner", learner, "--seed", "7"})
		}
	}
	for _, start := range starts {
		begin := append([]string{"run", "--ticks", "377"}, start...)
		here, there := linux.report(t, append(begin, "--save", "ici é.run")...), other.report(t, append(begin, "--save", "là bas.run")...)
		if here.State == "" || here.State != there.State {
			t.Errorf("%v: the state is %s, and on Linux %s", start, there.State, here.State)
			continue
		}
		here, there = linux.report(t, "run", "là bas.run", "--ticks", "423"), other.report(t, "run", "ici é.run", "--ticks", "423")
		if here.Ticks != 800 || here.State != there.State {
			t.Errorf("%v: resumed to tick %d, the state is %s, and on Linux %s", start, here.Ticks, there.State, here.State)
		}
	}
}

func teachOnWindows(t *testing.T, linux, windows machine) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("mon entrée.toml", []byte(strings.ReplaceAll(handBuilt, "\n", "\r\n")), 0o600))
	w := testenv.OpenAsGiven(t, windows("mon entrée.toml", "--save", "ma leçon.run"), "^Vivarium")
	w.Move(600, 30)
	// Windows is polled once a frame, so each key waits for the picture that P takes after it.
	for i, key := range []string{"g", "Right", "Down", "Right", "period"} {
		w.Keys(key + " p")
		eventually(t, "a picture", func() bool {
			pictures, _ := filepath.Glob("*.png")
			return len(pictures) > i
		})
	}
	w.Sync("ma leçon.run")
	w.Keys("ctrl+q")
	w.Wait()
	if report := linux.report(t, "replay", "ma leçon.run"); report.Agents[0].Successes != 1 || report.Agents[0].AssistedTicks != 3 {
		t.Errorf("got %+v, want three taught moves to the goal", report)
	}
	films, _ := filepath.Glob("*.gif")
	if len(films) != 1 {
		t.Fatalf("the GIFs are %q", films)
	}
	data, err := os.ReadFile(films[0])
	must(t, err)
	wantFilm(t, data)
}

func failOnWindows(t *testing.T, wine *testenv.Wine, program string) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("cassé.toml", []byte("[world"), 0o600))
	if said, err := wine.Command(t.Context(), program, "cassé.toml").CombinedOutput(); err == nil || !bytes.Contains(said, []byte("cassé.toml:1")) {
		t.Errorf("through a pipe the error is %v, and it said %q", err, said)
	}
	broken, err := filepath.Abs("cassé.toml")
	must(t, err)
	// Like Explorer, start gives the program a console of its own.
	w := testenv.OpenAsGiven(t, wine.Command(t.Context(), "start", "/wait", "/unix", program, "Z:"+broken), "^Vivarium")
	w.Move(600, 30)
	w.Keys("ctrl+q")
	if status := w.Status(); status != 1 {
		t.Errorf("after its window the status is %d", status)
	}
}
