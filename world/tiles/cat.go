package tiles

import (
	"cmp"
	"slices"
	"sync"

	"vivarium/world"
)

var catPart = Part{
	Kind: Cat, Symbol: "C", Help: "It patrols or chases, and to be caught loses the trial. It keeps out of doors, goals and nests.",
	Keys: []string{"patrol", "chase", "every", "when", "reward"}, aliases: "enemy enemies ghost",
	reward: -1, traits: loose | ending, events: caught, hand: changing((*Tile).Open), install: installCats,
}

// usualChase is how far a cat with no patrol gives chase, and usualPace the ticks
// that one takes for a move.
const (
	usualChase = 5
	usualPace  = 2
)

// A cat's own counts are the stop of its patrol that it makes for, and the ticks since it moved.
const (
	stop = usedUp + 1 + iota
	rested
)

type cat struct {
	*thing
	reach int
	// rounds has each stop of its patrol, and home last.
	rounds []*round
}

type cats []cat

func installCats(w *World) error {
	var all cats
	list, rounds := w.things.of(Cat), map[int]*round{}
	for _, thing := range list {
		c := cat{thing: thing, reach: *cmp.Or(thing.Chase, new(usualChase*count(len(thing.Patrol) == 0)))}
		for _, at := range append(slices.Clone(c.Patrol), w.point(c.home)) {
			settled, err := w.Settle(at)
			if err != nil {
				return c.locate(world.Faultf("patrol", "%v is %v", at, err))
			}
			cell := w.cell(settled)
			if !w.prowlable(cell) {
				return c.locate(world.Faultf("patrol", "%v is %s, where a cat does not go", at, w.tile(cell).called))
			}
			rounds[cell] = cmp.Or(rounds[cell], &round{cell: cell})
			c.rounds = append(c.rounds, rounds[cell])
		}
		thing.intent = func(k *tick) int {
			to, _ := all.plan(k, c)
			return to
		}
		all = append(all, c)
	}
	if len(all) > 0 {
		w.at(moving, all.hunt)
		w.sensors = append(w.sensors, func(s *sight) extra { return s.nearness("cat", all[0].called, list.nearest) })
	}
	return nil
}

func (b *board) prowlable(cell int) bool { return !b.tile(cell).is(solid | refuge) }

// hunt moves the cats that are awake and rested, unless someone has walked into one.
func (all cats) hunt(k *tick) {
	if all.catch(k) {
		return
	}
	for _, c := range all {
		if !c.Open(k.state.Facts) {
			continue
		}
		k.state.AddCount(c.count+rested, 1)
		if k.state.Count(c.count+rested) < cmp.Or(c.Every, usualPace) {
			continue
		}
		to, due := all.plan(k, c)
		k.state.SetCount(c.count+rested, 0)
		k.state.SetCount(c.count+stop, due)
		if k.heavy.in(k.state, to) == nil {
			c.put(k.state, to)
		}
	}
	all.catch(k)
}

// catch ends the trial if a cat is on a creature's tile, and reports whether one is.
func (all cats) catch(k *tick) bool {
	for _, c := range slices.Backward(all) {
		at := k.point(c.cell(k.state))
		for _, body := range k.state.Bodies {
			if body.At == at {
				body.Events |= caught
				k.end(c.Tile, world.Failure, true)
			}
		}
	}
	return k.ender != nil
}

// plan is a cat's next step, after the nearest creature or else along its patrol, and the stop that is then due.
func (all cats) plan(k *tick, c cat) (to, due int) {
	from, due := c.cell(k.state), k.state.Count(c.count+stop)
	if slices.ContainsFunc(k.state.Bodies, func(body *world.Body) bool { return c.isNear(k, body) }) {
		if to = all.scent(k).toward(from, c.reach); to != from {
			return to, due
		}
	}
	next := max(due, 0) % len(c.rounds)
	if to = c.rounds[next].toward(c.board, from); to != from {
		return to, due
	}
	due = (next + 1) % len(c.rounds)
	return c.rounds[due].toward(c.board, from), due
}

func (c cat) isNear(k *tick, body *world.Body) bool {
	return apart(k.point(c.cell(k.state)), body.At) <= c.reach
}

// scent spreads from the creatures who are near any cat, so that one search serves them all.
func (all cats) scent(k *tick) *ripple {
	if k.scent == nil {
		k.scent = k.ripple(func(cell int) bool { return k.prowlable(cell) && k.heavy.in(k.state, cell) == nil })
		for _, body := range k.state.Bodies {
			if cell := k.cell(body.At); k.scent.open(cell) && slices.ContainsFunc(all, func(c cat) bool { return c.isNear(k, body) }) {
				k.scent.reach(cell, 0)
			}
		}
	}
	return k.scent
}

// round is the ways to a stop, as far as any run of the world has needed them.
type round struct {
	sync.Mutex
	cell int
	ways *ripple
}

func (r *round) toward(b *board, from int) int {
	if from == r.cell || !b.prowlable(from) {
		return from
	}
	r.Lock()
	defer r.Unlock()
	if r.ways == nil {
		r.ways = b.ripple(b.prowlable, r.cell)
	}
	return r.ways.toward(from, len(b.cells))
}
