package mona_test

import (
	"slices"
	"strings"
)

// grid is a tile maze. Besides walls (#), a start (S), goals (G) and traps (X),
// it may hold a key (k), a code (c), a door that needs both (D) and a sign (?),
// which says whether goal 0 or goal 1 pays.
type grid struct {
	*rig
	width      int
	tiles      []byte
	marked     bool
	local      bool
	slip, toll float64
	limit      int
	at, sign   int
	key, code  bool
	visited    []int
}

func newGrid(seed int, rows string) *grid {
	lines := strings.Fields(rows)
	g := &grid{rig: newRig(seed, 4), width: len(lines[0]), tiles: []byte(strings.Join(lines, ""))}
	g.limit = 10 * len(g.tiles)
	return g
}

// newRock is all wall but for a start.
func newRock(seed, width, height, x, y int) *grid {
	g := newGrid(seed, strings.Repeat(strings.Repeat("#", width)+" ", height))
	g.tiles[y*width+x] = 'S'
	return g
}

// dig opens a way from the start, and puts a tile at its end.
func (g *grid) dig(way []int, end byte) {
	at := slices.Index(g.tiles, 'S')
	for _, move := range way {
		if at = g.beside(at, move); g.tiles[at] == '#' {
			g.tiles[at] = '.'
		}
	}
	g.tiles[at] = end
}

func newRoom(seed, width, height int) *grid {
	wall := strings.Repeat("#", width+2) + " "
	return newGrid(seed, wall+strings.Repeat("#"+strings.Repeat(".", width)+"# ", height)+wall)
}

func newEmptyRoom(seed int) *grid {
	d := draw(seed)
	return newRoom(seed, d.between(6, 8), d.between(6, 8))
}

func newSmallMaze(seed int) *grid { return newLabyrinth(seed, 5+2*draw(seed).between(1, 2)) }

// newLabyrinth digs a maze with a few loops, from one corner to the other.
func newLabyrinth(seed, size int) *grid {
	g := newRock(seed, size, size, 1, 1)
	var dig func(at int)
	dig = func(at int) {
		g.tiles[at] = '.'
		for _, move := range g.Perm(4) {
			wall := g.beside(at, move)
			if g.inside(wall) && (g.tiles[g.beside(wall, move)] == '#' || g.IntN(25) == 0) {
				g.tiles[wall] = '.'
				if g.tiles[g.beside(wall, move)] == '#' {
					dig(g.beside(wall, move))
				}
			}
		}
	}
	dig(size + 1)
	g.tiles[size+1], g.tiles[size*size-size-2] = 'S', 'G'
	return g
}

func (g *grid) inside(at int) bool {
	return at%g.width > 0 && at%g.width < g.width-1 && at > g.width && at < len(g.tiles)-g.width
}

func (g *grid) beside(at, move int) int { return at + [4]int{-g.width, g.width, 1, -1}[move] }

func (g *grid) move(at, move int) int {
	to := g.beside(at, move)
	if g.tiles[to] == '#' || g.tiles[to] == 'D' && (!g.key || !g.code) {
		return at
	}
	return to
}

func (g *grid) senses() (int, int) {
	mark := 0
	if g.tiles[g.at] == '?' {
		mark = 1 + g.sign
	}
	if tile := g.tiles[g.at]; g.marked && (tile == 'k' || tile == 'c') {
		mark = int(tile)
	}
	if !g.local {
		return g.at, mark
	}
	walls := 0
	for move := range 4 {
		if g.tiles[g.beside(g.at, move)] == '#' {
			walls |= 1 << move
		}
	}
	return walls, mark
}

// trial returns the moves that she took to a goal, or the limit. The teacher
// makes those of the lesson.
func (g *grid) trial(lesson ...int) int {
	g.at, g.key, g.code, g.visited = slices.Index(g.tiles, 'S'), false, false, g.visited[:0]
	if len(lesson) == 0 {
		g.sign = g.IntN(2)
	}
	for moves := range g.limit {
		x, y := g.senses()
		switch tile := g.tiles[g.at]; tile {
		case 'G', byte('0' + g.sign):
			g.finish(x, 3, 1)
			return moves
		case 'X', '0', '1':
			g.finish(x, 4, -g.pain)
			return g.limit
		case 'k', 'c':
			g.key, g.code = g.key || tile == 'k', g.code || tile == 'c'
		}
		override := own
		if moves < len(lesson) {
			override = lesson[moves]
		}
		move := g.tick(x, y, override)
		if g.slip > 0 && g.Float64() < g.slip {
			move = g.IntN(4)
		}
		g.at, g.percept.Reward[0] = g.move(g.at, move), -g.toll
		g.visited = append(g.visited, g.at)
	}
	x, y := g.senses()
	g.percept.Last, g.percept.TimedOut = true, true
	g.finish(x, y, 0)
	return g.limit
}

// after is the moves of the last of n trials.
func (g *grid) after(n int, lesson ...int) float64 {
	for range n - 1 {
		g.trial(lesson...)
	}
	return float64(g.trial(lesson...))
}

func moves(letters string) []int {
	var all []int
	for _, letter := range letters {
		all = append(all, strings.IndexRune("NSEW", letter))
	}
	return all
}

// shortest is the moves of a shortest way to the goal, or nil.
func (g *grid) shortest() []int {
	distance := map[int]int{slices.Index(g.tiles, 'G'): 1}
	for queue := []int{slices.Index(g.tiles, 'G')}; len(queue) > 0; queue = queue[1:] {
		for move := range 4 {
			if to := g.move(queue[0], move); distance[to] == 0 {
				distance[to], queue = distance[queue[0]]+1, append(queue, to)
			}
		}
	}
	var way []int
	for at, move := slices.Index(g.tiles, 'S'), 0; distance[at] > 1; move = (move + 1) % 4 {
		if to := g.move(at, move); distance[to] < distance[at] {
			at, way = to, append(way, move)
		}
	}
	return way
}

// excess is some moves over the fewest.
func (g *grid) excess(moves float64) float64 { return moves / float64(len(g.shortest())) }

// withStepBack is a lesson in which the teacher once goes back a step.
func (g *grid) withStepBack(lesson []int) []int {
	at := 1 + g.IntN(len(lesson)-1)
	return slices.Insert(slices.Clone(lesson), at, lesson[at-1]^1, lesson[at-1])
}

// block walls up a tile of her last route that leaves a way at least a tenth
// longer, or else any way.
func (g *grid) block() {
	before := len(g.shortest())
	for _, least := range []int{before + before/10, before} {
		for _, i := range g.Perm(len(g.visited) - 1) {
			at := g.visited[i]
			g.tiles[at] = '#'
			if len(g.shortest()) >= least {
				return
			}
			g.tiles[at] = '.'
		}
	}
}

// bestMean is the least mean number of moves on a slippery floor.
func (g *grid) bestMean() float64 {
	cost := make([]float64, len(g.tiles))
	for range 600 {
		for at, tile := range g.tiles {
			if tile == '#' || tile == 'G' {
				continue
			}
			least, mean := cost[g.move(at, 0)], 0.0
			for move := range 4 {
				least, mean = min(least, cost[g.move(at, move)]), mean+cost[g.move(at, move)]/4
			}
			cost[at] = 1 + (1-g.slip)*least + g.slip*mean
		}
	}
	return cost[slices.Index(g.tiles, 'S')]
}
