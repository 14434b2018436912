package cli

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"

	"vivarium/agents"
	"vivarium/game/kinds"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/world"
	"vivarium/world/lists"
)

// tableFlag gives a command that takes many files a table of them.
type tableFlag struct {
	Output string `short:"o" help:"Also write a CSV with a row for each file, even a broken one." placeholder:"FILE"`
}

// fileRow is what was found of one file.
type fileRow struct {
	file string
	// err is all that is wrong with it.
	err   error
	cells []string
}

// finishTable writes the rows, if a table was asked for, and returns what is wrong with them.
func finishTable(file store.Output, columns []string, rows []fileRow) error {
	header := append([]string{"file", "ok", "error"}, columns...)
	table := [][]string{header}
	var failures []error
	for _, row := range rows {
		cells := make([]string, len(header))
		cells[0], cells[1] = agents.TextCell(row.file), flagCell(row.err == nil)
		if row.err != nil {
			cells[2], failures = agents.TextCell(row.err.Error()), append(failures, row.err)
		}
		copy(cells[3:], row.cells)
		table = append(table, cells)
	}
	failures = append(failures, writeIfNamed(file, func(w io.Writer) error { return csv.NewWriter(w).WriteAll(table) }))
	return errors.Join(failures...)
}

func flagCell(yes bool) string {
	if yes {
		return "1"
	}
	return "0"
}

var runColumns = []string{"seed", "ticks", "trials", "successes", "solved", "verdict", "taught_ticks", "overrides", "clicks", "drags", "pellets"}

// runCells tell how the first creature did in a saved run, and what teaching that took.
func runCells(run *sim.Run) []string {
	if run.Tick() < run.End() {
		run = run.Copy()
		run.Seek(run.End())
	}
	her, verdict, solved := run.Creatures()[0], run.Verdict(), ""
	if verdict != sim.NoPuzzle {
		solved = flagCell(verdict == sim.Won)
	}
	words := [...]string{sim.Undecided: "undecided", sim.Won: "won", sim.Lost: "lost", sim.Forfeit: "forfeit"}
	score := her.Decided(her.Score)
	cells := []string{
		strconv.FormatUint(run.Seed(), 10), strconv.Itoa(run.Tick()), strconv.Itoa(score.Trials), strconv.Itoa(score.Successes),
		solved, words[verdict], strconv.Itoa(her.AssistedTicks),
	}
	for _, op := range []sim.Op{sim.OpOverride, sim.OpClick, sim.OpDrag} {
		made := lists.Count(run.Commands(), func(command sim.Command) bool { return command.Op == op })
		cells = append(cells, strconv.Itoa(made))
	}
	return append(cells, strconv.Itoa(pelletsByHand(run)))
}

// feedings counts the player's acts that worked a feeder, by the level as it then was.
type feedings struct {
	// commands has those that are yet to come.
	commands []sim.Command
	pellets  int
}

func (f *feedings) Before(run *sim.Run, _ bool) {
	for ; len(f.commands) > 0 && f.commands[0].Tick <= run.Tick(); f.commands = f.commands[1:] {
		at := f.commands[0].At
		if slices.ContainsFunc(kinds.Pieces(run.Level(), run.Level().World), func(piece world.Apparatus) bool { return piece.Feeds && at != nil && piece.At == *at }) {
			f.pellets++
		}
	}
}

func (*feedings) After(*sim.Run) {}

func pelletsByHand(run *sim.Run) int {
	f := feedings{commands: lists.Filter(run.Commands(), func(command sim.Command) bool { return command.Op == sim.OpWork })}
	walk := run.Walk(&f)
	defer walk.Stop()
	for going := true; going && len(f.commands) > 0; {
		going = walk.Step()
	}
	return f.pellets
}
