// Package monas shows the network of either Mona: her plan, the paper's diagram and
// her strongest mediators, and on the world her map.
package monas

import (
	"vivarium/agents/anatomy"
	"vivarium/agents/mona"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/habits"
)

// The names of the panels besides her first.
const (
	Diagram   = "diagram"
	Strongest = "strongest"
)

// Panels are new, for one dock.
func Panels() []base.Entry {
	s := &shared{}
	// The diagram is the only view of the paper's Mona, so it goes by both names.
	paper := &network{shared: s}
	return []base.Entry{
		{Name: base.Brain, Tab: "Network", Suits: base.Has[*mona.Mona], Panel: &chain{shared: s}},
		{Name: Diagram, Tab: "Network", Suits: base.Has[*mona.Mona], Panel: &network{shared: s}},
		{Name: base.Brain, Tab: "Network", Suits: base.Has[anatomy.Hypothesiser], Panel: paper},
		{Name: Diagram, Tab: "Network", Suits: base.Has[anatomy.Hypothesiser], Panel: paper},
		{Name: Strongest, Tab: "Strongest", Suits: base.Has[anatomy.Network], Panel: &ranking{shared: s}},
	}
}

// shared is what these panels have in common. It makes each a [base.Inspector],
// with her plan and her map as its overlay.
type shared struct {
	attention attention
	known     knowledge
	arrival   arrival
	habitual  habits.Way
}

type frame struct {
	*base.Frame
	*shared
}
