package schema

import (
	"testing"

	"vivarium/levels"
)

func TestEveryKeyHasHelpAndTheGlossaryHasNoOthers(t *testing.T) {
	met := map[role]bool{}
	for _, name := range []string{"maze", "arena", "rooms"} {
		source, _ := levels.Blank(name)
		level, err := levels.Parse(source, 1)
		if err != nil {
			t.Fatal(err)
		}
		s := Schema{level, level.Tree()}
		var visit func(Spot)
		visit = func(table Spot) {
			for _, p := range s.Within(table.Every()) {
				met[p.role] = true
				if p.Help == "" && table.role != "phase.move" {
					t.Errorf("%s needs a line in glossary.go", p.role)
				}
				visit(p)
			}
		}
		visit(s.Root())
	}
	for listed := range glossary {
		if !met[listed] {
			t.Errorf("no level has %s", listed)
		}
	}
}
