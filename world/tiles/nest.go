package tiles

import (
	"hash/crc32"
	"iter"
	"slices"

	"vivarium/world"
)

var nestPart = Part{
	Kind: Nest, Symbol: "N", Help: "It wants items, one after another, and holds once it is full. With no goal in the map, that wins the trial.",
	Keys: []string{"wants", "count", "reward"}, Required: "wants", reward: 1, traits: signal | refuge | ending, events: delivered | refused,
	states: states{"%s is not full", "%s is full"},
	mark:   func(t *Tile, facts world.Facts, _ bool) int { return t.ownMark(lookOfWant(t.Wanted(facts))) },
	describe: func(t *Tile, look int) string {
		if face := slices.IndexFunc(t.Faces, func(item string) bool { return lookOfWant(item) == look }); face >= 0 {
			return " wanting " + t.Faces[face]
		}
		return " (full)"
	},
	ready: readyNest, install: checkWants,
}

// readyNest gives it a fact for each item that it may want, and a count of each that it has.
func readyNest(w *World, nest *Tile) {
	for _, item := range nest.Faces {
		w.facts.add(nest.FactName() + " wants " + item)
	}
	if !nest.onMap {
		return
	}
	nest.count = len(w.counts)
	for _, item := range nest.Faces {
		w.reserve(1, nest.FactName()+" has "+item)
	}
	w.chores, w.staged, w.offerItem = append(w.chores, nest.Holds), true, (*tick).deliver
	w.at(filling, func(k *tick) { k.want(nest) })
}

func checkWants(w *World) error {
	for _, nest := range w.tilesOf(Nest) {
		for _, item := range nest.Faces {
			if nest.onMap && w.ItemNamed(item) == nil {
				return nest.locate(world.Unknown("wants", "item", item, w.offer.Items))
			}
		}
		if nest.onMap && nest.Count > len(nest.Wants) {
			return nest.locate(world.Faultf("count", "it wants only %d items: repeat one in wants to have more", len(nest.Wants)))
		}
	}
	return nil
}

// deliver gives her item to a nest that she is on or beside, and reports whether there is one.
func (k *tick) deliver(body *world.Body, item *thing) bool {
	nest := k.nestNear(k.cell(body.At))
	if nest == nil {
		return false
	}
	item.put(k.state, item.home)
	body.Holding = 0
	face := nest.wanted(k.state.Facts)
	if nest.Faces[face] != item.FactName() {
		body.Events |= refused
		return true
	}
	body.Events |= delivered
	if !item.Renews {
		k.state.SetCount(item.count+usedUp, 1)
	}
	for _, each := range k.state.Bodies {
		k.reward(each, nest)
	}
	k.state.AddCount(nest.count+face, 1)
	k.set(nest.fact+1+face, false)
	k.want(nest)
	if k.cleared(k.state.Facts) {
		k.end(nest, world.Success, false)
	}
	return true
}

// nestNear is a nest that wants something, in a cell or beside it.
func (k *tick) nestNear(cell int) *Tile {
	for _, side := range [...][2]int{{0, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}} {
		if t := k.Tile(cell%k.width+side[0], cell/k.width+side[1]); t.Wanted(k.state.Facts) != "" {
			return t
		}
	}
	return nil
}

// wanted is the index in Faces of the item that a nest wants now, or -1.
func (t *Tile) wanted(facts world.Facts) int { return t.faceFrom(t.fact+1, facts) }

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
func (k *tick) want(nest *Tile) {
	state := k.state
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
		state.Facts = state.Facts.With(nest.fact + 1 + slices.Index(nest.Faces, lacks[k.dice.IntN(len(lacks))]))
	}
}

// Given yields the name of each item that a nest has taken.
func (t *Tile) Given(state *world.State) iter.Seq[string] {
	return func(yield func(string) bool) {
		for face, name := range t.Faces {
			for range min(state.Count(t.count+face), len(t.Wants)) {
				if !yield(name) {
					return
				}
			}
		}
	}
}
