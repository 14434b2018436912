package film

import (
	"cmp"
	"slices"

	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
)

// Framing is how the player was watching.
type Framing struct {
	// Selected indexes the creature to report on.
	Selected int
	// Camera is zero unless the player has panned or zoomed.
	Camera canvas.Camera
}

// Recording notes which ticks the player watches, and how. It draws nothing: its film is made
// from the run's history, so what has been undone is not in it. The zero value is ready.
type Recording struct {
	// takes has a run for each time that the player started over. Those after the current one are undone.
	takes   []take
	current int
}

// take is the ticks of one run that were watched, in their order.
type take struct {
	run     *sim.Run
	watched []viewing
}

// viewing is a stretch that was watched in one way.
type viewing struct {
	span
	speed float64
	Framing
}

// Enter goes on in a run. To return to an earlier one undoes those that came after it.
func (r *Recording) Enter(run *sim.Run) {
	at := slices.IndexFunc(r.takes, func(t take) bool { return t.run == run })
	if at < 0 {
		r.takes = append(r.standing(), take{run: run})
		at = len(r.takes) - 1
	}
	r.current = at
}

func (r *Recording) standing() []take { return r.takes[:min(r.current+1, len(r.takes))] }

// Tick notes the tick that has just run, in the run last entered. Speed is the ticks a second that the
// player chose, or 0 for a single step. The film plays at that speed whatever the clock did.
func (r *Recording) Tick(speed float64, framing Framing) {
	t := &r.takes[r.current]
	tick := t.run.Tick()
	if tick == t.run.End() {
		t.watched = upTo(t.watched, tick-1)
	}
	at, _ := slices.BinarySearchFunc(t.watched, tick, func(v viewing, tick int) int { return v.to - tick })
	switch {
	case at < len(t.watched) && t.watched[at].from < tick:
		// The past is played again, and is filmed once.
	case at > 0 && t.watched[at-1].to == tick-1 && t.watched[at-1].speed == speed && t.watched[at-1].Framing == framing:
		t.watched[at-1].to = tick
	default:
		t.watched = slices.Insert(t.watched, at, viewing{span{tick - 1, tick}, speed, framing})
	}
}

// upTo cuts off, in place, what comes after a tick.
func upTo(watched []viewing, tick int) []viewing {
	for len(watched) > 0 && watched[len(watched)-1].from >= tick {
		watched = watched[:len(watched)-1]
	}
	if last := len(watched) - 1; last >= 0 {
		watched[last].to = min(watched[last].to, tick)
	}
	return watched
}

// shots are those of a take as its run now stands, in a film of that run or of a copy.
func (t take) shots(filmed *sim.Run) (shots []shot) {
	const fastest = 25_000 // creatures' ticks a second
	const flatOutSeconds, leastFlatOut = 4, 25
	for _, v := range upTo(slices.Clone(t.watched), t.run.End()) {
		speed := cmp.Or(v.speed, kinds.Of(t.run.Level()).FilmPace)
		if speed > fastest {
			speed = max(float64(v.ticks())/flatOutSeconds, leastFlatOut)
		}
		speed = min(speed, max(fastest/float64(len(t.run.Creatures())), 100))
		shots = append(shots, shot{run: filmed, span: v.span, speed: speed, framing: &v.Framing})
	}
	return shots
}

// Seconds is how long the ticks so far take to play.
func (r *Recording) Seconds() (seconds float64) {
	for _, t := range r.standing() {
		for _, s := range t.shots(t.run) {
			seconds += float64(s.ticks()) / s.speed
		}
	}
	return seconds
}

// Script is the film so far. With no ticks in it, it shows the run as it now is.
func (r *Recording) Script() *Script {
	var script Script
	for _, t := range r.standing() {
		if len(t.watched) > 0 {
			script.shots = append(script.shots, t.shots(pastOf(t.run))...)
		}
	}
	if len(script.shots) == 0 {
		script.Hold(r.takes[r.current].run, 0, "")
	}
	return &script
}

// pastOf copies a run, and plays one tick more. Its last move is then shown as it was made,
// and not after whatever the player has done since, such as to begin a new trial.
func pastOf(run *sim.Run) *sim.Run {
	run = run.Copy()
	run.Seek(run.End())
	run.Step()
	return run
}
