package lab_test

import (
	"testing"

	"vivarium/game/lab"
	"vivarium/levels"
)

// A mean of so few seeds can miss by chance, so a miss is tried again in full.
func TestEveryBuiltinLevelHasAClaimThatHolds(t *testing.T) {
	gallery, err := levels.Gallery()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range gallery {
		t.Run(level.Source.Name, func(t *testing.T) {
			if len(level.Claims) == 0 {
				t.Error("the level has no claim")
			}
			for i := range level.Claims {
				finding, err := lab.CheckClaim(t.Context(), level, i, 2, nil)
				if err == nil && !finding.Holds {
					finding, err = lab.CheckClaim(t.Context(), level, i, 0, nil)
				}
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
