// Package panel shows what goes on inside a creature: her network, why she chose
// as she did, how she is learning, and her parameters.
//
// A [Dock] draws the panels as tabs for the window or as a stack for a film, and
// draws what belongs on top of the world. A [Figure] is one panel as a picture.
// Drawing only reads the run: every change goes to the subject's host as a command.
//
// Each kind of brain has its panels in a package below, built on package base.
package panel

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/habits"
	"vivarium/game/ui/panel/matrix"
	"vivarium/game/ui/panel/monas"
	"vivarium/game/ui/panel/plain"
	"vivarium/game/ui/panel/rats"
	"vivarium/world/lists"
)

// The names of what can be shown.
const (
	Brain      = base.Brain
	Diagram    = monas.Diagram
	Strongest  = monas.Strongest
	Habits     = habits.Name
	Matrix     = rats.Matrix
	Curve      = "curve"
	Parameters = "parameters"
	Why        = "why"
	// Overlay asks for every mark on the world.
	Overlay = "overlay"
	// None leaves out even the light sign of what she knows.
	None = "none"
)

// Subject is what to show.
type Subject = base.Subject

// entries are new panels, in the order of their tabs.
func entries() []base.Entry {
	return slices.Concat(
		monas.Panels(),
		habits.Panels(),
		matrix.Panels(),
		rats.Panels(),
		plain.Panels(),
		[]base.Entry{
			{Name: Curve, Tab: "Curve", Suits: base.Anyone, Panel: &curves{}},
			{Name: Parameters, Tab: "Tune", Suits: base.Anyone, Panel: &tuning{}},
		},
	)
}

// Names lists all that can be shown.
func Names() []string {
	names := lists.Map(entries(), func(entry base.Entry) string { return entry.Name })
	return append(lists.Unique(names), Why, Overlay)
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
