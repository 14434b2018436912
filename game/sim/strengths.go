package sim

import (
	"slices"

	"vivarium/agents"
	"vivarium/world"
)

// grade tells a learner who takes strengths which of her senses are such. All odours
// are, and so is a sense that has gone, as it is then simply absent.
func (c *Creature) grade() {
	grader, able := c.Brain.(agents.Grader)
	if !able {
		return
	}
	a := &c.adapter
	a.exact = true
	a.scales, _ = a.sight.(world.Graded)
	var symbols, senses []int
	if a.scales != nil {
		symbols = a.scales.Strengths()
	}
	for sense, symbol := range a.senseAt {
		if symbol >= a.symbols || slices.Contains(symbols, symbol) {
			senses = append(senses, sense)
		}
	}
	grader.Grade(senses)
}

// weigh is look, with strengths for a learner who takes them.
func (c *Creature) weigh(tick int, symbols []float64) {
	c.look(c.adapter.sight, tick, symbols)
	if c.adapter.scales != nil {
		c.adapter.scales.Weigh(&c.Body, symbols)
	}
}

// IsBand reports whether a sense of hers is the strength of one band of pitch.
func (c *Creature) IsBand(sense int) bool {
	a := &c.adapter
	return a.scales != nil && slices.Contains(a.scales.Bands(), a.senseAt[sense])
}
