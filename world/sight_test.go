package world_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"vivarium/world"
)

const sights = `
[world.legend]
k = { kind = "key" }
D = { kind = "door", when = "key" }
U = { kind = "goal", when = "key" }
">" = { kind = "mark" }
c = { kind = "crumb" }
B = { kind = "block" }
i = { kind = "item" }
C = { kind = "cat", chase = 0 }
T = { kind = "tone" }
"?" = { kind = "sign", shows = ["up"] }
`

func enterSeeing(t *testing.T, rows, keys string) *walker {
	t.Helper()
	return enter(t, "[world]\nmap = '''\n"+strings.ReplaceAll(rows, "/", "\n")+"'''\n"+keys+sights, 1)
}

// sense gives the value of one of her senses, and its clause.
func (w *walker) sense(t *testing.T, name string) (float64, string) {
	t.Helper()
	sight := w.Offer().Sight("")
	symbol := slices.Index(sight.Symbols(), name)
	if symbol < 0 {
		t.Fatalf("%q is not among %q", name, sight.Symbols())
	}
	return w.look()[symbol], sight.Clause(symbol, w.look()[symbol])
}

func TestSensesInClauses(t *testing.T) {
	const sees, turns = "senses = 'place + sight'", "senses = 'sight'\nheading = true"
	for _, test := range []struct{ rows, keys, moves, sense, want string }{
		{"S.G", sees, "", "cheese west-east", "the cheese lies east"},
		{"S.G", sees, "", "cheese north-south", "the cheese is in her row"},
		{"S.G", sees, "", "trap west-east", "she sees no trap"},
		{"S.G", sees, "", "sees north", "a wall is just north of her"},
		{"S.G", sees, "E", "sees west", "floor is just west of her"},
		{"S.G", sees, "E", "x", "she is in column 1"},
		{"X..X/S..G", sees, "", "sees north", "a trap is just north of her"},
		{"X..X/S..G", sees, "EE", "trap west-east", "the nearest trap lies east"},
		{"SU", sees, "", "sees east", "the cheese is just east of her"},
		{"S>G", sees, "E", "mark", "the mark underfoot is >"},
		{"S>G", sees, "E", "sees here", "she is on the mark >"},
		{"kSDG", sees, "", "sees east", "a shut door is just east of her"},
		{"kSDG", sees, "", "key", "she does not hold the key"},
		{"kSDG", sees, "WE", "sees east", "an open door is just east of her"},
		{"kSDG", sees, "WE", "sees west", "floor is just west of her"},
		{"kSDG", sees, "WE", "key west-east", "she sees no key"},
		{"kSDG", sees, "WE", "key", "she holds the key"},
		{"cS..cG", sees, "WE", "crumb west-east", "the nearest crumb lies east"},
		{"SB./..G", sees, "E", "sees east", "a block is just east of her"},
		{"SB./..G", sees, "E", "sees here", "she is on floor"},
		{"SB./..G", sees, "E", "block x", "the block is in column 2"},
		{"Si.G", sees, "E", "sees here", "she is on an item"},
		{"Si.G", sees, "E", "held", "she is carrying no item"},
		{"S.CG", sees, "", "cat distance", "the cat is 2 moves away"},
		{"TS.G", sees, "", "tone", "the tone sounds"},
		{"S?G", "senses = 'local + up'", "", "up", "the sign shows up"},
		{"S?G", "senses = 'local'", "", "wall east", "the way east is open"},
		{"XS./#G#", turns, "", "sees ahead", "the cheese is just ahead of her"},
		{"XS./#G#", turns, "", "sees right", "a trap is just right of her"},
		{"XS./#G#", turns, "", "sees behind", "a wall is just behind her"},
		{"XS./#G#", turns, "", "trap left-right", "the trap lies right"},
		{"XS./#G#", turns, "", "cheese ahead-behind", "the cheese lies ahead"},
	} {
		w := enterSeeing(t, test.rows, test.keys)
		w.walk(test.moves)
		if _, got := w.sense(t, test.sense); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestSheDoesNotSeeWhatSheCarries(t *testing.T) {
	w := enterSeeing(t, "Si.G", "senses = 'sight'")
	w.walk("E")
	take, _ := w.Offer().MoveNamed("take")
	w.move(take)
	w.walk("E")
	for _, sense := range []string{"sees west", "sees here", "item west-east"} {
		if value, clause := w.sense(t, sense); value != 0 {
			t.Error(clause)
		}
	}
}

// Stored brains hold these numbers.
func TestAThingLooksTheSameInEveryLevel(t *testing.T) {
	for entry, want := range map[string]float64{
		`kind = "wall"`: 5001, `kind = "start"`: 0, `kind = "goal"`: 5004, `kind = "food"`: 5004, `kind = "trap"`: 5005,
		`kind = "key", name = "red"`: 5006, `kind = "door", when = "never"`: 5007, `kind = "door", when = "always"`: 15007, `kind = "cat"`: 5026,
	} {
		for _, symbol := range []string{"a", "Z"} {
			w := enter(t, fmt.Sprintf("[world]\nsenses = 'sight'\nmap = '.%sG'\nlegend.%[1]s = { %s }\n[[agent]]\nat = [0, 0]", symbol, entry), 1)
			if got, _ := w.sense(t, "sees east"); got != want {
				t.Errorf("%s = { %s } is seen as %v, want %v", symbol, entry, got, want)
			}
		}
	}
}

func TestChoosingSight(t *testing.T) {
	for _, test := range []struct {
		worlds, own, first string
		sees               bool
	}{
		{"place", "", "x", false},
		{"place + sight", "", "x", true},
		{"sight", "", "mark", true},
		{"Sight + local", "", "wall north", true},
		{"place", "sight", "mark", true},
		{"local", "place + sight", "x", true},
		{"place + sight", "place", "x", false},
		{"place + sight", "not sight", "x", false},
		{"place + sight", "not key", "x", true},
	} {
		symbols := enterSeeing(t, "S.G", "senses = '"+test.worlds+"'").Offer().Sight(test.own).Symbols()
		if symbols[0] != test.first || slices.Contains(symbols, "sees here") != test.sees {
			t.Errorf("%+v: got %q", test, symbols)
		}
	}
	lamp := enter(t, "[world]\nsenses = 'sight'\nmap = 'S*G'\nlegend.'*' = { kind = 'lamp', name = 'sight' }", 1)
	if got := lamp.Offer().Sight("").Symbols(); !slices.Equal(got, []string{"x", "y", "mark", "sight"}) {
		t.Errorf("with a lamp of that name she senses %q", got)
	}
}

func TestSightFindsTheNearestAndItsPlaces(t *testing.T) {
	const side = 9
	dice := rand.New(rand.NewPCG(1, 2))
	for draw := range 20 {
		cells := slices.Repeat([]byte{'.'}, side*side)
		for i, cell := range dice.Perm(len(cells))[:9+draw] {
			cells[cell] = "SGkDBic>X"[min(i, 8)]
		}
		var rows string
		for row := range slices.Chunk(cells, side) {
			rows += string(row) + "/"
		}
		w := enterSeeing(t, rows, "senses = 'sight'")
		sight := w.Offer().Sight("")
		values := sight.(world.Finite).Values()
		for tick := 0; tick < 40 && w.Outcome == world.Underway; tick++ {
			gap, least := world.Point{}, 2.0*side
			for cell, symbol := range cells {
				to := world.Point{X: float64(cell % side), Y: float64(cell / side)}.Sub(w.At)
				if far := max(to.X, -to.X) + max(to.Y, -to.Y); symbol == 'X' && far < least {
					gap, least = to, far
				}
			}
			across, _ := w.sense(t, "trap west-east")
			down, _ := w.sense(t, "trap north-south")
			if across != 2+min(max(gap.X, -1), 1) || down != 2+min(max(gap.Y, -1), 1) {
				t.Fatalf("%s: from %v the trap is %v away, and she sees %v, %v", rows, w.At, gap, across, down)
			}
			if !slices.Contains(sight.AppendPlaces(nil, w.look()), w.At) {
				t.Fatalf("%s: %v is not a place of %q", rows, w.At, sight.Describe(w.look()))
			}
			for symbol, value := range w.look() {
				if !slices.Contains(values[symbol], int(value)) {
					t.Fatalf("%s gives %v, which is not listed", sight.Symbols()[symbol], value)
				}
			}
			w.move(world.Move(dice.IntN(len(w.Offer().Moves))))
		}
	}
}

func TestSightNamesAndPlacesASituation(t *testing.T) {
	for senses, want := range map[string]string{
		"place + sight": "the start",
		"sight":         "plain floor, wall north and west, cheese to SE",
		"local + sight": "a passage south–east, cheese to SE",
	} {
		w := enterSeeing(t, "S../.../..G", "senses = '"+senses+"'")
		sight := w.Offer().Sight("")
		if got := sight.Describe(w.look()); got != want {
			t.Errorf("%s: got %q", senses, got)
		}
		if places := sight.AppendPlaces(nil, w.look()); !slices.Equal(places, []world.Point{{}}) {
			t.Errorf("%s: she may be at %v", senses, places)
		}
	}
}

func TestWhatSheSawInAnotherLayoutHasNoPlace(t *testing.T) {
	seen := enterSeeing(t, "...S..G", "senses = 'place + sight'").look()
	for rows, want := range map[string]int{"...S.G.": 1, "G..S...": 0, "...SX.G": 0, "SG": 0} {
		if places := enterSeeing(t, rows, "senses = 'place + sight'").Offer().Sight("").AppendPlaces(nil, seen); len(places) != want {
			t.Errorf("%s: got %v", rows, places)
		}
	}
}
