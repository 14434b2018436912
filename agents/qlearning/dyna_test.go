package qlearning

import (
	"math"
	"testing"

	"vivarium/agents"
)

// afterOneWalk is her table after one trial along four places, of which the last pays 1.
func afterOneWalk(t *testing.T, params map[string]float64) []row {
	t.Helper()
	l := Kind.New(agents.Shape{Senses: 1, Responses: 2}, 1).(*learner)
	for _, some := range []map[string]float64{{"rate": 1, "discount": 0.5, "optimism": 0, "replay": 0}, params} {
		for name, value := range some {
			if err := l.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	for place, reward := range []float64{0, 0, 0, 1} {
		l.Propose(&agents.Percept{Senses: []float64{float64(place)}, Reward: []float64{reward}, NewTrial: place == 0, Last: place == 3})
		l.Executed(agents.Response{Choice: 0}, false)
	}
	return l.state.Table
}

func TestTracesAndPlanningReachBackToTheStart(t *testing.T) {
	for _, c := range []struct {
		params map[string]float64
		want   float64
	}{
		{nil, 0},
		{map[string]float64{"trace": 0.5}, 0.25 * 0.25},
		{map[string]float64{"trace": 0.5, "sarsa": 1}, 0.25 * 0.25},
		{map[string]float64{"planning": 200}, 0.5 * 0.5},
	} {
		if got := afterOneWalk(t, c.params)[0].Values; math.Abs(got[0]-c.want) > 1e-12 || got[1] != 0 {
			t.Errorf("with %v the start is worth %v, want %v and 0", c.params, got, c.want)
		}
	}
}

func TestABonusDrawsHerToWhatSheHasNotTried(t *testing.T) {
	if got := afterOneWalk(t, map[string]float64{"planning": 200, "bonus": 0.01})[2].Values[1]; got <= 0.5 {
		t.Errorf("an untried response beside the goal is worth %v, which is no more than staying there", got)
	}
}
