// Package portable has functions whose results are the same bits on every
// machine, which those of package math are not.
//
// Every product that feeds a sum is wrapped in float64(), which forbids the
// compiler to fuse the two. Simulation code everywhere follows the same rule.
package portable

import "math"

// Log is the natural logarithm of a positive x.
func Log(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = 2*fraction, exponent-1
	}
	// log f = 2 artanh s, whose series is short for f near 1.
	s := (fraction - 1) / (fraction + 1)
	square, series := float64(s*s), 0.0
	for n := 21.0; n >= 1; n -= 2 {
		series = float64(series*square) + 1/n
	}
	return float64(2*s*series) + float64(float64(exponent)*math.Ln2)
}

// Exp is e to the power x.
func Exp(x float64) float64 {
	x = min(max(x, -700), 700)
	doublings := math.Round(x / math.Ln2)
	rest := x - float64(doublings*math.Ln2)
	series := 1.0
	for n := 12.0; n >= 1; n-- {
		series = 1 + float64(series*rest)/n
	}
	return math.Ldexp(series, int(doublings))
}

// Mix scatters the bits of a number.
func Mix(x uint64) uint64 {
	x = (x + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>29) * 0x94d049bb133111eb
	return x ^ x>>32
}
