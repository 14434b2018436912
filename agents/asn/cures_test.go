package asn

import (
	"slices"
	"testing"

	"vivarium/agents"
)

func TestVirtualLandmarksAreMadeOnlyWhereNeeded(t *testing.T) {
	n := New(agents.Shape{Senses: 1, Responses: 2}, 1)
	set(t, n, "virtual_landmarks", 1)
	set(t, n, "max_virtual", 2)
	for _, odour := range []float64{0, 0.3, 0.32, 0.3, 0.33, 0.5} {
		step(n, agents.Percept{Senses: []float64{odour}})
	}
	var centres []float64
	for k := range n.View().VirtualLandmarks() {
		odours, _ := n.View().VirtualLandmark(k)
		centres = append(centres, odours...)
	}
	if want := []float64{0.3, 0.33}; !slices.Equal(centres, want) {
		t.Errorf("got centres %v, want %v", centres, want)
	}
}

// No weight on one odour can say north when it is weak and strong, and south
// in between.
func TestEachCureLearnsWhatOneMatrixCannot(t *testing.T) {
	odours, best := []float64{0.15, 0.3, 0.45}, []int{0, 1, 0}
	for cure, want := range map[string]int{"teaching": 0, "virtual_landmarks": seeds, "patchwork": seeds} {
		solved := 0
		for seed := range uint64(seeds) {
			n := New(agents.Shape{Senses: 1, Responses: 2}, seed)
			set(t, n, cure, 1)
			for trial := range 1500 {
				place, payoff := trial%len(odours), -0.02
				if step(n, agents.Percept{Senses: odours[place : place+1], NewTrial: true})[best[place]] {
					payoff = 0.02
				}
				step(n, agents.Percept{Senses: []float64{0}, Reward: []float64{payoff}})
			}
			right := 0
			for place := range odours {
				if sums := n.View().AppendSums(nil, odours[place:place+1]); sums[best[place]] > sums[1-best[place]] {
					right++
				}
			}
			solved += right / len(odours)
		}
		if solved != want {
			t.Errorf("with %s, %d of %d seeds learned all three places, want %d", cure, solved, seeds, want)
		}
	}
}

func TestALocalMapStopsPushingAtAWall(t *testing.T) {
	for cure, gaveUp := range map[string]bool{"teaching": false, "virtual_landmarks": true, "patchwork": true} {
		a := newArena(1, false)
		set(t, a.Network, cure, 1)
		a.teachAt(start, south, 10)
		for range 50 {
			step(a.Network, agents.Percept{Senses: odoursAt(start)})
		}
		if pull := southward(a.Network, start); pull < 0.001 != gaveUp {
			t.Errorf("with %s, the pull after 50 moves that led nowhere is %v", cure, pull)
		}
	}
}
