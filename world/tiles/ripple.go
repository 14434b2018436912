package tiles

import (
	"slices"

	"vivarium/world"
)

const (
	unreached = -1
	pageSize  = 256
)

// ripple counts the moves from the nearest of some cells. It spreads only as far
// as it is asked to, and goes on from there when asked again.
type ripple struct {
	grid
	open func(cell int) bool
	// entrances has the cells that are come to by a step into another.
	entrances links
	// pages holds one more than the moves to each cell, in the stretches that it has come to.
	pages []*[pageSize]int32
	queue []int
}

func (g *grid) ripple(open func(cell int) bool, sources ...int) *ripple {
	r := &ripple{grid: *g, open: open, pages: make([]*[pageSize]int32, g.width*g.height/pageSize+1)}
	for _, cell := range sources {
		r.reach(cell, 0)
	}
	return r
}

func (r *ripple) moves(cell int) int {
	if page := r.pages[uint(cell)/pageSize]; page != nil {
		return int(page[uint(cell)%pageSize]) - 1
	}
	return unreached
}

func (r *ripple) reach(cell, moves int) {
	page := &r.pages[cell/pageSize]
	if *page == nil {
		*page = new([pageSize]int32)
	}
	(*page)[cell%pageSize], r.queue = int32(moves+1), append(r.queue, cell)
}

// next spreads from the first cell of the queue, and returns it.
func (r *ripple) next() int {
	from := r.queue[0]
	r.queue = r.queue[1:]
	entrance := r.entrances.follow(from)
	for way := range world.Move(4) {
		if to, inside := r.beside(entrance, way); inside && r.moves(to) == unreached && r.open(to) {
			r.reach(to, r.moves(from)+1)
		}
	}
	return from
}

// toward is the first step of the shortest way to a source, by the order of the
// compass. If that way takes more than so many moves, it is no step.
func (r *ripple) toward(from, most int) (to int) {
	for len(r.queue) > 0 && r.moves(r.queue[0])+1 < most && (r.moves(from) == unreached || r.moves(r.queue[0]) == 0) {
		r.next()
	}
	to = from
	for way := range world.Move(4) {
		if next, inside := r.beside(from, way); inside && r.moves(next) != unreached && r.moves(next) < most {
			to, most = next, r.moves(next)
		}
	}
	return to
}

// Flood counts the moves from the nearest source to each cell of a grid, row
// by row, through open cells. Those that it cannot reach get -1.
func Flood(width, height int, sources []int, open func(cell int) bool) []int32 {
	return (&grid{width, height}).ripple(open, sources...).flood()
}

func (r *ripple) flood() []int32 {
	moves := slices.Repeat([]int32{unreached}, r.width*r.height)
	for len(r.queue) > 0 {
		cell := r.next()
		moves[cell] = int32(r.moves(cell))
	}
	return moves
}
