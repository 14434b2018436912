package lab_test

import (
	"math"
	"strings"
	"testing"

	"vivarium/game/lab"
	"vivarium/levels"
)

// The teacher takes 2 moves to the goal, and 6 by the route, of which 3 end in the zone.
const grouped = `[world]
map = '''
S.g
.#.
...
'''
legend.g = { kind = "goal", name = "brie", reward = 3 }
[[zone]]
name = "south"
from = [0, 2]
to = [2, 2]
[[phase]]
name = "direct"
trials = 3
teacher = "guide"
[[phase]]
name = "round"
trials = 2
teacher = "guide"
route = [[0, 2], [2, 2]]
[groups.plain]
[groups.brief]
skip = ["round"]
[groups.hurried]
set = { world.time_limit = 5 }
[[claim]]
says = "It is so."
`

func claimOf(t *testing.T, level, keys string) (lab.Finding, error) {
	t.Helper()
	return checkClaim(t, level+strings.ReplaceAll(keys, "; ", "\n"))
}

func TestMeasuresOfEndingsRewardAndZones(t *testing.T) {
	for keys, want := range map[string]float64{
		"measure = 'reward'":                               6,
		"measure = 'reward'; first = 1":                    3,
		"measure = 'reward'; group = 'brief'":              9,
		"measure = 'reached:brie'":                         100,
		"measure = 'reached:brie'; group = 'hurried'":      0,
		"measure = 'ending:time'; group = 'hurried'":       100,
		"measure = 'ending:trap'; group = 'hurried'":       0,
		"measure = 'time_in:south'":                        300.0 / 7,
		"measure = 'visits:south'":                         100,
		"measure = 'visits:[1, 2]'; phase = 'direct'":      0,
		"measure = 'trial_ticks'; group = 'brief'; last=1": 3,
	} {
		if finding, err := claimOf(t, grouped, "at_least = 0; "+keys); err != nil || finding.N != 2 || math.Abs(finding.Mean-want) > 1e-9 {
			t.Errorf("%s: got %v, %v; want %v", keys, finding, err, want)
		}
	}
}

func TestAClaimAgainstABaseline(t *testing.T) {
	for _, test := range []struct {
		keys  string
		want  float64
		holds bool
	}{
		{"against = { group = 'brief' }; at_least = 4", 4, true},
		{"against = { phase = 'direct' }; at_most = 0", 4, false},
		{"group = 'brief'; against = { group = 'plain' }; relative = true; at_most = -50", -400.0 / 7, true},
		{"against = { group = 'plain' }; at_least = 0", 0, false},
		{"against = { first = 1 }; at_least = 0; at_most = 1", 0, true},
	} {
		finding, err := claimOf(t, grouped, "measure = 'trial_ticks'; "+test.keys)
		if err != nil || finding.Holds != test.holds || math.Abs(*finding.Difference.Mean-test.want) > 1e-9 {
			t.Errorf("%s: got %v, %v; want %v", test.keys, finding, err, test.want)
		}
	}
}

func TestConfidenceIntervals(t *testing.T) {
	// Student's sleep data, whose paired interval is in every textbook.
	first, second := []float64{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2}, []float64{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4}
	finding := lab.JudgeDifference("", "hours", lab.AtLeast(1), second, first, false)
	if got := *finding.Difference.Interval; math.Abs(got.Low-0.7001) > 1e-4 || math.Abs(got.High-2.4599) > 1e-4 || finding.Holds {
		t.Errorf("got %v", finding)
	}
	if finding := lab.JudgeDifference("", "", lab.AtLeast(1), second, first, true); finding.Difference.Interval != nil || finding.Holds {
		t.Errorf("a baseline that could be 0 gave %v", finding)
	}
	// At each end of Fieller's interval, the baseline scaled by it is only just told from the values.
	ratio := lab.JudgeDifference("", "", lab.AtMost(0), first, second, true).Difference.Interval
	for _, end := range []float64{ratio.Low, ratio.High} {
		var scaled []float64
		for _, value := range second {
			scaled = append(scaled, value*(1+end/100))
		}
		if gap := lab.JudgeDifference("", "", lab.AtMost(0), first, scaled, false).Difference.Interval; math.Abs(gap.Low*gap.High) > 1e-9 {
			t.Errorf("%v is no end: %v", end, gap)
		}
	}
	if finding := lab.JudgeDifference("", "", lab.AtLeast(1), []float64{9, 9}, []float64{1, math.NaN()}, false); finding.Holds || finding.Unmeasured != 1 {
		t.Errorf("got %v", finding)
	}
}

func TestMistakesInMeasuresAndGroups(t *testing.T) {
	for keys, want := range map[string]string{
		"measure = 'rewad'":                        `did you mean "reward"?`,
		"measure = 'time_in'":                      "name the zone",
		"measure = 'time_in:soth'":                 `did you mean "south"?`,
		"measure = 'reached:bree'":                 `did you mean "brie"?`,
		"measure = 'count:sneeze'":                 `no event "sneeze"`,
		"measure = 'success while lamp'":           "can follow only",
		"group = 'breif'":                          `test.toml:29: claim.1.group = "breif": unknown group`,
		"group = 'brief'; phase = 'round'":         `goes without the phase "round"`,
		"against = {}":                             "say what differs",
		"against = { measure = 'trial_ticks' }":    "its unit is",
		"relative = true":                          "say to what",
		"[groups.x]; skip = 'rond'":                `did you mean "round"?`,
		"[groups.x]; skip = ['round', 'direct']":   "at least one phase",
		"[groups.x]; set.group = 'plain'":          "cannot change the groups",
		"group = 'x'; [groups.x]; set.world.s = 1": `test.toml:31: world.s=1: unknown key`,
		"group = 'plain'; set.group = 'brief'":     "chosen already",
	} {
		if _, err := claimOf(t, grouped, "at_least = 0; "+keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", keys, err, want)
		}
	}
}

func TestAFlagWinsOverTheGroupOfAClaim(t *testing.T) {
	source := levels.Source{Name: "level.toml", Text: grouped + "group = 'hurried'\nagainst = { group = 'plain' }\nat_least = 0"}
	level, err := levels.ParseWith(source, 1, []levels.Setting{{Key: "world.time_limit", Value: "50"}})
	if err != nil {
		t.Fatal(err)
	}
	findings, err := lab.CheckClaims(t.Context(), level, 2, nil)
	if err != nil || findings[0].Mean != 100 {
		t.Errorf("got %v, %v; want her to win every trial in the longer time", findings, err)
	}
}

func TestWithNoTimeLimitAQuickDeathIsNotAShortTrial(t *testing.T) {
	const risky = "world = { map = 'XS..G', endless = true }\nagent = [{ learner = 'random' }]\n[[claim]]\nsays = 'So.'\ntrials = 40\nat_least = 0\n"
	valuesOf := func(level, measure string) lab.Finding {
		finding, err := claimOf(t, level, "measure = '"+measure+"'")
		if err != nil {
			t.Fatal(err)
		}
		return finding
	}
	// A win takes 4 ticks at the least, and a death 2.
	won, ticks := valuesOf(risky, "success").Mean/100, valuesOf(risky, "trial_ticks").Mean
	if least := 4 + 2*(1-won)/won; won > 0.5 || !(ticks >= least) {
		t.Errorf("she wins %v of her trials, so a win costs %v ticks or more, not %v", won, least, ticks)
	}
	if doomed := valuesOf(strings.Replace(risky, "XS..G", "SXG", 1), "trial_ticks"); doomed.N > 0 {
		t.Errorf("with no win, got %v", doomed)
	}
}
