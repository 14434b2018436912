package lab

import (
	"encoding/csv"
	"io"
	"strconv"

	"vivarium/agents"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world/lists"
)

// WriteCurves writes every creature's learning curve in a recorded run as CSV. One
// who has finished no trial, or whose trials never end by themselves, gets her payoff instead.
func WriteCurves(w io.Writer, run *sim.Run) error {
	const ticksARow = 10
	topicOf := func(c *sim.Creature) Topic {
		if c.Trials == 0 || c.TimeLimit() == 0 {
			return Topic{Measure: Payoffs, Grain: ticksARow}
		}
		return Topic{Measure: Successes}
	}
	header := []string{"first_trial", "trials", "successes", "taught", "ticks", "mean_payoff"}
	return writeBlocks(w, run, header, topicOf, func(m levels.Measure, b Block) []string {
		if m == Payoffs {
			return append(counts(1, 0, 0, b.Taught, b.Ticks), strconv.FormatFloat(m.Value(b.Tally), 'g', 6, 64))
		}
		return append(counts(b.X-b.Size+1, b.Size, int(b.Part/100), b.Taught, b.Ticks), "")
	})
}

// WriteMeasure is WriteCurves for any measure. A row has the value of one block, with no smoothing or summing.
func WriteMeasure(w io.Writer, run *sim.Run, measure levels.Measure) error {
	header := []string{"ticks", "taught", agents.TextCell(measure.String())}
	if measure.NeedsTrials() {
		header[0] = "trials"
	}
	return writeBlocks(w, run, header, func(*sim.Creature) Topic { return Topic{Measure: measure} }, func(m levels.Measure, b Block) []string {
		return append(counts(b.Size, b.Taught), Cell(m.Value(b.Tally)))
	})
}

func writeBlocks(w io.Writer, run *sim.Run, header []string, topicOf func(*sim.Creature) Topic, cells func(levels.Measure, Block) []string) error {
	topics := make([]Topic, len(run.Creatures()))
	for i, c := range run.Creatures() {
		topics[i] = topicOf(c)
		topics[i].Creature = i
	}
	var f Follower
	f.Follow(run, topics, Unhurried)
	f.walk.Stop()
	rows := [][]string{append([]string{"creature", "learner", "end_tick"}, header...)}
	for i, c := range run.Creatures() {
		for _, block := range f.tracks[i].Until(run.Tick()) {
			rows = append(rows, append([]string{agents.TextCell(c.Name), c.Learner, strconv.Itoa(block.End)}, cells(topics[i].Measure, block)...))
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func counts(numbers ...int) []string { return lists.Map(numbers, strconv.Itoa) }
