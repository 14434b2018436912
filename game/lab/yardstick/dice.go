package yardstick

import (
	"vivarium/agents/chance"
	"vivarium/world"
)

// span is the least and the most of a number that is drawn.
type span [2]int

func (s span) draw(dice *chance.Stream) int { return between(dice, s[0], s[1]) }

// between draws a whole number, which may be either end.
func between(dice *chance.Stream, low, high int) int { return low + dice.IntN(high-low+1) }

func oneOf[T any](dice *chance.Stream, items ...T) T { return items[dice.IntN(len(items))] }

func shuffled(dice *chance.Stream, count int) []int {
	order := world.Span(0, count)
	for i := range order {
		j := dice.IntN(i + 1)
		order[i], order[j] = order[j], order[i]
	}
	return order
}
