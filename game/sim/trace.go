package sim

import (
	"fmt"
	"io"
)

// Trace writes the tick just run, as the Mona paper's Appendix A does.
func (r *Run) Trace(w io.Writer) {
	offer := r.Level().World.Offer()
	for _, c := range r.Creatures() {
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
			r.Tick()-1, c.Name, trial, max(cycle, 0), step.From.X, step.From.Y, c.Situation(c.Sensed()), offer.MoveName(step.Move), note)
	}
}
