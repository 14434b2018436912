// Package chance has random streams that copy by assignment, save as text and
// give the same bits on every machine.
package chance

import (
	"encoding/hex"
	"math/bits"
	"math/rand/v2"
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
