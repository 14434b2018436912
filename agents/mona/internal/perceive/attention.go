package perceive

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/induce"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/portable"
)

const (
	// attentionWindow is the most steps by which she judges her senses, and
	// attentionCells the most senses in all of them.
	attentionWindow, attentionCells = induce.MostCounted - 1, 1 << 14
	// attentionMargin is the nats by which other senses must be better.
	attentionMargin = 5
	// A sense flickers if it has done so severalFlickers times, and once in flickerSteps.
	severalFlickers, flickerSteps = 6, 16
	// stubbornness is how many steps at one look it takes to half believe that it is special.
	stubbornness = 4
	// cellCost and scoreCost are the credit that it takes to read one sense of a step, and to
	// score a step. She may borrow mostDebt to finish a climb.
	cellCost, scoreCost, mostDebt = 40, 16, 1_000_000
	// rounding is a difference that arithmetic alone may make.
	rounding = 1e-6
)

// Look stands for the senses that she attends to, with or without a reward.
func (p *Perception) Look(senses []float64, goal bool) places.Look {
	var sum uint64
	for i, value := range senses {
		if !p.Ignores(i) {
			sum += senseKey(i, value)
		}
	}
	if goal {
		return places.Look(portable.Mix(sum) | 1)
	}
	return places.Look(portable.Mix(sum) &^ 1)
}

// senseKey is 0 for a value of 0, so that a new sense leaves her looks as they were.
func senseKey(index int, value float64) uint64 {
	value = agents.Bound(value)
	if value == 0 {
		return 0
	}
	return portable.Mix(portable.Mix(uint64(index)) ^ math.Float64bits(value))
}

// review is the latest steps, as the test of her senses needs them.
type review struct {
	*Perception
	credit    *int
	responses int
	steps     []model.Step
	// senses is those that have varied.
	senses []column
	// looks and namings are the sums, over the senses attended to, of each step's
	// keys and namings.
	looks   []uint64
	namings []float64
	chances induce.Chances
	counts  []int32
	tallies []tally
}

// column is one sense over the review.
type column struct {
	index   int
	ignored bool
	keys    []uint64
	// namings is the log likelihood of each value as part of a new result, in
	// which it may simply persist. noise is that of them all, if it is drawn afresh
	// at each step.
	namings []float64
	noise   float64
	// drawn is how common each value is. persists says that the sense keeps its
	// value too often to be noise.
	drawn    []float64
	persists bool
}

type tally struct {
	n, kinds int
	repeats  float64
}

// attend finds the senses that best describe her latest steps, if the rest are noise. It
// climbs from those that she has, from all and from none, and reports whether they changed.
func (p *Perception) attend(m *model.Model, credit *int) bool {
	v := p.review(m, credit)
	if len(v.senses) == 0 {
		return false
	}
	present := v.ignored()
	best, most := present, v.score()+attentionMargin
	for _, start := range [][]bool{present, make([]bool, len(present)), slices.Repeat([]bool{true}, len(present))} {
		for i, ignored := range start {
			v.set(i, ignored)
		}
		if score := v.climb(); score > most {
			best, most = v.ignored(), score
		}
	}
	best = v.onlyNoise(best)
	if slices.Equal(best, present) {
		p.novel = p.Ignored != nil
		return false
	}
	ignored := make([]bool, m.Shape.Senses)
	copy(ignored, p.Ignored)
	for i := range v.senses {
		ignored[v.senses[i].index] = best[i]
	}
	if !slices.Contains(ignored, true) {
		ignored = nil
	}
	if p.Atlas != nil {
		p.conflict, p.locateAt = true, 0
	}
	p.Ignored, p.Atlas = ignored, nil
	for i := range m.History {
		h := &m.History[i]
		h.Look, h.Fix = p.Look(h.Senses, h.Payoff > 0), places.Fix{}
	}
	return true
}

// climb attends to or ignores one sense at a time, for as long as that helps.
func (v *review) climb() float64 {
	best := v.score()
	for *v.credit > -mostDebt {
		chosen := -1
		for i := range v.senses {
			if v.senses[i].persists && !v.senses[i].ignored {
				continue
			}
			v.flip(i)
			if score := v.score(); score > best+rounding {
				chosen, best = i, score
			}
			v.flip(i)
		}
		if chosen < 0 {
			break
		}
		v.flip(chosen)
	}
	return best
}

