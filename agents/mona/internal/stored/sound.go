package stored

import (
	"math"
	"slices"

	"vivarium/agents"
)

const (
	// maxTick is beyond any run, and leaves room to add to it.
	maxTick = math.MaxInt >> 4
	// maxAmount is a sum of more rewards than any run has.
	maxAmount = agents.Largest * 1e12
)

// Within reports whether some numbers can all index a list of a length.
func Within[T ~int | ~int32](length int, indexes ...T) bool {
	return Every(indexes, func(i *T) bool { return *i >= 0 && int(*i) < length })
}

// Ticks accepts counts that a run can reach.
func Ticks(values ...int) bool { return Within(maxTick, values...) }

// Amounts accepts numbers that no sum can overflow.
func Amounts(values ...float64) bool {
	return Every(values, func(v *float64) bool { return math.Abs(*v) <= maxAmount })
}

// Weights accepts amounts from 0 up.
func Weights(values ...float64) bool { return Amounts(values...) && slices.Min(values) >= 0 }

// Shares accepts numbers from 0 to 1.
func Shares(values ...float64) bool { return Weights(values...) && slices.Max(values) <= 1 }

// Every reports whether all of some items are sound.
func Every[T any](items []T, sound func(*T) bool) bool {
	for i := range items {
		if !sound(&items[i]) {
			return false
		}
	}
	return true
}
