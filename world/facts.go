package world

import (
	"encoding/binary"
	"iter"
	"strings"
)

// Facts is a set of numbered truths, such as that a key is taken. It is a value
// of any length, so that a search can compare it and use it as a key.
type Facts struct {
	first uint64
	// rest has eight more facts in each byte, and never ends in a zero.
	rest string
}

// Has reports whether a fact holds.
func (f Facts) Has(fact int) bool {
	if fact < 64 {
		return f.first>>uint(fact)&1 != 0
	}
	index := fact/8 - 8
	return index < len(f.rest) && f.rest[index]>>(fact%8)&1 != 0
}

// With returns the set in which a fact holds.
func (f Facts) With(fact int) Facts { return f.Set(fact, true) }

// Set returns the set in which a fact holds, or does not.
func (f Facts) Set(fact int, holds bool) Facts {
	if f.Has(fact) == holds {
		return f
	}
	return f.Toggled(fact)
}

// Append appends bytes that differ between sets.
func (f Facts) Append(to []byte) []byte { return append(binary.AppendUvarint(to, f.first), f.rest...) }

// Toggled returns the set in which a fact has changed over.
func (f Facts) Toggled(fact int) Facts {
	if fact < 64 {
		return Facts{f.first ^ 1<<fact, f.rest}
	}
	index := fact/8 - 8
	rest := make([]byte, max(len(f.rest), index+1))
	copy(rest, f.rest)
	rest[index] ^= 1 << (fact % 8)
	return Facts{f.first, strings.TrimRight(string(rest), "\x00")}
}

// Bits has a bit for each of the first 64 facts.
func (f Facts) Bits() uint64 { return f.first }

// WithBits returns the set whose first 64 facts are those given.
func (f Facts) WithBits(bits uint64) Facts { return Facts{bits, f.rest} }

// All yields the facts that hold, in order.
func (f Facts) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for fact := range 64 + 8*len(f.rest) {
			if f.Has(fact) && !yield(fact) {
				return
			}
		}
	}
}
