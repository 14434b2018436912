package tiles

import (
	"slices"
	"strings"

	"vivarium/world"
)

// IsFlooring reports whether another part can stand on it.
func (e Entry) IsFlooring() bool { return e.Kind.Part().traits&flooring != 0 && !e.Loaded && !e.Start }

// stands reports whether it can be given a floor. A nest is floor enough.
func (p *Part) stands() bool {
	return p.traits&(solid|flooring) == 0 && p.Kind != Floor && p.Kind != Nest
}

// Ground is the special floor that it stands on, or else the tile itself.
func (t *Tile) Ground() *Tile {
	if t.floor != nil {
		return t.floor
	}
	return t
}

func (b *board) ground(cell int) *Tile { return b.tile(cell).Ground() }

// findFloor finds the entry that its Floor names. The last of a symbol is the one that counts.
func (t *Tile) findFloor(tiles []*Tile) *world.Fault {
	if t.Floor == "" {
		return nil
	}
	for index, floor := range slices.Backward(tiles) {
		switch {
		case floor.Symbol != t.Floor:
			continue
		case floor.Kind == Floor:
			return nil
		case !floor.is(flooring):
			floors := kindsOf(func(p *Part) bool { return p.traits&flooring != 0 })
			return world.Faultf("floor", "%q is of the kind %q, which nothing can stand on. The floors are: %s", t.Floor, floor.Kind, strings.Join(floors, ", "))
		case !floor.IsFlooring():
			return world.Faultf("floor", "the plate %q already has a block or a start on it", t.Floor)
		}
		t.floorIndex = index
		return nil
	}
	return world.Faultf("floor", `the legend has no symbol %q. Give the floor a line of its own, such as "~" = { kind = "slippery" }, and name it by its symbol`, t.Floor)
}

// standOnFloors joins each of a legend's copies to the copy of its floor.
func standOnFloors(tiles []*Tile) {
	for _, t := range tiles {
		if t.floorIndex > 0 {
			t.floor = tiles[t.floorIndex]
		}
	}
}
