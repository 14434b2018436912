package world_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/plane"
	"vivarium/world/rooms"
)

// walker is one body in a world.
type walker struct {
	world.World
	*world.Body
	dice *rand.Rand
}

func enter(t *testing.T, text string, seed uint64) *walker {
	t.Helper()
	level, err := levels.Parse(levels.Source{Name: "test.toml", Text: text}, seed)
	if err != nil {
		t.Fatal(err)
	}
	dice, opening := rand.New(rand.NewPCG(seed, 0)), world.Opening{Starts: []world.Start{{At: level.Agents[0].At}}}
	return &walker{level.World, world.Enter(level.World, level.Agents[0].Step, opening, dice), dice}
}

func (w *walker) move(move world.Move) { world.Walk(w.World, w.Body, move, 0, w.dice) }

// walk takes moves spelled N, S, E and W.
func (w *walker) walk(moves string) {
	for _, letter := range moves {
		w.move(world.Move(slices.Index([]rune("NSEW"), letter)))
	}
}

// follow takes the guide's moves until it has none, and counts them.
func (w *walker) follow() (moves int) {
	for guide := w.NewGuide(); w.Outcome == world.Underway && moves < 1000; moves++ {
		move, _ := guide.Lead(w.Body, world.Aim{}, 0)
		if move == world.Wait {
			break
		}
		w.move(move)
	}
	return moves
}

func (w *walker) look() []float64 {
	sight := w.Offer().Sight("")
	symbols := make([]float64, len(sight.Symbols()))
	sight.Look(w.Body, symbols)
	return symbols
}

const parts = `
[world.legend]
k = { kind = "key" }
c = { kind = "key", name = "code" }
w = { kind = "switch" }
D = { kind = "door", when = "key + code" }
d = { kind = "door", when = "switch" }
n = { kind = "door", when = "not switch" }
">" = { kind = "oneway", toward = "east" }
o = { kind = "crumb" }
"~" = { kind = "slippery", slip = 1 }
"?" = { kind = "sign", shows = ["left", "right"] }
L = { kind = "goal", when = "left" }
R = { kind = "goal", when = "right" }
F = { kind = "food" }
W = { kind = "water" }
`

func tileMap(rows string) string { return "[world]\nmap = '''" + rows + "'''" + parts }

func TestTileRules(t *testing.T) {
	for _, test := range []struct {
		name, rows, moves string
		x                 float64
		outcome           world.Outcome
		shortest          int
	}{
		{"walls and the edge block", "S#G", "WNSEE", 0, world.Underway, 0},
		{"a short row ends in wall", "S..G\n.", "SEEE", 0, world.Underway, 3},
		{"a trap fails", "SXG", "E", 1, world.Failure, 0},
		{"one key of two is not enough", "ckSDG", "WEEE", 2, world.Underway, 6},
		{"both keys open the door", "ckSDG", "WWEEEE", 4, world.Success, 6},
		{"a switch changes over each time", ".wSdG", "WWEEE", 2, world.Underway, 4},
		{"a switch can shut a door", "wSnG", "WEE", 1, world.Underway, 2},
		{"a one-way door has no way back", "S>.G", "EWEW", 2, world.Underway, 3},
		{"the last crumb wins", "oSo", "WEE", 2, world.Success, 3},
	} {
		w := enter(t, tileMap(test.rows), 1)
		w.walk(test.moves)
		if w.At.X != test.x || w.Outcome != test.outcome {
			t.Errorf("%s: she is at %v with outcome %d", test.name, w.At, w.Outcome)
		}
		if got := enter(t, tileMap(test.rows), 1).follow(); got != test.shortest {
			t.Errorf("%s: the guide takes %d moves, want %d", test.name, got, test.shortest)
		}
	}
}

func TestACrumbPaysOnceATrial(t *testing.T) {
	w := enter(t, tileMap("So.G"), 1)
	var rewards []float64
	for _, move := range "EWEN" {
		w.walk(string(move))
		rewards = append(rewards, w.Reward[0])
	}
	if !slices.Equal(rewards, []float64{1, 0, 0, 0}) {
		t.Errorf("got rewards %v", rewards)
	}
}

