//go:build !unix && !windows

package program

import (
	"errors"
	"os/exec"
)

func split(string) ([]string, error) { return nil, errors.ErrUnsupported }

func startFamily(*exec.Cmd) (killAll func(), err error) { return nil, errors.ErrUnsupported }
