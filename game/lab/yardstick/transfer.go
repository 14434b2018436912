package yardstick

import (
	"context"
	"fmt"
	"image"
	"strings"

	"vivarium/agents/chance"
	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/world/lists"
)

// transfers test her only in layouts that she has never met.
var transfers = []Task{
	won("habit-trail", "A new trail of marks, after 3 lessons that between them show all four arrows", 95, trails),
	won("habit-cheese", "Cheese that she sees in a larger room, after 8 lessons", 95, largerRoom(course{lessons: 8})),
	won("habit-alone", "Cheese that she sees in a larger room, after 100 trials alone", 80, largerRoom(course{practice: 100})),
	won("habit-traps", "Cheese among two traps, after 15 lessons and 20 trials alone", 90, amongTraps),
	won("habit-wall", "The left wall, after 3 lessons in smaller mazes that between them show each corner, each fork and a dead end", 95, leftWall),
	won("habit-tricks", "A trick of two moves for each of three tones, wherever she stands, after 15 lessons", 95,
		course{lessons: 15, test: 60, limit: 2}.on(tricks, wins)),
	won("habit-key", "A key that she sees and then the door, in open rooms, after 15 lessons", 80, keyThenDoor),
	{Name: "habit-eighth", About: "The eighth maze: her ticks over a new mouse's", Unit: inTimes, Target: lab.AtMost(1.1), draw: eighthMaze},
}

// newLayouts is the length of most of their tests.
const newLayouts = 20

var withinTwice = measured("within:2")

const (
	withSight      = "senses = 'place + sight'\n"
	scatteredStart = "\n[world.legend]\nS = { kind = 'start', scatter = 1 }\n"
	scatteredEnds  = scatteredStart + "G = { kind = 'goal', scatter = 1 }\n"
)

// mapsKey gives each trial the next of some maps.
func mapsKey(maps ...grid) string {
	return "maps = ['''\n" + strings.Join(lists.Map(maps, grid.String), "''', '''\n") + "''']\n"
}

// largerRoom has the test in a room that has grown. She is not told that it is another.
func largerRoom(c course) func(*chance.Stream) instance {
	return func(dice *chance.Stream) instance {
		c := c
		c.test, c.limit = newLayouts, 60
		small, large := room(between(dice, 5, 7), between(dice, 5, 7)), room(between(dice, 10, 13), between(dice, 9, 11))
		grown := scene{from: c.lessons + c.practice, set: "set.world." + large.key()}
		return instance{text: c.level(withSight+small.key()+scatteredEnds, grown), score: withinTwice}
	}
}

func amongTraps(dice *chance.Stream) instance {
	const traps = "X = { kind = 'trap', reward = -1, scatter = 2 }\n"
	c, g := course{lessons: 15, practice: 20, test: 50, limit: 39}, room(9, 7).turned(dice.IntN(turns))
	return instance{text: c.level(withSight + g.key() + scatteredEnds + traps), score: withinTwice}
}

func keyThenDoor(dice *chance.Stream) instance {
	const parts = "K = { kind = 'key', scatter = 1 }\nD = { kind = 'door', when = 'key' }\n"
	c := course{lessons: 15, test: newLayouts, limit: 60}
	rooms := func(count int) string {
		return mapsKey(lists.Make(count, func(int) grid { return lockedRoom(dice) })...)
	}
	keys := withSight + rooms(c.lessons) + scatteredStart + parts
	return instance{text: c.level(keys, scene{from: c.lessons, set: "set.world." + rooms(c.test)}), score: withinTwice}
}

// lockedRoom has a door in any of its walls, and the goal just behind that.
func lockedRoom(dice *chance.Stream) grid {
	width, height := between(dice, 5, 7), between(dice, 5, 7)
	g := gridOf(strings.Repeat("##"+strings.Repeat(".", width)+" ", height))
	row := dice.IntN(height)
	g.set(image.Pt(0, row), goalTile)
	g.set(image.Pt(1, row), keyDoor)
	return g.turned(dice.IntN(turns))
}

// tricks sounds one of three tones, each of which asks for its own two moves. No two trials begin on one tile.
func tricks(dice *chance.Stream) problem {
	const side, tones = 10, 3
	moves := len(headings)
	pairs, starts := shuffled(dice, moves*moves), shuffled(dice, side*side)
	var due []int
	return problem{3, moves, func() moment {
		if len(due) == 0 {
			due = shuffled(dice, tones)
		}
		tone, start := due[0], image.Pt(starts[0]%side, starts[0]/side)
		due, starts = due[1:], append(starts[1:], starts[0])
		one, two := pairs[tone]/moves, pairs[tone]%moves
		return ask(func(first int) moment {
			midway := start.Add(headings[first])
			return ask(func(second int) moment {
				end := midway.Add(headings[second])
				return verdict(first == one && second == two, end.X, end.Y, tone)
			}, two, midway.X, midway.Y, tone)
		}, one, start.X, start.Y, tone)
	}}
}

// eighthMaze gives her eight trials in each of eight mazes, and a new mouse only those in the last.
func eighthMaze(dice *chance.Stream) instance {
	const mazes, trials, limit = 8, 8, 599
	first := between(dice, 1, 1<<30)
	mazeKey := func(index int) string { return fmt.Sprintf("maze = { size = 11, seed = %d }\n", first+index) }
	later := lists.Make(mazes-1, func(i int) scene {
		return scene{from: (i + 1) * trials, set: key("set.world.maze.seed", first+i+1)}
	})
	ticks := measured("trial_ticks")
	return instance{
		text: course{practice: (mazes - 1) * trials, test: trials, limit: limit}.level(mazeKey(0), later...), score: ticks,
		baseline: &instance{text: course{test: trials, limit: limit}.level(mazeKey(mazes - 1)), score: ticks},
	}
}

// twiceTheMoves is the share of some ways that she matches, one a trial, in at most twice their moves.
func twiceTheMoves(ways []way) score {
	return func(ctx context.Context, run *sim.Run) (float64, error) {
		her, matched := run.Creatures()[0], 0.0
		for _, w := range ways {
			if err := run.Play(ctx, sim.Length{Trials: 1}, nil); err != nil {
				return 0, err
			}
			matched += number(her.Last.Success && her.Last.Ticks-1 <= 2*w.moves)
		}
		return 100 * matched / float64(len(ways)), nil
	}
}
