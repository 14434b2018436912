package sim

// Report is a run's summary, as `run --json` prints it.
type Report struct {
	Level  string           `json:"level"`
	Seed   uint64           `json:"seed"`
	Ticks  int              `json:"ticks"`
	State  string           `json:"state"`
	Agents []CreatureReport `json:"agents"`
}

// CreatureReport is one creature's part of a Report.
type CreatureReport struct {
	Name    string `json:"name"`
	Learner string `json:"learner"`
	// At is where the last tick left her, so at the goal if it ended a trial.
	At             [2]float64    `json:"at"`
	Trials         int           `json:"trials"`
	Successes      int           `json:"successes"`
	AssistedTicks  int           `json:"assisted_ticks"`
	LastTrialTicks int           `json:"last_trial_ticks"`
	Phases         []PhaseReport `json:"phases"`
}

// PhaseReport is the trials that a creature finished in one phase.
type PhaseReport struct {
	Name      string `json:"name"`
	Trials    int    `json:"trials"`
	Successes int    `json:"successes"`
	// Ticks is their total length.
	Ticks int `json:"ticks"`
}

// Report sums up the run so far.
func (r *Run) Report() (Report, error) {
	r.Finish()
	hash, err := r.Hash()
	report := Report{Level: r.Level().Name, Seed: r.Seed(), Ticks: r.Tick(), State: hash}
	for _, c := range r.Creatures() {
		at := c.Body.At
		if c.Trials > 0 && c.Last.End == r.Tick() && !c.Next.Placed {
			at = c.Last.At
		}
		phases := make([]PhaseReport, len(c.Phases))
		for i, score := range c.Phases {
			phases[i] = PhaseReport{r.Level().Phases[i].Name, score.Trials, score.Successes, score.Ticks}
		}
		report.Agents = append(report.Agents, CreatureReport{
			c.Name, c.Learner, [2]float64{at.X, at.Y}, c.Trials, c.Successes, c.AssistedTicks, c.LastTicks, phases,
		})
	}
	return report, err
}
