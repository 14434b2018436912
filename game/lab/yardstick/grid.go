package yardstick

import (
	"bytes"
	"image"
	"slices"

	"vivarium/agents/chance"
	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// The symbols of a map.
const (
	wallTile   = '#'
	floorTile  = '.'
	startTile  = 'S'
	goalTile   = 'G'
	bareGoal   = 'F'
	trapTile   = 'X'
	keyTile    = 'K'
	keyDoor    = 'D'
	switchTile = 'T'
	switchDoor = 'E'
	signTile   = '?'
	redGoal    = 'R'
	blueGoal   = 'B'
	greenGoal  = 'V'
	iceTile    = '~'

	blockTile    = 'b'
	plateTile    = 'p'
	plateDoor    = 'H'
	winningPlate = 'w'
	twigTile     = 'i'
	nestTile     = 'N'
	nestDoor     = 'I'
	buttonTile   = 'u'
	timedDoor    = 'J'
	catTile      = 'c'
	// patrolEnd is floor, where the cat turns back.
	patrolEnd = 'P'
)

var doorTiles = []byte{keyDoor, switchDoor, plateDoor, nestDoor, timedDoor}

// headings are in the order of a tile world's moves.
var headings = []image.Point{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}

func opposite(move int) int { return move ^ 1 }

// grid is a map, row by row.
type grid [][]byte

// gridOf reads rows that are separated by spaces.
func gridOf(rows string) grid { return bytes.Fields([]byte(rows)) }

func (g grid) String() string { return string(bytes.Join(g, []byte("\n"))) + "\n" }

func (g grid) at(p image.Point) byte {
	if !p.In(image.Rect(0, 0, len(g[0]), len(g))) {
		return wallTile
	}
	return g[p.Y][p.X]
}

func (g grid) set(p image.Point, symbol byte) { g[p.Y][p.X] = symbol }

// with is a copy in which one tile differs.
func (g grid) with(p image.Point, symbol byte) grid {
	changed := gridOf(g.String())
	changed.set(p, symbol)
	return changed
}

// turns counts the ways to turn and mirror a map.
const turns = 8

// turned is the map in one of those ways, of which 0 leaves it as it is.
func (g grid) turned(turn int) grid {
	turned := gridOf(g.String())
	if turn&1 != 0 {
		turned = room(len(g), len(g[0]))
		for y, row := range g {
			for x, symbol := range row {
				turned.set(image.Pt(y, x), symbol)
			}
		}
	}
	if turn&2 != 0 {
		slices.Reverse(turned)
	}
	if turn&4 != 0 {
		for _, row := range turned {
			slices.Reverse(row)
		}
	}
	return turned
}

func (g grid) find(symbols ...byte) []image.Point {
	var found []image.Point
	for y, row := range g {
		for x, symbol := range row {
			if slices.Contains(symbols, symbol) {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

func (g grid) has(symbol byte) bool { return len(g.find(symbol)) > 0 }

// beside counts a tile's neighbours that have one of some symbols.
func (g grid) beside(p image.Point, symbols ...byte) int {
	return lists.Count(headings, func(heading image.Point) bool { return slices.Contains(symbols, g.at(p.Add(heading))) })
}

// distances counts the moves from a place to each that can be reached, without
// entering a wall or a tile that is shut.
func (g grid) distances(from image.Point, shut ...byte) map[image.Point]int {
	moves := map[image.Point]int{from: 0}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, heading := range headings {
			next := queue[0].Add(heading)
			if _, seen := moves[next]; !seen && g.at(next) != wallTile && !slices.Contains(shut, g.at(next)) {
				moves[next], queue = moves[queue[0]]+1, append(queue, next)
			}
		}
	}
	return moves
}

// fewest counts the moves from the start to the goal, or is 0 if there is no way.
func (g grid) fewest() int { return g.distances(g.find(startTile)[0])[g.find(goalTile, bareGoal)[0]] }

// partitions lists the inner walls that stand between two corridors.
func (g grid) partitions() []image.Point {
	inside := image.Rect(1, 1, len(g[0])-1, len(g)-1)
	return lists.Filter(g.find(wallTile), func(p image.Point) bool { return p.In(inside) && (p.X+p.Y)%2 == 1 })
}

// labyrinth is a square maze with no loops, from one corner to the other.
func labyrinth(dice *chance.Stream, side int) grid {
	g := grid(tiles.Dig(dice, side, side, 0))
	g.set(image.Pt(1, 1), startTile)
	g.set(image.Pt(side-2, side-2), goalTile)
	return g
}
