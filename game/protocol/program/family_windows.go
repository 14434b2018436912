package program

import (
	"errors"
	"os/exec"
	"strings"
	"syscall"

	"golang.org/x/sys/windows"
)

func split(line string) ([]string, error) {
	return windows.DecomposeCommandLine(strings.TrimSpace(line))
}

// startFamily starts a command, and returns what kills all that it has started. In
// a group of its own it is also spared the console's Ctrl+C, and is ended in good order.
func startFamily(cmd *exec.Cmd) (killAll func(), err error) {
	// Windows runs a program in the present folder by its bare name.
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil
	}
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// This fails for a child that has ended already.
	_ = cmd.Process.WithHandle(func(child uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(child)) })
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	}, nil
}
