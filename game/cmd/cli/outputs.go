package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"vivarium/game/platform/store"
	"vivarium/game/sim"
)

// checkOutputs says, before any work is done, whether a command may write its files.
// The inputs are those that it reads, besides any that its program's command names.
func (c *console) checkOutputs(inputs []string, outputs ...store.Output) error {
	if guest := c.guest.Load(); guest != nil {
		inputs = slices.Concat(inputs, guest.Words())
	}
	named := func(output store.Output) bool { return output.Path != "" }
	if _, already := c.out.(unheeded); !already && slices.ContainsFunc(outputs, named) {
		// The files are still written if what reads standard output stops, as head does.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
		c.out = unheeded{c.out}
	}
	return cmp.Or(store.Check(outputs...), store.Spare(inputs, outputs...))
}

// writeIfNamed passes over an output that was not asked for.
func writeIfNamed(output store.Output, write func(io.Writer) error) error {
	if output.Path == "" {
		return nil
	}
	return output.Write(write)
}

// errIdle is why a command that has nothing to show leaves its files as they are.
var errIdle = errors.New("no tick was run, so no file is replaced")

// checkIdle keeps a slip, such as a program that never moves, from putting a run
// in which nothing has happened since a tick in place of the last good files.
func checkIdle(run *sim.Run, begun int, outputs ...store.Output) error {
	if run.Tick() == begun && slices.ContainsFunc(outputs, store.Output.Taken) {
		return errIdle
	}
	return nil
}

// unheeded drops what a pipe's reader is no longer there to read.
type unheeded struct{ io.Writer }

func (u unheeded) Write(data []byte) (int, error) {
	count, err := u.Writer.Write(data)
	if errors.Is(err, syscall.EPIPE) {
		return len(data), nil
	}
	return count, err
}
