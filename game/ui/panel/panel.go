// Package panel shows what goes on inside a creature: her network, why she chose
// as she did, how she is learning, and her parameters.
//
// A [Dock] draws the panels as tabs for the window or as a stack for a film, and
// draws what belongs on top of the world. A [Figure] is one panel as a picture.
// Drawing only reads the run: every change goes to the [Host] as a command.
//
// To add a panel, write a type with a draw method and list it in kinds.
package panel

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/agents/anatomy"
	"vivarium/agents/asn"
	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/atlas"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

// The names of what can be shown.
const (
	Brain      = "brain"
	Diagram    = "diagram"
	Strongest  = "strongest"
	Curve      = "curve"
	Parameters = "parameters"
	Why        = "why"
	// Overlay is what the brain's panel draws on the world.
	Overlay = "overlay"
	// None asks for nothing, where the overlay would be shown unasked.
	None = "none"
)

// kinds lists the panels in the order of their tabs. Of those that share a name,
// a creature gets the first that suits her. Those that share a tab switch between themselves.
var kinds = []kind{
	{Brain, "Network", has[*mona.Mona], fresh[chain]},
	{Brain, "Network", has[anatomy.Hypothesiser], fresh[network]},
	{Brain, "Network", has[*asn.Network], fresh[matrix]},
	{Brain, "Choices", anyone, fresh[choices]},
	{Diagram, "Network", has[*mona.Mona], fresh[network]},
	{Strongest, "Strongest", has[anatomy.Network], fresh[ranking]},
	{Curve, "Curve", anyone, fresh[curves]},
	{Parameters, "Tune", anyone, fresh[tuning]},
}

type kind struct {
	name, tab string
	suits     func(*sim.Creature) bool
	build     func() panel
}

// panel draws within r, and keeps what it must between frames.
type panel interface {
	draw(f *frame, r scene.Rect)
}

// overlay is a panel that also draws on the world.
type overlay interface {
	drawOver(f *frame, v *view.World, area scene.Rect)
}

// washer is an overlay that first tints the floor.
type washer interface {
	drawWash(f *frame, v *view.World)
}

func fresh[T any, P interface {
	*T
	panel
}]() panel {
	return P(new(T))
}

func anyone(*sim.Creature) bool { return true }

func has[Learner any](her *sim.Creature) bool {
	_, ok := her.Brain.(Learner)
	return ok
}

// Names lists all that can be shown.
func Names() []string {
	var names []string
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return append(slices.Compact(names), Why, Overlay)
}

// Check refuses a name that is not among Names.
func Check(names []string) error {
	for _, name := range names {
		if name != None && !slices.Contains(Names(), name) {
			return fmt.Errorf("there is no panel %q: choose from %s, or %s", name, strings.Join(Names(), ", "), None)
		}
	}
	return nil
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
	// Tune changes a parameter of the selected creature's learner.
	Tune(param agents.Param, value float64)
	Select(creature int)
	// Export writes a new file whose name ends in a suffix.
	Export(suffix string, write func(io.Writer) error)
	// Brains is a menu that loads a brain.
	Brains() []widget.Item
	Fail(err error)
}

// frame is what a panel needs for one frame.
type frame struct {
	*widget.UI
	Subject
	*shared
	her *sim.Creature
}

// shared is what the panels of one dock have in common.
type shared struct {
	// atlas also names her senses and responses.
	atlas     atlas.Atlas
	attention attention
	known     knowledge
	// Plotted is the measure that is chosen for the curve, if any.
	Plotted levels.Measure
	// chosen names the open tab.
	chosen string
	// only limits the diagram to some mediators.
	only        []int
	hideOverlay bool
	// hurried says that the frame is the window's, which may leave work for the
	// next, and behind that it has.
	hurried, behind bool
}

// latest is her step in the tick that has just run.
func (f *frame) latest() (sim.Step, bool) {
	if f.her.Trail.Len() == 0 {
		return sim.Step{}, false
	}
	return f.her.Trail.Ago(0), true
}
