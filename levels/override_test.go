package levels_test

import (
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
	"vivarium/agents/roster"
	"vivarium/levels"
)

const twoMice = `
[world]
kind = "plane"
[[landmark]]
name = "tree"
at = [10, 10]
range = 50
[[landmark]]
name = "rock"
at = [20, 20]
range = 50
[[agent]]
name = "Ada"
[[agent]]
name = "Bo"
[[agent]]
name = "Cy"
learner = "asn"
[[phase]]
ticks = 1
memory = 150
swap = ["tree", "rock"]
[[phase]]
name = "late"
ticks = 1
noise = 0.1
set = { "agent.Bo.MONA.max_mediators" = 70, agent.Cy.learner = "q" }
`

func overridden(t *testing.T, flags string) (*levels.Level, error) {
	t.Helper()
	settings, err := levels.ParseSettings("", strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	level, err := levels.ParseWith(levels.Source{Name: "two.toml", Text: twoMice}, 1, settings)
	if err != nil {
		return nil, err
	}
	audit := levels.NewAudit(levels.Overrides("--set", settings...))
	audit.Add(level, 0)
	return level, audit.Err()
}

// memories lists Ada's and Bo's in each phase.
func memories(t *testing.T, level *levels.Level) (found []float64) {
	t.Helper()
	index := slices.IndexFunc(mona.Kind.Params, func(param agents.Param) bool { return param.Name == "max_mediators" })
	for i := range level.Phases {
		var err error
		if level, err = level.With(level.Changes(i)...); err != nil {
			t.Fatal(err)
		}
		found = append(found, level.Agents[0].Params[index], level.Agents[1].Params[index])
	}
	return found
}

func TestAParameterFromTheCommandLineHoldsThroughThePhases(t *testing.T) {
	for flags, want := range map[string][]float64{
		"":                               {150, 150, 150, 70},
		"agent.mona.max_mediators=5":     {5, 5, 5, 5},
		"agent.Ada.mona.max_mediators=5": {5, 150, 5, 70},
		"agent.2.Mona.max_mediators=5":   {150, 5, 150, 5},
		"agent.mona.max_mediators=5 agent.Bo.mona.max_mediators=150": {5, 150, 5, 150},
		"agent.Ada.mona.max_mediators=5 phase.late.memory=9":         {5, 150, 9, 70},
	} {
		level, err := overridden(t, flags)
		if err != nil {
			t.Fatalf("%s: %v", flags, err)
		}
		// This is how a saved run or a link is read.
		stored, err := levels.Parse(level.Source, 1)
		if err != nil {
			t.Fatalf("%s: %v", flags, err)
		}
		if got, again := memories(t, level), memories(t, stored); !slices.Equal(got, want) || !slices.Equal(again, want) {
			t.Errorf("%s: got %v, and %v once stored; want %v", flags, got, again, want)
		}
	}
}

func TestAPhasesMemoryLimitsEveryLearnerThatHasMediators(t *testing.T) {
	for _, kind := range roster.Kinds {
		index := slices.IndexFunc(kind.Params, func(param agents.Param) bool { return param.Name == "max_mediators" })
		if index < 0 {
			continue
		}
		level, err := overridden(t, "agent.Ada.learner="+kind.Name+" agent.Bo.learner=q phase.1.memory=9")
		if err == nil {
			level, err = level.With(level.Changes(0)...)
		}
		if err != nil {
			t.Fatalf("%s: %v", kind.Name, err)
		}
		if got := level.Agents[0].Params[index]; got != 9 {
			t.Errorf("%s keeps %v mediators", kind.Name, got)
		}
	}
}

func TestAStoredSettingStillGivesWayToAPhase(t *testing.T) {
	level := mustLoad(t, "two.toml", twoMice, levels.Setting{Key: "agent.mona.max_mediators", Value: "5"}, levels.Setting{Key: "world.noise", Value: "0.5"})
	if got := memories(t, level); !slices.Equal(got, []float64{150, 150, 150, 70}) {
		t.Errorf("got %v", got)
	}
}

func TestAnOverrideIsRefusedOnlyIfItWouldBeLost(t *testing.T) {
	for flags, want := range map[string]string{
		"world.noise=0.5":                             `the phase "late" changes this again`,
		"world.noise=0.10":                            "",
		"world.noise=0.5 phase.late.noise=0.2":        "",
		"world.noise=0.5 phase.2.set.world.noise=0.5": "",
		"landmark.tree.at=[5,5]":                      "",
		"agent.learner=random":                        "changes this again",
		"agent.q.rate=0.5":                            "",
		"agent.Ada.q.rate=0.5":                        `has the learner "q"`,
		"phase.late.set.agent.Ada.asn.c=0.5":          `has the learner "asn"`,
	} {
		if _, err := overridden(t, flags); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
}

func TestARivalKeepsOverridesOnlyIfTuned(t *testing.T) {
	level, err := overridden(t, "agent.mona.max_mediators=5")
	if err != nil {
		t.Fatal(err)
	}
	for tuned, want := range map[bool][]float64{true: {5, 5, 5, 5}, false: {150, 150, 150, 70}} {
		rival, err := level.WithRival(&mona.Kind, tuned)
		if err != nil {
			t.Fatal(err)
		}
		if got := memories(t, rival); !slices.Equal(got, want) {
			t.Errorf("tuned %v: got %v, want %v", tuned, got, want)
		}
	}
}