// onlyNoise attends again to any of some ignored senses whose values depend on the
// look. Such a sense may be a cue for something that comes much later.
func (v *review) onlyNoise(ignored []bool) []bool {
	for i := range ignored {
		v.set(i, ignored[i])
	}
	for i := range v.senses {
		if c := &v.senses[i]; c.ignored && (v.dependence(c) > v.tolerance(c.index) || !v.Ignores(c.index) && !v.flickers(c)) {
			v.flip(i)
		}
	}
	return v.ignored()
}

// flickers reports whether a sense has several times taken another value than it
// last did after the same look, motor and value of its own. Without that she has
// no ground to call it noise, however little use it has been.
func (v *review) flickers(c *column) bool {
	seen, differed := &v.sites, 0
	var last []uint64
	seen.Reset()
	for t := range v.steps {
		var before uint64
		if v.sensed(t) {
			before = portable.Mix(v.place(t-1) + uint64(v.steps[t-1].Motor))
			// A value that has come only once tells nothing of the next.
			if c.drawn[t-1]*float64(len(v.steps)) > 1.9 {
				before ^= portable.Mix(c.keys[t-1])
			}
		} else if !v.steps[t].First {
			continue
		}
		if index, fresh := seen.Number(before); fresh {
			last = append(last, c.keys[t])
		} else if last[index] != c.keys[t] {
			last[index], differed = c.keys[t], differed+1
		}
	}
	return differed >= max(severalFlickers, len(v.steps)/flickerSteps)
}

// tolerance is how many nats of order a sense may show and still pass for noise.
// One that she already ignores is allowed more, or chance would soon bring it back.
func (p *Perception) tolerance(sense int) float64 {
	if p.Ignores(sense) {
		return 2 * attentionMargin
	}
	return 1
}

// dependence is the nats by which a sense's values are better foretold by those
// that came with the same look than by all that have come.
func (v *review) dependence(c *column) (nats float64) {
	counts, seen := []float64(nil), &v.sites
	seen.Reset()
	count := func(key uint64) float64 {
		index, fresh := seen.Number(key)
		if fresh {
			counts = append(counts, 0)
		}
		counts[index]++
		return counts[index] - 1
	}
	for t := range v.steps {
		look := portable.Mix(v.place(t))
		if !v.steps[t].Ends {
			nats += portable.Log((count(look^portable.Mix(c.keys[t]))/c.drawn[t] + stubbornness) / (count(look) + stubbornness))
		}
	}
	*v.credit -= cellCost * len(v.steps)
	return nats
}

// place stands for a step's look, and for its position if she tells places apart.
func (v *review) place(t int) uint64 { return v.looks[t] + uint64(v.steps[t].At) }

func (v *review) set(sense int, ignored bool) {
	if c := &v.senses[sense]; c.ignored != (ignored && !c.persists) {
		v.flip(sense)
	}
}

func (v *review) ignored() []bool {
	ignored := make([]bool, len(v.senses))
	for i := range v.senses {
		ignored[i] = v.senses[i].ignored
	}
	return ignored
}

func (v *review) flip(sense int) {
	c := &v.senses[sense]
	c.ignored = !c.ignored
	for t := range v.steps {
		if c.ignored {
			v.looks[t], v.namings[t] = v.looks[t]-c.keys[t], v.namings[t]-c.namings[t]
		} else {
			v.looks[t], v.namings[t] = v.looks[t]+c.keys[t], v.namings[t]+c.namings[t]
		}
	}
}

func (p *Perception) review(m *model.Model, credit *int) *review {
	width := m.Shape.Senses
	steps := m.Latest(min(attentionWindow, attentionCells/(width+1)+2))
	v := &review{Perception: p, credit: credit, responses: m.Shape.Responses, steps: steps, looks: make([]uint64, len(steps)), namings: make([]float64, len(steps)), chances: induce.NewChances(0.5)}
	for index := range width {
		if slices.ContainsFunc(steps, func(h model.Step) bool { return h.Senses[index] != steps[0].Senses[index] }) {
			v.senses = append(v.senses, v.column(index))
			if !p.Ignores(index) {
				v.flip(len(v.senses) - 1)
			}
		}
	}
	*credit -= cellCost * len(steps) * len(v.senses)
	return v
}

