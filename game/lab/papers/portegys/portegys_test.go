package portegys

import (
	"cmp"
	"slices"
	"testing"

	"vivarium/agents"
	"vivarium/agents/classic"
	"vivarium/game/lab"
	"vivarium/game/lab/papers"
	"vivarium/levels"
)

func failures(t *testing.T, section papers.Section, seeds int, settings ...levels.Setting) []lab.Finding {
	t.Helper()
	report, err := papers.Reproduce(t.Context(), papers.Paper{Sections: []papers.Section{section}}, papers.Options{Seed: 1, Seeds: seeds, Settings: settings}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if page := report.Pages[0]; len(page.Claims) == 0 || len(page.Figures)+len(page.Listings)+len(page.Tables) == 0 {
		t.Errorf("%s has no claim, or nothing to show", section.Name)
	}
	return report.Failures()
}

// fewSeeds is for the sections where a seed is many mazes.
var fewSeeds = map[string]int{"readings": 1}

// A mean of so few seeds can miss by chance, so a miss is tried again in full.
func TestEveryClaimHolds(t *testing.T) {
	for _, section := range Paper().Sections {
		t.Run(section.Name, func(t *testing.T) {
			t.Parallel()
			if len(failures(t, section, cmp.Or(fewSeeds[section.Name], 2))) == 0 {
				return
			}
			for _, failure := range failures(t, section, 0) {
				t.Error(failure)
			}
		})
	}
}

func TestABrokenLearnerFailsTheClaims(t *testing.T) {
	flat := levels.Setting{Key: "agent.classic.max_level", Value: "0"}
	for _, test := range []struct {
		section string
		breaks  levels.Setting
	}{
		{"figures-2-3", flat},
		{"figures-5-6", flat},
		{"figure-7", flat},
		{"figure-7", levels.Setting{Key: "agent.mona.history", Value: "8"}},
		{"figure-7", levels.Setting{Key: "agent.mona.max_level", Value: "0"}},
		{"figure-7", levels.Setting{Key: "agent.classic.history", Value: "7"}},
		{"parasites", levels.Setting{Key: "agent.classic.equal_wagers", Value: "false"}},
		{"figure-8", levels.Setting{Key: "agent.q.rate", Value: "0"}},
		{"figures-2-3", levels.UseLearner("random")},
		{"figure-4", levels.UseLearner("random")},
		{"figures-5-6", levels.UseLearner("random")},
		{"controls", levels.UseLearner("random")},
		{"parasites", levels.UseLearner("random")},
		{"appendix-a", levels.UseLearner("random")},
	} {
		sections := Paper().Sections
		section := sections[slices.IndexFunc(sections, func(s papers.Section) bool { return s.Name == test.section })]
		if len(failures(t, section, 1, test.breaks)) == 0 {
			t.Errorf("%s holds with %v", test.section, test.breaks)
		}
	}
}

func TestEverySwitchOfHersIsMeasuredTheOtherWay(t *testing.T) {
	for _, param := range classic.Kind.Params {
		other := param.Name + "=" + param.Format(1-param.Default)
		if param.Type == agents.Flag && !slices.ContainsFunc(readings[:], func(r reading) bool { return r.setting == other }) {
			t.Errorf("no reading sets %s", other)
		}
	}
}

func TestAParasiteMustGrowBackUnderGuidanceAndErrAgain(t *testing.T) {
	for name, test := range map[string]struct {
		fed         bool
		base        float64
		trial, want int
	}{
		"the whole cycle":     {true, 0.85, 30, 1},
		"on its own wins":     {false, 0.85, 30, 0},
		"hardly stronger":     {true, 0.71, 30, 0},
		"one spell of errors": {true, 0.85, 12, 0},
	} {
		c := census{culprits: map[int]*culprit{}}
		c.blame(7, 0.9, 10)
		c.culprits[7].base = 0.7
		c.endTrial(true)
		c.culprits[7].fed = test.fed
		c.blame(7, test.base, test.trial)
		if c.parasites() != test.want || c.diminished != 1 || c.blamed != 1 {
			t.Errorf("%s: %d parasites in %+v", name, c.parasites(), c)
		}
	}
}
