package asn

import (
	"math"
	"slices"
)

// virtualPeak is a virtual landmark's odour at its centre, as a real one's is.
const virtualPeak = 0.5

// virtualLandmark is an extra input: a cone over the space of real odours.
type virtualLandmark struct {
	Centre  []float64 `json:"centre"`
	Weights []float64 `json:"weights"`
}

// whiff is the odour of one virtual landmark that is in range.
type whiff struct {
	Landmark int     `json:"landmark"`
	Odour    float64 `json:"odour"`
}

func (s *state) appendNear(near []whiff, odours []float64) []whiff {
	radius := s.Params.VirtualRadius
	for k := range s.Virtual {
		if squared := squaredDistance(odours, s.Virtual[k].Centre); squared < radius*radius {
			near = append(near, whiff{k, virtualPeak * (1 - math.Sqrt(squared)/radius)})
		}
	}
	return near
}

func (s *state) coverWithVirtual(odours []float64) {
	if len(s.Virtual) >= s.Params.MaxVirtual {
		return
	}
	for _, near := range s.appendNear(nil, odours) {
		if near.Odour > virtualPeak/2 {
			return
		}
	}
	s.Virtual = append(s.Virtual, virtualLandmark{slices.Clone(odours), make([]float64, s.Shape.Responses)})
}
