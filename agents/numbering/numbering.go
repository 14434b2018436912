// Package numbering gives keys small numbers.
package numbering

import (
	"slices"

	"vivarium/agents/portable"
)

// Table numbers keys in the order that it meets them. Unlike a map it is emptied
// in no time, however large it once grew.
type Table struct {
	slots []slot
	keys  []uint64
	stamp uint32
}

type slot struct {
	stamp uint32
	index int32
}

// Reset forgets every key.
func (t *Table) Reset() {
	t.keys = t.keys[:0]
	if t.stamp+1 == 0 {
		t.slots = nil
	}
	t.stamp++
}

func (t *Table) slotOf(key uint64) *slot {
	for at := portable.Mix(key); ; at++ {
		if s := &t.slots[at&uint64(len(t.slots)-1)]; s.stamp != t.stamp || t.keys[s.index] == key {
			return s
		}
	}
}

// Find returns a key's number, or -1.
func (t *Table) Find(key uint64) int32 {
	if len(t.keys) > 0 {
		if s := t.slotOf(key); s.stamp == t.stamp {
			return s.index
		}
	}
	return -1
}

// Number returns a key's number, and whether it is new.
func (t *Table) Number(key uint64) (index int32, fresh bool) {
	if 2*len(t.keys) >= len(t.slots) {
		t.slots, t.stamp = make([]slot, max(4*len(t.slots), 64)), 1
		for i, old := range t.keys {
			*t.slotOf(old) = slot{t.stamp, int32(i)}
		}
	}
	s := t.slotOf(key)
	if fresh = s.stamp != t.stamp; fresh {
		*s, t.keys = slot{t.stamp, int32(len(t.keys))}, append(t.keys, key)
	}
	return s.index, fresh
}

// Keys lists the keys, by number.
func (t *Table) Keys() []uint64 { return t.keys }

// Clone is a copy that shares nothing.
func (t *Table) Clone() Table { return Table{slices.Clone(t.slots), slices.Clone(t.keys), t.stamp} }
