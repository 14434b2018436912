package cli

import (
	"fmt"
	"io"
	"strings"

	"vivarium/game/sim"
)

func printReport(w io.Writer, run *sim.Run, asJSON bool) error {
	report, err := run.Report()
	if err != nil {
		return err
	}
	if asJSON {
		return printJSON(w, report)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s: seed %d, %d ticks, state %s\n", report.Level, report.Seed, report.Ticks, report.State)
	const mostListed = 20
	for i, creature := range report.Agents[:min(len(report.Agents), mostListed)] {
		her := run.Creatures()[i]
		fmt.Fprintf(&text, "%s (%s) at [%.6g, %.6g]", creature.Name, creature.Learner, creature.At[0], creature.At[1])
		if score := her.Decided(her.Score); score.Trials > 0 {
			fmt.Fprintf(&text, ": won %d of %d trials, the last in %d ticks", score.Successes, score.Trials, score.LastTicks)
		}
		if creature.AssistedTicks > 0 {
			fmt.Fprintf(&text, "; %d moves were taught", creature.AssistedTicks)
		}
		text.WriteByte('\n')
		for index, score := range her.Phases {
			if index == run.PhaseIndex() {
				score = her.Decided(score)
			}
			if score.Trials > 0 {
				fmt.Fprintf(&text, "  %s: %d of %d\n", creature.Phases[index].Name, score.Successes, score.Trials)
			}
		}
	}
	if more := len(report.Agents) - mostListed; more > 0 {
		fmt.Fprintf(&text, "and %d more creatures, which --json lists\n", more)
	}
	_, err = io.WriteString(w, text.String())
	return err
}
