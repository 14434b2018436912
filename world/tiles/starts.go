package tiles

import (
	"slices"

	"vivarium/world"
)

// Solvable reports whether a trial can be won from any of the map's starts.
func (w *World) Solvable() bool {
	return w.winnable() != nil && slices.ContainsFunc(w.starts, func(cell int) bool { return w.winnable()[cell] })
}

// EndingAt is "a goal", "a trap" or "a cat" for such a tile, and otherwise empty.
func (b *board) EndingAt(at world.Point) string {
	switch t := b.tile(b.cell(at)); {
	case t.is(goal):
		return "a goal"
	case t.is(final), t.events&caught != 0:
		return "a " + string(t.Kind)
	}
	return ""
}

// anywhere draws a plain tile from which a trial can be won. In a map that has
// none it draws any plain tile, and failing that takes the first open one.
func (w *World) anywhere(sealed bool, dice world.Dice) world.Point {
	fits := func(cell int) bool { return w.tile(cell).is(plain) }
	if !sealed && w.winnable() != nil {
		winnable := w.winnable()
		fits = func(cell int) bool { return winnable[cell] }
	} else if !slices.ContainsFunc(w.cells, func(index uint16) bool { return w.tiles[index].is(plain) }) {
		return w.point(max(slices.IndexFunc(w.cells, func(index uint16) bool { return !w.tiles[index].is(solid) }), 0))
	}
	for {
		if cell := dice.IntN(len(w.cells)); fits(cell) {
			return w.point(cell)
		}
	}
}

// Starts lists the map's start tiles.
func (m *maze) Starts() []world.Point {
	starts := make([]world.Point, len(m.starts))
	for i, cell := range m.starts {
		starts[i] = m.point(cell)
	}
	return starts
}

// findWinnable marks the plain cells from which she can win if she starts with
// nothing, or returns nil if there are none. It searches back from every win.
func (m *maze) findWinnable() []bool {
	// A start is drawn before the signs' faces are, so they and the apparatus are taken to be right.
	m = m.without(func(t term) bool { return t.fact >= MaxCarried })
	decisive, reached := m.decisive(), m.newSituations()
	var frontier, next []situation
	for cell := range m.cells {
		if !m.tile(cell).is(morsel | goal) {
			continue
		}
		for carried := range decisive + 1 {
			if carried&^decisive == 0 && m.outcome(m.tile(cell), (world.Facts{}).WithBits(carried)) == world.Success {
				frontier = append(frontier, situation{int32(cell), uint16(carried)})
			}
		}
	}
	for ; len(frontier) > 0; frontier, next = next, frontier[:0] {
		for _, here := range frontier {
			next = m.appendEarlier(next, here, decisive, reached)
		}
	}
	winnable := make([]bool, len(m.cells))
	for cell := range winnable {
		winnable[cell] = m.tile(cell).is(plain) && *reached.at(situation{cell: int32(cell)}) != 0
	}
	if !slices.Contains(winnable, true) {
		return nil
	}
	return winnable
}

// appendEarlier appends and marks the situations, not yet reached, from which
// one move leads here.
func (m *maze) appendEarlier(earlier []situation, here situation, decisive uint64, reached situations) []situation {
	cell, carried := m.entrances.follow(int(here.cell)), uint64(here.carried)
	befores := []uint64{carried, carried ^ m.tile(cell).carried&decisive}
	for _, before := range slices.Compact(befores) {
		layer, facts := reached.layer(uint16(before)), world.Facts{}.WithBits(before)
		for move := range world.Move(4) {
			from := cell - m.stride(move)
			if from < 0 || from >= len(layer) || layer[from] != 0 || m.tile(from).is(solid) || m.outcome(m.tile(from), facts) != world.Underway {
				continue
			}
			if to, moved := m.step(from, facts, move); moved && m.tile(to).entered(facts).Bits()&decisive == carried {
				layer[from], earlier = 1, append(earlier, situation{int32(from), uint16(before)})
			}
		}
	}
	return earlier
}

// CheckStart refuses a map with nowhere to begin for a creature who has no place of her own.
func (w *World) CheckStart(anywhere bool) error {
	if len(w.starts) > 0 || anywhere && w.open > 0 {
		return nil
	}
	return world.Faultf(w.plot.key, "the map has no start: put an S in it")
}
