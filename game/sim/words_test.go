package sim_test

import (
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/game/sim"
	"vivarium/levels"
)

var _ agents.ValueWords = (*sim.Creature)(nil)

func TestEverySenseOfEveryLevelHasAClause(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		source, _ := levels.Builtin(name)
		c := start(t, source.Text, 1).Creatures()[0]
		for sense := range c.Senses {
			none, some := c.Clause(sense, 0), c.Clause(sense, 1)
			if strings.HasPrefix(c.Senses[sense], "sees ") {
				const wall = 5001
				some = c.Clause(sense, wall)
			}
			if none == some || strings.Count(none, " ") < 2 || strings.Contains(none+some, "%!") {
				t.Errorf("%s: %s gives %q and %q", name, c.Senses[sense], none, some)
			}
		}
	}
}

func TestAClauseFollowsItsSenseThroughAnEdit(t *testing.T) {
	const room = "[world]\nsenses = 'place + sight'\nmap = 'S.G'\n"
	run := start(t, room+"legend.k = { kind = 'key' }", 1)
	must(t, run.Do(sim.Edit(run.Level().Source.Text, room+"legend.L = { kind = 'lever' }")))
	c := run.Creatures()[0]
	for sense, want := range map[string]string{
		"cheese west-east": "the cheese lies east",
		"lever west-east":  "the lever lies east",
		"key west-east":    `her sense "key west-east" gives 3, as it never does here`,
	} {
		if got := c.Clause(slices.Index(c.Senses, sense), 3); got != want {
			t.Errorf("%s: got %q", sense, got)
		}
	}
}
