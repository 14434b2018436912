package mazefile

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// end is where a start or a goal goes if the file marks none, and why.
type end struct {
	places []image.Point
	note   string
}

// Place is a tile as an Option.
func Place(at image.Point) Option { return Option(fmt.Sprintf("[%d,%d]", at.X, at.Y)) }

func (o Option) place() (at image.Point, valid bool) {
	bare := strings.NewReplacer("[", "", "]", "", " ", "").Replace(string(o))
	_, err := fmt.Sscanf(bare+"\n", "%d,%d\n", &at.X, &at.Y)
	return at, err == nil
}

// lacksStart is for the forms in which a map with no start is a mistake.
func (r *reading) lacksStart(g grid) bool {
	_, chosen := r.choices[Subject{Topic: Start}]
	return !chosen && !g.has('S')
}

// placeEnds gives a grid the ends that it lacks: in the gaps of its border, or else far apart.
func (r *reading) placeEnds(g grid, line int) error { return r.placeEndsBy(g, line, g.gaps()) }

func (r *reading) placeEndsBy(g grid, line int, gaps []int) error {
	var from, to end
	inGap := func(cell int) end { return end{g.points(cell), "a gap in the outer wall"} }
	switch starts, goals := g.find('S'), g.find('G'); {
	case len(starts) > 0 && (len(goals) > 0 || g.hasOtherAim()):
	case len(starts)+len(goals) > 0 && len(gaps) == 1:
		from, to = inGap(gaps[0]), inGap(gaps[0])
	case len(starts) > 0:
		to = g.farFrom(starts[0], "the start")
	case len(goals) > 0:
		from = g.farFrom(goals[0], "the goal")
	case len(gaps) == 2:
		from, to = inGap(slices.Min(gaps)), inGap(slices.Max(gaps))
	default:
		from, to = g.farApart()
		if len(to.places) == 0 {
			from = end{}
		}
	}
	if g.has(symbolOf(tiles.Food)) {
		to = end{}
	}
	r.askEnds(g, from, to)
	if !g.has('S') {
		return errorf(line, "the map has no floor with room for a start and a goal")
	}
	return nil
}

// hasOtherAim reports whether a trial can be won with no goal, or has apparatus to work.
func (g grid) hasOtherAim() bool {
	aims := []tiles.Kind{tiles.Crumb, tiles.Food, tiles.Water, tiles.Plate, tiles.Lever, tiles.Feeder}
	return g.has(loadedPlate) || slices.ContainsFunc(aims, func(kind tiles.Kind) bool { return g.has(symbolOf(kind)) })
}

// askEnds puts each end where the user says, or else where the file marks it, or else where it is given.
func (r *reading) askEnds(g grid, from, to end) {
	symbols, ends, marked := [2]byte{'S', 'G'}, [2]end{from, to}, [2]bool{}
	var options []Option
	for i, symbol := range symbols {
		if cells := g.find(symbol); len(cells) > 0 {
			ends[i], marked[i] = end{g.points(cells...), "as the file marks it"}, true
		}
		g.replace(symbol, '.')
		if len(ends[i].places) > 0 {
			options = append(options, Place(ends[i].places[0]))
		}
	}
	subjects := [2]Subject{{Topic: Start}, {Topic: Goal}}
	usual := ends
	for i, subject := range subjects {
		chosen, valid := r.chosenEnd(g, subject)
		if !valid {
			continue
		}
		ends[i] = chosen
		// An end that is sent to the other's place swaps with it.
		if len(chosen.places) > 0 && slices.Equal(ends[1-i].places, chosen.places) {
			ends[1-i] = end{usual[i].places, "where the " + string(subject.Topic) + " was"}
		}
	}
	// The start is drawn last, as a maze of one cell has room for no more.
	for _, i := range []int{1, 0} {
		for _, at := range ends[i].places {
			g[at.Y][at.X] = symbols[i]
		}
	}
	for i, subject := range subjects {
		taken := none
		if len(ends[i].places) > 0 {
			taken = Place(ends[i].places[0])
		}
		r.ask(Assumption{subject, taken, ends[i].note, options, Custom.or(Settled, marked[i] || taken == none)})
		options = append(slices.Clip(options), none)
	}
}

// chosenEnd reports whether the user has said where an end goes, and it can go there.
func (r *reading) chosenEnd(g grid, subject Subject) (chosen end, valid bool) {
	choice, given := r.choices[subject]
	at, isPlace := choice.place()
	from, hasStart := r.choices[Subject{Topic: Start}].place()
	switch {
	case !given:
	case choice == none && subject.Topic == Goal:
		return end{}, true
	case !isPlace || !at.In(g.bounds()):
		r.refuse(subject, fmt.Sprintf("want a tile from [0,0] to %s", Place(g.bounds().Max.Sub(image.Pt(1, 1)))))
	case g[at.Y][at.X] == '#':
		r.refuse(subject, "that tile is a wall")
	case subject.Topic == Goal && hasStart && at == from:
		r.refuse(subject, "that tile is the start")
	default:
		return end{[]image.Point{at}, "as chosen"}, true
	}
	return end{}, false
}

// find lists the cells that have a symbol, by their index in reading order.
func (g grid) find(symbol byte) (cells []int) {
	for y, row := range g {
		for x, other := range row {
			if other == symbol {
				cells = append(cells, y*len(row)+x)
			}
		}
	}
	return cells
}

func (g grid) points(cells ...int) []image.Point {
	return lists.Map(cells, func(cell int) image.Point { return image.Pt(cell%len(g[0]), cell/len(g[0])) })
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

// plainCells has a wall wherever an end cannot go.
func (g grid) plainCells() []byte {
	cells := bytes.Join(g, nil)
	plain := []byte{'.', symbolOf(tiles.Crumb), symbolOf(tiles.Slippery), symbolOf(tiles.Food)}
	for cell, symbol := range cells {
		if !slices.Contains(plain, symbol) {
			cells[cell] = '#'
		}
	}
	return cells
}

// farApart finds ends in the largest stretch of floor, as far as it has room for them.
func (g grid) farApart() (from, to end) {
	cells, width := g.plainCells(), len(g[0])
	inside := largestRegion(cells, width)
	if inside < 0 {
		return end{}, end{}
	}
	first := farthest(cells, width, inside)
	return end{g.points(first), "at one end of the largest open region"}, g.farFrom(first, "the start")
}

func (g grid) farFrom(cell int, what string) end {
	far := farthest(g.plainCells(), len(g[0]), cell)
	if far == cell {
		return end{}
	}
	return end{g.points(far), "as far as can be from " + what}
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
			stack = stack[:len(stack)-1]
			if cell < 0 || cell >= len(cells) || unvisited[cell] == '#' {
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
