package asn

import "math"

// patch is one associative matrix. The plain network has only the first.
type patch struct {
	// Centre is the odour vector at the heart of the patch's region.
	Centre []float64 `json:"centre"`
	// Weights holds w_ij at i*outputs+j.
	Weights []float64 `json:"weights"`
	// Doubt is the teaching rule's memory. It is empty until the first lesson.
	Doubt []float64 `json:"doubt,omitempty"`
}

// nearestPatch is the switch: it picks the patch whose centre smells most alike.
func (s *state) nearestPatch(odours []float64) (nearest int, squared float64) {
	squared = math.Inf(1)
	for k := range s.Patches {
		if gap := squaredDistance(odours, s.Patches[k].Centre); gap < squared {
			nearest, squared = k, gap
		}
	}
	return nearest, squared
}

func (s *state) judgePatch(*move, float64) {}
