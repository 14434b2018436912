package tiles

import (
	"cmp"
	"slices"
	"sync"

	"vivarium/world"
)

// usualChase is how far a cat with no patrol gives chase, and usualPace the ticks
// that one takes for a move.
const (
	usualChase = 5
	usualPace  = 2
)

func (w *World) prowlable(cell int) bool {
	part := w.tile(cell).part
	return !part.solid && !part.refuge
}

// planRounds checks a cat's patrol, and readies its way to each stop.
func (w *World) planRounds(cat *thing) error {
	for _, at := range append(slices.Clone(cat.Patrol), w.point(cat.home)) {
		settled, err := w.Settle(at)
		if err != nil {
			return cat.locate(world.Faultf("patrol", "%v is %v", at, err))
		}
		cell := w.cell(settled)
		if !w.prowlable(cell) {
			return cat.locate(world.Faultf("patrol", "%v is %s, where a cat does not go", at, w.tile(cell).called))
		}
		cat.rounds = append(cat.rounds, sync.OnceValue(func() []int32 { return Flood(w.width, w.height, []int{cell}, w.prowlable) }))
	}
	return nil
}

// prowl moves a cat that is awake and rested: after the nearest creature, or else along its patrol.
func (w *World) prowl(state *world.State, cat *thing) {
	if !cat.Open(state.Facts) {
		return
	}
	state.AddCount(cat.count+rested, 1)
	if state.Count(cat.count+rested) < cmp.Or(cat.Every, usualPace) {
		return
	}
	state.SetCount(cat.count+rested, 0)
	from := w.whereIs(state, cat)
	to, chasing := w.chase(state, cat, from)
	if !chasing {
		to = w.patrol(state, cat, from)
	}
	if w.find(state, w.blocks, to) == nil {
		w.put(state, cat, to)
	}
}

func (w *World) patrol(state *world.State, cat *thing, from int) int {
	next := max(state.Count(cat.count+stop), 0) % len(cat.rounds)
	if cat.rounds[next]()[from] <= 0 {
		next = (next + 1) % len(cat.rounds)
		state.SetCount(cat.count+stop, next)
	}
	distances := cat.rounds[next]()
	for way := range world.Move(4) {
		if to, inside := w.beside(from, way); inside && distances[to] != unreached && distances[to] < distances[from] {
			return to
		}
	}
	return from
}

// chase is the first step of the shortest way to a creature, if one is near enough.
func (w *World) chase(state *world.State, cat *thing, from int) (to int, chasing bool) {
	reach, at := 0, w.point(from)
	if cat.Chase != nil {
		reach = *cat.Chase
	} else if len(cat.Patrol) == 0 {
		reach = usualChase
	}
	if !slices.ContainsFunc(state.Bodies, func(body *world.Body) bool { return apart(at, body.At) <= reach }) {
		return from, false
	}
	type trail struct{ cell, first, length int }
	side := 2*reach + 1
	seen, queue := make([]bool, side*side), append(make([]trail, 0, 64), trail{from, from, 0})
	for head := 0; head < len(queue) && queue[head].length < reach; head++ {
		for way := range world.Move(4) {
			next, inside := queue[head], false
			if next.cell, inside = w.beside(next.cell, way); !inside || !w.prowlable(next.cell) {
				continue
			}
			note := &seen[(next.cell/w.width-from/w.width+reach)*side+next.cell%w.width-from%w.width+reach]
			if *note || w.find(state, w.blocks, next.cell) != nil {
				continue
			}
			*note, next.length = true, next.length+1
			if head == 0 {
				next.first = next.cell
			}
			if w.occupied(state, next.cell) {
				return next.first, true
			}
			queue = append(queue, next)
		}
	}
	return from, false
}

// catcher is a cat that is on a creature's tile, or nil.
func (w *World) catcher(state *world.State) (cat *Tile) {
	for i := range w.cats {
		at := w.point(w.whereIs(state, &w.cats[i]))
		for _, body := range state.Bodies {
			if body.At == at {
				body.Events, cat = body.Events|caught, w.cats[i].Tile
			}
		}
	}
	return cat
}

// apart counts the moves between two places, walls aside.
func apart(a, b world.Point) int {
	x, y := int(a.X-b.X), int(a.Y-b.Y)
	return max(x, -x) + max(y, -y)
}
