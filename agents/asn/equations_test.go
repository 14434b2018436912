package asn

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"vivarium/agents"
	"vivarium/agents/chance"
)

func set(t testing.TB, n *Network, name string, value float64) {
	t.Helper()
	if err := n.Set(name, value); err != nil {
		t.Fatal(err)
	}
}

func step(n *Network, percept agents.Percept) []bool {
	response := n.Propose(&percept)
	n.Executed(response, false)
	return slices.Clone(response.Bits)
}

// The reference here is the paper's text, with its constants typed in again.
func TestWeightsFollowEquationsTwoAndThree(t *testing.T) {
	for seed := range uint64(seeds) {
		random := chance.New(seed, 9)
		inputs, outputs := int(seed%6), 1+int(seed%5)
		n := New(agents.Shape{Senses: inputs, Responses: outputs}, seed)
		overrides := seed%2 == 0
		if overrides {
			set(t, n, "teaching", 0)
		}
		weights, bias := make([]float64, inputs*outputs), make([]float64, outputs)
		var lastX []float64
		var lastY []bool
		var lastZ float64
		for range 300 {
			x, z := make([]float64, inputs), random.Float64()/20
			for i := range x {
				x[i] = random.Float64() / 2
			}
			percept := agents.Percept{Senses: x, Reward: []float64{z}, NewTrial: random.IntN(30) == 0, Moved: random.IntN(30) == 0}
			if percept.NewTrial || percept.Moved {
				lastY = nil
			}
			y := slices.Clone(n.Propose(&percept).Bits)
			if random.IntN(4) == 0 {
				y[random.IntN(outputs)] = random.IntN(2) == 0
			}
			n.Executed(agents.Response{Bits: y}, overrides)
			for j, fired := range lastY {
				if !fired {
					continue
				}
				for i := range lastX {
					weights[i*outputs+j] += 0.25 * (z - lastZ) * lastX[i]
				}
				bias[j] = math.Max(0, math.Min(0.005, bias[j]+0.5*(z-lastZ)))
			}
			lastX, lastY, lastZ = x, y, z
		}
		want, got := [][]float64{weights, bias}, [][]float64{n.state.Patches[0].Weights, n.View().Bias()}
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-13)); diff != "" {
			t.Errorf("seed %d:\n%s", seed, diff)
		}
	}
}

func TestOutputsFollowEquationOne(t *testing.T) {
	const ticks = 20000
	n := New(agents.Shape{Senses: 1, Responses: 3}, 1)
	set(t, n, "inhibition", 0)
	n.state.Patches[0].Weights = []float64{0.02, 0, -0.04}
	var rates [3]float64
	for range ticks {
		for j, fired := range step(n, agents.Percept{Senses: []float64{0.5}}) {
			if fired {
				rates[j] += 1.0 / ticks
			}
		}
	}
	// The sums are 1, 0 and −2 standard deviations of the noise.
	if diff := cmp.Diff([3]float64{0.841, 0.5, 0.023}, rates, cmpopts.EquateApprox(0, 0.01)); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyTheStrongerOfAPairFires(t *testing.T) {
	n := New(agents.Shape{Senses: 1, Responses: 5}, 1)
	n.state.Patches[0].Weights = []float64{1, 2, -1, -2, 1}
	if got, want := step(n, agents.Percept{Senses: []float64{1}}), []bool{false, true, false, false, true}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnOutputUsesTheWeightsFromBeforeItsTick(t *testing.T) {
	n := New(agents.Shape{Senses: 1, Responses: 1}, 1)
	n.state.Patches[0].Weights[0] = 1
	step(n, agents.Percept{Senses: []float64{1}, Reward: []float64{8}})
	if !step(n, agents.Percept{Senses: []float64{1}})[0] || n.View().Weight(0, 0) != -1 {
		t.Errorf("want a firing from w(t) = 1, and then w(t+1) = -1; got sum %v", n.View().Sums())
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	n := New(compass, 1)
	percept := agents.Percept{Senses: odoursAt(start), Reward: []float64{0}}
	allocations := testing.AllocsPerRun(1000, func() {
		percept.Reward[0] = 0.01 - percept.Reward[0]
		n.Executed(n.Propose(&percept), false)
	})
	if allocations != 0 {
		t.Errorf("got %v allocations a tick", allocations)
	}
}

func BenchmarkTick(b *testing.B) {
	n := New(compass, 1)
	percept := agents.Percept{Senses: odoursAt(centre), Reward: []float64{0}}
	b.ReportAllocs()
	for b.Loop() {
		percept.Reward[0] = 0.01 - percept.Reward[0]
		n.Executed(n.Propose(&percept), false)
	}
}
