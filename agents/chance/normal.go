package chance

import (
	"math"

	"vivarium/agents/portable"
)

// The ziggurat of Marsaglia and Tsang (2000) covers half the bell curve with
// layers of equal area. The lowest includes the tail.
const (
	layers    = 256
	layerArea = 0.00492867323399
	tailStart = 3.6541528853610088
)

// edges holds each layer's width, from the lowest up, and then 0. heights has
// the curve's height at each.
var edges, heights = func() (widths, heights [layers + 1]float64) {
	widths[0], widths[1] = layerArea/bell(tailStart), tailStart
	for i := 1; i < layers-1; i++ {
		widths[i+1] = math.Sqrt(-2 * portable.Log(layerArea/widths[i]+bell(widths[i])))
	}
	for i, width := range widths {
		heights[i] = bell(width)
	}
	return widths, heights
}()

func bell(x float64) float64 { return portable.Exp(-x * x / 2) }

// Normal draws from the standard normal distribution.
func (s *Stream) Normal() float64 {
	for {
		draw := s.pcg.Uint64()
		layer := draw % layers
		x := float64(float64(int64(draw)>>11) / (1 << 52) * edges[layer])
		switch {
		case math.Abs(x) < edges[layer+1]:
			return x
		case layer == 0:
			return math.Copysign(s.tail(), x)
		}
		floor, ceiling := heights[layer], heights[layer+1]
		if floor+float64(s.Float64()*(ceiling-floor)) < bell(x) {
			return x
		}
	}
}

func (s *Stream) tail() float64 {
	for {
		beyond := -portable.Log(1-s.Float64()) / tailStart
		if -2*portable.Log(1-s.Float64()) > beyond*beyond {
			return tailStart + beyond
		}
	}
}
