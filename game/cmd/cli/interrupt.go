package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"vivarium/game/protocol/program"
)

// interruption ends a command on Ctrl+C, on SIGTERM, or when its terminal closes.
type interruption struct {
	ctx context.Context
	// keeping is set once the command has work to write out or files to tidy.
	keeping atomic.Bool
	// guest is the program whose processes must not outlive an exit, if there is one.
	guest atomic.Pointer[program.Command]
}

// keep lets the command take as long as it needs to stop from now on. It fails if
// the command has been interrupted already, since then there is nothing to keep.
func (i *interruption) keep() error {
	i.keeping.Store(true)
	return i.ctx.Err()
}

// listen makes the signals end the context, until stop is called.
func (i *interruption) listen() (stop func()) {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// A command under nohup is meant to outlive its terminal.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	var cancel context.CancelFunc
	i.ctx, cancel = context.WithCancel(i.ctx)
	go i.await(signals, cancel)
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// await exits for a command that is slow to notice and has nothing to keep, such
// as one that is loading a level, and for any command on a second Ctrl+C.
func (i *interruption) await(signals <-chan os.Signal, cancel context.CancelFunc) {
	if _, listening := <-signals; !listening {
		return
	}
	// A closing terminal hangs up more than once, and takes a pipe's reader with it.
	signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE)
	cancel()
	const patience = 200 * time.Millisecond
	for slow := time.After(patience); ; {
		select {
		case <-slow:
			if !i.keeping.Load() {
				i.exit()
			}
		case got, listening := <-signals:
			if !listening {
				return
			}
			if got != syscall.SIGHUP {
				i.exit()
			}
		}
	}
}

// closeGuest waits for the program's processes to end, and reports whether all ended well.
func (i *interruption) closeGuest() bool {
	guest := i.guest.Load()
	return guest == nil || guest.Close()
}

func (i *interruption) exit() {
	if guest := i.guest.Load(); guest != nil {
		guest.Kill()
	}
	os.Exit(interrupted())
}

// interrupted says so, and returns the exit status.
func interrupted() int {
	fmt.Fprintln(os.Stderr, "vivarium: interrupted")
	return exitInterrupted
}
