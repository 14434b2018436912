package chance

import (
	"math"
	"testing"
)

func TestNormalHasTheBellCurvesShape(t *testing.T) {
	const draws = 2_000_000
	cuts := []float64{-4, -3.7, -3, -2, -1, -0.2, 0, 0.1, 0.5, 1.5, 2.5, 3.7, 4}
	below := make([]float64, len(cuts))
	stream := New(1, 0)
	for range draws {
		x := stream.Normal()
		for i, cut := range cuts {
			if x < cut {
				below[i]++
			}
		}
	}
	for i, cut := range cuts {
		share := math.Erfc(-cut/math.Sqrt2) / 2
		if want := share * draws; math.Abs(below[i]-want) > 4*math.Sqrt(want*(1-share)) {
			t.Errorf("got %v draws below %v, want about %.0f", below[i], cut, want)
		}
	}
}

func TestIntNIsEven(t *testing.T) {
	var counts [7]int
	stream := New(2, 0)
	for range 70000 {
		counts[stream.IntN(len(counts))]++
	}
	for value, count := range counts {
		if count < 9600 || count > 10400 {
			t.Errorf("drew %d %d times, want about 10000", value, count)
		}
	}
}

func TestSeedsAndPurposesGiveDifferentStreams(t *testing.T) {
	seen := map[uint64]bool{}
	for i := range uint64(400) {
		stream := New(i/20, i%20)
		seen[stream.Uint64()] = true
	}
	if len(seen) != 400 {
		t.Errorf("got %d different first draws from 400 streams", len(seen))
	}
}

func TestASavedStreamGoesOnAlike(t *testing.T) {
	stream := New(3, 0)
	stream.Normal()
	text, err := stream.MarshalText()
	var loaded Stream
	if err != nil || loaded.UnmarshalText(text) != nil || loaded.Float64() != stream.Float64() {
		t.Errorf("the stream saved as %s went another way", text)
	}
	for _, damaged := range []string{"", "zz", string(text[:10])} {
		if loaded.UnmarshalText([]byte(damaged)) == nil {
			t.Errorf("accepted %q", damaged)
		}
	}
}

// Saved runs replay only while these bits stay the same, on every machine.
func TestNormalGivesKnownBits(t *testing.T) {
	stream, folded := New(1, 2), uint64(0)
	for range 100_000 {
		folded = folded*31 + math.Float64bits(stream.Normal())
	}
	if want := uint64(0x1fd7c8ee28233c49); folded != want {
		t.Errorf("got %#x, want %#x", folded, want)
	}
}

func BenchmarkNormal(b *testing.B) {
	stream := New(1, 0)
	for b.Loop() {
		stream.Normal()
	}
}