// sensed reports whether a step's senses are part of a result. Those of a trial's
// end lead to nothing, so only its payoff is.
func (v *review) sensed(t int) bool { return t > 0 && v.steps[t].Follows() && !v.steps[t].Ends }

func (v *review) column(index int) column {
	c := column{index: index, ignored: true, keys: make([]uint64, len(v.steps)), namings: make([]float64, len(v.steps)), drawn: make([]float64, len(v.steps))}
	values := &v.sites
	values.Reset()
	var counts []float64
	total, stayed, moves := 0.0, 0.0, 1.0
	for t := range v.steps {
		c.keys[t] = senseKey(index, v.steps[t].Senses[index])
		value, fresh := values.Number(c.keys[t])
		if fresh {
			counts = append(counts, 0)
		}
		if !v.steps[t].Ends {
			counts[value], total = counts[value]+1, total+1
		}
		if v.sensed(t) {
			moves++
			if c.keys[t] == c.keys[t-1] {
				stayed++
			}
		}
	}
	luck := portable.Dot(counts, counts) / max(total*total, 1)
	persists := max(0, (stayed/moves-luck)/(1+rounding-luck))
	named := 0.0
	for t := range v.steps {
		drawn := counts[values.Find(c.keys[t])] / total
		c.drawn[t] = drawn
		if !v.sensed(t) {
			continue
		}
		chance := float64((1 - persists) * drawn)
		if c.keys[t] == c.keys[t-1] {
			chance += persists
		}
		c.noise, c.namings[t] = c.noise+portable.Log(drawn), portable.Log(chance)
		named += c.namings[t]
	}
	c.persists = named-c.noise > v.tolerance(index)
	return c
}

// score is the evidence for the steps and lessons, with the present senses.
func (v *review) score() (score float64) {
	sites, outcomes := &v.sites, &v.outcomes
	sites.Reset()
	outcomes.Reset()
	v.counts, v.tallies = v.counts[:0], v.tallies[:0]
	try := func(at, result uint64, naming float64) {
		site, fresh := sites.Number(at)
		if fresh {
			v.tallies = append(v.tallies, tally{})
		}
		t := &v.tallies[site]
		if outcome, fresh := outcomes.Number(portable.Mix(at) + result); fresh {
			v.counts, t.kinds, score = append(v.counts, 1), t.kinds+1, score+naming
		} else {
			seen := v.counts[outcome]
			t.repeats, v.counts[outcome] = t.repeats+induce.LogFactorials[seen]-induce.LogFactorials[seen-1], seen+1
		}
		t.n++
	}
	var signs [3]int
	motors := make([]int, v.responses)
	steps, lessons := 0, 0
	for t := 1; t < len(v.steps); t++ {
		before := &v.steps[t-1]
		if v.steps[t].Follows() {
			signs[sign(v.steps[t].Payoff)]++
			steps++
			if before.Taught {
				motors[before.Motor]++
				lessons++
			}
		}
	}
	logOf := func(n int) float64 { return induce.LogFactorials[n] - induce.LogFactorials[n-1] }
	for t := 1; t < len(v.steps); t++ {
		before, h := &v.steps[t-1], &v.steps[t]
		if !h.Follows() {
			continue
		}
		result, naming := uint64(sign(h.Payoff)), logOf(signs[sign(h.Payoff)])-logOf(steps)
		if !h.Ends {
			result, naming = portable.Mix(v.looks[t]+result), naming+v.namings[t]
		}
		try(v.looks[t-1]+uint64(before.Motor)+1, result, naming)
		if before.Taught {
			try(v.looks[t-1], uint64(before.Motor), logOf(motors[before.Motor])-logOf(lessons))
		}
	}
	for _, t := range v.tallies {
		score += v.chances.Evidence(t.n, t.kinds, t.repeats)
	}
	for i := range v.senses {
		if v.senses[i].ignored {
			score += v.senses[i].noise
		}
	}
	*v.credit -= scoreCost * len(v.steps)
	return score
}

// sign is 0 for pain, 1 for nothing and 2 for a reward.
func sign(payoff float64) int {
	switch {
	case payoff < 0:
		return 0
	case payoff == 0:
		return 1
	}
	return 2
}
