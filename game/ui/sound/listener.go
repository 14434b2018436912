package sound

import (
	"math"
	"slices"
	"time"

	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/happen"
	"vivarium/world"
)

// Speeds, in ticks a second. Past the first, sounds are softer and rarer. Past the
// second there are no footsteps, and past the third there is nothing.
const (
	leisurely = 10.0
	scurrying = 40.0
	blurred   = 250.0
)

const (
	footsteps = happen.Walked | happen.Bumped | happen.Waded
	// overheard is all that is heard of a crowd.
	overheard = happen.Called | happen.Won | happen.Caught | happen.Trapped
	// Up to fewCreatures are heard at all but their footsteps, and no more than mostHeard are heard at all.
	fewCreatures, mostHeard = 4, 32
	// lingering is how long a tone goes on once the ticks have stopped.
	lingering = 700 * time.Millisecond
)

// Listener turns what happens in a run into sound. It only reads the run.
type Listener struct {
	Mixer *Mixer

	// last is the moment last listened to, and is zero if the next does not follow from it.
	last moment
	// before is her body and its state at that moment.
	before world.Body
	// free is the time from which each voice may sound again.
	free [len(voices)]time.Duration
}

// moment is where a run and its selected creature stand.
type moment struct {
	world            world.World
	name             string
	tick, trialTicks int
	// click is what waits for her next tick.
	click float64
}

// Forget has the next Listen only note how things stand, as after a jump in time.
func (l *Listener) Forget() { l.last = moment{} }

// Listen sounds what has happened since the last call, at a time of the Mixer's. Call it as the
// run is first shown and as each tick begins to be, and between ticks to hear the player's hand at once.
// Speed is in ticks a second, or 0 while paused. The first call and a jump in time are silent.
func (l *Listener) Listen(run *sim.Run, selected int, at time.Duration, speed float64) {
	if speed > blurred {
		l.Forget()
		return
	}
	her, last := run.Creatures()[selected], l.last
	now := moment{her.World(), her.Name, run.Tick(), her.Trial.Ticks, happen.WaitingClick(run, her)}
	if now == last && her.Body.Facts() == l.before.Facts() && slices.Equal(her.Body.State.Counts, l.before.State.Counts) {
		return
	}
	if ticks := now.tick - last.tick; now.name == last.name && (ticks == 0 || ticks == 1) {
		l.hear(run, her, now, performance{l, at, speed, ticks == 1})
	}
	l.last = now
	l.before.CopyFrom(&her.Body)
}

func (l *Listener) hear(run *sim.Run, her *sim.Creature, now moment, p performance) {
	set := happen.Click(now.click - l.last.click)
	if p.ticked {
		// A click sounds as it is given, and not again as she feels it.
		set = kinds.Happenings(run, her)&^happen.Clicks.If(l.last.click != 0) | happen.Click(now.click)
	}
	if now.world == l.last.world && now.trialTicks-l.last.trialTicks == now.tick-l.last.tick {
		set |= kinds.Changes(run, her, &l.before)
	}
	p.sound(set, her, 1)
	p.hold(kinds.Tones(run, her))
	if p.ticked {
		p.overhear(run, her)
	}
}

// performance is the sounds of one call of Listen.
type performance struct {
	*Listener
	at     time.Duration
	speed  float64
	ticked bool
}

// overhear sounds the others more softly than her.
func (p performance) overhear(run *sim.Run, her *sim.Creature) {
	creatures, heard, gain := run.Creatures(), ^footsteps, 0.6
	if len(creatures) > fewCreatures {
		heard, gain = overheard, 0.3
	}
	for _, other := range creatures[:min(len(creatures), mostHeard)] {
		if other != her && other.Body.Layout() == her.Body.Layout() {
			p.sound(kinds.Happenings(run, other)&heard, other, gain)
		}
	}
}

// haste is 1 at a person's speed, and more at any higher.
func (p performance) haste() float64 { return max(p.speed/leisurely, 1) }

func (p performance) softness() float64 { return math.Pow(p.haste(), -0.25) }

// sound gives a creature's happenings their voices. A voice rests longer at speed, and after a softer use.
func (p performance) sound(set happen.Set, c *sim.Creature, gain float64) {
	set &^= footsteps.If(p.speed > scurrying)
	for i := range voices {
		v := &voices[i]
		if !set.Has(v.on) || set.Has(v.unless) || p.at < p.free[i] {
			continue
		}
		p.free[i] = p.at + time.Duration(float64(v.rest)*math.Sqrt(p.haste())/gain)
		p.Mixer.play(p.at+time.Duration(v.when*float64(p.move())), v.sung(gain*p.softness(), pitchOf(v, c)))
	}
}

// move is about how long her move takes to be shown. What the hand does is shown at once.
func (p performance) move() time.Duration {
	const slowest = 6 // moves a second
	if !p.ticked {
		return 0
	}
	return time.Duration(float64(time.Second) / max(p.speed, slowest))
}

// pitchOf tells her left foot from her right, and one call from another.
func pitchOf(v *voice, c *sim.Creature) float64 {
	switch v.on {
	case happen.Walked:
		return 1 + 0.12*float64(c.Trial.Ticks%2)
	case happen.Called:
		return [...]float64{1.5, 1, 0.75, 1.25, 0.6}[c.Body.Calling%5]
	}
	return 1
}

// hold has tones last until the next tick, or for a moment if none comes.
func (p performance) hold(tones []happen.Tone) {
	length := lingering
	if p.speed > 0 {
		length = max(length, time.Duration(1.2*float64(time.Second)/p.speed))
	}
	for i := range tones {
		tones[i].Loudness *= p.softness()
	}
	p.Mixer.hold(p.at, length, tones)
}
