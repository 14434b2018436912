package sim

import (
	"fmt"
	"strings"

	"vivarium/world"
)

// Sensed is the senses of her last tick.
func (c *Creature) Sensed() []float64 { return c.adapter.percept.Senses }

// Situation implements agents.Words.
func (c *Creature) Situation(senses []float64) string {
	if len(senses) != len(c.Senses) {
		return "somewhere"
	}
	if c.adapter.sight != nil {
		symbols, whole := c.adapter.symbolsOf(senses)
		if !whole {
			return c.adapter.sight.Describe(symbols) + ", with something now gone"
		}
		return c.adapter.sight.Describe(symbols)
	}
	var odours []string
	for sense, strength := range senses {
		if strength != 0 {
			odours = append(odours, fmt.Sprintf("%s %.2f", c.Senses[sense], c.strength(strength)))
		}
	}
	if len(odours) == 0 {
		return "no odour"
	}
	return strings.Join(odours, ", ")
}

// SituationWithout is Situation with the ignored senses left out, if her sight can do that.
func (c *Creature) SituationWithout(senses []float64, ignored []bool) (name string, ok bool) {
	sight, ok := c.adapter.sight.(interface {
		DescribeWithout(symbols []float64, ignored []bool) string
	})
	if !ok || c.adapter.reordered || len(senses) != len(c.Senses) {
		return "", false
	}
	return sight.DescribeWithout(senses, ignored), true
}

// Clause implements agents.ValueWords.
func (c *Creature) Clause(sense int, value float64) string {
	a := &c.adapter
	switch {
	case sense < 0 || sense >= len(a.senseAt):
		return "she senses something unknown"
	case a.sight != nil && a.senseAt[sense] < a.symbols:
		return a.sight.Clause(a.senseAt[sense], value)
	case a.sight != nil && value == 0:
		return fmt.Sprintf("her sense %q gives nothing", c.Senses[sense])
	case a.sight != nil:
		return fmt.Sprintf("her sense %q gives %v, as it never does here", c.Senses[sense], value)
	case value == 0:
		return "there is no odour of " + c.Senses[sense]
	}
	return fmt.Sprintf("the odour of %s is %.2f", c.Senses[sense], c.strength(value))
}

// strength is that of an odour for which her sense has a value.
func (c *Creature) strength(value float64) float64 {
	if c.adapter.exact {
		return value
	}
	return value * c.Agent.Grain
}

// Sight is her discrete senses, or nil if she smells.
func (c *Creature) Sight() world.Sight { return c.adapter.sight }

// Place implements agents.PlaceWords.
func (c *Creature) Place(look []float64) string {
	if c.adapter.look == nil || len(look) != len(c.adapter.percept.Look) {
		return "somewhere"
	}
	return c.adapter.look.Describe(look)
}

// AppendLookAt appends the [agents.Percept.Look] that she would now have at a
// point inside the world.
func (c *Creature) AppendLookAt(look []float64, at world.Point) []float64 {
	if c.adapter.look == nil {
		return look
	}
	start, body := len(look), c.Body
	body.At, look = at, append(look, c.adapter.percept.Look...)
	c.adapter.look.Look(&body, look[start:])
	return look
}

// Names are those of a brain's inputs and outputs.
type Names struct {
	Senses    []string `json:"senses"`
	Responses []string `json:"responses"`
}

// Sense implements agents.Words.
func (n Names) Sense(index int) string { return nameAt(n.Senses, index, "nothing") }

// Response implements agents.Words.
func (n Names) Response(index int) string { return nameAt(n.Responses, index, "wait") }

func nameAt(names []string, index int, otherwise string) string {
	if index < 0 || index >= len(names) {
		return otherwise
	}
	return names[index]
}

// Smells reports whether her senses are odours. If so [Creature.SmellAt] tells
// what they are at any place, and if not [Creature.AppendPlaces] tells where
// any senses belong.
func (c *Creature) Smells() bool { return c.adapter.sight == nil }

// SmellAt fills in the senses that she would have at a point inside the world,
// and returns the payoff there, without noise.
func (c *Creature) SmellAt(at world.Point, tick int, senses []float64) (payoff float64) {
	return c.smell(&world.Body{At: at}, tick, c.adapter.odours, senses)
}

// AppendPlaces appends the places at which she can have these senses.
func (c *Creature) AppendPlaces(places []world.Point, senses []float64) []world.Point {
	if c.Smells() || len(senses) != len(c.Senses) {
		return places
	}
	symbols, _ := c.adapter.symbolsOf(senses)
	return c.adapter.sight.AppendPlaces(places, symbols)
}

// Readings puts into words what she senses where she now stands.
func (c *Creature) Readings(tick int) (readings []world.Reading) {
	if sight := c.adapter.sight; sight != nil {
		symbols := make([]float64, len(sight.Symbols()))
		c.look(sight, tick, symbols)
		return sight.Read(symbols)
	}
	senses := make([]float64, len(c.Senses))
	c.smell(&c.Body, tick, c.adapter.odours, senses)
	for sense, strength := range senses {
		if c.adapter.senseAt[sense] >= len(c.adapter.odours) {
			// She has that sense from another world.
			continue
		}
		readings = append(readings, world.Reading{Name: c.Senses[sense], Help: "How strong this odour is where she stands.", Value: fmt.Sprintf("%.2f", c.strength(strength)), Idle: strength == 0})
	}
	return readings
}
