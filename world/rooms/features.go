package rooms

import "vivarium/world"

// Features implements world.Recognisable.
func (w *World) Features(yield func(world.Feature) bool) {
	if !yield(world.Feature{What: "doors", At: world.Point{X: float64(len(w.offer.Moves))}}) {
		return
	}
	for room, door := range w.path {
		if !yield(world.Feature{What: "way on", At: world.Point{X: float64(room), Y: float64(door)}}) {
			return
		}
	}
}
