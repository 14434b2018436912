package tiles

import "vivarium/world"

const carriedMask = 1<<MaxCarried - 1

// situation is one state of a search: a cell, and the facts that moves change.
type situation struct {
	cell    int32
	carried uint16
}

// facts are those of the situation, under the signs that other facts show.
func (s situation) facts(shown world.Facts) world.Facts {
	return shown.WithBits(shown.Bits()&^carriedMask | uint64(s.carried))
}

// situations has a byte for each situation. It makes room for a set of carried
// facts only when a search comes to it, as doors rule out most sets.
type situations struct {
	cells  int
	layers [][]uint8
}

func (m *maze) newSituations() situations {
	return situations{len(m.cells), make([][]uint8, 1<<m.carried)}
}

// layer has a byte for each cell.
func (s situations) layer(carried uint16) []uint8 {
	if s.layers[carried] == nil {
		s.layers[carried] = make([]uint8, s.cells)
	}
	return s.layers[carried]
}

func (s situations) at(here situation) *uint8 { return &s.layer(here.carried)[here.cell] }

// decisive has the keys, switches and crumbs that bear on where she can go and
// on how a trial ends. A search need not tell the others apart.
func (m *maze) decisive() (facts uint64) {
	if len(m.goals) == 0 {
		facts = m.carriedMorsels
	}
	for i := range m.tiles {
		for _, c := range m.tiles[i].when {
			for _, t := range c {
				facts |= 1 << t.fact
			}
		}
	}
	return facts & carriedMask
}
