package asn_test

import (
	"fmt"
	"math"

	"vivarium/agents"
	"vivarium/agents/asn"
)

// An organism on a line learns to find a tree at 50 from landmarks at 20 and
// 80, and still finds the place when the tree is gone.
func Example() {
	const left, right = 0, 1
	network := asn.New(agents.Shape{Senses: 2, Responses: 2}, 1)
	wander := func(at, treePeak float64) float64 {
		odour := func(source, reach float64) float64 { return max(0, 1-math.Abs(at-source)/reach) }
		for tick := range 1000 {
			response := network.Propose(&agents.Percept{
				Senses:   []float64{0.5 * odour(20, 40), 0.5 * odour(80, 40)},
				Reward:   []float64{treePeak * odour(50, 70)},
				NewTrial: tick == 0,
			})
			network.Executed(response, false)
			if response.Bits[left] {
				at -= 2
			}
			if response.Bits[right] {
				at += 2
			}
		}
		return at
	}

	wander(10, 0.5)
	wander(90, 0.5)
	fmt.Println("the left landmark sends it right:", network.View().Weight(0, right) > 0)
	fmt.Println("it returns with no tree:", math.Abs(wander(85, 0)-50) < 10)
	// Output:
	// the left landmark sends it right: true
	// it returns with no tree: true
}
