package mona_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// course is a row of rooms, each with its look and its one right door, both of
// which may depend on a cue that is drawn for each trial.
type course struct {
	*rig
	cues  int
	rooms func(cue int) (looks, doors []int)
	// slips is how often the teacher takes a wrong door.
	slips  float64
	reward float64
}

func (c *course) trial(taught bool) bool {
	looks, doors := c.rooms(c.IntN(c.cues))
	for i, look := range looks {
		door := doors[i]
		if taught && c.Float64() < c.slips {
			door = (door + 1) % 3
		}
		if c.tick(hall, look, lead(taught, door)) != doors[i] {
			return c.judge(false)
		}
	}
	c.finish(goalRoom, 0, c.reward)
	return true
}

func TestRelatedCourses(t *testing.T) {
	for _, task := range []struct {
		name string
		// rooms is given a path of doors that is drawn for each animal.
		rooms func(cue int, path []int) (looks, doors []int)
	}{
		{"a cue at the very start", func(cue int, path []int) ([]int, []int) {
			return []int{10 + cue, 1, 1, 1, 1, 2}, slices.Concat(path[:5], []int{cue})
		}},
		{"the last room looks like the rest", func(cue int, path []int) ([]int, []int) {
			return []int{10 + cue, 3, 1, 1, 1, 1}, slices.Concat(path[:5], []int{cue})
		}},
		{"two looks in turn", func(cue int, path []int) ([]int, []int) {
			return []int{10 + cue, 3, 1, 2, 1, 2, 1, 2, 4}, slices.Concat(path[:8], []int{cue})
		}},
		{"two corridors of one look", func(cue int, path []int) ([]int, []int) {
			return []int{10 + cue, 3, 1, 1, 1, 4, 1, 1, 1, 5}, slices.Concat(path[:5], []int{cue}, path[5:8], []int{2 - cue})
		}},
		{"the cue picks the whole path", func(cue int, path []int) ([]int, []int) {
			return []int{10 + cue, 3, 1, 1, 1, 4}, []int{path[0], path[1], (path[2] + cue) % 3, (path[3] + cue) % 3, (path[4] + 2*cue) % 3, path[5]}
		}},
		{"a lock that always looks the same", func(_ int, path []int) ([]int, []int) {
			return []int{1, 1, 1, 1, 1}, path[:5]
		}},
		{"a corridor of any length", func(cue int, path []int) ([]int, []int) {
			return slices.Concat([]int{0}, slices.Repeat([]int{1}, 2+3*cue), []int{2}), append(slices.Repeat(path[:1], 3+3*cue), (path[0]+1)%3)
		}},
		{"a sign that may be missing", func(cue int, path []int) ([]int, []int) {
			if cue == 0 {
				return []int{0, 1, 9, 1, 1, 2}, append(slices.Repeat(path[:1], 5), path[1])
			}
			return []int{0, 1, 1, 1, 1, 2}, append(slices.Repeat(path[:1], 5), (path[1]+1)%3)
		}},
	} {
		for _, teaching := range []struct {
			lessons, free int
			slips, least  float64
		}{{20, 10, 0, 0.97}, {60, 20, 0.03, 0.97}, {0, 400, 0, 0.6}} {
			// The yardstick has this one.
			if task.name == "the cue picks the whole path" && teaching.lessons == 0 {
				continue
			}
			expect(t, fmt.Sprint(task.name, ", lessons ", teaching.lessons), teaching.least, 1, func(seed int) float64 {
				path := newMaze(seed, 3, 7).path
				rooms := func(cue int) ([]int, []int) { return task.rooms(cue, path) }
				c := course{newRig(seed, 3), 3, rooms, teaching.slips, []float64{1, 0.001, 500}[seed%3]}
				share(teaching.lessons, func() bool { return c.trial(true) })
				share(teaching.free, func() bool { return c.trial(false) })
				return share(100, func() bool { return c.trial(false) })
			})
		}
	}
}

// A door in a hub opens after two responses, which are made either on the
// spot or in side rooms.
func TestAKeyAndACodeFromAHub(t *testing.T) {
	// The yardstick has the harder cases.
	for sideRooms, enough := range map[bool][]int{false: {10}, true: {0, 10}} {
		for _, lessons := range enough {
			expect(t, fmt.Sprint("side rooms ", sideRooms, ", lessons ", lessons), 0.94, 1, func(seed int) float64 {
				r, order := newRig(seed, 3), draw(seed).Perm(3)
				trial := func(taught bool) bool {
					done := 0
					for i := range 8 {
						response := slices.Index(order, r.tick(hall, 0, lead(taught, order[min(i, 2)])))
						if response == 2 {
							return r.judge(done == 3)
						}
						done |= 1 << response
						if sideRooms {
							r.tick(hall, 1+response, lead(taught, 0))
						}
					}
					return r.judge(false)
				}
				share(lessons, func() bool { return trial(true) })
				share(200-20*lessons, func() bool { return trial(false) })
				return share(100, func() bool { return trial(false) })
			})
		}
	}
}

