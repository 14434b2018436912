// Package coding turns senses into the rows of an associative matrix, for the rat and for
// Mona's habits. The ASN has a row for each odour. Here there is a unit, with a row, for each
// value of a sense, and for two such values together.
package coding

import (
	"errors"
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/numbering"
	"vivarium/agents/portable"
)

// Feature is one value of one sense. A learner may add senses of her own, below Nothing.
type Feature struct {
	Sense int
	Value float64
}

// Nothing is the sense of a feature that always holds.
const Nothing = -1

// Always is that feature.
var Always = Feature{Sense: Nothing}

// Key is 64 well-mixed bits that stand for the feature.
func (f Feature) Key() uint64 {
	return portable.Mix(portable.Mix(uint64(f.Sense)) ^ math.Float64bits(f.Value+0)) // Adding 0 turns −0 into 0.
}

// Unit answers to two features together. If the second is Always, it answers to the first alone.
type Unit [2]Feature

// Key is 64 well-mixed bits that stand for the unit.
func (u Unit) Key() uint64 { return Joint(u[0].Key(), u[1].Key()) }

// Joint is the key of the unit of two features, from their keys.
func Joint(first, second uint64) uint64 { return first + second }

// Matrix has a row of weights for each unit that has been met.
type Matrix struct {
	Units []Unit
	// Width is the length of a row.
	Width   int
	weights []float64
	rows    numbering.Table
}

// Find is the row of the unit that has a key, or -1.
func (m *Matrix) Find(key uint64) int32 { return m.rows.Find(key) }

// Meet is a unit's row, which is all zeros if the unit is new.
func (m *Matrix) Meet(unit Unit) int32 {
	row, fresh := m.rows.Number(unit.Key())
	if fresh {
		m.Units = append(m.Units, unit)
		m.weights = append(m.weights, make([]float64, m.Width)...)
	}
	return row
}

// Row is a unit's weights, to read or write until another unit is met.
func (m *Matrix) Row(row int32) []float64 { return m.weights[int(row)*m.Width:][:m.Width] }

// Reset forgets every unit.
func (m *Matrix) Reset(width int) {
	m.Units, m.weights, m.Width = m.Units[:0], m.weights[:0], width
	m.rows.Reset()
}

// Widen appends zeros to every row.
func (m *Matrix) Widen(width int) {
	weights := make([]float64, len(m.Units)*width)
	for row := range m.Units {
		copy(weights[row*width:], m.Row(int32(row)))
	}
	m.weights, m.Width = weights, width
}

// Clone is a copy that shares nothing.
func (m *Matrix) Clone() Matrix {
	return Matrix{slices.Clone(m.Units), m.Width, slices.Clone(m.weights), m.rows.Clone()}
}

// Stored is a matrix as users store it. Each unit has two senses, two values and a row of weights.
type Stored struct {
	Senses  []int     `json:"senses,omitempty"`
	Values  []float64 `json:"values,omitempty"`
	Weights []float64 `json:"weights,omitempty"`
}

// Store writes the matrix.
func (m *Matrix) Store() Stored {
	s := Stored{Weights: m.weights}
	for _, unit := range m.Units {
		s.Senses = append(s.Senses, unit[0].Sense, unit[1].Sense)
		s.Values = append(s.Values, unit[0].Value, unit[1].Value)
	}
	return s
}

// Load reads a matrix of a width, whose senses are from least up to a count.
func (s *Stored) Load(width, least, senses int) (Matrix, error) {
	damaged := errors.New("its matrix is damaged")
	stray := slices.ContainsFunc(s.Senses, func(sense int) bool { return sense < least || sense >= senses })
	if stray || len(s.Values) != len(s.Senses) || !agents.Sound(s.Weights...) {
		return Matrix{}, damaged
	}
	m := Matrix{Width: width}
	for i := 0; i+1 < len(s.Senses); i += 2 {
		m.Meet(Unit{{s.Senses[i], s.Values[i]}, {s.Senses[i+1], s.Values[i+1]}})
	}
	if 2*len(m.Units) != len(s.Senses) || copy(m.weights, s.Weights) != len(s.Weights) || len(s.Weights) != len(m.weights) {
		return Matrix{}, damaged
	}
	return m, nil
}

// Softmax turns preferences into chances, with odds that grow exponentially.
func Softmax(preferences []float64) {
	top, total := slices.Max(preferences), 0.0
	for i, preference := range preferences {
		preferences[i] = 1
		if preference < top {
			preferences[i] = portable.Exp(preference - top)
		}
		total += preferences[i]
	}
	for i := range preferences {
		preferences[i] /= total
	}
}
