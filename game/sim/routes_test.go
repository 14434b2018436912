package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/game/sim"
	"vivarium/world"
)

const (
	pupil = "\n[[agent]]\nlearner = 'asn'\n"
	// ring has a way of 4 moves and one of 12, which begins by leaving the goal's odour.
	ring    = "[world]\nmap = '''\n#######\n#S...G#\n#.###.#\n#.###.#\n#.###.#\n#.....#\n#######\n'''\n"
	longWay = "SSSSEEEENNNN"
)

// labyrinth is a random maze of so many cells a side, crossed from corner to corner.
func labyrinth(cells int, seed uint64) string {
	side, random := 2*cells+1, chance.New(seed, 0)
	tiles := []byte(strings.Repeat(strings.Repeat("#", side)+"\n", side))
	at := func(x, y int) *byte { return &tiles[y*(side+1)+x] }
	var dig func(x, y int)
	dig = func(x, y int) {
		*at(x, y) = '.'
		for first, turn := random.IntN(4), 0; turn < 4; turn++ {
			way := [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[(first+turn)%4]
			if nx, ny := x+2*way[0], y+2*way[1]; min(nx, ny) > 0 && max(nx, ny) < side && *at(nx, ny) == '#' {
				*at(x+way[0], y+way[1]) = '.'
				dig(nx, ny)
			}
		}
	}
	dig(1, 1)
	*at(1, 1), *at(side-2, side-2) = 'S', 'G'
	return "[world]\nmap = '''\n" + string(tiles) + "'''\n"
}

// meanMoves runs so many more trials, of which a lost one counts as endless.
func meanMoves(run *sim.Run, trials int) (mean float64) {
	her := run.Creatures()[0]
	for range trials {
		for before := her.Trials; her.Trials == before; run.Step() {
			if her.Trial.Ticks > 1e6 {
				return 1e9
			}
		}
		if !her.Last.Success {
			return 1e9
		}
		mean += float64(her.Last.Ticks-1) / float64(trials)
	}
	return mean
}

func guided(t fataler, text string, lessons int, seed uint64) *sim.Run {
	phases := fmt.Sprintf("[[phase]]\nteacher = 'guide'\ntrials = %d\n[[phase]]\ntrials = 1000\n", lessons)
	return sim.NewUnrecorded(parse(t, text+pupil+phases, seed))
}

func TestTheASNFollowsARouteTaughtWherePlacesDiffer(t *testing.T) {
	const seeds = 5
	for name, text := range map[string]func(seed uint64) string{
		"11 square": func(seed uint64) string { return labyrinth(5, seed) },
		"41 square": func(seed uint64) string { return labyrinth(20, seed) },
		"slippery":  func(seed uint64) string { return labyrinth(8, seed) + "slip = 0.1\n" },
		"a landmark": func(seed uint64) string {
			return labyrinth(8, seed) + "[[landmark]]\nname = 'well'\nat = [7, 7]\nrange = 20\n"
		},
	} {
		for _, lessons := range []int{1, 5} {
			ratio := 0.0
			for seed := range uint64(seeds) {
				run := guided(t, text(seed), lessons, seed)
				guides := meanMoves(run, lessons)
				ratio += meanMoves(run, 20) / guides / seeds
			}
			t.Logf("%s, after %d: %.2f times the guide's moves", name, lessons, ratio)
			if ratio > 1.1 {
				t.Error("want at most 1.1")
			}
		}
	}
}

// The doors at Start and B change with each trial, so only those between can be taught.
func TestTheASNCrossesMarkedRoomsAfterALesson(t *testing.T) {
	const roomA, roomB = 1, 12
	for _, lessons := range []int{1, 5} {
		visits := map[world.Point]int{}
		for seed := range uint64(10) {
			run := guided(t, "[world]\nkind = 'rooms'\ndoors = 5\nlength = 10\nmarked = true\n", lessons, seed)
			meanMoves(run, lessons)
			for her := run.Creatures()[0]; her.Trials < lessons+50; run.Step() {
				if step := her.Trail.Ago(0); step.To != step.From {
					visits[step.To]++
				}
			}
		}
		entered, crossed := visits[world.Point{X: roomA}], visits[world.Point{X: roomB}]
		t.Logf("after %d: %d came to room A and %d to room B", lessons, entered, crossed)
		if entered < 100 || crossed < entered*95/100 {
			t.Error("want 95% to cross")
		}
	}
}

func taughtByHand(t *testing.T, lessons ...string) *sim.Run {
	run := start(t, ring+pupil, 1)
	for _, moves := range lessons {
		lead(t, run, moves)
		run.Step()
	}
	return run
}

func TestTheASNKeepsToTheRouteThatItWasMeantToLearn(t *testing.T) {
	for name, test := range map[string]struct {
		lessons []string
		moves   float64
	}{
		"against the odour":    {[]string{longWay}, 12},
		"with a false start":   {[]string{"EEWW" + longWay}, 12},
		"the later of two":     {[]string{longWay, "EEEE"}, 4},
		"one slip after eight": {append(strings.Fields(strings.Repeat(longWay+" ", 8)), "EEEE"), 12},
	} {
		if moves := meanMoves(taughtByHand(t, test.lessons...), 300); moves < 0.98*test.moves || moves > 1.02*test.moves {
			t.Errorf("%s: got %.2f moves, want %v", name, moves, test.moves)
		}
	}
}

func TestTheASNGivesUpARouteThatIsWalledOff(t *testing.T) {
	run := taughtByHand(t, longWay, longWay)
	must(t, run.Do(sim.Edit(ring+pupil, strings.Replace(ring, "#.....#", "#.#...#", 1)+pupil)))
	first := 0
	for her := run.Creatures()[0]; her.Successes == 2 && first <= 1000; run.Step() {
		first++
	}
	meanMoves(run, 20)
	later := meanMoves(run, 20)
	t.Logf("%d ticks to find the other way, and later %.1f", first, later)
	if first > 1000 || later > 20 {
		t.Error("want at most 1,000 and 20")
	}
}

func TestTheASNNamesItsPlacesAndKeepsThemWhenSaved(t *testing.T) {
	run := taughtByHand(t, longWay)
	steps(run, 2)
	run = reopen(t, run)
	her := run.Creatures()[0]
	if why := her.Brain.(agents.Explainer).Why(her); !strings.HasPrefix(why, "South, because it has learned that way at tile 1,2 (") {
		t.Errorf("got %q", why)
	}
	var table strings.Builder
	must(t, her.Brain.(agents.Exporter).Export(&table, her))
	if strings.Count(table.String(), "\n,\"at tile ") != len(longWay)-1 {
		t.Errorf("want a row for each tile after the start, got\n%s", &table)
	}
	before := brainOf(t, her)
	her.Brain.Clone().Executed(agents.Response{Bits: []bool{true}}, true)
	her.AppendLookAt(nil, world.Point{X: 5, Y: 5})
	if brainOf(t, her) != before {
		t.Error("a lesson to a clone, or a look elsewhere, changed the brain")
	}
}

func BenchmarkASNInATaughtLabyrinth(b *testing.B) {
	for _, cells := range []int{5, 255} {
		b.Run(fmt.Sprint(2*cells+1), func(b *testing.B) {
			run := guided(b, labyrinth(cells, 1), 1, 1)
			moves := meanMoves(run, 1)
			alone := meanMoves(run, 1)
			b.ReportAllocs()
			for b.Loop() {
				run.Step()
			}
			b.ReportMetric(moves, "places")
			b.ReportMetric(alone, "moves")
		})
	}
}
