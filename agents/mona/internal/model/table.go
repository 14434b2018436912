package model

import "slices"

// Lifetime is for how long a table keeps what it knows of a deed.
type Lifetime uint8

const (
	// WithSteps lasts until the deed has no mediator left.
	WithSteps Lifetime = iota
	// WithReceptor lasts until its receptor is forgotten.
	WithReceptor
	lifetimes
)

// Table is a part's own record of each deed. An entry is zero until it is written, and again
// when its Lifetime is over, so the model need not know who keeps one.
type Table[T comparable] struct {
	Lifetime Lifetime
	// columns has the teacher's and then each motor's entries, by receptor.
	columns [][]entry[T]
}

type entry[T comparable] struct {
	life  uint32
	value T
}

// Get reads a deed's entry.
func (t *Table[T]) Get(at Deed, s *Site) (value T) {
	if int(at.Motor+1) < len(t.columns) {
		if column := t.columns[at.Motor+1]; int(at.Receptor) < len(column) && column[at.Receptor].life == s.lives[t.Lifetime] {
			return column[at.Receptor].value
		}
	}
	return value
}

// At gives a deed's entry to write to, until the next call.
func (t *Table[T]) At(at Deed, s *Site) *T {
	for int(at.Motor+1) >= len(t.columns) {
		t.columns = append(t.columns, nil)
	}
	column := &t.columns[at.Motor+1]
	for int(at.Receptor) >= len(*column) {
		*column = append(*column, entry[T]{})
	}
	e := &(*column)[at.Receptor]
	if life := s.lives[t.Lifetime]; e.life != life {
		*e = entry[T]{life: life}
	}
	return &e.value
}

// Set writes a deed's entry, and takes no room for a zero.
func (t *Table[T]) Set(at Deed, s *Site, value T) {
	if value != t.Get(at, s) {
		*t.At(at, s) = value
	}
}

// Clone is a copy that shares nothing.
func (t Table[T]) Clone() Table[T] {
	t.columns = slices.Clone(t.columns)
	for i, column := range t.columns {
		t.columns[i] = slices.Clone(column)
	}
	return t
}
