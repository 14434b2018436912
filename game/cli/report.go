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
	for _, creature := range report.Agents[:min(len(report.Agents), mostListed)] {
		fmt.Fprintf(&text, "%s (%s) at [%.6g, %.6g]", creature.Name, creature.Learner, creature.At[0], creature.At[1])
		if creature.Trials > 0 {
			fmt.Fprintf(&text, ": won %d of %d trials, the last in %d ticks", creature.Successes, creature.Trials, creature.LastTrialTicks)
		}
		if creature.AssistedTicks > 0 {
			fmt.Fprintf(&text, "; %d moves were taught", creature.AssistedTicks)
		}
		text.WriteByte('\n')
		for _, phase := range creature.Phases {
			if phase.Trials > 0 {
				fmt.Fprintf(&text, "  %s: %d of %d\n", phase.Name, phase.Successes, phase.Trials)
			}
		}
	}
	if more := len(report.Agents) - mostListed; more > 0 {
		fmt.Fprintf(&text, "and %d more creatures, which --json lists\n", more)
	}
	_, err = io.WriteString(w, text.String())
	return err
}

// trace prints the tick just run, as the Mona paper's Appendix A does.
func trace(w io.Writer, run *sim.Run) {
	offer := run.Level().World.Offer()
	for _, c := range run.Creatures() {
		if c.Trail.Len() == 0 {
			continue
		}
		step, trial, cycle := c.Trail.Ago(0), c.Trials+1, c.Trial.Ticks-1
		note := ""
		switch {
		case step.Last && c.Last.Success:
			note = "  (success)"
		case step.Last:
			note = "  (failure)"
		case step.Taught:
			note = "  (taught; her own: " + offer.MoveName(step.Proposed) + ")"
		}
		if step.Last {
			trial, cycle = c.Trials, c.Last.Ticks-1
		}
		fmt.Fprintf(w, "tick %d  %s  trial %d  cycle %d  [%.6g, %.6g] %s  response: %s%s\n",
			run.Tick()-1, c.Name, trial, max(cycle, 0), step.From.X, step.From.Y, c.Situation(c.Sensed()), offer.MoveName(step.Move), note)
	}
}
