// Package cli is the command line. Each command is a struct in a file of its
// own, with a Run method and a line in [commands].
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"vivarium/game/platform/terminal"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Pick pickCommand `cmd:"" default:"1" hidden:""`

	Play playCommand `cmd:"" help:"Open levels in the window, to watch and to teach."`

	Run runCommand `cmd:"" help:"Run a level with no window."`

	GIF gifCommand `cmd:"" name:"gif" help:"Make a GIF or a picture of a level, with no window."`

	Replay replayCommand `cmd:"" help:"Simulate a saved run again, and check that it agrees."`

	Check checkCommand `cmd:"" help:"Check levels for mistakes, and test their claims."`

	Levels levelsCommand `cmd:"" help:"List the built-in levels."`

	Link linkCommand `cmd:"" help:"Print a link that opens a level in the browser build."`

	New newCommand `cmd:"" help:"Write a commented level to start from."`

	Reproduce reproduceCommand `cmd:"" help:"Rerun a paper, and set its claims beside what is measured."`

	Compare compareCommand `cmd:"" help:"Measure levels' claims beside other learners."`

	Yardstick yardstickCommand `cmd:"" help:"Score learners on tasks that are drawn at random."`

	Sweep sweepCommand `cmd:"" help:"Run a level over a grid of values and seeds, and write CSV."`

	Brain brainCommand `cmd:"" help:"Put one learner on standard input and output."`

	Env envCommand `cmd:"" help:"Let a program drive a level's creatures, on standard input and output."`
}

const description = `A sandbox for seeing and teaching learning creatures.

LEVEL is a built-in level's name, or a file: a level, a maze or a saved run.

Examples:
  vivarium                       open the level picker
  vivarium mine.toml             the same as vivarium play mine.toml
  vivarium play cheese           teach a mouse from the keyboard
  vivarium gif landmarks -o landmarks.gif
  vivarium run context-maze --set world.doors=5 --json
  vivarium new mine.toml`

// console is what a command has to work with. Its context ends on Ctrl+C.
type console struct {
	interruption
	in io.Reader
	// Neither of these lets a control code through.
	out, err io.Writer
}

// Exit statuses.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// Main runs a command line, and returns its exit status.
func Main(args []string) int {
	c := &console{interruption{ctx: context.Background()}, os.Stdin, terminal.Plain(os.Stdout), terminal.Plain(os.Stderr)}
	log.SetFlags(0)
	log.SetOutput(c.err)
	command, err := parse(&commands{}, args)
	if err != nil {
		fmt.Fprintf(c.err, "vivarium: %v (see vivarium --help)\n", err)
		return exitUsage
	}
	// The window takes the signals itself once it is open.
	if name := command.Selected().Name; name != "play" && name != "pick" {
		defer c.listen()()
	}
	err = command.Run(c)
	guestEndedWell := c.closeGuest()
	switch {
	case err == nil && guestEndedWell:
		return 0
	case err == nil:
		return exitFailed
	case errors.Is(err, context.Canceled):
		return interrupted()
	default:
		fmt.Fprintln(c.err, err)
		return exitFailed
	}
}

// progress shows a bar on a terminal, and returns what moves it (from 0 to 1,
// cheaply enough for every tick) and what takes it away.
func (c *console) progress(what string) (update func(done float64), finish func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(float64) {}, func() {}
	}
	const steps = 200
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what), progressbar.OptionClearOnFinish())
	shown := 0
	return func(done float64) {
			if step := min(int(done*steps), steps-1); step > shown {
				shown = step
				_ = bar.Set(step)
			}
		}, func() {
			_ = bar.Finish()
		}
}

func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
