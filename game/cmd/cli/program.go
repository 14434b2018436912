package cli

import (
	"errors"
	"os"
	"time"

	"vivarium/game/protocol/program"
	"vivarium/game/sim"
)

// headlessPatience is how long a program may take over a line when no one can see
// that the run is waiting.
const headlessPatience = 30 * time.Second

// programFlags give the first creature to a program. Nothing else can start one.
type programFlags struct {
	Program  *string  `help:"Give the first creature to a program that answers as 'vivarium brain' does." placeholder:"COMMAND" xor:"brain"`
	Patience *float64 `help:"Stop a program that takes longer than this over an answer, or to exit; 0 is no limit (default 30, 0 in the window, and 5 to exit)." placeholder:"SECONDS"`
}

// program returns nil if none was given.
func (f programFlags) program(c *console, patience time.Duration) (sim.Program, error) {
	const longest = 1e6
	switch {
	case f.Program == nil && f.Patience == nil:
		return nil, nil
	case f.Program == nil:
		return nil, errors.New("--patience is for --program")
	case f.Patience == nil:
	case *f.Patience >= 0 && *f.Patience <= longest:
		patience = time.Duration(*f.Patience * float64(time.Second))
	default:
		return nil, errors.New("--patience must be from 0 to 1000000 seconds")
	}
	// The user's own program may have colours and progress bars.
	command, err := program.New(c.ctx, *f.Program, patience, os.Stderr)
	if err != nil {
		return nil, err
	}
	if f.Patience != nil && (patience == 0 || patience > command.Grace) {
		command.Grace = patience
	}
	c.guest.Store(command)
	return command, nil
}
