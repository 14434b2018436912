package asn

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"vivarium/agents"
)

type words struct{ senses, responses []string }

func (words) Situation([]float64) string  { return "here" }
func (w words) Sense(index int) string    { return w.senses[index] }
func (w words) Response(index int) string { return w.responses[index] }

func twoByTwo(weights ...float64) *Network {
	n := New(agents.Shape{Senses: 2, Responses: 2}, 1)
	n.state.Patches[0].Weights = weights
	return n
}

func TestWhyNamesTheOdourThatDecided(t *testing.T) {
	names := words{[]string{"the well", "the mill"}, []string{"north", "south"}}
	n := twoByTwo(0.2, -0.2, -0.6, 0.6)
	step(n, agents.Percept{Senses: []float64{0.5, 0.5}})
	if got, want := n.Why(names), "South, because it smells the mill (+0.600; net lead +0.400; noise is 0.01)."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	step(n, agents.Percept{Senses: []float64{0.5, 0}})
	if got := n.Why(names); !strings.HasPrefix(got, "North, because it smells the well") {
		t.Errorf("without the named cause, got %q", got)
	}
	for range 20 {
		step(n, agents.Percept{Senses: []float64{0, 0}})
		if got := n.Why(names); !strings.Contains(got, "by chance") && !strings.Contains(got, "stayed still") {
			t.Errorf("with nothing to smell, got %q", got)
		}
	}
}

func TestExportKeepsNamesAsText(t *testing.T) {
	var out strings.Builder
	if err := twoByTwo(1, -2, 0.5, 4).Export(&out, words{[]string{"=1+1", "a,\"b\""}, []string{"@up", "down"}}); err != nil {
		t.Fatal(err)
	}
	got, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
	want := [][]string{{"patch", "input", "'@up", "down"}, {"", "bias", "0", "0"}, {"1", "'=1+1", "1", "-2"}, {"1", "a,\"b\"", "0.5", "4"}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestInspectListsWeightsByInput(t *testing.T) {
	got, err := twoByTwo(1, 2, 3, 4).Inspect()
	if want := `{"weights":[[1,2],[3,4]],"bias":[0,0]}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestGrowKeepsTheField(t *testing.T) {
	a := newArena(1, false)
	a.lead(centre, 0)
	before := a.View().AppendSums(nil, odoursAt(start))
	a.Grow(agents.Shape{Senses: 6, Responses: 5})
	after := a.View().AppendSums(nil, append(odoursAt(start), 0.3, 0.4))
	if diff := cmp.Diff(append(before, 0), after); diff != "" {
		t.Error(diff)
	}
}
