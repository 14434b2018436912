package game_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"vivarium/game/internal/testenv"
)

// openBroken is "Open with" on a broken level, in a session with no terminal.
func openBroken(t *testing.T, display string) *exec.Cmd {
	home := t.TempDir()
	t.Chdir(home)
	if err := os.WriteFile("broken.toml", []byte("[world"), 0o600); err != nil {
		t.Fatal(err)
	}
	program := vivarium("broken.toml")
	program.Env = append(program.Env, "DISPLAY="+display, "HOME="+home, "XDG_CONFIG_HOME="+home)
	program.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return program
}

func TestWithNoConsoleABrokenLevelStillOpensTheWindow(t *testing.T) {
	w := testenv.OpenAsGiven(t, openBroken(t, testenv.Display(t)), "^Vivarium$")
	w.Keys("ctrl+q")
	if status := w.Status(); status != 1 {
		t.Errorf("the status is %d", status)
	}
}

func TestADialogShowsOnlyWhatNobodyWouldRead(t *testing.T) {
	logTo := func(name string) func(*exec.Cmd) {
		return func(program *exec.Cmd) {
			log := must(os.Create(name))
			t.Cleanup(func() { _ = log.Close() })
			program.Stdout, program.Stderr = log, log
		}
	}
	for name, c := range map[string]struct {
		redirect func(*exec.Cmd)
		shown    bool
	}{
		"nowhere":           {func(*exec.Cmd) {}, true},
		"the session's log": {logTo(".xsession-errors"), true},
		"the journal": {func(program *exec.Cmd) {
			logTo("journal")(program)
			stat := must(os.Stat("journal")).Sys().(*syscall.Stat_t)
			program.Env = append(program.Env, fmt.Sprintf("JOURNAL_STREAM=%d:%d", stat.Dev, stat.Ino))
		}, true},
		"a file":           {logTo("log.txt"), false},
		"a pipe":           {func(program *exec.Cmd) { program.Stderr = new(strings.Builder) }, false},
		"a pipe of output": {func(program *exec.Cmd) { program.Stdout = new(strings.Builder) }, false},
	} {
		program, dialogs := openBroken(t, "no display"), t.TempDir()
		if err := os.WriteFile(filepath.Join(dialogs, "zenity"), []byte("#!/bin/sh\necho \"$@\" > shown\n"), 0o700); err != nil {
			t.Fatal(err)
		}
		program.Env = append(program.Env, "PATH="+dialogs)
		c.redirect(program)
		err := program.Run()
		text, _ := os.ReadFile("shown")
		if shown := strings.Contains(string(text), "broken.toml:1") && strings.Contains(string(text), "display"); err == nil || shown != c.shown {
			t.Errorf("with output to %s the error is %v, and the dialog says %q", name, err, text)
		}
	}
}
