package lab_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/asn"
	"vivarium/game/lab"
	"vivarium/levels"
)

func TestStreamKeepsOrderWhenJobsFinishOutOfIt(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	laterDone := make(chan struct{})
	var got []int
	err := lab.Stream(t.Context(), 200, func(_ context.Context, job int) (int, error) {
		switch job {
		case 0:
			<-laterDone
		case 10:
			close(laterDone)
		}
		return job, nil
	}, func(_, result int) error {
		got = append(got, result)
		return nil
	})
	if err != nil || len(got) != 200 || !slices.IsSorted(got) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestStreamHandsOverFinishedJobsWhenStopped(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []int
	err := lab.Stream(ctx, 1_000_000, func(ctx context.Context, job int) (int, error) {
		if job == 4 {
			cancel()
		}
		if job == 1 || job >= 4 {
			<-ctx.Done()
			return 0, ctx.Err()
		}
		return job, nil
	}, func(job, _ int) error {
		got = append(got, job)
		return nil
	})
	if !errors.Is(err, context.Canceled) || !slices.Equal(got, []int{0, 2, 3}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestStreamStopsAtAnError(t *testing.T) {
	broken := errors.New("broken")
	failAt := func(job, at int) error {
		if job == at {
			return broken
		}
		return nil
	}
	for _, at := range [][2]int{{3, -1}, {-1, 3}} {
		err := lab.Stream(t.Context(), math.MaxInt32,
			func(_ context.Context, job int) (int, error) { return job, failAt(job, at[0]) },
			func(job, _ int) error { return failAt(job, at[1]) })
		if !errors.Is(err, broken) {
			t.Errorf("got %v", err)
		}
	}
}

func TestJudge(t *testing.T) {
	finding := lab.Judge("", "", lab.Between(3, 4), []float64{7, 1, 2, 4})
	if got := finding.Spread.String() + ", " + finding.Range(); !finding.Holds || finding.Median != 3 || got != "3.5 ± 2.6, 1 to 7" {
		t.Errorf("got %s in %+v", got, finding)
	}
	for _, values := range [][]float64{{2.9}, {4.1}, {3.5, math.NaN()}, nil} {
		if lab.Judge("", "", lab.Between(3, 4), values).Holds {
			t.Errorf("%v holds", values)
		}
	}
}

// The teacher's ways are known: 2 moves to the goal, and 6 by the route.
const taught = `[world]
map = '''
S.G
.#.
...
'''
[[agent]]
name = "Ann"
[[agent]]
name = "Bea"
at = [2, 1]
[[phase]]
name = "direct"
trials = 3
teacher = "guide"
[[phase]]
name = "round"
trials = 2
teacher = "guide"
route = [[0, 2], [2, 2]]
[[phase]]
name = "brief"
ticks = 1
teacher = "guide"
[[claim]]
says = "It is so."
`

func checkClaim(t *testing.T, text string) (lab.Finding, error) {
	t.Helper()
	level, err := levels.Parse(levels.Source{Name: "test.toml", Text: text}, 1)
	if err != nil {
		return lab.Finding{}, err
	}
	return lab.CheckClaim(t.Context(), level, 0, 2, nil)
}

func TestMeasures(t *testing.T) {
	const noPhases = "[world]\nmap = 'GSX'\nslip = 1\ntime_limit = 1\n[[claim]]\nsays = 'It is so.'\n"
	for _, test := range []struct {
		level, keys string
		want        float64
	}{
		{taught, "phase = 'direct'", 100},
		{taught, "phase = 'direct'; measure = 'trial_ticks'", 3},
		{taught, "phase = 'direct'; measure = 'trial_ticks'; creature = 'Bea'", 2},
		{taught, "phase = 'round'; measure = 'last_trial_ticks'", 7},
		{taught, "phase = 'direct'; measure = 'excess'", 0},
		{taught, "phase = 'round'; measure = 'excess'; last = 1", 200},
		{taught, "phase = 'direct'; measure = 'visits'; place = [1, 2]", 0},
		{taught, "phase = 'round'; measure = 'visits'; place = [1, 2]", 100},
		{taught, "phase = 'round'; measure = 'distance'", 0},
		{taught, "measure = 'distance'", 1},
		{taught, "measure = 'distance'; set = { phase.brief.route = [[0, 2]] }", 3},
		{noPhases + "learner = 'random'\n", "trials = 5; measure = 'trial_ticks'", 2},
	} {
		finding, err := checkClaim(t, test.level+"at_least = 0\n"+strings.ReplaceAll(test.keys, "; ", "\n"))
		if err != nil || finding.N != 2 || finding.Mean != test.want {
			t.Errorf("%s: got %v, %v; want %v", test.keys, finding, err, test.want)
		}
	}
}

func TestAClaimWithNothingToMeasureFails(t *testing.T) {
	const gone = `world = { map = "SG" }
agent = { name = "Ann", count = 2 }
phase = [{ trials = 1 }, { trials = 1, set = { agent.count = 1 } }]
[[claim]]
says = "It is so."
creature = "Ann 2"
`
	for _, level := range []string{taught, gone} {
		if finding, err := checkClaim(t, level+"at_most = 100"); err != nil || finding.Holds || finding.Unmeasured != 2 {
			t.Errorf("got %v, %v", finding, err)
		}
	}
}

func TestMalformedClaimsNameTheirLine(t *testing.T) {
	for _, test := range [][2]string{
		{"", "test.toml:25: claim.1.at_least: a claim needs a bound"},
		{"at_least = 2; at_most = 1", ":28: claim.1.at_most = 1: this is below"},
		{"at_most = 1; phase = 'rond'", `:28: claim.1.phase = "rond": unknown phase "rond"; did you mean "round"?`},
		{"at_most = 1; creature = 'Anne'", `:28: claim.1.creature = "Anne": unknown creature "Anne"; did you mean "Ann"?`},
		{"at_most = 1; learner = 'moan'", ":28: claim.1.learner"},
		{"at_most = 1; trials = 5", ":28: claim.1.trials = 5: the level's phases"},
		{"at_most = 1; set = 5", ":28: claim.1.set = 5: want keys"},
		{"at_most = 1; set = { world.slop = 1 }", `:28: world.slop=1: unknown key "slop"`},
		{"at_most = 1; measure = 'visits'", ":25: claim.1.place"},
		{"at_most = 1; measure = 'visits'; place = [1, 1]", ":29: claim.1.place = [1, 1]"},
	} {
		if _, err := checkClaim(t, taught+strings.ReplaceAll(test[0], "; ", "\n")); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%s: got %v, want %s", test[0], err, test[1])
		}
	}
}

func TestARivalHasItsDefaultParameters(t *testing.T) {
	source, _ := levels.Builtin("landmarks")
	source.Settings = []levels.Setting{{Key: "agent.asn.c", Value: "0"}, {Key: "agent.asn.c0", Value: "0"}}
	level, err := levels.Parse(source, 1)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := lab.Compare(t.Context(), level, []*agents.Kind{&asn.Kind}, 0, nil)
	if err != nil || rows[0].Holds || !rows[0].Rivals[0].Holds {
		t.Errorf("got %v, %v; want only the unbroken ASN to find the tree", rows, err)
	}
}
