package yardstick

import (
	"image"
	"strings"

	"vivarium/agents/chance"
	"vivarium/world/lists"
)

// sketch draws a maze's map, and after it the one that it changes to, if it does.
type sketch func(dice *chance.Stream) []grid

// anyWayRound turns some maps, all in the same way.
func anyWayRound(dice *chance.Stream, maps ...grid) []grid {
	turn := dice.IntN(turns)
	for i, g := range maps {
		maps[i] = g.turned(turn)
	}
	return maps
}

// published is a map that others report on, of which only the turn is drawn.
func published(rows string) sketch {
	return func(dice *chance.Stream) []grid { return anyWayRound(dice, gridOf(rows)) }
}

var mcCallumMaze = published("SSSSS S#S#S S#G#S")

func labyrinthOf(side int) sketch {
	return func(dice *chance.Stream) []grid { return []grid{labyrinth(dice, side)} }
}

// obstacles is a 9×6 room with three short walls between its ends.
func obstacles(dice *chance.Stream) []grid {
	g := room(9, 6)
	for _, x := range []int{2, between(dice, 4, 5), 7} {
		top := dice.IntN(4)
		for y := range between(dice, 1, 3) {
			g.set(image.Pt(x, top+y), wallTile)
		}
	}
	g.set(image.Pt(0, between(dice, 2, 5)), startTile)
	g.set(image.Pt(8, 0), goalTile)
	return anyWayRound(dice, g)
}

// fourRooms has a doorway between each room and the next.
func fourRooms(dice *chance.Stream) []grid {
	const side, middle = 11, 5
	g, left, right := room(side, side), between(dice, 4, 6), between(dice, 4, 6)
	for i := range side {
		g.set(image.Pt(middle, i), wallTile)
	}
	for i := range middle {
		g.set(image.Pt(i, left), wallTile)
		g.set(image.Pt(side-1-i, right), wallTile)
	}
	g.set(image.Pt(middle, dice.IntN(min(left, right))), floorTile)
	g.set(image.Pt(middle, between(dice, max(left, right)+1, side-1)), floorTile)
	g.set(image.Pt(dice.IntN(middle), left), floorTile)
	g.set(image.Pt(side-1-dice.IntN(middle), right), floorTile)
	g.set(image.Pt(0, 0), startTile)
	g.set(image.Pt(side-1, side-1), goalTile)
	return anyWayRound(dice, g)
}

// keyErrand has its key round a corner, in a dead end behind the start.
func keyErrand(dice *chance.Stream) []grid {
	hall := strings.Repeat(".", between(dice, 2, 4)) + "S" + strings.Repeat(".", between(dice, 1, 3)) + "DG"
	wall := strings.Repeat("#", len(hall)-1) + " "
	return anyWayRound(dice, gridOf("K"+wall+strings.Repeat("."+wall, between(dice, 1, 3))+hall))
}

// keyRooms starts her between a room with the key and a locked one with the goal.
func keyRooms(dice *chance.Stream) []grid {
	const height = 4
	g := gridOf(strings.Repeat("..#...#.. ", height))
	for x, symbol := range []byte{0: keyTile, 2: floorTile, 4: startTile, 6: keyDoor, 8: goalTile} {
		if symbol != 0 {
			g.set(image.Pt(x, dice.IntN(height)), symbol)
		}
	}
	return anyWayRound(dice, g)
}

// movingGap has a long wall, whose only gap moves from the near end to the far.
func movingGap(dice *chance.Stream) []grid {
	length := between(dice, 15, 25)
	floor := strings.Repeat(".", length)
	g := gridOf(floor + "G #" + strings.Repeat("#", length) + " S" + floor)
	return anyWayRound(dice, g.with(image.Pt(0, 1), floorTile), g.with(image.Pt(length, 1), floorTile))
}

// closingGap has a wall with a gap on the direct way, and a way round its top.
func closingGap(dice *chance.Stream) []grid {
	width, height := between(dice, 7, 11), between(dice, 5, 6)
	g, gap := room(width, height), image.Pt(between(dice, 3, width-4), between(dice, 3, height-2))
	for y := 1; y < height; y++ {
		g.set(image.Pt(gap.X, y), wallTile)
	}
	g.set(image.Pt(0, gap.Y), startTile)
	g.set(image.Pt(width-1, gap.Y), goalTile)
	return anyWayRound(dice, g.with(gap, floorTile), g)
}

// blockedLabyrinth has loops, and a wall that makes its way at least a tenth longer.
func blockedLabyrinth(dice *chance.Stream) []grid {
	const loops = 16
	for {
		g := labyrinth(dice, 33)
		walls := g.partitions()
		for range loops {
			g.set(oneOf(dice, walls...), floorTile)
		}
		direct, fewest := g.directWay(), g.fewest()
		onTheWay := lists.Filter(g.find(floorTile), func(p image.Point) bool { return direct[p] })
		for _, i := range shuffled(dice, len(onTheWay)) {
			if blocked := g.with(onTheWay[i], wallTile); 10*blocked.fewest() >= 11*fewest {
				return []grid{g, blocked}
			}
		}
	}
}

// emptyRoom is to be crossed from corner to corner, for no reward.
func emptyRoom(dice *chance.Stream) grid {
	width, height := between(dice, 6, 8), between(dice, 5, 7)
	g := room(width, height).with(image.Pt(0, 0), startTile).with(image.Pt(width-1, height-1), bareGoal)
	return g.turned(dice.IntN(turns))
}
