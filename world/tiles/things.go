package tiles

import (
	"hash/crc32"
	"iter"
	"slices"

	"vivarium/world"
)

// thing is one block, item, cat or feeder of the map, with counts of its own.
type thing struct {
	*Tile
	// home is the cell in which the map draws it, and count the first of its counts.
	home, count int
	// rounds gives a cat the distances to each stop of its patrol, and home last.
	rounds []func() []int32
}

// The counts of a thing that moves. The first two are how far it is from home.
const (
	eastward = iota
	southward
	// usedUp is 1 for an item that a nest has taken.
	usedUp
	// stop is the one of its patrol that a cat makes for, and rested the ticks since it moved.
	stop
	rested
	thingCounts
)

// whereIs a thing. One that an edit has walled in is at home again.
func (w *World) whereIs(state *world.State, t *thing) int {
	x, y := t.home%w.width+state.Count(t.count+eastward), t.home/w.width+state.Count(t.count+southward)
	if w.Tile(x, y).part.solid {
		return t.home
	}
	return y*w.width + x
}

func (w *World) put(state *world.State, t *thing, cell int) {
	state.SetCount(t.count+eastward, cell%w.width-t.home%w.width)
	state.SetCount(t.count+southward, cell/w.width-t.home/w.width)
}

// find is the first of some things that is in a cell, or nil.
func (w *World) find(state *world.State, things []thing, cell int) *thing {
	for i := range things {
		if w.whereIs(state, &things[i]) == cell {
			return &things[i]
		}
	}
	return nil
}

// Thing is a block, item or cat where it now is.
type Thing struct {
	*Tile
	// Home is where the map draws it, which tells it from others of its kind.
	Home, At world.Point
	// Holder is who carries it, or nil.
	Holder *world.Body
}

// Things yields the items, blocks and cats of a state. The tiles of their Homes
// are bare floor.
func (w *World) Things(state *world.State) iter.Seq[Thing] {
	return func(yield func(Thing) bool) {
		for _, things := range [...][]thing{w.items, w.blocks, w.cats} {
			for i := range things {
				t := &things[i]
				seen := Thing{Tile: t.Tile, Home: w.point(t.home), At: w.point(w.whereIs(state, t))}
				if seen.Holder = w.holder(state, t); seen.Holder != nil {
					seen.At = seen.Holder.At
				}
				if state.Count(t.count+usedUp) == 0 && !yield(seen) {
					return
				}
			}
		}
	}
}

func (w *World) heldBy(body *world.Body) *thing {
	if body.Holding < 1 || body.Holding > len(w.items) {
		return nil
	}
	return &w.items[body.Holding-1]
}

func (w *World) holder(state *world.State, item *thing) *world.Body {
	if state != nil {
		for _, body := range state.Bodies {
			if w.heldBy(body) == item {
				return body
			}
		}
	}
	return nil
}

// lying is the index of the item that lies in a cell, or -1.
func (w *World) lying(state *world.State, cell int) int {
	for i := range w.items {
		if item := &w.items[i]; w.whereIs(state, item) == cell && state.Count(item.count+usedUp) == 0 && w.holder(state, item) == nil {
			return i
		}
	}
	return -1
}

func (w *World) takeItem(state *world.State, body *world.Body) {
	if index := w.lying(state, w.cell(body.At)); index >= 0 && w.heldBy(body) == nil {
		body.Holding, body.Events = index+1, body.Events|took
	}
}

// dropItem gives her item to a nest that she is on or beside, or else lays it
// down if no other lies there. It returns the nest if that is now full.
func (w *World) dropItem(state *world.State, body *world.Body, dice world.Dice) (filled *Tile) {
	item, cell := w.heldBy(body), w.cell(body.At)
	if item == nil {
		return nil
	}
	nest := w.nestNear(state, cell)
	if nest == nil {
		if w.lying(state, cell) < 0 {
			w.put(state, item, cell)
			body.Holding, body.Events = 0, body.Events|dropped
		}
		return nil
	}
	w.put(state, item, item.home)
	body.Holding = 0
	face := nest.wanted(state.Facts)
	if nest.Faces[face] != item.FactName() {
		body.Events |= refused
		return nil
	}
	body.Events |= delivered
	if !item.Renews {
		state.SetCount(item.count+usedUp, 1)
	}
	for _, each := range state.Bodies {
		w.reward(each, nest)
	}
	state.AddCount(nest.count+face, 1)
	state.Facts = state.Facts.Set(nest.fact+1+face, false)
	w.want(state, nest, dice)
	if nest.Holds(state.Facts) {
		return nest
	}
	return nil
}

// nestNear is a nest that wants something, in a cell or beside it.
func (w *World) nestNear(state *world.State, cell int) *Tile {
	for _, side := range [...][2]int{{0, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}} {
		if t := w.Tile(cell%w.width+side[0], cell/w.width+side[1]); t.Kind == Nest && t.wanted(state.Facts) >= 0 {
			return t
		}
	}
	return nil
}

// wanted is the index in Faces of the item that a nest wants now, or -1.
func (t *Tile) wanted(facts world.Facts) int {
	for face := range t.Faces {
		if facts.Has(t.fact + 1 + face) {
			return face
		}
	}
	return -1
}

// lookOfWant goes by an item's name, so that a lesson holds when a nest's list changes.
func lookOfWant(item string) int { return int(crc32.ChecksumIEEE([]byte(item))) }

// Wanted names the item that a nest wants now, if it wants any.
func (t *Tile) Wanted(facts world.Facts) string {
	if face := t.wanted(facts); t.Kind == Nest && face >= 0 {
		return t.Faces[face]
	}
	return ""
}

// want has a nest that wants nothing draw one of the items that it still lacks,
// unless it is full.
func (w *World) want(state *world.State, nest *Tile, dice world.Dice) {
	if nest.wanted(state.Facts) >= 0 {
		return
	}
	lacks := slices.Clone(nest.Wants)
	for face, item := range nest.Faces {
		for range min(state.Count(nest.count+face), len(lacks)) {
			if i := slices.Index(lacks, item); i >= 0 {
				lacks = slices.Delete(lacks, i, i+1)
			}
		}
	}
	full := len(lacks) == 0 || nest.Count > 0 && len(nest.Wants)-len(lacks) >= nest.Count
	state.Facts = state.Facts.Set(nest.fact, full)
	if !full {
		state.Facts = state.Facts.With(nest.fact + 1 + slices.Index(nest.Faces, lacks[dice.IntN(len(lacks))]))
	}
}

// cleared reports whether a map with no goal is won: every crumb eaten, every nest full and every block stowed.
func (w *World) cleared(facts world.Facts) bool {
	return len(w.goals) == 0 && facts.Bits()&w.carriedCrumbs == w.carriedCrumbs && (!w.stows() || facts.Has(w.stowing.done)) &&
		!slices.ContainsFunc(w.nests, func(nest *Tile) bool { return !nest.Holds(facts) }) &&
		(w.carriedCrumbs != 0 || !slices.ContainsFunc(w.crumbs, func(cell int) bool { return !w.tile(cell).Used(facts) }))
}
