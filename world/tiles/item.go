package tiles

import (
	"slices"

	"vivarium/world"
)

var itemPart = Part{
	Kind: Item, Symbol: "i", Help: "She can take it, carry it and drop it, one at a time.",
	Keys: []string{"renews"}, traits: loose | portable, events: took | dropped,
	ready: func(w *World, t *Tile) { w.offer.Items = append(w.offer.Items, t.FactName()) },
	install: func(w *World) error {
		if items := w.portable; len(items) > 0 {
			w.sensors = append(w.sensors,
				itemSense("held", "The item that she carries.", "carrying ", items.heldBy),
				itemSense("item", "The item that lies on her tile.", "by ", func(body *world.Body) *thing { return items.lying(body.State, w.cell(body.At)) }))
		}
		return nil
	},
}

// itemSense numbers an item by its map symbol, which edits elsewhere never change.
func itemSense(name, help, verb string, find func(*world.Body) *thing) func(*sight) extra {
	return func(s *sight) extra {
		symbols := []int{0}
		for _, item := range s.portable {
			symbols = append(symbols, int(item.Rune))
		}
		return extra{
			name: name, help: help, usual: true, values: func() [][]int { return [][]int{slices.Clone(symbols)} },
			look: func(body *world.Body, values []float64) {
				values[0] = 0
				if item := find(body); item != nil {
					values[0] = float64(item.Rune)
				}
			},
			describe: unlessNothing(func(value float64) string { return verb + s.describeOwn(int(value)) }),
			clause:   noneOr("she is "+verb+"no item", func(value float64) string { return "she is " + verb + s.describeOwn(int(value)) }),
		}
	}
}

func (ts things) heldBy(body *world.Body) *thing {
	if body.Holding < 1 || body.Holding > len(ts) {
		return nil
	}
	return ts[body.Holding-1]
}

func (ts things) holder(state *world.State, item *thing) *world.Body {
	for i := 0; state != nil && i < len(state.Bodies); i++ {
		if ts.heldBy(state.Bodies[i]) == item {
			return state.Bodies[i]
		}
	}
	return nil
}

// lies reports whether an item is on the floor.
func (ts things) lies(state *world.State, item *thing) bool {
	return state.Count(item.count+usedUp) == 0 && ts.holder(state, item) == nil
}

// lying is the item that lies in a cell, or nil.
func (ts things) lying(state *world.State, cell int) *thing {
	for _, item := range ts {
		if item.cell(state) == cell && ts.lies(state, item) {
			return item
		}
	}
	return nil
}

func (k *tick) takeItem(body *world.Body) {
	if item := k.portable.lying(k.state, k.cell(body.At)); item != nil && k.portable.heldBy(body) == nil {
		body.Holding, body.Events = slices.Index(k.portable, item)+1, body.Events|took
	}
}

// dropItem gives her item to whatever takes it, or else lays it down if no other lies there.
func (k *tick) dropItem(body *world.Body) {
	item, cell := k.portable.heldBy(body), k.cell(body.At)
	if item == nil || k.offerItem != nil && k.offerItem(k, body, item) {
		return
	}
	if k.portable.lying(k.state, cell) == nil {
		item.put(k.state, cell)
		body.Holding, body.Events = 0, body.Events|dropped
	}
}

// Carried is the item that a body holds, if any.
func (w *World) Carried(body *world.Body) (item Thing, holds bool) {
	if held := w.portable.heldBy(body); held != nil {
		return Thing{Tile: held.Tile, Home: w.point(held.home), At: body.At, Holder: body}, true
	}
	return Thing{}, false
}

// ItemNamed finds the tile of an item, or nil.
func (b *board) ItemNamed(name string) *Tile {
	for _, t := range b.tiles {
		if t.Kind == Item && t.FactName() == name {
			return t
		}
	}
	return nil
}
