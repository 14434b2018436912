package tiles_test

import (
	"math"
	"strings"
	"testing"

	"vivarium/agents/chance"
	"vivarium/world"
	"vivarium/world/tiles"
)

func warehouse(t *testing.T, rows string, wins bool) (*tiles.World, *world.State) {
	t.Helper()
	spec := tiles.Spec{Map: strings.ReplaceAll(rows, "/", "\n"), Legend: []tiles.Entry{
		{Symbol: "B", Kind: tiles.Block}, {Symbol: "c", Kind: tiles.Crumb},
		{Symbol: "p", Kind: tiles.Plate, Wins: wins}, {Symbol: "P", Kind: tiles.Plate, Wins: wins, Loaded: true},
	}}
	built, err := spec.Build(world.Parts{})
	if err != nil {
		t.Fatal(err)
	}
	body := &world.Body{}
	body.Fit(built.Offer())
	state := world.Gather(nil, body)
	built.Begin(state, world.Opening{Starts: []world.Start{{}}}, new(chance.New(1, 0)))
	return built.(*tiles.World), state
}

func TestATrialIsWonJustWhenEveryBlockIsOnAPlateThatWins(t *testing.T) {
	for _, test := range []struct {
		name, rows string
		wins       bool
		// at is the move east that wins, or 0.
		at int
	}{
		{"one block", "SB.p.", true, 2},
		{"a plate that does not win", "SB.p.", false, 0},
		{"she is no block", "S.p/.B.", true, 0},
		{"another block is astray", "SBp./.Bp.", true, 0},
		{"another block began on a plate", "SBp./.P..", true, 1},
		{"off one plate and on to the next", "SP.p.", true, 2},
		{"a goal comes first", "SBp./G...", true, 0},
		{"a crumb is left", "SBp./c...", true, 0},
		{"the last crumb is not enough", "Sc.Bp", true, 3},
	} {
		w, state := warehouse(t, test.rows, test.wins)
		her, won := state.Bodies[0], 0
		for move := 1; move <= 4 && won == 0; move++ {
			w.Step(state, []world.Move{world.East}, 0, new(chance.New(1, 0)))
			if her.Outcome == world.Success && her.Reward[0] == 1 {
				won = move
			}
		}
		if won != test.at {
			t.Errorf("%s: won at move %d, want %d", test.name, won, test.at)
		}
	}
}

func TestTheWayToStowBlocksIsFoundOrKnownToBeMissing(t *testing.T) {
	for rows, want := range map[string]float64{"SBp/...": 1, "S.Bp/..Bp/....": 5, "B.S/..p": math.Inf(1)} {
		w, state := warehouse(t, rows, true)
		if moves, fewest := w.Way(state); moves != want || !fewest {
			t.Errorf("%s: got %v moves, fewest %v; want %v", rows, moves, fewest, want)
		}
	}
	w, state := warehouse(t, "S........./.B.B.B.B../........../.B.B.B.B../........../..pppppppp", true)
	if moves, fewest := w.Way(state); fewest || math.IsInf(moves, 1) {
		t.Errorf("a search that gives up claims %v moves", moves)
	}
}
