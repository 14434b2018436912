package mona_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestCheese(t *testing.T) {
	expect(t, "the 30th trial", 1, 1, func(seed int) float64 {
		g := newSmallMaze(seed)
		return g.excess(g.after(30))
	})
	expect(t, "when each move costs", 1, 1, func(seed int) float64 {
		g := newSmallMaze(seed)
		g.toll = 0.2
		return g.excess(g.after(30))
	})
	expect(t, "after a sloppy lesson", 1, 1, func(seed int) float64 {
		g := newSmallMaze(seed)
		// North of the start is a wall.
		g.trial(append(moves("N"), g.withStepBack(g.withStepBack(g.shortest()))...)...)
		return g.excess(max(g.after(1), g.after(1), g.after(20)))
	})
	expect(t, "after ten lessons, each with its own mistakes", 1, 1.01, func(seed int) float64 {
		g := newSmallMaze(seed)
		for range 10 {
			g.trial(g.withStepBack(g.shortest())...)
		}
		return g.excess(g.after(1))
	})
}

// newRing has a short way east to the goal, and a long way round by the south. A nook
// lies north of the start.
func newRing(seed int) (g *grid, short, long []int) {
	d := draw(seed)
	width, depth := d.between(3, 7), d.between(2, 4)
	short = slices.Repeat(moves("E"), width)
	long = slices.Concat(slices.Repeat(moves("S"), depth), short, slices.Repeat(moves("N"), depth))
	g = newRock(seed, width+3, depth+4, 1, 2)
	g.dig(moves("N"), '.')
	g.dig(long, 'G')
	g.dig(short, 'G')
	return g, short, long
}

func TestTheLatestLessonWins(t *testing.T) {
	for name, stepsBack := range map[string]bool{"with a bump": false, "with a step back": true} {
		expect(t, name, 0, 0, func(seed int) float64 {
			g, short, long := newRing(seed)
			strayed := 0.0
			check := func(trials int, way []int) {
				if g.after(trials) != float64(len(way)) {
					strayed++
				}
			}
			check(30, short)
			g.after(3, long...)
			check(1, long)
			check(100+g.IntN(200), long)
			g.trial(short...)
			check(1, short)
			sloppy := append(moves("W"), long...)
			if stepsBack {
				sloppy = append(moves("W"), g.withStepBack(long)...)
			}
			g.trial(sloppy...)
			check(1, long)
			check(10, long)
			return strayed
		})
	}
}

func TestATeachersSlipIsNoContext(t *testing.T) {
	expect(t, "moves over the lesson's", 1, 1, func(seed int) float64 {
		g, short, long := newRing(seed)
		g.trial(short...)
		g.trial(append(moves("NS"), long...)...)
		return g.after(2) / float64(len(long))
	})
}

func TestALabyrinth(t *testing.T) {
	for _, limit := range []int{1000, 10000} {
		expect(t, fmt.Sprint("trial 10 over the shortest, limit ", limit), 1, 1.01, func(seed int) float64 {
			g := newLabyrinth(seed, 33)
			g.limit = limit
			return g.excess(g.after(10))
		})
	}
}

func TestSheGoesRoundANewWall(t *testing.T) {
	for _, lessons := range []int{0, 3} {
		expect(t, fmt.Sprint("lessons ", lessons), 1, 1.02, func(seed int) float64 {
			g := newLabyrinth(seed, 33)
			for range lessons {
				g.trial(g.shortest()...)
			}
			g.after(20)
			g.block()
			return g.excess(max(g.after(15), g.after(5)))
		})
	}
}

