package mazefile

import (
	"bytes"
	"slices"

	"vivarium/world/tiles"
)

// placeEnds gives a start and a goal to a grid that has neither: the two gaps in its
// border, or else places far apart. Advice says how its form marks a start.
func (g grid) placeEnds(line int, advice string) error {
	switch {
	case g.has('S'):
		return nil
	case g.has('G') || g.has(symbolOf(tiles.Food)):
		return errorf(line, "the map has no start: %s", advice)
	}
	if gaps := g.gaps(); len(gaps) == 2 {
		g.set(slices.Min(gaps), 'S')
		g.set(slices.Max(gaps), 'G')
		return nil
	}
	if !g.placeFarApart() || !g.has('G') {
		return errorf(line, "the map has no floor with room for a start and a goal")
	}
	return nil
}

// set takes a cell's index in reading order.
func (g grid) set(cell int, symbol byte) { g[cell/len(g[0])][cell%len(g[0])] = symbol }

// border lists the cells round the edge of a rectangle, clockwise from its top left.
func border(width, height int) (cells []int) {
	for _, side := range [...]struct{ first, stride, count int }{
		{0, 1, width - 1}, {width - 1, width, height - 1}, {width*height - 1, -1, width - 1}, {width * (height - 1), -width, height - 1},
	} {
		for i := range side.count {
			cells = append(cells, side.first+i*side.stride)
		}
	}
	return cells
}

// gaps has the first cell in reading order of each stretch of floor in the border.
func (g grid) gaps() (gaps []int) {
	width := len(g[0])
	ring, open := border(width, len(g)), func(cell int) bool { return g[cell/width][cell%width] == '.' }
	wall := slices.IndexFunc(ring, func(cell int) bool { return !open(cell) })
	if wall < 0 {
		return nil
	}
	ring = slices.Concat(ring[wall:], ring[:wall])
	for i, cell := range ring {
		if open(cell) && !open(ring[i-1]) {
			gaps = append(gaps, cell)
		} else if open(cell) {
			gaps[len(gaps)-1] = min(gaps[len(gaps)-1], cell)
		}
	}
	return slices.Compact(gaps)
}

// placeFarApart puts the start and goal in the largest stretch of floor, and reports whether there is any.
func (g grid) placeFarApart() bool {
	cells, width := bytes.Join(g, nil), len(g[0])
	crumb, ice := symbolOf(tiles.Crumb), symbolOf(tiles.Slippery)
	for cell, symbol := range cells {
		if symbol != '.' && symbol != crumb && symbol != ice {
			cells[cell] = '#'
		}
	}
	inside := largestRegion(cells, width)
	if inside < 0 {
		return false
	}
	start := farthest(cells, width, inside)
	g.set(farthest(cells, width, start), 'G')
	g.set(start, 'S')
	return true
}

// largestRegion returns a cell of the largest connected floor, or -1.
func largestRegion(cells []byte, width int) int {
	unvisited := slices.Clone(cells)
	best, most := -1, 0
	var stack []int
	for seed := range unvisited {
		size := 0
		for stack = append(stack, seed); len(stack) > 0; {
			cell := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; cell < 0 || cell >= len(cells) || unvisited[cell] == '#' {
				continue
			}
			unvisited[cell] = '#'
			size++
			stack = append(stack, cell-width, cell+width)
			if cell%width > 0 {
				stack = append(stack, cell-1)
			}
			if cell%width < width-1 {
				stack = append(stack, cell+1)
			}
		}
		if size > most {
			best, most = seed, size
		}
	}
	return best
}

func farthest(cells []byte, width, from int) int {
	moves := tiles.Flood(width, len(cells)/width, []int{from}, func(cell int) bool { return cells[cell] != '#' })
	return slices.Index(moves, slices.Max(moves))
}
