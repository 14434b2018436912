//go:build unix

package program

import (
	"os/exec"
	"syscall"

	"github.com/kballard/go-shellquote"
)

func split(line string) ([]string, error) { return shellquote.Split(line) }

// startFamily starts a command, and returns what kills all that it has started. In
// a group of its own it is also spared the terminal's Ctrl+C, and is ended in good order.
func startFamily(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}
