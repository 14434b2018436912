package mona_test

import (
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
)

func TestStrongestPutsBridgesFirstAndThenTheMostReliable(t *testing.T) {
	m := mona.New(agents.Shape{Senses: 1, Responses: 1}, 1)
	step := func(name string, from, enablement float64) agents.Innate {
		return agents.Innate{Name: name, Enablement: enablement, Situations: [][]float64{{from}, {from + 1}}, Responses: []int{0}}
	}
	err := m.Preset([]agents.Innate{
		step("weak", 0, 0.2), step("strong", 1, 1), step("fair", 2, 0.6),
		{Name: "bridge", Enablement: 0.9, Causes: []string{"weak"}, Effect: "fair"},
	})
	if err != nil {
		t.Fatal(err)
	}
	for n, want := range []string{"", "bridge ", "bridge strong ", "bridge strong fair ", "bridge strong fair weak ", "bridge strong fair weak "} {
		got := ""
		for _, d := range m.Strongest(n) {
			got += d.Innate + " "
		}
		if got != want {
			t.Errorf("the %d strongest are %q, want %q", n, got, want)
		}
	}
}
