package lab

import (
	"math"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// Meter takes one measure of one creature as her run is played. Every figure in
// a claim, a sweep or a plot comes from one.
type Meter struct {
	// First and Last, unless they are 0, leave out all but so many trials.
	First, Last int

	run      *sim.Run
	creature *sim.Creature
	measure  levels.Measure
	// readsOnlyEnds says that a tick in the middle of a trial changes nothing.
	readsOnlyEnds bool
	// coming is for her next tick, and played is the level of her latest: the
	// run's has moved on by the time that a phase's last tick is read.
	coming setting
	played *levels.Level
	// counts says that the measure's condition holds as her next tick begins.
	counts bool

	// These are of the trial under way. Seen says that it had the event or the visit.
	shortest float64
	seen     bool
	open     share

	// sum is of the finished trials that count, and latest has each of the Last.
	trials int
	sum    share
	latest []share
}

// setting is what a measure's names stand for in one level.
type setting struct {
	level        *levels.Level
	timeLimit    int
	guide        world.Guide
	event, press world.Events
	place        *world.Point
	condition    func(*world.State) bool
}

// share is part of a measure, which is the ratio of the parts' sum to the wholes'.
type share struct {
	part, whole float64
	// quickestLoss is the least value of a lost trial, or 0 if there was none. It
	// only says that she needed longer.
	quickestLoss float64
}

func (s *share) add(other share) {
	s.part, s.whole = s.part+other.part, s.whole+other.whole
	if s.quickestLoss == 0 || other.quickestLoss != 0 && other.quickestLoss < s.quickestLoss {
		s.quickestLoss = other.quickestLoss
	}
}

func percent(yes bool) share {
	if yes {
		return share{part: 100, whole: 1}
	}
	return share{whole: 1}
}

// NewMeter starts to follow one of a run's creatures. Call Tick after each tick.
func NewMeter(run *sim.Run, creature *sim.Creature, measure levels.Measure) *Meter {
	m := &Meter{run: run, creature: creature, measure: measure, played: run.Level()}
	switch measure.Kind {
	case levels.Success, levels.TrialTicks, levels.LastTrialTicks, levels.Excess, levels.Ending, levels.Reached, levels.Distance:
		m.readsOnlyEnds = true
	}
	m.await(true)
	return m
}

// await readies the meter for her next tick.
func (m *Meter) await(newTrial bool) {
	if m.coming.level != m.run.Level() {
		m.coming = m.settingIn(m.run.Level())
	}
	m.counts = m.measure.While == "" || m.coming.condition != nil && m.coming.condition(m.creature.Body.State)
	// A phase may drop her trial, which then has no last tick.
	if newTrial || m.creature.Trial.Ticks == 0 {
		m.seen = false
		if m.coming.guide != nil {
			m.shortest = m.shortestWay()
		}
	}
}

// shortestWay counts the moves to the trial's end, where the guide may see only to the next reward.
func (m *Meter) shortestWay() (moves float64) {
	if planned, is := m.coming.level.World.(world.Planned); is && planned.Staged() {
		moves, _ = planned.Way(m.creature.Body.State)
	} else {
		_, moves = m.coming.guide.Lead(&m.creature.Body, world.Aim{}, m.run.Tick())
	}
	return moves
}

func (m *Meter) settingIn(level *levels.Level) setting {
	s := setting{level: level, timeLimit: m.creature.TimeLimit(), event: level.EventOf(m.measure)}
	s.press = level.World.Offer().EventNamed(levels.Press)
	if m.measure.Kind == levels.Excess {
		s.guide = level.World.NewGuide()
	}
	if place, isPlace := m.measure.Place(); isPlace {
		if settled, err := level.World.Settle(place); err == nil {
			place = settled
		}
		s.place = &place
	}
	if m.measure.While != "" {
		// A condition never holds in a phase that lacks what it names.
		s.condition, _ = level.Condition(m.measure.While)
	}
	return s
}

// Tick reads the tick that has just run.
func (m *Meter) Tick() {
	if m.played = m.coming.level; m.readsOnlyEnds && m.creature.Trial.Ticks > 0 && m.played == m.run.Level() {
		return
	}
	step := m.creature.Trail.Ago(0)
	if m.counts {
		m.open.add(m.shareOfTick(&step))
	}
	if step.Last {
		m.open.add(m.shareOfTrial(&m.creature.Last))
		m.keep(m.open)
		m.open = share{}
	}
	m.await(step.Last)
}

func (m *Meter) shareOfTick(step *sim.Step) share {
	happened := step.Events&m.coming.event != 0
	switch m.measure.Kind {
	case levels.Reward:
		return share{part: step.Reward, whole: 1}
	case levels.Count:
		return share{part: percent(happened).part / 100, whole: 1}
	case levels.Rate:
		return percent(happened)
	case levels.Share:
		if step.Events&m.coming.press != 0 {
			return percent(happened)
		}
	case levels.TimeIn:
		return percent(m.isAt(step.To))
	case levels.Visits:
		m.seen = m.seen || m.isAt(step.To)
	case levels.Avoided, levels.Escaped:
		m.seen = m.seen || happened
	}
	return share{}
}

func (m *Meter) isAt(at world.Point) bool {
	const reachOnAPlane = 6
	place, level := m.coming.place, m.coming.level
	if place == nil {
		return level.Zones.Holds(m.measure.Of, at)
	}
	return at == *place || level.World.Offer().Continuous && at.Distance(*place) <= reachOnAPlane
}

func (m *Meter) shareOfTrial(trial *sim.Finished) share {
	switch m.measure.Kind {
	case levels.Success:
		return percent(trial.Success)
	case levels.Visits:
		return percent(m.seen)
	case levels.Ending:
		return percent(string(trial.Ending) == m.measure.Of)
	case levels.Reached:
		return percent(trial.Reached == m.measure.Of)
	case levels.Avoided:
		return percent(trial.Success && !m.seen)
	case levels.Escaped:
		return percent(trial.Success && m.seen)
	case levels.TrialTicks, levels.LastTrialTicks, levels.Excess:
		return m.shareOfLength(trial)
	}
	return share{}
}

// shareOfLength counts a lost trial as the time limit, or a quick fall into a
// trap would beat the shortest way. With no limit, it adds to the length of her wins.
func (m *Meter) shareOfLength(trial *sim.Finished) share {
	length := share{part: float64(trial.Ticks), whole: 1}
	if !trial.Success {
		length.part = float64(max(trial.Ticks, m.coming.timeLimit))
	}
	if !trial.Success && m.coming.timeLimit == 0 {
		length.whole = 0
	}
	if m.measure.Kind == levels.Excess {
		shortest := float64(length.whole * m.shortest)
		length = share{part: float64(100 * (length.part - 1 - shortest)), whole: shortest}
	}
	if trial.Success || m.coming.timeLimit == 0 {
		return length
	}
	length.quickestLoss = max(length.part/length.whole, math.SmallestNonzeroFloat64)
	if length.part <= 0 {
		// She had no more moves than the shortest way takes, so there is no telling her excess.
		length.part = math.NaN()
	}
	return length
}

func (m *Meter) keep(trial share) {
	m.trials++
	switch {
	case m.First > 0 && m.trials > m.First:
	case m.measure.Kind == levels.LastTrialTicks:
		m.sum = trial
	case m.Last > 0:
		m.latest = append(m.latest[max(len(m.latest)+1-m.Last, 0):], trial)
	default:
		m.sum.add(trial)
	}
}

// Restart forgets what has been measured, but not how the trial under way has gone.
func (m *Meter) Restart() { m.trials, m.sum, m.open, m.latest = 0, share{}, share{}, nil }

func (m *Meter) counted() share {
	sum := m.sum
	for _, trial := range m.latest {
		sum.add(trial)
	}
	if m.First == 0 && m.Last == 0 {
		sum.add(m.open)
	}
	return sum
}

// lostWithin reports that a lost trial would pass for a quick one, because the
// time limit is no more than a bound allows.
func (m *Meter) lostWithin(most float64) bool {
	loss := m.counted().quickestLoss
	return loss != 0 && loss <= max(most, math.SmallestNonzeroFloat64)
}

// Value is the measure so far. It is NaN if there has been nothing to measure,
// such as no finished trial, or no tick on which its condition held.
func (m *Meter) Value() float64 {
	switch sum := m.counted(); {
	case m.measure.Kind == levels.Distance:
		return distance(m.played, m.creature, m.run.Tick())
	case m.measure.IsTotal() && (m.trials > 0 || m.First+m.Last == 0):
		return sum.part
	case sum.whole == 0:
		return math.NaN()
	default:
		return sum.part / sum.whole
	}
}

// distance is how far her latest step left her from the nearest attractant or
// goal of a level, even a removed one. It is NaN if there is none, or no way.
func distance(level *levels.Level, c *sim.Creature, tick int) float64 {
	body, step := c.Body, c.Trail.Ago(0)
	body.At = step.To
	nearest := math.Inf(1)
	for i := range level.Landmarks {
		if landmark := &level.Landmarks[i]; landmark.Goal || landmark.Attractant && landmark.Peak > 0 {
			nearest = min(nearest, body.At.Distance(landmark.Place(tick)))
		}
	}
	switch {
	case !math.IsInf(nearest, 1):
		return nearest
	case step.Last && c.Last.Success:
		return 0
	case level.World.Offer().Continuous:
		return math.NaN()
	}
	if _, moves := level.World.NewGuide().Lead(&body, world.Aim{}, tick); !math.IsInf(moves, 1) {
		return moves
	}
	return math.NaN()
}
