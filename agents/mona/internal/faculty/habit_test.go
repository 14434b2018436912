package faculty

import (
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
)

func TestHabitEarnsNothingByWinsThatHerMapFinished(t *testing.T) {
	for led, earns := range map[int]bool{10: false, 95: true} {
		f := NewHabit(agents.Shape{Senses: 2, Responses: 4}, 1)
		for range 10 {
			f.bout.account = account{Steps: 100, Led: led, Snags: mostSnags + 1}
			f.settle(new(model.Model), true)
		}
		if (f.record > promising) != earns || f.proven != earns {
			t.Errorf("having led %d steps in 100, its record is %.2f, and proven is %v", led, f.record, f.proven)
		}
	}
}
