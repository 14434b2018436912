// Package habit is what Mona takes from one place to the next: a matrix that goes from what
// she senses to what she does, sense by sense, as the ASN's does.
//
// The matrix counts the right moves that have come with each value of a cue, which is a sense
// or a pair of senses, and she weighs the counts by naive Bayes. Each cue has an attention that
// multiplies its weights. She learns that by rehearsing an example as if she had never seen it,
// so a cue that only tells her examples apart, as her place does, gets none.
// Urges, in urges.go, settle which sense comes first when they disagree.
// A move that has hurt is a fear, which takes one try to learn. One that is praised only at a signal is a trick.
package habit

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/coding"
	"vivarium/agents/numbering"
	"vivarium/agents/portable"
)

// LastMove is her sense of the motor that she has just fired, whose value is agents.Wait if there was none.
const LastMove = coding.Nothing - 1

// Scene is all that a habit can depend on.
type Scene struct {
	Senses []float64
	Last   int32
}

// feature is the scene's value of a sense. One that she has gained since was 0.
func (s Scene) feature(sense int) coding.Feature {
	switch {
	case sense == LastMove:
		return coding.Feature{Sense: sense, Value: float64(s.Last)}
	case sense == coding.Nothing || sense >= len(s.Senses):
		return coding.Feature{Sense: sense}
	}
	return coding.Feature{Sense: sense, Value: s.Senses[sense]}
}

func (s Scene) has(f coding.Feature) bool { return s.feature(f.Sense) == f }

func (s Scene) excites(unit coding.Unit) bool { return s.has(unit[0]) && s.has(unit[1]) }

func (s Scene) key() uint64 {
	return agents.Fingerprint(agents.Trimmed(s.Senses, 0)) + portable.Mix(uint64(s.Last))
}

// Habits is all that she has. Its matrix of counts follows from its examples and its cues.
type Habits struct {
	shape    agents.Shape
	examples []example
	// cues begins with that of no sense, whose one unit counts every example.
	cues []cue
	// unreviewed counts the examples that are newer than her choice of cues.
	unreviewed int
	fears      []fear
	tricks     []trick
	stream     chance.Stream

	matrix, urges coding.Matrix
	// numbers finds an example by its key.
	numbers numbering.Table
	// errors and weights are buffers, with a value for each motor, and for each cue and motor.
	errors, weights []float64
}

// New makes a creature of no habit.
func New(shape agents.Shape, seed uint64) *Habits {
	h := &Habits{stream: chance.New(seed, 1)}
	h.Grow(shape)
	return h
}

// Clone is a copy that shares nothing that either will change.
func (h *Habits) Clone() *Habits {
	c := *h
	c.cues, c.examples, c.fears = slices.Clone(h.cues), slices.Clone(h.examples), slices.Clone(h.fears)
	c.matrix, c.urges, c.numbers = h.matrix.Clone(), h.urges.Clone(), h.numbers.Clone()
	c.tricks, c.errors, c.weights = slices.Clone(h.tricks), slices.Clone(h.errors), nil
	return &c
}

// Grow appends senses and motors.
func (h *Habits) Grow(shape agents.Shape) {
	h.shape, h.errors = shape, make([]float64, shape.Responses)
	h.recount()
}

// Empty reports whether nothing has taught her yet.
func (h *Habits) Empty() bool { return len(h.examples) == 0 }

// Prefer fills in how strongly she is inclined to each motor in a scene, her fears aside. What
// teachers have done in that very scene comes first.
func (h *Habits) Prefer(scene Scene, preferences []float64) {
	clear(preferences)
	if h.Empty() {
		return
	}
	for i, c := range h.cues {
		if c.attention == 0 {
			continue
		}
		row := h.matrix.Find(c.unit(scene).Key())
		for motor := range preferences {
			preferences[motor] += float64(c.attention * h.weight(i, row, motor))
		}
	}
	h.addUrges(scene, preferences)
	if taught, _ := h.taughtIn(scene.key()); taught >= 0 {
		preferences[taught] = slices.Max(preferences) + 1
	}
}

// Foretells reports whether a motor is her one favourite in a scene, and whether teachers have made another move there.
func (h *Habits) Foretells(scene Scene, motor int32) (foretold, disputed bool) {
	if taught, several := h.taughtIn(scene.key()); taught >= 0 || several {
		return taught == motor, taught != motor
	}
	h.Prefer(scene, h.errors)
	return Favourite(h.errors) == int(motor), false
}

// Favourite is the one motor that she prefers most, or -1 if several tie or none is open to her.
func Favourite(preferences []float64) int {
	most := slices.Max(preferences)
	motor := slices.Index(preferences, most)
	if math.IsInf(most, -1) || slices.Contains(preferences[motor+1:], most) {
		return -1
	}
	return motor
}

// Before any example she supposes that each move was right priorCount times at each value of a cue,
// and priorUses times in all, and that a cue has priorValues values.
const priorCount, priorUses, priorValues = 0.03, 1.5, 3

// weight is the logarithm of how likely a unit is, if a motor is right. Its row is -1 if it is new to her.
func (h *Habits) weight(cue int, row int32, motor int) (weight float64) {
	if row >= 0 {
		weight = logCount(h.matrix.Row(row)[motor])
	}
	if cue > 0 {
		weight -= logCount((priorUses + h.matrix.Row(0)[motor]) / priorValues)
	}
	return weight
}

// logCount is the logarithm of a count, in prior counts.
func logCount(count float64) float64 { return log2(1 + count/priorCount) }

// log2 goes by straight lines between the powers of 2.
func log2(x float64) float64 {
	const mantissa, bias = 1 << 52, 1023
	return float64(float64(int64(math.Float64bits(x)))/mantissa) - bias
}
