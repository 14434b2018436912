package agents

import "math"

// Fingerprint is 64 well-mixed bits that stand for the sense vector and, among
// several needs, for which is greatest.
func (p *Percept) Fingerprint() uint64 {
	return mixIn(mix(uint64(p.GreatestNeed())), p.Senses)
}

// Fingerprint is 64 well-mixed bits that stand for some senses alone.
func Fingerprint(senses []float64) uint64 { return mixIn(mix(0), senses) }

// Padded is what a fingerprint becomes when so many senses of 0 are appended.
func Padded(fingerprint uint64, senses int) uint64 {
	return mixIn(fingerprint, make([]float64, senses))
}

// Trimmed leaves the zeros off the end of some senses, but keeps the first so many.
func Trimmed(senses []float64, least int) []float64 {
	for len(senses) > least && senses[len(senses)-1] == 0 {
		senses = senses[:len(senses)-1]
	}
	return senses
}

func mixIn(hash uint64, senses []float64) uint64 {
	for _, sense := range senses {
		hash = mix(hash ^ math.Float64bits(sense+0)) // Adding 0 turns −0 into 0.
	}
	return hash
}

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
