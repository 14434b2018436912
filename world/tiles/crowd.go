package tiles

import (
	"slices"

	"vivarium/world"
)

// Room is the most creatures who can be together in the map.
func (w *World) Room() (room int) {
	for cell := range w.cells {
		if w.tile(cell).roomy() {
			room++
		}
	}
	return room - len(w.bulky)
}

// Refresh implements world.Living. Each creature who is on something heavy, or on one
// whose name comes earlier, goes to the nearest tile that is free.
func (w *World) Refresh(state *world.State, placed *world.Body) {
	if !w.lively {
		return
	}
	c := crowd{occupied: map[int]bool{}, searches: map[[2]int]*ripple{}}
	for _, body := range state.Bodies {
		c.occupied[w.cell(body.At)] = true
	}
	if placed != nil && slices.ContainsFunc(state.Bodies, func(other *world.Body) bool { return other != placed && other.At == placed.At }) {
		c.giveWay(w, state, placed)
	}
	settled := map[int]bool{}
	for _, i := range state.ByName() {
		body := state.Bodies[i]
		if cell := w.cell(body.At); settled[cell] || w.heavy.in(state, cell) != nil {
			c.giveWay(w, state, body)
		}
		settled[w.cell(body.At)] = true
	}
	w.runAlone(state, luck{}, settling, shining)
}

// crowd finds room for those who have none. No tile comes free meanwhile, so each
// search from a cell goes on where the last one stopped.
type crowd struct {
	occupied map[int]bool
	// searches is by the cell and the index in reaches.
	searches map[[2]int]*ripple
}

// reaches has her look first where she could walk to, then beyond doors, and only then beyond walls.
var reaches = [...]func(*Tile) bool{(*Tile).roomy, func(t *Tile) bool { return !t.is(solid) }, func(*Tile) bool { return true }}

func (c crowd) giveWay(w *World, state *world.State, body *world.Body) {
	from := w.cell(body.At)
	for i, passes := range reaches {
		key := [2]int{from, i}
		if c.searches[key] == nil {
			c.searches[key] = w.ripple(func(cell int) bool { return passes(w.tile(cell)) }, from)
		}
		for search := c.searches[key]; len(search.queue) > 0; {
			if cell := search.next(); w.tile(cell).roomy() && !c.occupied[cell] && w.bulky.in(state, cell) == nil {
				body.At, c.occupied[cell] = w.point(cell), true
				return
			}
		}
	}
}
