package levels_test

import (
	"strings"
	"testing"

	"vivarium/levels"
)

func TestEveryLevelOpensWithoutItsPhases(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		source, _ := levels.Builtin(name)
		level, err := levels.ParseWith(source, 1, []levels.Setting{{Key: "phase", Value: "[]"}})
		if err != nil {
			t.Error(err)
			continue
		}
		for i, claim := range level.Claims {
			if claim.Phase == "" || claim.Group != "" || claim.Set != nil {
				continue
			}
			if _, err := level.ForClaim(i); err == nil || !strings.Contains(err.Error(), "unknown phase") {
				t.Errorf("%s: claim %d is about a phase that has gone, and gets %v", name, i+1, err)
			}
		}
	}
}
