package plane

import "vivarium/world"

// Features implements world.Recognisable.
func (w *World) Features(yield func(world.Feature) bool) {
	if !yield(world.Feature{What: "size", At: w.size}) {
		return
	}
	for _, wall := range w.walls {
		if !yield(world.Feature{What: "wall from " + wall.From.String(), At: wall.To}) {
			return
		}
	}
}
