package plan

import (
	"math"
	"math/bits"

	"vivarium/agents/numbering"
)

// flow is the network as motive flows through it: for each situation in turn, each
// motor's worth and the links from it.
type flow struct {
	worths []Worth
	// ends has the end of each worth's links, in to and shares.
	ends   []int32
	to     []int32
	shares []float64

	prospect Prospect
	// fleeting and until say how long all its prospects hold.
	fleeting bool
	until    int
}

func (f *flow) reset() {
	f.worths, f.ends, f.to, f.shares = f.worths[:0], append(f.ends[:0], 0), f.to[:0], f.shares[:0]
	f.fleeting, f.until = false, math.MaxInt32
}

// expand adds a situation's motors to a flow. The situations that they lead to
// are numbered by a function, which may give -1 for one that is not in the plan.
func (f *flow) expand(o *Outlook, adviser Adviser, at Situation, number func(*Outcome) int32) {
	first, varies, p := len(f.worths), false, &f.prospect
	for motor := range int32(o.Shape.Responses) {
		p.Consider(o, adviser, at, motor)
		// A deed that may leave her where she is can be tried until it does not.
		stays := 0.0
		for i := range p.Outcomes {
			if p.Outcomes[i].To == at {
				stays += p.Outcomes[i].Share
			}
		}
		for i := range p.Outcomes {
			way := &p.Outcomes[i]
			if way.To == at || way.To == (Situation{}) {
				continue
			}
			if to := number(way); to >= 0 {
				f.to, f.shares = append(f.to, to), append(f.shares, way.Share/(1-stays))
			}
		}
		p.Gain /= 1 - stays
		f.worths, f.ends = append(f.worths, p.Worth), append(f.ends, int32(len(f.to)))
		varies, f.fleeting, f.until = varies || p.Varies, f.fleeting || p.Fleeting, min(f.until, p.Until)
	}
	for i := first; i < len(f.worths) && !varies; i++ {
		f.worths[i].Luck = 0
	}
}

// weigh puts the motive of each motor of the situation with an index into a
// slice, given the motives of all situations, and returns the greatest.
func (f *flow) weigh(index int, planned []float64, o *Outlook, into []float64) (best float64) {
	first, lucky, ideal := index*len(into), math.Inf(-1), o.Best()
	for motor := range into {
		k, flowing := first+motor, 0.0
		for l := f.ends[k]; l < f.ends[k+1]; l++ {
			motive := planned[f.to[l]]
			flowing += float64(f.shares[l] * motive)
			if motive*o.Reach > lucky {
				lucky = motive * o.Reach
			}
		}
		into[motor] = flowing
		if top := f.worths[k].top; top > 0 && top > lucky {
			lucky = top
		}
	}
	for motor, flowing := range into {
		into[motor] = f.worths[first+motor].motive(flowing, lucky, ideal)
		if motor == 0 || into[motor] > best {
			best = into[motor]
		}
	}
	return best
}

// sweep is one round of value iteration over the situations of a flow, whose motives are
// own. Rounds run outward and inward in turn, as motive must flow both ways. It reports
// whether any moved by more than a share.
func (f *flow) sweep(round int, own, all []float64, o *Outlook, buffer []float64, tolerance float64) (moving bool) {
	for i := range own {
		if round%2 == 0 {
			i = len(own) - 1 - i
		}
		best := f.weigh(i, all, o, buffer)
		moving = moving || math.Abs(best-own[i]) > tolerance*math.Abs(best)
		own[i] = best
	}
	return moving
}

// situations is a list that numbers them as they are met.
type situations struct {
	list  []Situation
	index numbering.Table
	// receptors numbers theirs. latest has the last situation at each, and earlier has the
	// one before each situation at its receptor, or -1.
	receptors       numbering.Table
	latest, earlier []int32
}

func (s *situations) reset() {
	s.list, s.latest, s.earlier = s.list[:0], s.latest[:0], s.earlier[:0]
	s.index.Reset()
	s.receptors.Reset()
}

func (s *situations) find(at Situation) int32 { return s.index.Find(at.key()) }

func (s *situations) number(at Situation) (index int32, fresh bool) {
	index, fresh = s.index.Number(at.key())
	if !fresh {
		return index, false
	}
	receptor, first := s.receptors.Number(uint64(at.Receptor))
	if first {
		s.latest = append(s.latest, -1)
	}
	s.list, s.earlier = append(s.list, at), append(s.earlier, s.latest[receptor])
	s.latest[receptor] = index
	return index, true
}

// variants counts the situations that are not the first at their receptor.
func (s *situations) variants() int { return len(s.list) - len(s.latest) }

// nearest is the situation at the same receptor that differs in the fewest contexts, or -1.
func (s *situations) nearest(to Situation) int32 {
	receptor := s.receptors.Find(uint64(to.Receptor))
	if receptor < 0 {
		return -1
	}
	nearest, least := int32(-1), math.MaxInt
	for i := s.latest[receptor]; i >= 0; i = s.earlier[i] {
		if differ := bits.OnesCount32(uint32(s.list[i].Holding ^ to.Holding)); differ < least {
			nearest, least = i, differ
		}
	}
	return nearest
}
