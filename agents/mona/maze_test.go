package mona_test

import (
	"fmt"
	"slices"
	"testing"
)

const (
	cheese    = "######### #S..#..G# #.#.#.#.# #.#...#.# #########"
	emptyRoom = "######### #.......# #.......# #.......# #.......# #.......# #.......# #.......# #########"
	twoWays   = "####### #S...G# #.###.# #.###.# #.....# #######"
	tMaze     = "############## ############0# ############.# #S?..........# ############.# ############1# ##############"
	locked    = "########### ###k####### ###.####### ###.####### #S......DG# #####.##### #####.##### #####c##### ###########"
)

func TestCheese(t *testing.T) {
	expect(t, "the 30th trial", 10, 10, func(seed int) float64 { return newGrid(seed, cheese).after(30) })
	expect(t, "when each move costs", 10, 10, func(seed int) float64 {
		g := newGrid(seed, cheese)
		g.toll = 0.2
		return g.after(30)
	})
	expect(t, "after a sloppy lesson", 10, 10, func(seed int) float64 {
		g := newGrid(seed, cheese)
		g.trial(moves("SNENESSENENNEE")...)
		return max(g.after(1), g.after(1), g.after(20))
	})
	expect(t, "after ten lessons, each with its own mistakes", 10, 10.1, func(seed int) float64 {
		g := newGrid(seed, cheese)
		for range 10 {
			lesson := moves("EESSEENNEE")
			at := 1 + g.IntN(9)
			g.trial(slices.Insert(lesson, at, lesson[at-1]^1, lesson[at-1])...)
		}
		return g.after(1)
	})
}

func TestTheLatestLessonWins(t *testing.T) {
	long, short := moves("SSSEEEENNN"), moves("EEEE")
	for seed := range seeds {
		g := newGrid(seed, twoWays)
		got := []float64{g.after(30)}
		g.after(3, long...)
		got = append(got, g.after(1), g.after(200))
		g.trial(short...)
		got = append(got, g.after(1))
		g.trial(moves("WSSNSSEEEENNN")...)
		got = append(got, g.after(1), g.after(10))
		if want := []float64{4, 10, 10, 4, 10, 10}; !slices.Equal(got, want) {
			t.Errorf("seed %d: got trials of %v moves, want %v", seed, got, want)
		}
	}
}

func TestATeachersSlipIsNoContext(t *testing.T) {
	expect(t, "moves", 9, 9, func(seed int) float64 {
		g := newGrid(seed, "######## #.###### #S....G# ##.###.# ##.....# ########")
		g.trial(moves("EEEEE")...)
		g.trial(moves("NSESSEEEENN")...)
		return g.after(2)
	})
}

func TestALabyrinth(t *testing.T) {
	for _, limit := range []int{1000, 10000} {
		expect(t, fmt.Sprint("trial 10 over the shortest, limit ", limit), 1, 1.01, func(seed int) float64 {
			g := newLabyrinth(seed, 33)
			g.limit = limit
			return g.after(10) / float64(len(g.shortest()))
		})
	}
}

func TestAChangedWorld(t *testing.T) {
	for _, lessons := range []int{0, 3} {
		var reopened [seeds]float64
		expect(t, fmt.Sprint("walled, after lessons: ", lessons), 1, 1.02, func(seed int) float64 {
			g := newLabyrinth(seed, 33)
			for range lessons {
				g.trial(g.shortest()...)
			}
			g.after(20)
			wall := g.block()
			walled := max(g.after(15), g.after(5)) / float64(max(len(g.shortest()), 1))
			g.tiles[wall] = '.'
			reopened[seed] = g.after(60) / float64(len(g.shortest()))
			return walled
		})
		expect(t, "opened again", 1, 1.1, func(seed int) float64 { return reopened[seed] })
	}
}

func TestASlipperyFloor(t *testing.T) {
	expect(t, "over the best mean", 0.95, 1.08, func(seed int) float64 {
		g := newLabyrinth(seed, 17)
		g.slip = 0.1
		g.after(30)
		sum := 0.0
		for range 30 {
			sum += g.after(1)
		}
		return sum / 30 / g.bestMean()
	})
}

