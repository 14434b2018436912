package mazefile

import (
	"bytes"
	"image"
	"slices"

	"vivarium/world/tiles"
)

// askOutside walls off the floor round a maze that is no rectangle, if that has two entrances and no ends.
// It returns the gaps that the ends may take.
func (r *reading) askOutside(g grid) (gaps []int) {
	outside, width := g.outside(), len(g[0])
	corners := []int{0, width - 1, len(outside) - width, len(outside) - 1}
	if g.has('S') || g.has('G') || slices.ContainsFunc(corners, func(cell int) bool { return !outside[cell] }) {
		return g.gaps()
	}
	cells := bytes.Join(g, nil)
	entrance := bytes.Repeat([]byte("#"), len(cells))
	for cell, symbol := range cells {
		at := image.Pt(cell%width, cell/width)
		isOut := func(step image.Point) bool {
			next := at.Add(step)
			return !next.In(g.bounds()) || outside[next.Y*width+next.X]
		}
		if symbol == '.' && !outside[cell] && slices.ContainsFunc([]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}, isOut) {
			entrance[cell] = '.'
		}
	}
	gaps = middlesOf(entrance, width, 2)
	if len(gaps) != 2 {
		return g.gaps()
	}
	if r.ask(Assumption{Subject{Topic: Outside}, wall, "the floor round the maze", []Option{wall, floor}, Guess}) == wall {
		for cell, out := range outside {
			if out {
				g.set(cell, '#')
			}
		}
	}
	return gaps
}

// outside marks the floor that is not between walls, either in its row or in its column.
func (g grid) outside() []bool {
	width := len(g[0])
	outside := slices.Repeat([]bool{true}, width*len(g))
	above := slices.Repeat([]int{-1}, width)
	for y, row := range g {
		first, last := bytes.IndexByte(row, '#'), bytes.LastIndexByte(row, '#')
		for x, symbol := range row {
			if symbol != '.' || first < x && x < last {
				outside[y*width+x] = false
			}
			if symbol != '#' {
				continue
			}
			for between := above[x] + 1; above[x] >= 0 && between < y; between++ {
				outside[between*width+x] = false
			}
			above[x] = y
		}
	}
	return outside
}

// middlesOf has a middle cell of each stretch of floor, or nil if there are more than so many.
func middlesOf(cells []byte, width, most int) (middles []int) {
	for first := bytes.IndexByte(cells, '.'); first >= 0; first = bytes.IndexByte(cells, '.') {
		if len(middles) == most {
			return nil
		}
		var stretch []int
		for cell, moves := range tiles.Flood(width, len(cells)/width, []int{first}, func(cell int) bool { return cells[cell] == '.' }) {
			if moves >= 0 {
				stretch, cells[cell] = append(stretch, cell), '#'
			}
		}
		middles = append(middles, stretch[(len(stretch)-1)/2])
	}
	return middles
}
