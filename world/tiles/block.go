package tiles

import (
	"fmt"
	"slices"
	"sync"

	"vivarium/world"
)

var blockPart = Part{
	Kind: Block, Symbol: "B", Help: "She pushes it one tile, if that tile is free.", aliases: "box crate", traits: loose | heavy,
	install: func(w *World) error {
		if len(w.heavy) > 0 {
			w.sensors = append(w.sensors, (*sight).blockSense)
			installStowing(w)
		}
		return nil
	},
}

// loadedBlock is the block that begins on a loaded plate.
func loadedBlock() *Tile {
	block, _ := newTile(Entry{Kind: Block, Symbol: Block.Part().Symbol})
	return block
}

// installStowing sets the task of a map whose plates win, as in Sokoban: to have every block on one.
func installStowing(w *World) {
	first := slices.IndexFunc(w.tiles, func(t *Tile) bool { return t.Wins && t.onMap })
	if first < 0 || len(w.goals) > 0 {
		return
	}
	plate, stowed, stowable := w.tiles[first], w.facts.hide("blocks stowed"), sync.OnceValue(w.stowable)
	plate.traits |= ending
	w.chores = append(w.chores, func(facts world.Facts) bool { return facts.Has(stowed) })
	w.spoiled = func(state *world.State) bool {
		able := stowable()
		return slices.ContainsFunc(w.heavy, func(block *thing) bool { return !able[block.cell(state)] })
	}
	note := func(k *tick) { k.set(stowed, w.BeginsWon(k.state)) }
	w.at(pushing, note)
	w.at(settling, note)
	w.at(staying, func(k *tick) {
		if k.cleared(k.state.Facts) {
			k.end(plate, world.Success, true)
		}
	})
}

// Stows reports whether the task is to put every block on a plate.
func (t *task) Stows() bool { return t.spoiled != nil }

// BeginsWon reports whether that is the task, and every block is in its place.
func (w *World) BeginsWon(state *world.State) bool {
	return w.Stows() && !slices.ContainsFunc(w.heavy, func(block *thing) bool { return !w.ground(block.cell(state)).Wins })
}

// stowable marks the cells from which a block alone could be pushed to a plate that wins.
// It takes every door to be open and every teleporter to lead there, so a block anywhere else is stuck for good.
func (b *board) stowable() []bool {
	able, open := make([]bool, len(b.cells)), func(cell int, inside bool) bool { return inside && !b.tile(cell).is(solid) }
	var queue []int
	for cell := range b.cells {
		if able[cell] = b.ground(cell).Wins || b.tile(cell).is(linked); able[cell] {
			queue = append(queue, cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for way := range world.Move(4) {
			if from, inside := b.beside(queue[0], way); open(from, inside) && !able[from] && open(b.beside(from, way)) {
				able[from], queue = true, append(queue, from)
			}
		}
	}
	return able
}

// mostPlacedBlocks is how many blocks a sense of place keeps track of.
const mostPlacedBlocks = 4

// blockSense gives each of a few blocks by its offset from home. One that has not been
// pushed then gives nothing, so that adding a block leaves what she knows as it was.
func (w *sight) blockSense() extra {
	// An offset from home says nothing where home is drawn by chance.
	if len(w.heavy) > mostPlacedBlocks || w.senses != Place || w.offer.Draws.Things && slices.ContainsFunc(w.heavy, w.isScattered) {
		return w.nearness("block", "a block", w.heavy.nearest)
	}
	sense := extra{name: "block", help: "Where each block is.", usual: true}
	for i := range w.heavy {
		name := "block"
		if i > 0 {
			name = fmt.Sprint("block ", i+1)
		}
		sense.symbols = append(sense.symbols, name+" x", name+" y")
	}
	sense.values = func() (values [][]int) {
		for _, block := range w.heavy {
			values = append(values, world.Span(-block.x, w.width), world.Span(-block.y, w.height))
		}
		return values
	}
	sense.look = func(body *world.Body, values []float64) {
		for i, block := range w.heavy {
			cell := block.cell(body.State)
			values[2*i], values[2*i+1] = float64(cell%w.width-block.x), float64(cell/w.width-block.y)
		}
	}
	sense.clause = func(symbol int, value float64) string {
		block, name := w.heavy[symbol/2], "the block"
		if len(w.heavy) > 1 {
			name = fmt.Sprint("block ", symbol/2+1)
		}
		if symbol%2 == 0 {
			return fmt.Sprintf("%s is in column %d", name, block.x+int(value))
		}
		return fmt.Sprintf("%s is in row %d", name, block.y+int(value))
	}
	sense.describe = func(values []float64) string {
		words := "block at"
		for i, block := range w.heavy {
			words += fmt.Sprintf(" %v,%v", float64(block.x)+values[2*i], float64(block.y)+values[2*i+1])
		}
		return words
	}
	return sense
}