func TestATMaze(t *testing.T) {
	for _, local := range []bool{true, false} {
		for _, lessons := range []int{6, 0} {
			expect(t, fmt.Sprint("local ", local, ", lessons ", lessons), 0.95, 1, func(seed int) float64 {
				g := newGrid(seed, tMaze)
				g.local = local
				for i := range lessons {
					g.sign = i % 2
					g.trial(moves("EEEEEEEEEEE" + []string{"NN", "SS"}[g.sign])...)
				}
				if lessons == 0 {
					g.after(200)
				}
				return share(100, func() bool { return g.trial() < 100 })
			})
		}
	}
}

func TestADoorThatNeedsAKeyAndACode(t *testing.T) {
	for _, lessons := range []int{0, 1, 3} {
		expect(t, fmt.Sprint("moves, after lessons: ", lessons), 20, 21, func(seed int) float64 {
			g := newGrid(seed, locked)
			for range lessons {
				g.trial(moves("EENNNSSSEESSSNNNEEEE")...)
			}
			return g.after(30)
		})
	}
}

func TestOneLessonKeepsItsTripToAKey(t *testing.T) {
	expect(t, "moves, frozen", 20, 20, func(seed int) float64 {
		g := newGrid(seed, locked)
		g.marked = true
		g.trial(moves("EENNNSSSEESSSNNNEEEE")...)
		g.Freeze(true)
		return g.after(2)
	})
}

func TestSheGoesForTheGreaterNeed(t *testing.T) {
	for _, endless := range []bool{false, true} {
		expect(t, fmt.Sprint("endless ", endless), 0.99, 1, func(seed int) float64 {
			g := newGrid(seed, "######### #F..S...# #.#.#.#.# #.......# #.....#W# #########")
			g.percept.Needs, g.percept.Reward = []float64{0, 0}, []float64{0, 0}
			g.at = slices.Index(g.tiles, 'S')
			trial := func() bool {
				needs := g.percept.Needs
				needs[0], needs[1] = g.Float64(), g.Float64()
				for range 2000 {
					g.at = g.move(g.at, g.tick(g.at, 0, own))
					if need := slices.Index([]byte("FW"), g.tiles[g.at]); need >= 0 {
						g.percept.Reward[need] = needs[need]
						if !endless {
							g.tick(g.at, 0, own)
							g.percept.NewTrial, g.at = true, slices.Index(g.tiles, 'S')
						}
						if !endless || needs[need] > needs[1-need] {
							return needs[need] > needs[1-need]
						}
					}
				}
				return false
			}
			share(50, trial)
			return share(100, trial)
		})
	}
}

// trainer clicks for each move towards the far corner of a room, some ticks late.
type trainer struct {
	*grid
	delay, jitter int
	scold         float64
	// dour never praises.
	dour bool
	// forgetful drops the clicks that are still to come when a trial ends.
	forgetful bool
	due       [8]float64
}

func (tr *trainer) trial(clicking bool) int {
	corner := 7*tr.width + 7
	tr.at = tr.width + 1
	moves := 0
	for ; tr.at != corner && moves < 200; moves++ {
		tr.hear()
		from := tr.at
		if tr.at = tr.move(from, tr.tick(from, 0, own)); clicking {
			click := -tr.scold
			switch {
			case tr.at > from && tr.dour:
				click = 0
			case tr.at > from:
				click = 1
			}
			tr.due[tr.delay+tr.IntN(tr.jitter+1)] += click
		}
	}
	tr.hear()
	tr.percept.Last, tr.percept.TimedOut = tr.at != corner, tr.at != corner
	tr.finish(tr.at, 0, 0)
	if tr.forgetful {
		clear(tr.due[:])
	}
	return moves
}

func (tr *trainer) hear() {
	tr.percept.Click = tr.due[0]
	copy(tr.due[:], tr.due[1:])
}

func TestShapingWithLateClicks(t *testing.T) {
	for _, style := range []trainer{
		{scold: 1}, {delay: 1, scold: 1}, {delay: 2, scold: 1}, {delay: 3, scold: 1}, {delay: 2}, {delay: 1, jitter: 1, scold: 1},
		{jitter: 3, scold: 1}, {delay: 1, scold: 1, forgetful: true}, {delay: 3, scold: 1, forgetful: true},
		{delay: 2, forgetful: true}, {delay: 3, forgetful: true}, {delay: 2, scold: 1, dour: true, forgetful: true},
	} {
		expect(t, fmt.Sprint(style), 0.95, 1, func(seed int) float64 {
			tr := style
			tr.grid = newGrid(seed, emptyRoom)
			for range 30 {
				tr.trial(true)
			}
			return share(20, func() bool { return tr.trial(false) <= 24 })
		})
	}
}
