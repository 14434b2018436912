// Package timeline is the strip that shows a whole run and goes to any tick of it.
package timeline

import (
	"slices"

	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/game/ui/app/selection"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
)

// Player moves through time for the timeline.
type Player interface {
	// Halt stops everything that would run a tick.
	Halt()
	// Seek pauses at a tick.
	Seek(tick int)
}

// Timeline shows the selected creature's part in a run.
type Timeline struct {
	run      *sim.Run
	selected *selection.Selection
	player   Player

	// asked says that the pointer wants the tick wanted. A frame seeks only once.
	asked     bool
	wanted    int
	scrubbing bool
	// ahead is one creature's trials up to the end, kept while the run is rewound.
	ahead   []sim.Stretch
	aheadOf int

	// record follows her presses and rewards where there are no trials to show.
	record lab.Follower
	behind bool

	// marking makes a drag mark a stretch as it seeks.
	marking  bool
	from, to int
}

// New returns a run's timeline.
func New(run *sim.Run, selected *selection.Selection, player Player) *Timeline {
	return &Timeline{run: run, selected: selected, player: player}
}

// Scrubbing reports that the pointer holds the knob.
func (t *Timeline) Scrubbing() bool { return t.scrubbing }

// Behind reports, once, that the last frame could not show the whole run.
func (t *Timeline) Behind() bool {
	behind := t.behind
	t.behind = false
	return behind
}

// Marking reports that a drag marks a stretch.
func (t *Timeline) Marking() bool { return t.marking }

// Remember is called before a seek, so that the trials ahead stay on show.
func (t *Timeline) Remember() {
	if t.run.Tick() == t.run.End() {
		t.ahead, t.aheadOf = slices.Clone(t.selected.Creature().Curve.Stretches), t.selected.Index()
	}
}

// Forget is called when the run's end changes by Undo or Redo.
func (t *Timeline) Forget() { t.ahead = nil }

// Trials is what the strip shows.
func (t *Timeline) Trials() []sim.Stretch {
	if t.run.Tick() < t.run.End() && t.ahead != nil && t.aheadOf == t.selected.Index() {
		return t.ahead
	}
	return t.selected.Creature().Curve.Stretches
}

// SeekIfAsked goes to the tick that the pointer last wanted.
func (t *Timeline) SeekIfAsked() {
	if t.asked {
		t.asked = false
		t.player.Seek(t.wanted)
	}
}

// stretch is the marked ticks, as far as the run still has them.
func (t *Timeline) stretch(end int) (from, to int) {
	return min(t.from, t.to, end), min(max(t.from, t.to), end)
}

// ToggleMarking begins or ends marking. It begins with the present trial, or the last.
func (t *Timeline) ToggleMarking() {
	if t.marking {
		t.marking = false
		return
	}
	t.player.Halt()
	c := t.selected.Creature()
	t.marking, t.to = true, t.run.Tick()
	t.from = t.to - c.Trial.Ticks
	if c.Trial.Ticks == 0 {
		t.from = max(t.to-c.Last.Ticks, 0)
	}
}

func (t *Timeline) scrub(d widget.Drag, track ruler) {
	t.asked, t.wanted = true, min(track.tick(d.At.X), t.run.End())
	t.scrubbing = d.Phase != widget.Ended
	if d.Phase == widget.Began {
		t.player.Halt()
		if d.Mods&input.Shift != 0 {
			t.marking = true
		}
	}
	if t.marking && d.Far {
		t.from, t.to = min(track.tick(d.From.X), t.run.End()), t.wanted
	}
	if d.Phase == widget.Ended {
		t.SeekIfAsked()
	}
}
