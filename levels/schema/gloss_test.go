package schema

import (
	"slices"
	"testing"

	"vivarium/levels"
)

func TestEveryKeyHasHelpAndSoundTags(t *testing.T) {
	styles := []Style{Plain, Prose, Condition, Senses, Schedule, Measure, Map, Changes}
	sorts := []Names{"", Worlds, Facts, Items, Stimuli, Floors, Landmarks, Zones, Learners, Creatures, Mediators, Moves, Phases, Groups, Measures}
	for _, name := range []string{"maze", "arena", "rooms"} {
		source, _ := levels.Blank(name)
		level, err := levels.Parse(source, 1)
		if err != nil {
			t.Fatal(err)
		}
		s := Schema{level, level.Tree()}
		var visit func(Property)
		visit = func(table Property) {
			keys := s.Within(table.Every())
			for _, p := range keys {
				lacks := func(rival string) bool {
					return !slices.ContainsFunc(keys, func(other Property) bool { return other.Name == rival })
				}
				switch {
				case p.Help == "" && table.role != "phase.move":
					t.Errorf("%s needs a help tag", p.role)
				case !slices.Contains(styles, p.Style), !slices.Contains(sorts, p.Uses), !slices.Contains(sorts, p.Gives),
					slices.ContainsFunc(p.Rivals, lacks), p.Only != "" && !slices.Contains(s.names(Worlds), p.Only):
					t.Errorf("a tag of %s names nothing: %+v", p.role, p.Gloss)
				}
				visit(p)
			}
		}
		visit(s.Root())
	}
}
