package panel

import (
	"encoding/csv"
	"io"
	"math"
	"strconv"

	"vivarium/agents"
	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/levels"
)

// writeMeasure writes a measure of every creature as CSV, up to the run's tick. A
// row has the value of one block, without the plot's smoothing or summing.
func writeMeasure(w io.Writer, run *sim.Run, m levels.Measure) error {
	topics := make([]lab.Topic, len(run.Creatures()))
	for i := range topics {
		topics[i] = lab.Topic{Creature: i, Measure: m}
	}
	var follower lab.Follower
	follower.Follow(run, topics, math.MaxInt)
	unit := "ticks"
	if m.NeedsTrials() {
		unit = "trials"
	}
	rows := [][]string{{"creature", "learner", "end_tick", unit, "taught", agents.TextCell(m.String())}}
	for i, c := range run.Creatures() {
		for _, block := range follower.Series[i].Blocks {
			if block.End > run.Tick() {
				break
			}
			value := block.Part
			if !m.IsTotal() {
				value /= block.Whole
			}
			rows = append(rows, []string{agents.TextCell(c.Name), c.Learner, strconv.Itoa(block.End), strconv.Itoa(block.Size), strconv.Itoa(block.Taught), lab.Cell(value)})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
