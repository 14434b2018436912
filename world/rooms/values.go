package rooms

import "vivarium/world"

// Values implements world.Finite.
func (w sight) Values() [][]int {
	marks := firstOwnMark
	if w.marked {
		marks += w.B() - (A + 1)
	}
	return [][]int{world.Span(0, marks)}
}
