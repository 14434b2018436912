// Package timeline is the strip that shows a whole run and goes to any tick of it.
package timeline

import (
	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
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
	selected *view.Selection
	player   Player

	// asked says that the pointer wants the tick wanted. A frame seeks only once.
	asked     bool
	wanted    int
	scrubbing bool

	// behind says that the follower has yet to reach the run's end.
	follower lab.Follower
	behind   bool

	// marking makes a drag mark a stretch as it seeks.
	marking  bool
	from, to int
}

// New returns a run's timeline.
func New(run *sim.Run, selected *view.Selection, player Player) *Timeline {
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

// Trials is what the strip shows, where there are trials.
func (t *Timeline) Trials() []lab.Block { return t.follow(lab.Successes)[0] }

// follow has the selected creature's blocks of each measure, up to the run's end.
// It follows the first few others too, so that choosing one of them costs nothing.
func (t *Timeline) follow(measures ...levels.Measure) (blocks [][]lab.Block) {
	const few = 6
	var topics []lab.Topic
	for i := range t.run.Creatures() {
		for j := 0; j < len(measures) && (i < few || i == t.selected.Index()); j++ {
			topics = append(topics, lab.Topic{Creature: i, Measure: measures[j]})
		}
	}
	t.behind = !t.follower.Follow(t.run, topics, lab.AFrame)
	for _, m := range measures {
		blocks = append(blocks, t.follower.Of(lab.Topic{Creature: t.selected.Index(), Measure: m}).Blocks)
	}
	return blocks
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
