package rat

import (
	"math"
	"math/bits"

	"vivarium/agents"
	"vivarium/agents/coding"
)

// She has senses of her own, for how long another has lasted and for her greatest need.
const (
	ageSense = coding.Nothing - 1 - iota
	needSense
)

const (
	// Ages are felt in bands, each twice as wide as the last, up to 2 to the power oldest.
	oldest = 8
	// faint is the activity below which a unit is silent, and strongest the most that a strength counts for.
	faint, strongest = 0.02, 100
	// mostPaired is how many of her active senses are paired, so that a long list costs only its length.
	mostPaired = 16
)

// sense is the state of one. A graded one's value is only its sign, as its strength is its unit's activity.
type sense struct {
	graded bool
	value  float64
	// strength is 1 for a symbol. age counts the ticks since the value changed.
	strength float64
	age      int
}

// feel takes in what it gives on the next tick.
func (s *sense) feel(given float64) {
	value, strength := agents.Bound(given), 1.0
	if s.graded {
		value, strength = math.Copysign(1, value), min(math.Abs(value), strongest)
	}
	s.age = min(s.age+1, 1<<oldest-1)
	if value != s.value || s.strength < faint {
		s.age = 0
	}
	s.value, s.strength = value, strength
}

// feature is one that holds now.
type feature struct {
	coding.Feature
	key uint64
	x   float64
}

func featureOf(sense int, value, x float64) feature {
	f := coding.Feature{Sense: sense, Value: value}
	return feature{f, f.Key(), x}
}

var (
	always = featureOf(coding.Nothing, 0, 1)
	bands  = func() (all [oldest + 2]feature) {
		for band := range all {
			all[band] = featureOf(ageSense, float64(band), 1)
		}
		return all
	}()
)

// activity is the x of a unit that has a row.
type activity struct {
	row int32
	x   float64
}

// Grade implements [agents.Grader].
func (r *Rat) Grade(senses []int) {
	for i := range r.senses {
		r.senses[i].graded = false
	}
	for _, i := range senses {
		r.senses[i].graded = true
	}
}

func (r *Rat) perceive(percept *agents.Percept, begins bool) {
	for i := range r.senses {
		if begins {
			r.senses[i].strength = 0
		}
		r.senses[i].feel(percept.Senses[i])
	}
	r.need = -1
	if len(percept.Needs) > 1 {
		r.need = percept.GreatestNeed()
	}
	e := exciter{Rat: r, grows: !r.frozen, active: r.active[:0], features: r.features[:0]}
	e.exciteAll(r.senses)
	r.active, r.features = e.active, e.features
}

// exciter finds the units that some senses excite. Only if it grows does it change her.
type exciter struct {
	*Rat
	grows    bool
	active   []activity
	features []feature
}

// exciteAll excites a unit for each sense, for that sense at its age, and for each pair of senses.
func (e *exciter) exciteAll(senses []sense) {
	for i, s := range senses {
		if s.strength < faint {
			continue
		}
		own := featureOf(i, s.value, s.strength)
		e.add(own)
		// An age lies between two bands, and excites each as far as it is near.
		band := bits.Len(uint(s.age+1)) - 1
		past := float64(s.age+1)/float64(int(1)<<band) - 1
		e.excite(&own, &bands[band], e.params.Timing*(1-past))
		e.excite(&own, &bands[band+1], e.params.Timing*past)
	}
	if e.need >= 0 {
		e.add(featureOf(needSense, float64(e.need), 1))
	}
}

func (e *exciter) add(own feature) {
	e.excite(&own, &always, 1)
	if len(e.features) == mostPaired {
		return
	}
	for i := range e.features {
		e.excite(&e.features[i], &own, e.params.Pairing)
	}
	e.features = append(e.features, own)
}

func (e *exciter) excite(first, second *feature, scale float64) {
	x := scale * first.x * second.x
	if x < faint {
		return
	}
	row := e.matrix.Find(coding.Joint(first.key, second.key))
	if row < 0 && e.grows && len(e.matrix.Units) < e.params.MaxUnits {
		row = e.matrix.Meet(coding.Unit{first.Feature, second.Feature})
	}
	if row >= 0 {
		e.active = append(e.active, activity{row, x})
	}
}
