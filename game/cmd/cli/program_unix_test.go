//go:build unix

package cli_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
)

func TestCtrlCKeepsTheRunAndLeavesNoneOfAProgramsFamily(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := syscall.Mkfifo("alive", 0o600); err != nil {
		t.Skip(err)
	}
	// The program never answers, and its own child holds the pipe open for as long as it lives.
	run := exec.CommandContext(t.Context(), "vivarium", "run", "cheese", "--save", "a.run", "--program", `sh -c 'sleep 1000 > alive & wait'`)
	var alive *os.File
	opened := func(*bufio.Reader) { alive, _ = os.Open("alive") }
	if status := stopped(t, run, opened, os.Interrupt); status != 130 {
		t.Errorf("got exit status %d", status)
	}
	defer alive.Close()
	if _, err := io.ReadAll(alive); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat("a.run"); err != nil {
		t.Error(err)
	}
}