func TestSheVisitsEachArmOnce(t *testing.T) {
	expect(t, "visits an arm", 1, 1, func(seed int) float64 {
		arms := draw(seed).between(5, 8)
		r, visits := newRig(seed, arms), 0
		for range 40 {
			visits = 0
			for eaten := 0; eaten != 1<<arms-1 && visits < 200; visits++ {
				arm := r.tick(hall, 0, own)
				r.percept.Reward[0], eaten = float64(1-eaten>>arm&1), eaten|1<<arm
				r.tick(hall, 1+arm, own)
			}
			r.percept.NewTrial = true
		}
		return float64(visits) / float64(arms)
	})
}

func TestLocalSensesInASmallMaze(t *testing.T) {
	expect(t, "a labyrinth after one lesson, over the shortest", 1, 1, func(seed int) float64 {
		g := newLabyrinth(seed, 15)
		g.local = true
		g.trial(g.shortest()...)
		return g.excess(g.after(5))
	})
}

func TestTheGoalMoves(t *testing.T) {
	for _, lessons := range []int{0, 5} {
		for _, old := range []byte("X.") {
			expect(t, fmt.Sprintf("%d lessons and %c left behind", lessons, old), 1, 1.02, func(seed int) float64 {
				d := draw(seed)
				stem, arm := d.between(2, 5), d.between(1, 3)
				g, sides := newRock(seed, 2*arm+3, stem+3, arm+1, stem+1), d.Perm(2)
				dig := func(side int, end byte) {
					g.dig(append(slices.Repeat(moves("N"), stem), slices.Repeat(moves("EW")[side:side+1], arm)...), end)
				}
				dig(sides[0], 'G')
				dig(sides[1], old)
				for range lessons {
					g.trial(g.shortest()...)
				}
				g.after(d.between(20, 40))
				dig(sides[0], old)
				dig(sides[1], 'G')
				return g.excess(g.after(15))
			})
		}
	}
}

func TestSheKeepsClearOfACliff(t *testing.T) {
	for _, slip := range []float64{0, 0.1} {
		expect(t, fmt.Sprint("successes, slipping ", slip), 0.99-1.9*slip, 1, func(seed int) float64 {
			d := draw(seed)
			width, height := d.between(6, 10), d.between(3, 5)
			g := newRoom(seed, width, height)
			copy(g.tiles[height*g.width+1:], "S"+strings.Repeat("X", width-2)+"G")
			g.slip, g.pain, g.toll = slip, float64(100*(seed%2)), 0.01*float64(seed%3)
			g.after(150)
			return share(100, func() bool { return g.trial() < 60 })
		})
	}
}

// About half of the animals settle on the patch, where a wanderer is on one tick in sixty.
func TestSheSettlesWhereRewardNeverEnds(t *testing.T) {
	expect(t, "share of ticks rewarded", 0.3, 1, func(seed int) float64 {
		r := newRig(seed, 8)
		x, y := 2*r.IntN(50), 2*r.IntN(10)
		tick := func() bool {
			near := (x-50)*(x-50)+(y-50)*(y-50) < 50
			if near {
				r.percept.Reward[0] = 1
			}
			move := r.tick(x/5, y/5, own)
			x = min(max(x+[]int{2, 2, 0, -2, -2, -2, 0, 2}[move], 0), 99)
			y = min(max(y+[]int{0, 2, 2, 2, 0, -2, -2, -2}[move], 0), 99)
			return near
		}
		share(4000, tick)
		return share(1000, tick)
	})
}

func TestABanditThatAlwaysLooksTheSame(t *testing.T) {
	for _, last := range []bool{false, true} {
		expect(t, fmt.Sprint("one of 30% among three of 10%, told of the last tick: ", last), 0.85, 1, func(seed int) float64 {
			r, best := newRig(seed, 4), draw(seed).IntN(4)
			trial := func() bool {
				arm, reward := r.tick(hall, 0, own), 0.0
				if luck := r.Float64(); luck < 0.1 || arm == best && luck < 0.3 {
					reward = 1
				}
				r.percept.Last = last
				r.finish(hall, 0, reward)
				return arm == best
			}
			share(300, trial)
			return share(100, trial)
		})
	}
}
