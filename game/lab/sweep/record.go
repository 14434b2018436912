package sweep

import (
	"slices"

	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/levels"
)

// row is what one creature did in one phase, one trial or one block of ticks.
type row struct {
	creature, learner, phase string
	// kin is the first of those who share her entry in the level.
	kin               string
	trials, successes int
	// trial counts hers from 1, and last is the latest, in a row for a trial.
	trial int
	last  sim.Finished
	// key is its value of the sweep's By.
	key int
	// end is the run's tick count after the row's last tick.
	ticks, taughtTicks, end int
	// measured has a value for each of the sweep's measures.
	measured []float64
}

// result is all that is kept of a run. It has a trace if the plot needs one.
type result struct {
	rows  []row
	trace *trace
}

// recorder turns a run into rows as it is played.
type recorder struct {
	*Sweep
	run      *sim.Run
	measures []levels.Measure
	result

	// phase is the index of the present one, and began the tick at which the present rows did.
	phase, began int
	members      []member
}

// member is a creature in the present phase, with her row so far.
type member struct {
	*sim.Creature
	row          row
	meters       []*lab.Meter
	taughtBefore int
	// bins are by their keys, of which key is for her coming tick. That is her sincePellet-th after eating, unless it is 0.
	bins             map[int]*bin
	key, sincePellet int
}

func (s *Sweep) record(run *sim.Run, trace *trace, play func(each func(float64)) error) (result, error) {
	r := recorder{Sweep: s, run: run, measures: s.measures(), result: result{trace: trace}}
	r.beginPhase()
	if err := play(r.afterTick); err != nil {
		return result{}, err
	}
	r.endRows()
	return r.result, nil
}

func (r *recorder) beginPhase() {
	type creature = *sim.Creature
	// A row for a trial takes in all of it, even if it began in another phase.
	underway := map[creature][]*lab.Meter{}
	for _, m := range r.members {
		if r.PerTrial && m.Trial.Ticks > 0 {
			underway[m.Creature] = m.meters
		}
	}
	r.phase, r.members = r.run.PhaseIndex(), nil
	for _, c := range r.run.Creatures() {
		meters := underway[c]
		for _, measure := range r.measures[len(meters):] {
			meters = append(meters, lab.NewMeter(r.run, c, measure))
		}
		m := member{Creature: c, meters: meters, taughtBefore: c.AssistedTicks}
		m.row = row{creature: c.Name, learner: c.Learner, phase: lab.PhaseName(r.run), kin: c.Agent.Names[0]}
		if r.By != "" {
			m.bins, m.key = map[int]*bin{}, sortings[r.By].key(r.run, &m)
		}
		r.members = append(r.members, m)
	}
}

func (r *recorder) afterTick(float64) {
	if r.Yield != nil {
		r.Yield()
	}
	for i := range r.members {
		m := &r.members[i]
		for _, meter := range m.meters {
			meter.Tick()
		}
		if r.By != "" {
			r.sortTick(m)
		}
		if m.Last.End != r.run.Tick() {
			continue
		}
		m.row.trials++
		if m.Last.Success {
			m.row.successes++
		}
		if r.PerTrial {
			m.row.trial, m.row.last = m.Trials, m.Last
			r.endRow(m, m.Last.Ticks, m.Last.Assisted)
		}
	}
	if r.trace != nil {
		r.trace.tick()
	}
	if r.run.PhaseIndex() != r.phase {
		r.endRows()
		r.beginPhase()
	} else if r.run.Tick()-r.began == r.Every {
		r.endRows()
	}
}

// endRows ends the rows for a phase or a block of ticks.
func (r *recorder) endRows() {
	for i := 0; i < len(r.members) && !r.PerTrial && r.run.Tick() > r.began; i++ {
		m := &r.members[i]
		if r.By != "" {
			r.endBins(m)
		} else {
			r.endRow(m, r.run.Tick()-r.began, m.AssistedTicks-m.taughtBefore)
		}
	}
	r.began = r.run.Tick()
}

func (r *recorder) endRow(m *member, ticks, taughtTicks int) {
	ended := m.row
	ended.ticks, ended.taughtTicks, ended.end = ticks, taughtTicks, r.run.Tick()
	ended.measured = slices.Grow(ended.measured, len(m.meters))
	for _, meter := range m.meters {
		ended.measured = append(ended.measured, meter.Value())
		meter.Restart()
	}
	r.rows = append(r.rows, ended)
	m.row.trials, m.row.successes, m.taughtBefore = 0, 0, m.AssistedTicks
}
