package testenv

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// randomLibrary defines a library that Go's runtime needs and Wine 8 lacks. It
// holds no code, and only forwards to the same function under its older name.
const randomLibrary = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"

// Wine is a Windows of its own, on a display of its own, until the test ends.
type Wine struct {
	// Drive is the folder that programs see as C:.
	Drive string

	program string
	env     []string
}

// StartWine makes a Wine.
func StartWine(t testing.TB) *Wine {
	t.Helper()
	prefix, server := t.TempDir(), Program(t, "wineserver")
	// With these libraries off, Wine offers to fetch neither Mono nor Gecko, and adds nothing to the user's menus.
	w := &Wine{filepath.Join(prefix, "drive_c"), Program(t, "wine"), append(os.Environ(), "WINEPREFIX="+prefix, "TMPDIR="+t.TempDir(),
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "WINEDEBUG=-all", "LC_ALL=C.UTF-8", "DISPLAY="+Display(t))}
	run := func(name string, args ...string) error {
		command := exec.Command(name, args...)
		command.Env = w.env
		return command.Run()
	}
	t.Cleanup(func() { _, _ = run(server, "--kill"), run(server, "--wait") })
	// A server that stays spares each program the seconds that one takes to start.
	if err := run(server, "--persistent"); err != nil {
		t.Fatalf("starting Wine's server: %v", err)
	}
	if err := run(w.program, "wineboot", "--init"); err != nil {
		t.Fatalf("starting Wine: %v", err)
	}
	// An open window keeps the desktop, which would otherwise start and stop with each program.
	OpenAsGiven(t, w.Command(t.Context(), "notepad"), "Notepad")
	library, definition := filepath.Join(w.Drive, "windows", "system32", "bcryptprimitives.dll"), filepath.Join(prefix, "random.def")
	if _, err := os.Stat(library); err == nil {
		return w
	}
	err := os.WriteFile(definition, []byte(randomLibrary), 0o600)
	if err == nil {
		err = run(Program(t, "ld"), "-m", "i386pep", "--shared", "--entry=0", definition, "-o", library)
	}
	if err != nil {
		t.Fatalf("linking %s: %v", library, err)
	}
	return w
}

// Command is a Windows program with its arguments.
func (w *Wine) Command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, w.program, args...)
	command.Env = w.env
	return command
}
