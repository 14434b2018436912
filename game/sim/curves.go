package sim

import (
	"encoding/csv"
	"io"
	"strconv"

	"vivarium/agents"
)

// WriteCurves writes every creature's learning curve as CSV, a row for each
// Stretch. A creature who has finished no trial, or whose trials never end by
// themselves, gets her Payoffs instead.
func (r *Run) WriteCurves(w io.Writer) error {
	rows := [][]string{{"creature", "learner", "end_tick", "first_trial", "trials", "successes", "taught", "ticks", "mean_payoff"}}
	for _, c := range r.Creatures() {
		curve, first, endless := c.Curve, 1, c.Trials == 0 || c.TimeLimit() == 0
		if endless {
			curve = c.Payoffs
		}
		for _, stretch := range curve.Stretches {
			row := []string{agents.TextCell(c.Name), c.Learner}
			for _, count := range []int{stretch.End, first, stretch.Trials, stretch.Successes, stretch.Taught, stretch.Ticks} {
				row = append(row, strconv.Itoa(count))
			}
			payoff := ""
			if endless {
				payoff = strconv.FormatFloat(stretch.Payoff/float64(stretch.Ticks), 'g', 6, 64)
			}
			rows, first = append(rows, append(row, payoff)), first+stretch.Trials
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// Payoff is what her learner was last paid, without clicks.
func (c *Creature) Payoff() float64 { return c.adapter.percept.Payoff() }
