package tiles

import (
	"fmt"
	"math"
	"slices"

	"vivarium/world"
)

// Strengths implements world.Graded.
func (w *sight) Strengths() []int {
	return w.placesOf(func(e *extra) bool { return e.weigh != nil })
}

// Bands implements world.Graded.
func (w *sight) Bands() []int {
	return w.placesOf(func(e *extra) bool { return e.weigh != nil && e.size() > 1 })
}

// placesOf lists the places of some extras among the Symbols.
func (w *sight) placesOf(wanted func(*extra) bool) (places []int) {
	first := len(w.around) + 1
	for _, e := range w.extras {
		if wanted(&e) {
			places = append(places, world.Span(first, e.size())...)
		}
		first += e.size()
	}
	return places
}

// Weigh implements world.Graded.
func (w *sight) Weigh(body *world.Body, symbols []float64) {
	for e, values := range w.eachExtra(symbols) {
		if e.weigh != nil {
			e.weigh(body, values)
		}
	}
}

// appendFactSense makes the sense of a lamp or tone a strength. A tone that the cochlea hears has none of its own.
func (w *sight) appendFactSense(all []extra, fact int, sense extra) []extra {
	for _, t := range w.Stimuli() {
		if t.fact != fact {
			continue
		}
		if t.pitched() {
			return all
		}
		sense.weigh = func(body *world.Body, values []float64) { values[0] = t.Strength(body.State) }
		whether := sense.describe
		sense.describe = func(values []float64) string { return whether([]float64{min(math.Ceil(values[0]), 1)}) }
	}
	return append(all, sense)
}

func (t *Tile) pitched() bool { return t.inPlay() && t.Pitch > 0 }

// HasPitch reports whether a tone that she can hear has a pitch.
func (b *board) HasPitch() bool { return slices.ContainsFunc(b.tiles, (*Tile).pitched) }

// bands has the rounded middle of each band of the cochlea, in hertz. They are half an octave
// apart, and reach one past each end of the pitches.
var bands = [...]int{180, 250, 350, 500, 710, 1000, 1400, 2000, 2800, 4000, 5700, 8000, 11000}

// tuning is the power with which a band answers to a pitch: a bell curve over log pitch, whose
// amplitude has a deviation of one band. It uses only arithmetic, which is the same on every machine.
func tuning(middle, pitch int) float64 {
	const bandWidth, reach, squarings = math.Ln2 / 2, 1.75, 6
	// Within an octave, this is the log of their ratio to 4%.
	away := 2 * float64(pitch-middle) / float64(pitch+middle) / bandWidth
	if math.Abs(away) > reach {
		return 0
	}
	// The power e^−x is (1 − x/n)^n for a large n.
	power := 1 - float64(away*away/(1<<squarings))
	for range squarings {
		power *= power
	}
	return float64(power)
}

// cochlea hears all the tones that have a pitch through the same bands, so that near pitches sound alike.
func (w *sight) cochlea() extra {
	tones := slices.DeleteFunc(w.Stimuli(), func(t *Tile) bool { return !t.pitched() })
	sense := extra{
		name: "pitch", help: "The bands of pitch in which a tone sounds. She hears it from anywhere.", usual: true,
		values: counting(slices.Repeat([]int{2}, len(bands))...), describe: describeBands,
		clause: func(band int, strength float64) string {
			return fmt.Sprintf("she hears %s near %d Hz", wordAt([]string{"nothing", "a tone"}, float64(count(strength > 0))), bands[band])
		},
	}
	for _, middle := range bands {
		sense.symbols = append(sense.symbols, fmt.Sprint(middle, " Hz"))
	}
	sense.weigh = func(body *world.Body, values []float64) {
		clear(values)
		for _, t := range tones {
			addPower(values, t.Hertz(body.State), t.Strength(body.State))
		}
		for band, power := range values {
			values[band] = math.Sqrt(power)
		}
	}
	sense.look = func(body *world.Body, values []float64) {
		sense.weigh(body, values)
		for band, strength := range values {
			values[band] = float64(count(strength > 0))
		}
	}
	return sense
}

// addPower shares the square of a tone's loudness among the bands that answer to it.
func addPower(powers []float64, pitch int, loudness float64) {
	if pitch <= 0 {
		return
	}
	var shares [len(bands)]float64
	total := 0.0
	for band, middle := range bands {
		shares[band] = tuning(middle, pitch)
		total += shares[band]
	}
	for band, share := range shares {
		if share > 0 {
			powers[band] += float64(loudness*loudness*share) / total
		}
	}
}

func describeBands(values []float64) string {
	var heard []int
	for band, strength := range values {
		if strength > 0 {
			heard = append(heard, bands[band])
		}
	}
	if len(heard) == 0 {
		return ""
	}
	return fmt.Sprintf("sound at %d–%d Hz", heard[0], heard[len(heard)-1])
}
