package brain

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
	"vivarium/agents/random"
	"vivarium/game/sim"
)

// lesson teaches one response, from a line with some more keys.
func lesson(response, keys string) []string {
	return []string{`{"senses": [0], "new_trial": true, "override": ` + response + keys + `}`, `{"senses": [1], "reward": 1}`}
}

func TestSheKeepsAMapForEachPlaceThroughASave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.brain")
	converse(t, &mona.Kind, slices.Concat(lesson("1", ""), lesson("2", `, "place": "hall"`), lesson("3", `, "place": 7`), []string{saving(path)})...)
	ask := func(keys string) string { return `{"senses": [0], "new_trial": true` + keys + `}` }
	got := converse(t, &mona.Kind, loading(path), `{"freeze": true}`, ask(""), ask(`, "place": 0`), ask(`, "place": "hall"`), ask(""), ask(`, "place": 7.0`), ask(`, "place": []`))
	if want := []string{`{"response":3}`, `{"response":1}`, `{"response":2}`, `{"response":2}`, `{"response":3}`}; !slices.Equal(got[2:7], want) || !isRefusal(got[7]) {
		t.Errorf("got %q", got)
	}
}

func TestABrainFromOutsideTakesALevelForThePlaceThatSheKnows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.brain")
	converse(t, &mona.Kind, `{"senses": [1, 1, 0], "place": "hall"}`, saving(path))
	data, _ := os.ReadFile(path)
	brain, err := sim.ReadBrain(path, data)
	if err != nil {
		t.Fatal(err)
	}
	run, _ := sim.Open("a.toml", []byte("[world]\nsenses = 'place'\nmaze.seed = 5"), 1)
	if err := run.Do(sim.LoadBrain(0, brain)); err != nil {
		t.Fatal(err)
	}
	if here, _ := run.Creatures()[0].ExportBrain(); here.Place != brain.Place {
		t.Errorf("she is told of place %d, and knows %d", here.Place, brain.Place)
	}
}

func TestAProgramIsToldOnlyOfAChangeOfPlace(t *testing.T) {
	var book Guidebook
	var told []string
	for _, place := range []uint64{9, 9, 12, 12, 9} {
		tick := Tick{}
		book.Mention(&tick, place)
		told = append(told, string(*raw(tick.Place)))
	}
	if !slices.Equal(told, []string{"null", "null", "5", "null", "0"}) {
		t.Errorf("got %q", told)
	}
}

type grading struct {
	agents.Learner
	graded *[]int
}

func (g grading) Grade(senses []int) { *g.graded = senses }

func TestGradedSensesAreCheckedAndHandedOver(t *testing.T) {
	var graded []int
	grader := random.Kind
	grader.New = func(shape agents.Shape, seed uint64) agents.Learner {
		return grading{random.Kind.New(shape, seed), &graded}
	}
	for _, kind := range []*agents.Kind{&grader, &mona.Kind} {
		answers := converse(t, kind, `{"graded": [0.5]}`, `{"graded": [1, 1]}`, `{"graded": [-1]}`, `{"graded": 1}`, `{"graded": [2, 0]}`,
			`{"why": true}`, `{"senses": [0, 0]}`, `{"senses": [0, 0, 0.5], "override": -1}`, `{"graded": [1]}`)
		for i, answer := range answers {
			if isRefusal(answer) == slices.Contains([]int{4, 5, 7}, i) {
				t.Errorf("line %d gets %s", i, answer)
			}
		}
		if answers[4] != "{}" || answers[7] != `{"response":-1}` || !slices.Equal(graded, []int{2, 0}) {
			t.Errorf("got %q, and she is handed %v", answers, graded)
		}
	}
}

func TestEveryLearnerCanBeTaughtToKeepStill(t *testing.T) {
	everyKind(t, func(t *testing.T, kind *agents.Kind) {
		answers := converse(t, kind, slices.Concat(lesson("-1", ""), lesson("-1", ""))...)
		if isRefusal(answers[2]) != (kind.Style == agents.Graded) {
			t.Errorf("got %q", answers)
		}
	})
}
