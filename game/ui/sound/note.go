package sound

import "math"

// timbre is the strength of each of a note's first harmonics, which sum to 1. With none, the note is noise.
type timbre [5]float64

var (
	pure   = timbre{1}
	wooden = timbre{0.8, 0, 0, 0.2}
	round  = timbre{0.7, 0.22, 0.08}
	reedy  = timbre{0.35, 0.3, 0.18, 0.11, 0.06}
	hiss   = timbre{}
)

// note is one stroke of a voice. It begins and ends at nothing, so it never clicks.
type note struct {
	// after and length are in milliseconds.
	after, length float64
	timbre        timbre
	hertz, peak   float64
	// slide is the octaves that it has risen by its end, and arch those that it bends up on the way.
	slide, arch float64
	// swells has it rise and fall like a breath, where others are struck and ring.
	swells bool
}

// playing is a note under way.
type playing struct {
	note
	// start is its first sample, and end the one after its last.
	start, end int64
	phase      float64
	// noise is its own generator's state, and low and band are its filter's.
	noise     uint32
	low, band float64
}

// addTo mixes it into a block that begins at a sample.
func (p *playing) addTo(block []float64, first int64) {
	for at := max(p.start, first); at < min(p.end, first+int64(len(block))); at++ {
		share := float64(at-p.start) / float64(p.end-p.start)
		turn := 2 * math.Pi * p.hertz / Rate
		if p.slide != 0 || p.arch != 0 {
			turn *= math.Exp2(p.slide*share + 4*p.arch*share*(1-share))
		}
		block[at-first] += p.peak * p.envelope(share) * p.wave(turn)
	}
}

func (n *note) envelope(share float64) float64 {
	const attack = 3 // milliseconds
	if n.swells {
		return smooth(4*share) * smooth(2*(1-share))
	}
	left := 1 - share
	return smooth(share*n.length/attack) * left * left * left
}

// wave is its next sample, where turn is its pitch in radians a sample.
func (p *playing) wave(turn float64) (sample float64) {
	if p.timbre == hiss {
		const damping = 0.5
		p.noise = p.noise*1664525 + 1013904223
		p.low += turn * p.band
		p.band += turn * (float64(int32(p.noise))/math.MaxInt32 - p.low - damping*p.band)
		return p.band
	}
	p.phase += turn
	// Each harmonic follows from the two below it.
	harmonic, cosine := math.Sincos(p.phase)
	below := 0.0
	for _, strength := range p.timbre {
		sample += strength * harmonic
		harmonic, below = 2*cosine*harmonic-below, harmonic
	}
	return sample
}

// smooth eases from 0 to 1, and stays there.
func smooth(share float64) float64 {
	share = min(share, 1)
	return share * share * (3 - 2*share)
}
