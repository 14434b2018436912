package sim_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/random"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// listener keeps all that a random learner is told.
type listener struct {
	agents.Learner
	told []agents.Percept
}

func (l *listener) Propose(percept *agents.Percept) agents.Response {
	l.told = append(l.told, *percept)
	l.told[len(l.told)-1].Senses = slices.Clone(percept.Senses)
	return l.Learner.Propose(percept)
}

func listen(t *testing.T, text string) (*sim.Run, *listener) {
	t.Helper()
	l := &listener{}
	return sim.NewWithBrain(parse(t, text, 1), func(shape agents.Shape) agents.Learner {
		l.Learner = random.Kind.New(shape, 1)
		return l
	}), l
}

func TestSensesAreMisreadAndFlickerAlikeForALearnerAndACaller(t *testing.T) {
	const ticks = 2000
	run, l := listen(t, "[world]\nmap = 'S'\nendless = true\nsenses = 'local'\nmisread = 0.1\nflickers = 2")
	shares := make([]float64, 7)
	for tick := range ticks {
		seen := run.Observe(0).Senses
		run.Step()
		if !slices.Equal(seen, l.told[tick].Senses) {
			t.Fatalf("tick %d: a caller sees %v, and her learner %v", tick, seen, l.told[tick].Senses)
		}
		for i, value := range seen {
			shares[i] += value / ticks
		}
	}
	want := []float64{0.9, 0.9, 0.9, 0.9, 0, 0.5, 0.5}
	if !slices.EqualFunc(shares, want, func(a, b float64) bool { return math.Abs(a-b) < 0.04 }) {
		t.Errorf("the senses' means are %.2f, want %v", shares, want)
	}
}

func TestAGuideMakesItsShareOfMistakes(t *testing.T) {
	const ticks = 1000
	run := start(t, "[world]\nmap = 'S"+strings.Repeat(".", ticks)+"G'\n[[phase]]\ntrials = 1\nteacher = 'guide'\nmistakes = 0.4", 1, levels.UseLearner("random"))
	wrong := 0
	for range ticks {
		run.Step()
		if step := run.Creatures()[0].Trail.Ago(0); step.Taught && step.Move != world.East {
			wrong++
		}
	}
	if wrong < 250 || wrong > 350 {
		t.Errorf("%d taught moves were wrong, want about 300", wrong)
	}
}

func TestAClickComesUpToItsJitterSooner(t *testing.T) {
	var delays []int
	for seed := range uint64(30) {
		run := start(t, "[world]\nmap = 'S..G'\n[[phase]]\nticks = 1\nteacher = 'clicker'\ndelay = 6\njitter = 2", seed)
		run.Step()
		delays = append(delays, slices.IndexFunc(run.Creatures()[0].Next.Clicks[:], func(click float64) bool { return click != 0 })-1)
	}
	slices.Sort(delays)
	if got := slices.Compact(delays); !slices.Equal(got, []int{4, 5, 6}) {
		t.Errorf("clicks were %v ticks late", got)
	}
	_, err := levels.Parse(levels.Source{Name: "a.toml", Text: "[world]\nmap = 'SG'\n[[phase]]\nticks = 1\njitter = 3"}, 1)
	if err == nil || !strings.Contains(err.Error(), "at most the delay") {
		t.Errorf("a jitter past the delay gave %v", err)
	}
}

func TestSheSensesOnlyTheEndsOfWonTrialsInAnAbruptWorld(t *testing.T) {
	run, l := listen(t, "[world]\nmap = 'XSG'\nabrupt = true")
	must(t, run.Play(t.Context(), sim.Length{Trials: 20}, nil))
	ends := slices.DeleteFunc(l.told, func(percept agents.Percept) bool { return !percept.Last })
	if won := run.Creatures()[0].Successes; len(ends) != won || won == 0 || won == 20 {
		t.Errorf("she sensed %d ends, and won %d trials of 20", len(ends), won)
	}
}

func TestLookAlikeRoomsTakeTheirLooksInTurn(t *testing.T) {
	run, l := listen(t, "[world]\nkind = 'rooms'\ndoors = 1\nlength = 3\nlooks = 2")
	steps(run, 5)
	var rooms []string
	for _, percept := range l.told[2:] {
		rooms = append(rooms, run.Creatures()[0].Situation(percept.Senses))
	}
	if !slices.Equal(rooms, []string{"room M1", "room M2", "room M1"}) {
		t.Errorf("she passed %q", rooms)
	}
}

func TestARunWithEveryHardshipIsSavedAndWalkedAsItWas(t *testing.T) {
	run := start(t, cheese+`senses = "local"
misread = 0.1
flickers = 1
abrupt = true
time_limit = 15
[[phase]]
trials = 5
teacher = "guide"
mistakes = 0.3
[[phase]]
trials = 50
teacher = "clicker"
jitter = 2
`, 1)
	steps(run, 150)
	loaded := reopen(t, run)
	walk, step := run.Moves().Retrace(run.StartLevel())
	for step() {
		continue
	}
	if walked, her := walk.Creatures()[0], run.Creatures()[0]; walked.Last != her.Last || walked.Dice != her.Dice {
		t.Errorf("the walk's last trial is %+v, want %+v", walked.Last, her.Last)
	}
	loaded.Seek(0)
	loaded.Seek(150)
	if hash(t, loaded) != hash(t, run) {
		t.Error("the saved run went another way")
	}
}
