package rooms

import "vivarium/world"

// Values implements world.Finite.
func (w sight) Values() [][]int { return [][]int{world.Span(0, firstOwnMark+w.ownMarks())} }
