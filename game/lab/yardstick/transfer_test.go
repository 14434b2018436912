package yardstick

import (
	"testing"

	"vivarium/agents/chance"
	"vivarium/game/sim"
)

func TestTheLeftHandGoesIntoADeadEndAndCountsItsTurns(t *testing.T) {
	// She goes east, turns north and back, and turns east again.
	if w := leftHanded(gridOf("#.# S.G")); w.moves != 1+2+3+2 || len(w.route) != 4 {
		t.Errorf("%d moves by %v", w.moves, w.route)
	}
}

func TestTheGuideTeachesTheLeftHandsOwnMoves(t *testing.T) {
	dice := chance.New(1, forTask)
	draw := func() way { return leftHanded(labyrinth(&dice, 9).turned(dice.IntN(turns))) }
	lessons := appendNew(nil, 10, draw)
	level, err := instance{text: levelAlong(lessons, lessons[:1], 200, "senses = 'local'\nheading = true\n")}.level(1)
	if err != nil {
		t.Fatal(err)
	}
	run := sim.NewUnrecorded(level)
	for _, w := range lessons {
		if err := run.Play(t.Context(), sim.Length{Trials: 1}, nil); err != nil {
			t.Fatal(err)
		}
		if last := run.Creatures()[0].Last; !last.Success || last.Ticks-1 != w.moves {
			t.Errorf("%+v, want a win in %d moves in\n%s", last, w.moves, w.grid)
		}
	}
}
