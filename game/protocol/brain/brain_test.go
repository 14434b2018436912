package brain

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/asn"
	"vivarium/agents/chance"
	"vivarium/agents/qlearning"
	"vivarium/agents/roster"
	"vivarium/game/protocol/lines"
)

func converse(t testing.TB, kind *agents.Kind, lines ...string) []string {
	t.Helper()
	b, err := New(kind, 4, 1)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := b.Serve(strings.NewReader(strings.Join(lines, "\n")), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Fields(strings.ReplaceAll(out.String(), " ", "_"))
}

func isRefusal(answer string) bool { return strings.HasPrefix(answer, `{"error":`) }

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		kind *agents.Kind
		talk [][2]string
	}{
		{&asn.Kind, [][2]string{
			{`{"inspect": true}`, `{"weights":[],"bias":[0,0,0,0]}`},
			{`{"set": {"teaching": false, "c": 1}}`, `{}`},
			{`{"senses": [2], "override": [0, 1, 1, 0], "reward": null}` + "\r", `{"response":[0,1,1,0]}`},
			{`{"senses": [0], "override": [0, 0, 0, 0], "reward": 3}`, `{"response":[0,0,0,0]}`},
			{`{"inspect": true}`, `{"weights":[[0,6,6,0]],"bias":[0,0.005,0.005,0]}`},
		}},
		{&qlearning.Kind, [][2]string{
			{`{"set": {"exploration": 0}}`, `{}`},
			{`{"senses": [0], "needs": [1, 0], "reward": 0, "override": 3.0}`, `{"response":3}`},
			{`{"senses": [1], "reward": [1, 0], "override": 0}`, `{"response":0}`},
			{`{"senses": [0], "new_trial": true, "override": null}`, `{"response":3}`},
		}},
	} {
		var lines, want []string
		for _, exchange := range c.talk {
			lines, want = append(lines, exchange[0]), append(want, exchange[1])
		}
		if got := converse(t, c.kind, lines...); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func badLines(kind *agents.Kind) []string {
	lines := []string{
		``, `nonsense`, `[1]`, `null`, `{}`, `{"senses": [1, 2, 3]`, `{"senses": [1, 2, 3]} {}`, `{"sense": [1, 2, 3]}`,
		`{"senses": 1}`, `{"senses": [1, null, 3]}`, `{"senses": [1, "2", 3]}`, `{"senses": [1, 1e999, 3]}`, `{"senses": [1e16]}`,
		`{"senses": [1], "reward": "1"}`, `{"senses": [1], "reward": [1, 2]}`, `{"senses": [1], "needs": [1, 1], "reward": 1}`,
		`{"senses": [1], "new_trial": 1}`, `{"senses": [1], "click": true}`, `{"reward": 1}`,
		`{"senses": [1], "override": 4}`, `{"senses": [1], "override": -2}`, `{"senses": [1], "override": 0.5}`,
		`{"senses": [1], "override": [1, 0]}`, `{"senses": [1], "override": [0, 2, 0, 0]}`,
		`{"inspect": false}`, `{"inspect": true, "senses": [1]}`, `{"set": 1}`, `{"set": {}, "click": 1}`, `{"set": {"nothing": 1}}`,
		`{"senses": [` + strings.Repeat("0,", maxSenses) + `0]}`,
		`{"senses": [1, 2]` + strings.Repeat(" ", 2*lines.MaxBytes) + `}`,
	}
	for _, param := range kind.Params {
		lines = append(lines,
			fmt.Sprintf(`{"set": {%q: %v, "zzz": 1}}`, param.Name, param.Min),
			fmt.Sprintf(`{"set": {%q: %v}}`, param.Name, param.Max+1),
			fmt.Sprintf(`{"set": {%q: null}}`, param.Name))
	}
	return lines
}

func TestABadLineChangesNothing(t *testing.T) {
	var good []string
	for i := range 60 {
		good = append(good, fmt.Sprintf(`{"senses": [%d, 0.5], "reward": %d, "new_trial": %t}`, i%3, i%5/4, i%10 == 0))
	}
	good = append(good, `{"inspect": true}`)
	for _, kind := range roster.Kinds {
		bad := badLines(kind)
		late := append([]string{`{"senses": [1, 2, 3]}`}, bad...)
		got := converse(t, kind, slices.Concat(bad, good[:25], late, good[25:])...)
		if want := len(bad) + len(late) + len(good); len(got) != want {
			t.Fatalf("%s: got %d answers, want %d", kind.Name, len(got), want)
		}
		if !slices.Equal(slices.DeleteFunc(got, isRefusal), converse(t, kind, good...)) {
			t.Errorf("%s: bad lines were taken, or changed the answers to good ones", kind.Name)
		}
	}
}

func TestTheASNsWeightsFollowThePaper(t *testing.T) {
	const ticks = 500
	random := chance.New(1, 0)
	var x [ticks][2]float64
	var z [ticks]float64
	var lines []string
	for t := range ticks {
		x[t], z[t] = [2]float64{random.Float64() / 2, random.Float64() / 2}, random.Float64()/50
		lines = append(lines, fmt.Sprintf(`{"senses": [%v, %v], "reward": %v, "new_trial": %t}`, x[t][0], x[t][1], z[t], t%50 == 0))
	}
	var got, want struct {
		Response [4]float64
		Weights  [2][4]float64
		Bias     [4]float64
	}
	for tick, answer := range converse(t, &asn.Kind, append(lines, `{"inspect": true}`)...) {
		for j, y := range got.Response {
			if tick%50 != 0 {
				change := z[tick] - z[tick-1]
				want.Weights[0][j] += 0.25 * change * y * x[tick-1][0]
				want.Weights[1][j] += 0.25 * change * y * x[tick-1][1]
				want.Bias[j] = min(max(want.Bias[j]+0.5*change*y, 0), 0.005)
			}
		}
		if err := json.Unmarshal([]byte(answer), &got); err != nil {
			t.Fatal(err)
		}
	}
	for j := range 4 {
		if math.Abs(got.Weights[0][j]-want.Weights[0][j])+math.Abs(got.Weights[1][j]-want.Weights[1][j])+math.Abs(got.Bias[j]-want.Bias[j]) > 1e-12 {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestTheNumberOfResponsesHasLimits(t *testing.T) {
	for _, responses := range []int{-1, 0, maxResponses + 1} {
		if _, err := New(&asn.Kind, responses, 1); err == nil {
			t.Errorf("accepted %d responses", responses)
		}
	}
}

func FuzzServe(f *testing.F) {
	for i := range roster.Kinds {
		f.Add(uint(i), `{"senses":[1,0.5],"needs":[1,2],"reward":[1e15,-1],"click":-1,"new_trial":true,"override":2}
{"set":{"virtual_landmarks":true,"patchwork":1}}
{"senses":[1e15,-3],"override":[1,0,1,1],"moved":true}
{"senses":[1,0.5],"reward":0,"click":3}`)
	}
	f.Fuzz(func(t *testing.T, index uint, text string) {
		answers := converse(t, roster.Kinds[index%uint(len(roster.Kinds))], text, text, `{"inspect":true}`)
		if want := 2*strings.Count(text, "\n") + 3; len(answers) != want || isRefusal(answers[want-1]) {
			t.Fatalf("want %d answers and a sound learner, got %q", want, answers)
		}
		for _, answer := range answers {
			if !json.Valid([]byte(answer)) {
				t.Errorf("got %q", answer)
			}
		}
	})
}