func TestSheGoesBackToAWayThatOpensAgain(t *testing.T) {
	for _, lessons := range []int{0, 3} {
		expect(t, fmt.Sprint("lessons ", lessons), 1, 1.1, func(seed int) float64 {
			g := newLabyrinth(seed, 33)
			for range lessons {
				g.trial(g.shortest()...)
			}
			g.after(20)
			open := slices.Clone(g.tiles)
			g.block()
			g.after(20)
			g.tiles = open
			return g.excess(g.after(60))
		})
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
				d := draw(seed)
				stem, arm := d.between(6, 14), d.between(1, 3)
				var ways [2][]int
				g := newRock(seed, stem+3, 2*arm+3, 1, arm+1)
				for sign, turn := range moves("NS") {
					ways[sign] = append(slices.Repeat(moves("E"), stem), slices.Repeat([]int{turn}, arm)...)
					g.dig(ways[sign], byte('0'+sign))
				}
				g.dig(moves("E"), '?')
				g.local = local
				for i := range lessons {
					g.sign = i % 2
					g.trial(ways[g.sign]...)
				}
				if lessons == 0 {
					g.after(200)
				}
				return share(100, func() bool { return g.trial() < 100 })
			})
		}
	}
}

// newLocked has a key north of a hall and a code south of it, and the way that fetches both.
func newLocked(seed int) (*grid, []int) {
	d, run := draw(seed), strings.Repeat
	toKey, toCode, toDoor, keyDepth, codeDepth := d.between(1, 3), d.between(1, 3), d.between(2, 4), d.between(2, 4), d.between(2, 4)
	hall := toKey + toCode + toDoor
	g := newRock(seed, hall+4, keyDepth+codeDepth+3, 1, keyDepth+1)
	g.dig(moves(run("E", hall+1)), 'G')
	g.dig(moves(run("E", hall)), 'D')
	g.dig(moves(run("E", toKey)+run("N", keyDepth)), 'k')
	g.dig(moves(run("E", toKey+toCode)+run("S", codeDepth)), 'c')
	return g, moves(run("E", toKey) + run("N", keyDepth) + run("S", keyDepth) + run("E", toCode) + run("S", codeDepth) + run("N", codeDepth) + run("E", toDoor+1))
}

func TestADoorThatNeedsAKeyAndACode(t *testing.T) {
	for _, lessons := range []int{0, 1, 3} {
		expect(t, fmt.Sprint("lessons ", lessons), 1, 1.05, func(seed int) float64 {
			g, way := newLocked(seed)
			for range lessons {
				g.trial(way...)
			}
			return g.after(30) / float64(len(way))
		})
	}
}

func TestOneLessonKeepsItsTripToAKey(t *testing.T) {
	expect(t, "frozen", 1, 1, func(seed int) float64 {
		g, way := newLocked(seed)
		g.marked = true
		g.trial(way...)
		g.Freeze(true)
		return g.after(2) / float64(len(way))
	})
}

func TestSheGoesForTheGreaterNeed(t *testing.T) {
	for _, endless := range []bool{false, true} {
		expect(t, fmt.Sprint("endless ", endless), 0.99, 1, func(seed int) float64 {
			g := newGrid(seed, "######### #...S...# #.#.#.#.# #.......# #.#.#.#.# #.......# #########")
			corners := []int{g.width + 1, 2*g.width - 2, 5*g.width + 1, 6*g.width - 2}
			for need, corner := range g.Perm(len(corners))[:2] {
				g.tiles[corners[corner]] = "FW"[need]
			}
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
	corner := len(tr.tiles) - tr.width - 2
	tr.at = tr.width + 1
	moves := 0
	for ; tr.at != corner && moves < 200; moves++ {
		tr.hear()
		from := tr.at
		tr.at = tr.move(from, tr.tick(from, 0, own))
		if clicking {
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
		expect(t, fmt.Sprintf("delay %d+%d scold %v dour %v forgetful %v", style.delay, style.jitter, style.scold, style.dour, style.forgetful), 0.95, 1, func(seed int) float64 {
			tr := style
			tr.grid = newEmptyRoom(seed)
			for range 30 {
				tr.trial(true)
			}
			fewest := tr.width + len(tr.tiles)/tr.width - 6
			return share(20, func() bool { return tr.trial(false) <= 2*fewest })
		})
	}
}
