package sound

import (
	"math"

	"vivarium/game/ui/happen"
)

// drone is a tone, which lasts for as long as it is held.
type drone struct {
	hertz   int
	whistle bool
	// level eases toward aim until the sample end, and then toward nothing.
	level, aim float64
	end        int64
	phase      float64
	// age is in samples.
	age float64
}

// levelOf is in proportion to a tone's loudness. The ear finds a high tone shrill, so that is softer.
func levelOf(tone happen.Tone) float64 {
	const usual, shrill = 0.09, 1000
	return usual * tone.Loudness * min(1, math.Sqrt(shrill/float64(tone.Hertz)))
}

func (d *drone) addTo(block []float64, first int64) {
	const easing = 1 / (0.012 * Rate)
	for i := range block {
		if first+int64(i) >= d.end {
			d.aim = 0
		}
		d.level += (d.aim - d.level) * easing
		d.phase += 2 * math.Pi * d.pitch() / Rate
		d.age++
		block[i] += d.level * d.breath() * math.Sin(d.phase)
	}
}

// breath has a long whistle sink to a murmur.
func (d *drone) breath() float64 {
	if !d.whistle {
		return 1
	}
	return 1.3 - smooth(d.age/Rate)
}

// pitch is steady, but that a whistle swoops up to a note of its own and wavers there.
func (d *drone) pitch() float64 {
	if !d.whistle {
		return float64(d.hertz)
	}
	const note, swoop, waver = 1568, 0.14, 6.5
	seconds := d.age / Rate
	return note * (0.7 + 0.3*smooth(seconds/swoop) + 0.012*math.Sin(2*math.Pi*waver*seconds))
}

func (d *drone) over() bool { return d.aim == 0 && d.level < 1e-5 }
