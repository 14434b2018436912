package tiles

import (
	"encoding/binary"
	"slices"

	"vivarium/world"
)

// stowing is the task of a map whose plates win, as in Sokoban: to have every block on one.
type stowing struct {
	// plate is the first of those plates, or nil if the map sets no such task.
	plate *Tile
	// done is the fact that every block is on one.
	done int
}

// loadedBlock is the block that begins on a loaded plate.
func loadedBlock() *Tile {
	block, _ := newTile(Entry{Kind: Block, Symbol: Block.Part().Symbol})
	return &block
}

func (w *World) installStowing() {
	first := slices.IndexFunc(w.tiles, func(t Tile) bool { return t.Wins && t.onMap })
	if first >= 0 && len(w.blocks) > 0 && len(w.goals) == 0 {
		w.stowing = stowing{&w.tiles[first], w.facts.hide("blocks stowed")}
	}
}

func (w *World) stows() bool { return w.stowing.plate != nil }

// BeginsWon reports whether every block is in its place as a trial begins, given its first state.
func (w *World) BeginsWon(state *world.State) bool {
	return w.stows() && state.Facts.Has(w.stowing.done)
}

// noteStowed sets the fact of the task by where the blocks now are.
func (w *World) noteStowed(state *world.State) {
	if w.stows() {
		astray := slices.ContainsFunc(w.blocks, func(block thing) bool { return !w.tile(w.whereIs(state, &block)).Wins })
		state.Facts = state.Facts.Set(w.stowing.done, !astray)
	}
}

// stowable marks the cells from which a block alone could be pushed to a plate that
// wins. It takes every door to be open, so a block anywhere else is stuck for good.
func (w *World) stowable() []bool {
	able, open := make([]bool, len(w.cells)), func(cell int, inside bool) bool { return inside && !w.tile(cell).part.solid }
	var queue []int
	for cell := range w.cells {
		if able[cell] = w.tile(cell).Wins; able[cell] {
			queue = append(queue, cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for way := range world.Move(4) {
			if from, inside := w.beside(queue[0], way); open(from, inside) && !able[from] && open(w.beside(from, way)) {
				able[from], queue = true, append(queue, from)
			}
		}
	}
	return able
}

// stuck reports whether a block can no longer be stowed, so that a search for a win need go no further.
func (p *planner) stuck(at party) bool {
	w := p.ideal
	return w.stows() && !at.aim.ToPlace && slices.ContainsFunc(w.blocks, func(block thing) bool { return !p.stowable[w.whereIs(at.State, &block)] })
}

// appendCounts appends a state's counts to a search's key. Blocks are all alike, so
// it gives the cells that have one, whichever is where.
func (w *World) appendCounts(key []byte, state *world.State) []byte {
	cells, next := make([]int, 0, 16), 0
	for i := range w.blocks {
		block := &w.blocks[i]
		for ; next < block.count; next++ {
			key = binary.AppendVarint(key, int64(state.Count(next)))
		}
		cells, next = append(cells, w.whereIs(state, block)), block.count+max(thingCounts, feederCounts)
	}
	for ; next < len(w.counts); next++ {
		key = binary.AppendVarint(key, int64(state.Count(next)))
	}
	slices.Sort(cells)
	for _, cell := range cells {
		key = binary.AppendVarint(key, int64(cell))
	}
	return key
}
