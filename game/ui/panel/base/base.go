// Package base is what every panel is made of: the frame that it draws in, its
// line in the dock, and ways to fit text and to seat things.
package base

import (
	"io"

	"vivarium/agents"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/atlas"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/world/lists"
)

// Brain names a creature's first panel, which Why? and the overlay follow.
const Brain = "brain"

// Entry offers a panel to the creatures that it suits. Of entries that share a
// Name, she gets the first. Those that share a Tab switch between themselves.
type Entry struct {
	Name, Tab string
	Suits     func(*Frame) bool
	Panel     Panel
}

// Anyone suits every creature.
func Anyone(*Frame) bool { return true }

// Has suits a creature whose brain is of a type.
func Has[Learner any](f *Frame) bool {
	_, ok := f.Her.Brain.(Learner)
	return ok
}

// Panel draws within r, and keeps what it must between frames.
type Panel interface {
	Draw(f *Frame, r scene.Rect)
}

// Overlay is a panel that also draws on the world.
type Overlay interface {
	DrawOver(f *Frame, v *view.World, area scene.Rect)
}

// Washer is a Brain panel that tints the floor, whichever panel is on show.
type Washer interface {
	DrawWash(f *Frame, v *view.World)
}

// Inspector is a Brain panel whose parts the player can point at and select.
type Inspector interface {
	// Point begins the dock's frame, whichever tab is open. The world is as it was last drawn, or nil.
	Point(f *Frame, v *view.World)
	// SelectDecider selects and shows the part that Why? names.
	SelectDecider(f *Frame)
	// Deselect lets go of all that is selected or pointed at.
	Deselect()
}

// Subject is what to show.
type Subject struct {
	Run *sim.Run
	// Selected indexes the creature.
	Selected int
	// Glide is how much of the latest tick has been shown, from 0 to 1.
	Glide float64
	// Host is nil in a picture, which then has no controls.
	Host Host
}

// Host acts for the player. Only a control's callback calls it, never drawing.
type Host interface {
	Do(command sim.Command)
	// Announce is Do, with a notice if it works.
	Announce(command sim.Command, notice string)
	// Tune changes a parameter of the selected creature's learner.
	Tune(param agents.Param, value float64)
	Select(creature int)
	// Export writes a new file whose name ends in a suffix.
	Export(suffix string, write func(io.Writer) error)
	// Brains is a menu that loads a brain.
	Brains() []widget.Item
	Fail(err error)
}

// State is what the panels of one dock have in common.
type State struct {
	Entries []Entry
	// Atlas also names her senses and responses.
	Atlas atlas.Atlas
	// Plotted is the measure that is chosen for the curve, if any.
	Plotted levels.Measure
	// Chosen names the open panel, once the player has chosen one.
	Chosen string
	// Only limits a figure to the parts of her brain with these ids.
	Only        []int
	HideOverlay bool
	// Hurried says that the frame is the window's, which may leave work for the
	// next, and Lagging that it has.
	Hurried, Lagging bool
}

// Frame is what a panel needs for one frame.
type Frame struct {
	*widget.UI
	Subject
	*State
	Her *sim.Creature
}

// Frame turns to a subject as it now is.
func (s *State) Frame(ui *widget.UI, subject Subject) *Frame {
	creatures := subject.Run.Creatures()
	subject.Selected = min(max(subject.Selected, 0), len(creatures)-1)
	her := creatures[subject.Selected]
	s.Atlas.Open(subject.Run, her)
	return &Frame{ui, subject, s, her}
}

// Entry is hers of a name. If she has none, it has no Panel.
func (f *Frame) Entry(name string) Entry {
	entry, _ := lists.Find(f.Entries, func(entry Entry) bool { return entry.Name == name && entry.Suits(f) })
	return entry
}

// Latest is her step in the tick that has just run.
func (f *Frame) Latest() (sim.Step, bool) {
	if f.Her.Trail.Len() == 0 {
		return sim.Step{}, false
	}
	return f.Her.Trail.Ago(0), true
}

// Moment is a creature at one point of a run's history. While it stays the same, so does she.
type Moment struct {
	her            *sim.Creature
	tick, commands int
}

// Moment is hers now.
func (f *Frame) Moment() Moment { return Moment{f.Her, f.Run.Tick(), len(f.Run.CommandsMade())} }

// Follows reports whether only ticks have run since an earlier moment.
func (m Moment) Follows(earlier Moment) bool {
	return m.her == earlier.her && m.commands == earlier.commands && m.tick > earlier.tick
}
