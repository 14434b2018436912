package tiles

import (
	"slices"

	"vivarium/world"
)

// hand is how the player works a part, and deed says so in words.
type hand struct {
	deed string
	work func(k *tick, t *Tile, cell int)
}

const changeOver = "Change it over, or let it go"

// changing holds a tile on if it is off and off if it is on, and the next time lets it go.
func changing(isOn func(*Tile, world.Facts) bool) *hand {
	return &hand{changeOver, func(k *tick, t *Tile, _ int) {
		free, on := !t.Held(k.before), isOn(t, k.before)
		k.set(t.heldOn, free && !on)
		k.set(t.heldOn+1, free && on)
	}}
}

// Held reports whether the player's hand keeps it as it is.
func (t *Tile) Held(facts world.Facts) bool {
	return t.heldOn > 0 && (facts.Has(t.heldOn) || facts.Has(t.heldOn+1))
}

// unlessHeld is what the player's hand makes of what a tile would do by itself.
func (t *Tile) unlessHeld(facts world.Facts, natural bool) bool {
	if t.Held(facts) {
		return facts.Has(t.heldOn)
	}
	return natural
}

// Apparatus implements world.Workable.
func (w *World) Apparatus() []world.Apparatus { return w.apparatus }

// Work implements world.Workable.
func (w *World) Work(state *world.State, at world.Point, dice world.Dice) {
	k, t := w.newTick(state, dice), w.Worked(at)
	t.hand.work(k, t, w.cell(at))
	k.run(settling, shining, answering)
}

// Worked is the tile of the piece of apparatus at a place.
func (b *board) Worked(at world.Point) *Tile {
	if at.X < 0 {
		return b.tonesEverywhere()[int(at.Y)]
	}
	return b.tile(b.cell(at)).worked()
}

// worked is what the player's hand finds there: the part if she can work it, and otherwise its floor.
func (t *Tile) worked() *Tile {
	if t.hand != nil {
		return t
	}
	return t.Ground()
}

// tonesEverywhere lists those that need no tile. To the player's hand they stand in a column west of the map.
func (b *board) tonesEverywhere() []*Tile {
	return slices.DeleteFunc(b.tilesOf(Tone), func(t *Tile) bool { return !t.Everywhere })
}
