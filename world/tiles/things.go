package tiles

import (
	"cmp"
	"fmt"
	"slices"

	"vivarium/world"
)

// MaxThings is the most blocks, items, cats and feeders in one map.
const MaxThings = 256

// thing is one piece of the map that has counts of its own, since it is loose or feeding.
type thing struct {
	*Tile
	board *board
	// home is the cell in which the map draws it, at x and y, and count the first of its counts.
	home, x, y, count int
	// intent is where it would go next, if it moves by itself.
	intent func(*tick) int
}

// The counts of a loose thing. The first two are how far it is from home, and
// usedUp is 1 once it is gone. The rest are its part's own.
const (
	eastward = iota
	southward
	usedUp
	thingCounts = 5
)

// cell is where it is. One that an edit has walled in is at home again.
func (t *thing) cell(state *world.State) int {
	x, y := t.x+state.Count(t.count+eastward), t.y+state.Count(t.count+southward)
	if t.board.Tile(x, y).is(solid) {
		return t.home
	}
	return y*t.board.width + x
}

func (t *thing) put(state *world.State, cell int) {
	state.SetCount(t.count+eastward, cell%t.board.width-t.x)
	state.SetCount(t.count+southward, cell/t.board.width-t.y)
}

// things lists some in the order of their homes.
type things []*thing

func (ts things) where(wanted func(*thing) bool) things {
	return slices.DeleteFunc(slices.Clone(ts), func(t *thing) bool { return !wanted(t) })
}

func (ts things) of(kind Kind) things { return ts.where(func(t *thing) bool { return t.Kind == kind }) }

// from is the one whose home is a cell.
func (ts things) from(home int) *thing {
	return ts[slices.IndexFunc(ts, func(t *thing) bool { return t.home == home })]
}

// in is the first that is in a cell, or nil.
func (ts things) in(state *world.State, cell int) *thing {
	for _, t := range ts {
		if t.cell(state) == cell {
			return t
		}
	}
	return nil
}

func (ts things) nearest(body *world.Body, n nearest) nearest {
	for _, t := range ts {
		n.consider(t.board.point(t.cell(body.State)), 0)
	}
	return n
}

// install lists the things and apparatus of a map that is laid out, and has each part of the legend install itself.
func (w *World) install() error {
	for i, t := range w.tonesEverywhere() {
		w.apparatus = append(w.apparatus, world.Apparatus{Name: t.called, Deed: t.hand.deed, At: world.Point{X: -1, Y: float64(i)}, Everywhere: true})
	}
	for cell := range w.cells {
		t := w.tile(cell)
		if piece := t.worked(); piece.hand != nil {
			w.apparatus = append(w.apparatus, world.Apparatus{Name: piece.called, Deed: piece.hand.deed, At: w.point(cell), Feeds: piece.Feeds()})
		}
		if t = cmp.Or(t.load, t); !t.is(loose | feeding) {
			continue
		}
		if len(w.things) == MaxThings {
			return world.Faultf(w.plot.key, "more than the limit of %d blocks, items, cats and feeders", MaxThings)
		}
		first := w.reserve(thingCounts, fmt.Sprint(t.Kind, " ", w.point(cell)))
		w.things = append(w.things, &thing{Tile: t, board: &w.board, home: cell, x: cell % w.width, y: cell / w.width, count: first})
	}
	w.heavy = w.things.where(func(t *thing) bool { return t.is(heavy) })
	w.portable = w.things.where(func(t *thing) bool { return t.is(portable) })
	w.bulky = w.things.where(func(t *thing) bool { return t.is(loose) && !t.is(portable) })
	for _, part := range Parts {
		ofPart := func(t *Tile) bool { return t.Kind == part.Kind || t.load != nil && t.onMap && t.load.Kind == part.Kind }
		if part.install == nil || !slices.ContainsFunc(w.tiles, ofPart) {
			continue
		}
		if err := part.install(w); err != nil {
			return err
		}
	}
	// These counts come last, as saved runs know the others by their places.
	for _, t := range w.Stimuli() {
		t.count = w.reserve(stimulusCounts, "cue "+t.FactName())
	}
	acts := len(slices.Concat(w.stages[:]...)) > 0 || slices.ContainsFunc(w.tiles, func(t *Tile) bool { return t.is(signal | blowing) })
	w.lively, w.feeds = acts || len(w.things) > 0 || w.spec.Together || w.spec.Heading || len(w.spec.Calls) > 0, w.has((*Tile).Feeds)
	return nil
}

// Thing is a loose part where it now is.
type Thing struct {
	*Tile
	// Home is where the map draws it, which tells it from others of its kind.
	// Next is where it would go if no one moved, which may be where it is.
	Home, At, Next world.Point
	// Holder is who carries it, or nil.
	Holder *world.Body
}

// AppendThings appends those of a state, with the ones that lie under others first.
// The tiles of their Homes are only floor.
func (w *World) AppendThings(shown []Thing, state *world.State) []Thing {
	if state == nil {
		state = &world.State{}
	}
	k := &tick{World: w, state: state, before: state.Facts}
	for _, list := range [...]things{w.portable, w.bulky} {
		for _, t := range list {
			at := w.point(t.cell(state))
			seen := Thing{t.Tile, w.point(t.home), at, at, w.portable.holder(state, t)}
			if t.intent != nil {
				seen.Next = w.point(t.intent(k))
			}
			if state.Count(t.count+usedUp) == 0 {
				shown = append(shown, seen)
			}
		}
	}
	return shown
}
