package lab_test

import (
	"flag"
	"slices"
	"testing"

	"vivarium/game/lab"
	"vivarium/levels"
)

var allClaims = flag.Bool("all-claims", false, "also check the groups of levels whose claims take minutes")

var slowGroups = []string{"School", "Tutorials", "Classics", "Puzzles", "Teach once, use anywhere", "Past the papers", "Living worlds", "Pavlov", "Skinner", "Textbook gridworlds"}

// Each claim gets all its seeds, as in `vivarium check --claims`.
func TestEveryBuiltinLevelHasClaimsThatHold(t *testing.T) {
	gallery, err := levels.Gallery()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range gallery {
		t.Run(level.Source.Name, func(t *testing.T) {
			t.Parallel()
			if len(level.Claims) == 0 {
				t.Error("the level has no claim")
			}
			slow := slices.Contains(slowGroups, level.Group) || level.Source.Name == "playground"
			if testing.Short() || slow && !*allClaims {
				t.Skip("a mean of fewer seeds would be no check")
			}
			for i := range level.Claims {
				finding, err := lab.CheckClaim(t.Context(), level, i, 0, nil)
				if err != nil {
					t.Fatal(err)
				}
				if !finding.Holds {
					t.Error(finding)
				}
			}
		})
	}
}