func TestOnlyTheSignTellsWhichGoalPays(t *testing.T) {
	const seeds = 200
	leftWins, fork := 0, []float64(nil)
	for seed := range uint64(seeds) {
		w := enter(t, tileMap("L.R\n#?#\n#S#"), seed)
		w.walk("N")
		sign := w.Offer().Sight("").Describe(w.look())
		w.walk("N")
		if fork != nil && !slices.Equal(fork, w.look()) {
			t.Fatal("the fork gives the answer away")
		}
		fork = w.look()
		w.walk("W")
		if (w.Outcome == world.Success) != (sign == "the sign showing left") {
			t.Fatalf("%s, and the left goal has outcome %d", sign, w.Outcome)
		}
		leftWins += int(w.Reward[0])
	}
	if leftWins < seeds*4/10 || leftWins > seeds*6/10 {
		t.Errorf("left won %d of %d trials", leftWins, seeds)
	}
}

func TestOnlyTheGreaterNeedIsASuccess(t *testing.T) {
	for seed := range uint64(20) {
		w := enter(t, tileMap("FSW"), seed)
		before := slices.Clone(w.Needs)
		w.walk("W")
		if (w.Outcome == world.Success) != (before[0] > before[1]) || w.Needs[0] != 0 || w.Needs[1] <= before[1] {
			t.Errorf("needs %v became %v on eating, with outcome %d", before, w.Needs, w.Outcome)
		}
	}
}

func TestIceNeverGoesWhereSheMeant(t *testing.T) {
	ends := map[world.Point]bool{}
	for seed := range uint64(40) {
		w := enter(t, tileMap("...\nS~.\n..."), seed)
		w.walk("EE")
		ends[w.At] = true
	}
	if len(ends) != 3 || ends[world.Point{X: 2, Y: 1}] {
		t.Errorf("she ended at %v", ends)
	}
}

func TestLocalSensesMakePlacesLookAlike(t *testing.T) {
	w := enter(t, "[world]\nsenses = 'local'\nmap = 'S...G'", 1)
	w.walk("E")
	if places := w.Offer().Sight("").AppendPlaces(nil, w.look()); len(places) != 3 {
		t.Errorf("the corridor looks the same at %v, want 3 places", places)
	}
}

func TestAGoalsOdourRisesAlongTheWay(t *testing.T) {
	w := enter(t, tileMap("S#G\n.#.\n..."), 1)
	for _, move := range "SSEENN" {
		before := w.Smell(w.Body, 0, nil)
		w.walk(string(move))
		if w.Smell(w.Body, 0, nil) <= before {
			t.Fatalf("the odour does not rise on the way to %v", w.At)
		}
	}
}

func TestNoStepLeavesAWalledPen(t *testing.T) {
	pen := `wall = [{from = [30, 30], to = [70.3, 35]}, {from = [70.3, 35], to = [45, 71]}, {from = [45, 71], to = [30, 30]}]
[world]
kind = "plane"
[[agent]]
at = [50, 45]
`
	corners := []world.Point{{X: 30, Y: 30}, {X: 70.3, Y: 35}, {X: 45, Y: 71}}
	for seed, step := range []float64{0.1, 1, 2, 5, 15, 200} {
		w := enter(t, pen, uint64(seed))
		w.Body.Step = step
		for range 2000 {
			heading := world.Move(w.dice.IntN(8))
			for range 10 {
				w.move(heading)
			}
			for i, from := range corners {
				side, to := corners[(i+1)%3].Sub(from), w.At.Sub(from)
				if side.X*to.Y-side.Y*to.X <= 0 {
					t.Fatalf("with step %v she got out to %v", step, w.At)
				}
			}
		}
	}
}

const walledTree = `wall = [{from = [30, 30], to = [30, 70]}, {from = [30, 70], to = [70, 70]}, {from = [70, 70], to = [70, 30]}]
[world]
kind = "plane"
[[landmark]]
name = "tree"
at = [50, 60]
range = 200
attractant = true
goal = true
flows = true
[[landmark]]
name = "north"
at = [50, 20]
range = 40
`

