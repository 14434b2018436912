package schema

import (
	"strconv"

	"vivarium/agents/roster"
	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/world"
	"vivarium/world/lists"
)

// Names is one sort of name that a level has.
type Names string

// The sorts of name. The zero value is none.
const (
	Worlds    Names = "worlds"
	Facts     Names = "facts"
	Items     Names = "items"
	Stimuli   Names = "stimuli"
	Floors    Names = "floors"
	Landmarks Names = "landmarks"
	Zones     Names = "zones"
	Learners  Names = "learners"
	Creatures Names = "creatures"
	Mediators Names = "mediators"
	Moves     Names = "moves"
	Phases    Names = "phases"
	Groups    Names = "groups"
	Measures  Names = "measures"
)

// Chooses reports whether its words come from a list, even if that is now empty.
func (p Property) Chooses() bool { return p.Choices != nil || p.Uses != "" }

// Choices lists the words that a key can take.
func (s Schema) Choices(p Property) []string {
	if p.Choices != nil {
		return p.Choices
	}
	return s.names(p.Uses)
}

// FactNames lists the names that a condition can use.
func (s Schema) FactNames() []string { return s.names(Facts) }

func (s Schema) names(sort Names) (names []string) {
	level := s.Level
	switch sort {
	case Worlds:
		names = lists.Map(levels.WorldKinds, func(kind levels.WorldKind) string { return kind.Name })
	case Facts:
		names = level.World.Offer().Facts
	case Stimuli:
		names = level.Stimuli()
	case Floors:
		names = floorsOf(level)
	case Items:
		names = level.World.Offer().Items
	case Landmarks:
		names = lists.Map(level.Landmarks, func(landmark world.Landmark) string { return landmark.Name })
	case Zones:
		names = level.Zones.Names()
	case Learners:
		names = roster.Names()
	case Creatures:
		for _, agent := range level.Agents {
			names = append(names, agent.Names...)
		}
		// No two have one name, and a crowd is too many to search for repeats.
		return names
	case Mediators:
		for _, agent := range level.Agents {
			for _, mediator := range agent.Mediators {
				names = append(names, mediator.Name)
			}
		}
	case Moves:
		names = level.World.Offer().MoveNames()
	case Phases:
		names = level.PhaseNames()
	case Groups:
		names = level.GroupNames()
	case Measures:
		names = append(lists.Map(level.Measures(), levels.Measure.String), string(levels.Visits))
	}
	return lists.Unique(names)
}

// middle is a place that every world has.
func (s Schema) middle() string {
	size := s.Level.World.Size()
	return "[" + strconv.Itoa(int(size.X/2)) + ", " + strconv.Itoa(int(size.Y/2)) + "]"
}

// Sample is a value to begin with, as TOML: the one in force, if there is one.
func (s Schema) Sample(p Property) string {
	switch choices := s.Choices(p); {
	case p.Value != nil:
		return p.Value.String()
	case p.Default != nil:
		return p.Default.String()
	case p.List && p.Style == Map:
		return "[" + document.Quote(s.Level.World.(world.Mapped).Map()) + "]"
	case p.List:
		return "[]"
	case p.Type == document.FlagType:
		return "true"
	case p.Type == document.NumberType:
		return "1"
	case p.Type == document.PointType:
		return s.middle()
	case len(choices) > 0:
		return document.Quote(choices[0])
	case p.Style == Schedule:
		return `"FR 1"`
	}
	return `""`
}

// NewTable is one to add to a list, as TOML, with the keys that it cannot do without.
func (s Schema) NewTable(list Property) string {
	name := ""
	for n := len(list.items()) + 1; name == "" || list.Value.Child(name) != nil; n++ {
		name = list.Name + " " + strconv.Itoa(n)
	}
	name = "name = " + document.Quote(name)
	switch list.role {
	case "level.phase":
		if s.Level.Endless() {
			return "{ " + name + ", ticks = 1000 }"
		}
		return "{ " + name + ", trials = 10 }"
	case "phase.trial":
		return "{ times = 10 }"
	case "level.claim":
		return `{ says = "Say what she will do.", measure = ` + document.Quote(s.names(Measures)[0]) + `, at_least = 50 }`
	case "level.prompt":
		return `{ say = "Say what to do." }`
	case "level.zone":
		return "{ " + name + ", from = " + s.middle() + " }"
	case "level.landmark":
		return "{ " + name + ", at = " + s.middle() + ", range = 10 }"
	case "level.wall":
		return "{ from = [0, 0], to = " + s.middle() + " }"
	case "agent.mediator":
		return "{ " + name + " }"
	case "world.legend":
		return `{ kind = "mark" }`
	}
	return "{}"
}
