package levels

import (
	"math"

	"vivarium/agents"
	"vivarium/world"
)

// Moment is a creature after a tick, as a measure sees her.
type Moment struct {
	// Tick is the run's count, and Body is hers as the next tick will find it.
	Tick  int
	Body  *world.Body
	Brain agents.Learner
	// Ended is her body as her last trial left it.
	Ended *world.Body
	// At is where her move led, Reward what the world paid for it, and Payoff what she sensed before it.
	At             world.Point
	Reward, Payoff float64
	Events         world.Events
	// Over says that the tick ended her trial. The rest are of her last finished one.
	Over, Won       bool
	Ticks           int
	Ending, Reached string
}

// Tally is what a measure adds up over ticks and trials.
type Tally struct {
	Part, Whole float64
	// OtherPart and OtherWhole are for a measure that sets two rates against each other.
	OtherPart, OtherWhole float64
	// QuickestLoss is the least value of a lost trial, or 0 if there was none. It
	// only says that she needed longer.
	QuickestLoss float64
}

// Add takes in another tally, which is not copied, as this is done on every tick.
func (t *Tally) Add(more *Tally) {
	t.Part, t.Whole = t.Part+more.Part, t.Whole+more.Whole
	t.OtherPart, t.OtherWhole = t.OtherPart+more.OtherPart, t.OtherWhole+more.OtherWhole
	if t.QuickestLoss == 0 || more.QuickestLoss != 0 && more.QuickestLoss < t.QuickestLoss {
		t.QuickestLoss = more.QuickestLoss
	}
}

// Value is the measure that a tally comes to, or NaN if that holds nothing to measure.
func (m Measure) Value(t Tally) float64 {
	switch info := m.info(); {
	case info.value != nil:
		return info.value(t)
	case info.traits&Total != 0:
		return t.Part
	case t.Whole == 0:
		return math.NaN()
	}
	return t.Part / t.Whole
}

// Probe computes one measure of one creature. Its owner keeps its Moment up to date.
type Probe struct {
	Moment
	measure Measure
	info    *measureInfo
	// setting is for her next tick, and played is the level of her latest: the
	// run's has moved on by the time that a phase's last tick is read.
	setting
	played *Level
	// counts says that the measure's condition holds as her next tick begins.
	counts bool
	// memory is the measure's own, and is 0 as each trial begins.
	memory float64
	// bout counts the trial's ticks in a row, before her latest, on which the condition held.
	bout int
	// past is for contrast.
	past []bool
}

// setting is what a measure's names stand for in one level.
type setting struct {
	level             *Level
	timeLimit         int
	guide             world.Guide
	guided            world.World
	times             float64
	event, press, eat world.Events
	span              [2]int
	// conditional is true even where the level lacks what the condition names.
	conditional bool
	place       *world.Point
	condition   func(*world.State) bool
}

// Probe starts to take the measure in a level. Call Await before each tick, and Read after it.
func (m Measure) Probe(level *Level) *Probe { return &Probe{measure: m, info: m.info(), played: level} }

// Await readies it for her next tick, which is in a level.
func (p *Probe) Await(level *Level, timeLimit int, newTrial bool) {
	if p.level != level {
		p.setting = p.measure.settingIn(level)
	}
	p.timeLimit = timeLimit
	p.counts = !p.conditional || p.condition != nil && p.condition(p.Body.State)
	if newTrial {
		p.memory, p.bout = 0, 0
		if p.info.begin != nil {
			p.info.begin(p)
		}
	}
}

func (m Measure) settingIn(level *Level) setting {
	s := setting{level: level, times: m.times(), event: level.EventOf(m), press: level.World.Offer().EventNamed(Press)}
	s.eat, s.conditional = level.World.Offer().EventNamed(Eat), m.condition() != ""
	if m.Operand() == OfSpan {
		// ParseMeasure has checked it.
		s.span, _ = m.span()
	}
	if place, isPlace := m.Place(); isPlace {
		if settled, err := level.World.Settle(place); err == nil {
			place = settled
		}
		s.place = &place
	}
	if s.conditional {
		// A condition never holds in a phase that lacks what it names.
		s.condition, _ = level.Condition(m.condition())
	}
	return s
}

// Skips reports whether a tick in the middle of a trial changes nothing, if the next is in a level.
func (p *Probe) Skips(next *Level) bool {
	return p.info.tick == nil && p.played == next && p.level == next
}

// Read adds the tick that has just run to a tally.
func (p *Probe) Read(sum *Tally) {
	p.played = p.level
	if p.info.tick == nil {
		return
	}
	// A tick that does not count may still be remembered.
	tick := p.info.tick(p)
	if p.counts {
		sum.Add(&tick)
		p.bout++
	} else {
		p.bout = 0
	}
}

// Close adds the trial that has just ended to a tally.
func (p *Probe) Close(sum *Tally) {
	if p.info.trial != nil {
		sum.Add(new(p.info.trial(p)))
	}
}

// Now is the value of a measure that is [Measure.AtTheEnd].
func (p *Probe) Now() float64 { return p.info.now(p) }

func (p *Probe) happened() bool { return p.Events&p.event != 0 }

// note counts in memory, and adds nothing to the measure.
func (p *Probe) note(seen bool) Tally {
	if seen {
		p.memory++
	}
	return Tally{}
}

func (p *Probe) isThere() bool {
	const reachOnAPlane = 6
	if p.place == nil {
		return p.level.Zones.Holds(p.measure.Of, p.At)
	}
	return p.At == *p.place || p.level.World.Offer().Continuous && p.At.Distance(*p.place) <= reachOnAPlane
}
