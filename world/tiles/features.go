package tiles

import "vivarium/world"

// Features implements world.Recognisable. Walls have none, so a wider border changes nothing.
func (b *board) Features(yield func(world.Feature) bool) {
	for cell := range b.cells {
		kind, at := b.tile(cell).Kind, b.point(cell)
		if kind != Wall && !yield(world.Feature{What: "open", At: at}) {
			return
		}
		if kind != Wall && kind != Floor && !yield(world.Feature{What: string(kind), At: at}) {
			return
		}
		if floor := b.tile(cell).floor; floor != nil && !yield(world.Feature{What: string(floor.Kind), At: at}) {
			return
		}
	}
}
