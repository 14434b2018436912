package tiles

import (
	"fmt"
	"strings"

	"vivarium/world"
)

// Blur implements world.Blurred.
func (w *sight) Blur(symbols []float64, dice world.Dice) {
	for side := range w.around {
		if w.senses == Local && dice.Float64() < w.spec.Misread {
			symbols[side] = float64(sideWall * count(symbols[side] == sideOpen))
		}
	}
	for e, values := range w.eachExtra(symbols) {
		for i := 0; e.random && i < len(values); i++ {
			values[i] = float64(dice.IntN(2))
		}
	}
}

// flickers gives nothing until it is blurred.
func (w *World) flickers() extra {
	sense := extra{name: "flicker", help: "Lights that are on or off at random, and mean nothing.", usual: true, random: true}
	var limits []int
	for i := range w.spec.Flickers {
		sense.symbols, limits = append(sense.symbols, fmt.Sprint("flicker ", i+1)), append(limits, 2)
	}
	sense.values = counting(limits...)
	sense.look = func(_ *world.Body, values []float64) { clear(values) }
	sense.clause = func(symbol int, value float64) string {
		return fmt.Sprintf(offOrOn[count(value != 0)], sense.symbols[symbol])
	}
	sense.describe = func(values []float64) string {
		return "flicker " + strings.NewReplacer("[", "", " ", "", "]", "").Replace(fmt.Sprint(values))
	}
	return sense
}
