package yardstick

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/world"
)

// Encoding is a way to present a task that should change no score beyond chance.
type Encoding string

// The encodings. The zero Encoding is the same as Plain.
const (
	Plain Encoding = "plain"
	// Renamed gives each value of each sense an arbitrary number.
	Renamed            Encoding = "renamed"
	SensesReordered    Encoding = "senses-reordered"
	ResponsesReordered Encoding = "responses-reordered"
	// Packed gives one sense, with an arbitrary number for each situation.
	Packed Encoding = "packed"
)

// code stands between a world and a learner.
type code struct {
	encoding Encoding
	salt     uint64
	// order has the world's sense for each of hers, and choices its choice for
	// each of her responses.
	order, choices []int
	encoded        []float64
}

func newCode(encoding Encoding, shape agents.Shape, seed uint64) *code {
	dice := chance.New(seed, forEncoding)
	c := &code{encoding, dice.Uint64(), world.Span(0, shape.Senses), world.Span(0, shape.Responses), make([]float64, shape.Senses)}
	switch encoding {
	case SensesReordered:
		c.order = reordered(&dice, shape.Senses)
	case ResponsesReordered:
		c.choices = reordered(&dice, shape.Responses)
	case Packed:
		c.encoded = c.encoded[:1]
	}
	return c
}

// reordered draws any order but the plain one, if there is another.
func reordered(dice *chance.Stream, count int) []int {
	for {
		if order := shuffled(dice, count); count < 2 || !slices.IsSorted(order) {
			return order
		}
	}
}

func (c *code) shape() agents.Shape {
	return agents.Shape{Senses: len(c.encoded), Responses: len(c.choices)}
}

// responseFor is agents.Wait for a wait.
func (c *code) responseFor(choice int) int { return slices.Index(c.choices, choice) }

func (c *code) encode(senses []float64) []float64 {
	for i := range c.encoded {
		switch c.encoding {
		case Packed:
			c.encoded[i] = c.name(senses...)
		case Renamed:
			c.encoded[i] = c.name(float64(i), senses[i])
		default:
			c.encoded[i] = senses[c.order[i]]
		}
	}
	return c.encoded
}

// name hashes values to a whole number of 48 bits, so two all but never share one.
func (c *code) name(values ...float64) float64 {
	hash := c.salt
	for _, value := range values {
		mixer := chance.New(hash, math.Float64bits(value))
		hash = mixer.Uint64()
	}
	return float64(hash >> 16)
}
