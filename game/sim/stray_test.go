package sim_test

import (
	"testing"

	"vivarium/agents/asn"
	"vivarium/agents/chance"
	"vivarium/game/sim"
	"vivarium/world"
)

// field is the ASN's likeliest step from each place of a grid between the landmarks.
func (a arena) field() (steps []world.Point) {
	her, odours := a.Creatures()[0], make([]float64, 4)
	net := her.Brain.(*asn.Network).View()
	for y := 30.0; y <= 70; y += 5 {
		for x := 30.0; x <= 70; x += 5 {
			her.SmellAt(world.Point{X: x, Y: y}, a.Tick(), odours)
			sums := net.AppendSums(nil, odours)
			for output, bias := range net.Bias() {
				sums[output] -= bias
			}
			steps = append(steps, world.Point{X: sums[2] - sums[3], Y: sums[1] - sums[0]})
		}
	}
	return steps
}

func TestOneStrayKeyEarlyInTrainingDoesNotTurnTheASNsField(t *testing.T) {
	const seeds = 200
	var turned, lost, mostlyTurned float64
	for seed := range uint64(seeds) {
		a, twin, random := newArena(t, seed), newArena(t, seed), chance.New(seed, 0)
		ticks := random.IntN(100)
		steps(a.Run, ticks)
		steps(twin.Run, ticks+1)
		var wrong []world.Move
		for move, info := range a.Level().World.Offer().Moves[:4] {
			if info.Heading.Dot(treePlace.Sub(a.Creatures()[0].Body.At)) <= 0 {
				wrong = append(wrong, world.Move(move))
			}
		}
		a.do(sim.Override(0, wrong[random.IntN(len(wrong))]))
		a.Step()
		share, undisturbed := 0.0, twin.field()
		for i, step := range a.field() {
			if step.Dot(undisturbed[i]) < 0 {
				share += 100 / float64(len(undisturbed))
			}
		}
		turned += share / seeds
		if share > 50 {
			mostlyTurned++
		}
		lost += float64(a.climb(1000)-twin.climb(1000)) / seeds
	}
	t.Logf("%.1f%% of the field turned, over half of it in %v of %d seeds, and the climb took %.1f ticks more", turned, mostlyTurned, seeds, lost)
	if turned > 5 || mostlyTurned > seeds/20 || lost > 5 {
		t.Error("want at most 5%, one seed in twenty and 5 ticks")
	}
}
