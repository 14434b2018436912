package yardstick

import (
	"image"
	"slices"
	"strings"

	"vivarium/agents/chance"
	"vivarium/world/lists"
)

// way is a map, and how a rule leads through it.
type way struct {
	grid  grid
	route []image.Point
	moves int
	// cases has a bit for each case of the rule that comes up.
	cases uint
}

// drawCourse draws three lessons that between them show some cases, as a person's would, and then a test.
// No two maps are the same.
func drawCourse(cases uint, lesson, test func() way) (lessons, tests []way) {
	for shown := uint(0); shown&cases != cases; {
		lessons = appendNew(nil, 3, lesson)
		shown = lessons[0].cases | lessons[1].cases | lessons[2].cases
	}
	return lessons, appendNew(lessons, newLayouts, test)[len(lessons):]
}

func appendNew(ways []way, count int, draw func() way) []way {
	for end := len(ways) + count; len(ways) < end; {
		drawn := draw()
		if !slices.ContainsFunc(ways, func(w way) bool { return slices.EqualFunc(w.grid, drawn.grid, slices.Equal) }) {
			ways = append(ways, drawn)
		}
	}
	return ways
}

// levelAlong has the guide lead along each lesson's route. The keys follow the maps.
func levelAlong(lessons, tests []way, limit int, keys string) string {
	var scenes []scene
	for i, w := range lessons {
		stops := lists.Map(w.route, func(p image.Point) string { return pointOf(p).String() })
		scenes = append(scenes, scene{i, "set.world." + mapsKey(w.grid), "route = [" + strings.Join(stops, ", ") + "]\n"})
	}
	maps := lists.Map(tests, func(w way) grid { return w.grid })
	scenes = append(scenes, scene{from: len(lessons), set: "set.world." + mapsKey(maps...)})
	return course{lessons: len(lessons), test: len(tests), limit: limit}.level(mapsKey(lessons[0].grid)+keys, scenes...)
}

// arrows are the marks for the headings.
const arrows = "^v><"

// Every trail begins in the middle of a room of this side, so her place there misleads her.
const trailRoom = 13

var trailhead = image.Pt(trailRoom/2, trailRoom/2)

func trails(dice *chance.Stream) instance {
	keys := "\n[world.legend]\n"
	for _, arrow := range arrows {
		keys += "'" + string(arrow) + "' = { kind = 'mark' }\n"
	}
	keys += "\n[[agent]]\nat = " + pointOf(trailhead).String() + "\n"
	draw := func() way { return trail(dice) }
	lessons, tests := drawCourse(1<<len(arrows)-1, draw, draw)
	return instance{text: levelAlong(lessons, tests, 40, keys), score: withinTwice}
}

// trail winds over an open floor to the goal, in at most twice the fewest moves.
func trail(dice *chance.Stream) way {
	for {
		w, at := way{grid: room(trailRoom, trailRoom), moves: between(dice, 8, 14)}, trailhead
		for len(w.route) < w.moves && w.grid.beside(at, floorTile) > 0 {
			move := dice.IntN(len(headings))
			if next := at.Add(headings[move]); w.grid.at(next) == floorTile {
				w.grid.set(at, arrows[move])
				at, w.route, w.cases = next, append(w.route, next), w.cases|1<<move
			}
		}
		w.grid.set(at, goalTile)
		off := at.Sub(trailhead)
		if fewest := max(off.X, -off.X) + max(off.Y, -off.Y); len(w.route) == w.moves && w.moves <= 2*fewest {
			return w
		}
	}
}

func leftWall(dice *chance.Stream) instance {
	// A case is which of left, ahead and right are open. The last, a crossing, is too rare to ask for.
	const allButCrossings = 1<<7 - 1
	ofSide := func(side int) func() way {
		return func() way { return leftHanded(labyrinth(dice, side).turned(dice.IntN(turns))) }
	}
	lessons, tests := drawCourse(allButCrossings, ofSide(9), ofSide(13))
	longest := slices.Max(lists.Map(slices.Concat(lessons, tests), func(w way) int { return w.moves }))
	return instance{text: levelAlong(lessons, tests, 2*longest, "senses = 'local'\nheading = true\n"), score: twiceTheMoves(tests)}
}

// leftHanded goes through a maze with no loops, with a hand on the left wall. Each turn on the spot is a move.
func leftHanded(g grid) way {
	w, at := way{grid: g}, g.find(startTile)[0]
	open := func(side image.Point) bool { return g.at(at.Add(side)) != wallTile }
	facing := headings[slices.IndexFunc(headings, open)]
	for g.at(at) != goalTile {
		left := image.Pt(facing.Y, -facing.X)
		sides := []image.Point{left, facing, left.Mul(-1), facing.Mul(-1)}
		w.cases |= 1 << (int(number(open(sides[0]))) + 2*int(number(open(sides[1]))) + 4*int(number(open(sides[2]))))
		taken := slices.IndexFunc(sides, open)
		facing, at = sides[taken], at.Add(sides[taken])
		w.route, w.moves = append(w.route, at), w.moves+[]int{2, 1, 2, 3}[taken]
	}
	return w
}
