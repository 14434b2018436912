package tiles

import (
	"slices"

	"vivarium/world"
)

// KeysHeld lists the keys that have been taken, one of each name.
func (b *board) KeysHeld(facts world.Facts) (held []*Tile) {
	for _, t := range b.tiles {
		if t.Kind == Key && t.Used(facts) && !slices.ContainsFunc(held, func(other *Tile) bool { return other.fact == t.fact }) {
			held = append(held, t)
		}
	}
	return held
}
