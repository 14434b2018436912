package world

import "vivarium/world/lists"

// Finite is a Sight that can list all that it may ever give.
type Finite interface {
	Sight
	// Values lists what each of the Symbols can be, in any order and perhaps with repeats.
	Values() [][]int
}

// Span lists so many whole numbers, from a first.
func Span(first, count int) []int {
	return lists.Make(count, func(i int) int { return first + i })
}
