package sim_test

import (
	"errors"
	"strings"
	"testing"

	"vivarium/game/sim"
)

func TestAGuideWhoKnowsNoWayTeachesNothing(t *testing.T) {
	const lessons = "[[phase]]\ntrials = 2\nteacher = 'guide'\n"
	const storeroom = `[world]
map = '''
S.........
.b.b.b.b..
..........
..........
..........
.p.p.p.p..
'''
legend = { b.kind = 'block', p = { kind = 'plate', wins = true } }
`
	for text, warning := range map[string]string{"[world]\nmap = 'S.#.G'\n": "no way", storeroom: "too hard for the guide"} {
		run := start(t, text+lessons, 1)
		must(t, run.Play(t.Context(), sim.Length{Ticks: 1}, nil))
		if c := run.Creatures()[0]; c.AssistedTicks > 0 || c.Trail.Ago(0).Taught {
			t.Errorf("%d moves were taught in %s", c.AssistedTicks, text)
		}
		if got := run.Level().Survey().Warning; !strings.Contains(got, warning) {
			t.Errorf("got the warning %q for %s", got, text)
		}
	}
}

func TestTrialsWithNoTimeLimitStillEndAtAGoal(t *testing.T) {
	run := start(t, "[world]\nendless = true\nmap = 'XS...G'\n[[phase]]\ntrials = 3", 1)
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	if trials := run.Creatures()[0].Trials; trials != 3 {
		t.Errorf("got %d trials", trials)
	}
	sealed := sim.NewUnrecorded(parse(t, "[world]\nendless = true\nmap = 'S#G'\n[agent]\nlearner = 'random'", 1))
	if err := sealed.Play(t.Context(), sim.Length{Trials: 1}, nil); !errors.Is(err, sim.ErrUnreached) {
		t.Errorf("with no way to it: got %v", err)
	}
}
