package tiles

import (
	"bytes"
	"image"
	"math"
	"slices"

	"vivarium/world"
)

// The tiles along each side of a maze: at least, and where the level does not say.
const (
	MinMazeSide   = 5
	usualMazeSide = 21
)

// Maze is a map that is drawn by chance. A saved run keeps only its keys and a
// seed, so the same draws must give the same maze for ever.
type Maze struct {
	Size  []int   `key:"size" most:"2" limits:"5,2048" blank:"21" help:"Width and height in tiles, or one number for both"`
	Loops float64 `key:"loops" limits:"0,1" help:"The share of the walls between corridors that are taken away, from 0 to 1"`
	Seed  *int    `key:"seed" limits:"0,1e15" blank:"the run's" help:"Gives every animal the same maze"`
	Fresh bool    `key:"fresh" help:"Each trial has another maze, whatever the seed"`
}

// OwnSeed implements world.Seeded.
func (s *Spec) OwnSeed() (seed uint64, given bool) {
	if s.Maze == nil || s.Maze.Seed == nil {
		return 0, false
	}
	return uint64(*s.Maze.Seed), true
}

// Draw returns the rows of a connected maze, in the built-in symbols. The start
// is as far as can be from the top left, and the goal as far as can be from that.
func (m *Maze) Draw(dice world.Dice) [][]byte {
	width, height := usualMazeSide, usualMazeSide
	if len(m.Size) > 0 {
		width, height = m.Size[0], m.Size[len(m.Size)-1]
	}
	rows := Dig(dice, width, height, 0)
	openLoops(rows, m.Loops, dice)
	start := farthest(rows, image.Pt(1, 1))
	goal := farthest(rows, start)
	rows[start.Y][start.X], rows[goal.Y][goal.X] = 'S', 'G'
	return rows
}

// digWays are north, south, east and west. Their order is part of every maze.
var digWays = [...]image.Point{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}

// Dig makes corridors with no loops, which join all the inner tiles whose x and y are
// both odd. An even width or height leaves a thicker wall at the right or the bottom.
// Branching is the chance that digging goes on from an earlier place, and not from the latest.
func Dig(dice world.Dice, width, height int, branching float64) [][]byte {
	rows := slices.Collect(slices.Chunk(bytes.Repeat([]byte("#"), width*height), width))
	inside, open := image.Rect(1, 1, width-1, height-1), []image.Point{{1, 1}}
	rows[1][1] = '.'
	for len(open) > 0 {
		index := len(open) - 1
		if dice.Float64() < branching {
			index = dice.IntN(len(open))
		}
		from, all := open[index], digWays
		ways := slices.DeleteFunc(all[:], func(way image.Point) bool {
			to := from.Add(way.Mul(2))
			return !to.In(inside) || rows[to.Y][to.X] != '#'
		})
		if len(ways) == 0 {
			open = slices.Delete(open, index, index+1)
			continue
		}
		way := ways[dice.IntN(len(ways))]
		gap, to := from.Add(way), from.Add(way.Mul(2))
		rows[gap.Y][gap.X], rows[to.Y][to.X] = '.', '.'
		open = append(open, to)
	}
	return rows
}

// openLoops takes away a share of the walls between corridors, and at least one for
// any share above 0. With the same dice, a greater share takes the same walls and more.
func openLoops(rows [][]byte, share float64, dice world.Dice) {
	var walls []*byte
	lastX, lastY := (len(rows[0])-3)|1, (len(rows)-3)|1
	for y := 1; y <= lastY; y++ {
		for x := 1 + y%2; x <= lastX; x += 2 {
			if rows[y][x] == '#' {
				walls = append(walls, &rows[y][x])
			}
		}
	}
	count := int(math.Round(share * float64(len(walls))))
	if share > 0 {
		count = max(count, 1)
	}
	for range count {
		index := dice.IntN(len(walls))
		*walls[index] = '.'
		walls[index], walls = walls[len(walls)-1], walls[:len(walls)-1]
	}
}

// farthest is the tile of a walled maze that takes the most moves to reach.
func farthest(rows [][]byte, from image.Point) image.Point {
	g, cells, last := grid{len(rows[0]), len(rows)}, slices.Concat(rows...), 0
	for r := g.ripple(func(cell int) bool { return cells[cell] != '#' }, from.Y*g.width+from.X); len(r.queue) > 0; {
		last = r.next()
	}
	return image.Pt(last%g.width, last/g.width)
}
