package lab

import (
	"math"

	"vivarium/game/sim"
	"vivarium/levels"
)

// Meter takes one measure of one creature as her run is played. Every figure in
// a claim, a sweep or a plot comes from one.
type Meter struct {
	// First and Last, unless they are 0, leave out all but so many trials.
	First, Last int

	run      *sim.Run
	creature *sim.Creature
	measure  levels.Measure
	probe    *levels.Probe

	// open is of the trial under way, sum of the finished trials that count, and
	// latest has each of the Last.
	trials    int
	open, sum levels.Tally
	latest    []levels.Tally
	// sessionTrial is that of her next tick, where First or Last counts such.
	sessionTrial int
}

// NewMeter starts to follow one of a run's creatures. Call Tick after each tick.
func NewMeter(run *sim.Run, creature *sim.Creature, measure levels.Measure) *Meter {
	m := &Meter{run: run, creature: creature, measure: measure, probe: measure.Probe(run.Level())}
	m.await(true)
	return m
}

// await readies the meter for her next tick.
func (m *Meter) await(newTrial bool) {
	c := m.creature
	m.probe.Tick, m.probe.Body = m.run.Tick(), &c.Body
	// A phase may drop her trial, which then has no last tick.
	m.probe.Await(m.run.Level(), c.TimeLimit(), newTrial || c.Trial.Ticks == 0)
}

// look shows the probe her latest tick.
func (m *Meter) look() {
	c, p, step := m.creature, m.probe, m.creature.Trail.Latest()
	p.Tick, p.Body, p.Brain = m.run.Tick(), &c.Body, c.Brain
	p.Ended = &c.Trail.Ended
	p.At, p.Reward, p.Payoff, p.Events, p.Over = step.To, step.Reward, c.Payoff, step.Events, step.Last
}

// Tick reads the tick that has just run.
func (m *Meter) Tick() {
	if m.creature.Trial.Ticks > 0 && m.probe.Skips(m.run.Level()) {
		return
	}
	m.look()
	m.probe.Read(&m.open)
	if m.probe.Over {
		m.closeTrial()
	}
	if m.First+m.Last > 0 && m.run.SessionTrial() != m.sessionTrial {
		m.turnSessionTrial()
	}
	m.await(m.probe.Over)
}

func (m *Meter) closeTrial() {
	p, last := m.probe, &m.creature.Last
	p.Won, p.Ticks, p.Ending, p.Reached = last.Success, last.Ticks, string(last.Ending), last.Reached
	p.Close(&m.open)
	m.countTrial()
}

// turnSessionTrial counts a Pavlovian trial as the next begins. The wait before the first is in none.
func (m *Meter) turnSessionTrial() {
	if m.sessionTrial > 0 {
		m.countTrial()
	}
	m.open, m.sessionTrial = levels.Tally{}, m.run.SessionTrial()
}

func (m *Meter) countTrial() {
	m.trials++
	switch {
	case m.First > 0 && m.trials > m.First:
	case m.measure.Is(levels.Latest):
		m.sum = m.open
	case m.Last > 0:
		m.latest = append(m.latest[max(len(m.latest)+1-m.Last, 0):], m.open)
	default:
		m.sum.Add(&m.open)
	}
	m.open = levels.Tally{}
}

// Restart forgets what has been measured, but not how the trial under way has gone.
func (m *Meter) Restart() { m.trials, m.sum, m.open, m.latest = 0, levels.Tally{}, levels.Tally{}, nil }

// Take returns what has been measured, and restarts.
func (m *Meter) Take() levels.Tally {
	defer m.Restart()
	return m.counted()
}

func (m *Meter) counted() levels.Tally {
	sum := m.sum
	for _, trial := range m.latest {
		sum.Add(&trial)
	}
	if m.First == 0 && m.Last == 0 {
		sum.Add(&m.open)
	}
	return sum
}

// lostWithin reports that a lost trial would pass for a quick one, because the
// time limit is no more than a bound allows.
func (m *Meter) lostWithin(most float64) bool {
	loss := m.counted().QuickestLoss
	return loss != 0 && loss <= max(most, math.SmallestNonzeroFloat64)
}

// Value is the measure so far. It is NaN if there has been nothing to measure,
// such as no finished trial, or no tick on which its condition held.
func (m *Meter) Value() float64 {
	switch {
	case m.measure.AtTheEnd():
		m.look()
		return m.probe.Now()
	case m.trials == 0 && m.First+m.Last > 0:
		return math.NaN()
	}
	return m.measure.Value(m.counted())
}
