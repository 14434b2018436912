package cli

import (
	"fmt"

	"vivarium/game/sim"
	"vivarium/game/store"
)

type replayCommand struct {
	File string `arg:"" help:"A saved run."`
	JSON bool   `help:"Print the result as JSON."`
}

func (*replayCommand) Help() string { return "Example:\n  vivarium replay lesson.run --json" }

func (r *replayCommand) Run(c *console) error {
	data, err := store.Read(r.File)
	if err != nil {
		return err
	}
	run, err := sim.Load(r.File, data)
	if err != nil {
		return err
	}
	c.noteOlderLearner(run)
	update, finish := c.progress("replaying")
	err = run.Replay(c.ctx, update)
	if finish(); err != nil {
		return fmt.Errorf("%s:1: %w", r.File, err)
	}
	if !r.JSON {
		fmt.Fprintln(c.out, "The replay agrees.")
	}
	return printReport(c.out, run, r.JSON)
}

// noteOlderLearner says when part of a run can only be shown, not simulated.
func (c *console) noteOlderLearner(run *sim.Run) {
	if ticks := run.Resumed(); ticks > 0 {
		fmt.Fprintf(c.err, "A learner has changed since this run was saved, so its first %d ticks play the recorded responses through the world alone.\n", ticks)
	}
}
