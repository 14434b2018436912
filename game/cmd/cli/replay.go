package cli

import (
	"errors"
	"fmt"

	"vivarium/agents"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
)

type replayCommand struct {
	Files []string `arg:"" name:"file" help:"Saved runs."`
	tableFlag
	JSON bool `help:"Print the result as JSON: a list, for several files."`
}

func (*replayCommand) Help() string {
	return `Examples:
  vivarium replay lesson.run --json
  vivarium replay hand-ins/*.run -o marks.csv`
}

func (r *replayCommand) Run(c *console) error {
	table := store.Result(r.Output)
	if err := c.checkOutputs(r.Files, table); err != nil {
		return err
	}
	var rows []fileRow
	reports := []fileReport{}
	for _, file := range r.Files {
		run, err := r.replay(c, file)
		if c.ctx.Err() != nil {
			return c.ctx.Err()
		}
		row := fileRow{file: file, err: err}
		if err == nil {
			row.cells = append([]string{agents.TextCell(run.Level().Name)}, runCells(run)...)
			report := fileReport{File: file}
			report.Report, row.err = run.Report()
			reports = append(reports, report)
			if err := r.print(c, file, run); err != nil {
				return err
			}
		}
		rows = append(rows, row)
	}
	var err error
	if r.JSON && len(r.Files) > 1 {
		err = printJSON(c.out, reports)
	}
	return errors.Join(finishTable(table, append([]string{"level"}, runColumns...), rows), err)
}

type fileReport struct {
	File string `json:"file"`
	sim.Report
}

// print leaves the JSON of several files for their list.
func (r *replayCommand) print(c *console, file string, run *sim.Run) error {
	switch several := len(r.Files) > 1; {
	case several && r.JSON:
		return nil
	case several:
		fmt.Fprintf(c.out, "%s: the replay agrees.\n", file)
	case !r.JSON:
		fmt.Fprintln(c.out, "The replay agrees.")
	}
	return printReport(c.out, run, r.JSON)
}

func (r *replayCommand) replay(c *console, file string) (*sim.Run, error) {
	data, err := store.Read(file)
	if err != nil {
		return nil, err
	}
	run, err := sim.Load(file, data)
	if err != nil {
		return nil, err
	}
	c.noteOlderRelease(run)
	update, finish := c.progress("replaying")
	err = run.Replay(c.ctx, update)
	finish()
	if err != nil {
		return nil, fmt.Errorf("%s:1: %w", file, err)
	}
	return run, nil
}

// noteOlderRelease says when part of a run is played back, and not simulated.
func (c *console) noteOlderRelease(run *sim.Run) {
	if ticks := run.Resumed(); ticks > 0 {
		fmt.Fprintf(c.err, "An older release saved the first %d ticks of this run. They follow the recorded responses, which today's learners are told that they made.\n", ticks)
	}
}