func TestOdoursFallOffLinearlyAndCanFlow(t *testing.T) {
	w, odours := enter(t, walledTree, 1), make([]float64, 1)
	w.At = world.Point{X: 50, Y: 30}
	if payoff := w.Smell(w.Body, 0, odours); odours[0] != 0.375 || math.Abs(payoff-0.425) > 1e-12 {
		t.Errorf("got odour %v and payoff %v", odours[0], payoff)
	}
	if round := w.World.(*plane.World).Flow(0, world.Point{X: 50, Y: 80}); round < 98 || round > 105 {
		t.Errorf("the way round the wall is %v long, want about 100", round)
	}
}

func TestTheGuideLeadsRoundWalls(t *testing.T) {
	for seed := range uint64(50) {
		w := enter(t, walledTree, seed)
		if start, moves := w.At, w.follow(); w.Outcome != world.Success || moves > 70 {
			t.Errorf("from %v she is at %v after %d moves", start, w.At, moves)
		}
	}
}

func TestLandmarksPatrolAndBlink(t *testing.T) {
	boat := world.Landmarks{{Patrol: []world.Point{{X: 10}}, Speed: 1, On: 3, Off: 2, Attractant: true}}
	if there, back := boat[0].Place(4), boat[0].Place(37); there.X != 4 || math.Abs(back.X-3) > 1e-9 {
		t.Errorf("got %v and %v", there, back)
	}
	for tick, want := range []bool{true, true, true, false, false, true} {
		if boat[0].Present(tick) != want || boat.Blinked(tick) != (tick == 3 || tick == 5) {
			t.Errorf("tick %d is wrong", tick)
		}
	}
}

const doorMaze = "[world]\nkind = 'rooms'\ndoors = 3\npath = [2, 1, 1, 2, 3, 3]"

func TestTheDoorMazeIsThatOfAppendixA(t *testing.T) {
	for seed := range uint64(10) {
		w := enter(t, doorMaze, seed)
		first := w.World.(*rooms.World).RightDoor(w.Body, rooms.Start)
		var marks []float64
		for _, door := range []world.Move{first, 1, 0, 0, 1, 2, 2, first} {
			w.move(door)
			marks = append(marks, w.look()[0])
		}
		if !slices.Equal(marks, []float64{1, 2, 2, 2, 2, 2, 3, 4}) || w.Outcome != world.Success || w.Reward[0] != 1 {
			t.Errorf("got marks %v and outcome %d", marks, w.Outcome)
		}
	}
}

func TestWrongDoors(t *testing.T) {
	w := enter(t, doorMaze, 1)
	right := w.World.(*rooms.World).RightDoor(w.Body, rooms.Start)
	tries := 0
	for ; w.Outcome == world.Underway; tries++ {
		w.move((right + 1) % 3)
	}
	if tries != 6 {
		t.Errorf("Start allows %d tries, want 6", tries)
	}
	w = enter(t, doorMaze, 1)
	w.move(right)
	w.move(0)
	if w.Outcome != world.Failure || w.Reward[0] != 0 {
		t.Errorf("a wrong door in A gives outcome %d and reward %v", w.Outcome, w.Reward)
	}
}

func TestModularLessons(t *testing.T) {
	w := enter(t, doorMaze, 1)
	for turn := range 6 {
		w.Begin(w.State, world.Opening{Starts: []world.Start{{}}, Variant: rooms.Ends, Turn: turn}, w.dice)
		if door := w.World.(*rooms.World).RightDoor(w.Body, rooms.Start); int(door) != turn%3 || w.follow() != 3 || w.Reward[0] != 1 {
			t.Errorf("ends trial %d has door %d and ends at %v", turn, door, w.At)
		}
	}
	w.Begin(w.State, world.Opening{Starts: []world.Start{{}}, Variant: rooms.Middle}, w.dice)
	if moves := w.follow(); moves != 6 || w.Reward[0] != 0 || w.Outcome != world.Success || !w.CutShort {
		t.Errorf("a middle trial takes %d moves and pays %v", moves, w.Reward)
	}
}
