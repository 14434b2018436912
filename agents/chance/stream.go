// Package chance has random streams that copy by assignment, save as text and
// give the same bits on every machine.
package chance

import (
	"encoding/hex"
	"math"
	"math/bits"
	"math/rand/v2"

	"vivarium/agents/portable"
)

// Stream is one sequence of random numbers.
type Stream struct{ pcg rand.PCG }

// New starts a stream. Each purpose gives an unrelated stream from one seed.
func New(seed, purpose uint64) Stream {
	mixer := rand.NewPCG(seed, purpose)
	return Stream{*rand.NewPCG(mixer.Uint64(), mixer.Uint64())}
}

// Uint64 draws 64 bits.
func (s *Stream) Uint64() uint64 { return s.pcg.Uint64() }

// Float64 draws from [0, 1).
func (s *Stream) Float64() float64 { return float64(float64(s.pcg.Uint64()>>11) / (1 << 53)) }

// IntN draws from [0, n).
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.pcg.Uint64(), uint64(n))
	return int(high)
}

// Normal draws from the standard normal distribution by Leva's ratio of
// uniforms (1992), which needs a logarithm in only one draw of a hundred.
func (s *Stream) Normal() float64 {
	for {
		draw := s.pcg.Uint64()
		u := float64((float64(draw>>32) + 0.5) / (1 << 32))
		v := float64(1.7156 / (1 << 32) * (float64(int32(draw)) + 0.5))
		x, y := u-0.449871, math.Abs(v)+0.386595
		q := float64(x*x) + float64(y*(float64(0.196*y)-float64(0.25472*x)))
		if q < 0.27597 || q <= 0.27846 && v*v <= -4*portable.Log(u)*u*u {
			return v / u
		}
	}
}

// MarshalText saves the stream's position.
func (s Stream) MarshalText() ([]byte, error) {
	state, err := s.pcg.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText restores the stream's position.
func (s *Stream) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return s.pcg.UnmarshalBinary(state)
}
