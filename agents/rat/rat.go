// Package rat is the ASN with the predictor that its paper sets aside, which makes an actor-critic.
//
// The ASN learns from z(t) − z(t−1), the change in an odour that the world gives her. The rat makes
// that odour herself: she predicts food and pain, and learns from the change in her prediction. The
// predictor alone is the temporal-difference model of Pavlovian conditioning.
//
// Make a [Rat] with [New]. Each tick, give [Rat.Propose] her senses and reward, and report what she
// then did to [Rat.Executed]. The response agents.Wait is keeping still. docs/rat.md has the equations.
package rat

import (
	"math"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/coding"
)

// A unit's outputs are the two predictors, and then her acts: keeping still, and each response.
const (
	food = iota
	pain
	still
	firstResponse
)

// A unit's row has these three for each output in turn.
const (
	weight = iota
	// settled is the part of the weight that will not fade.
	settled
	eligibility
	synapse
)

const (
	// mostFrozen lets her move now and then, however afraid she is.
	mostFrozen = 0.9
	// spent is the eligibility below which a unit has none.
	spent = 0.002
	// fadeEvery is the ticks between two fadings of one unit.
	fadeEvery = 100
)

// Rat is one animal. It implements [agents.Learner].
type Rat struct {
	shape  agents.Shape
	params Params
	frozen bool
	stream chance.Stream
	// lived counts the ticks in which she has learned or rested.
	lived int

	senses []sense
	// need is her greatest, or -1 if she has only one.
	need   int
	matrix coding.Matrix
	// active has the x of this tick, and eligible the rows that have any eligibility.
	active   []activity
	eligible []int32

	// sums has each output's. chances has each act's, from still on, unless she froze.
	sums, chances []float64
	act           int
	froze         bool
	// over says that her trial has ended, so that she expects nothing more.
	over   bool
	recent []Moment

	// features and credit are buffers.
	features []feature
	credit   []float64
}

// New makes a rat who knows nothing, with the default parameters.
func New(shape agents.Shape, seed uint64) *Rat {
	r := &Rat{params: defaults, stream: chance.New(seed, 0), act: still, over: true}
	r.Grow(shape)
	return r
}

// Propose learns from how things have turned out, and chooses an act.
func (r *Rat) Propose(percept *agents.Percept) agents.Response {
	reward := agents.Bound(percept.Payoff() + percept.Click)
	begins, before := percept.NewTrial || r.over, [2]float64(r.sums)
	now := Moment{}
	if begins && !percept.Moved {
		// Nothing followed her last trial, but a click may still be meant for it.
		now.Surprise = r.learn(agents.Bound(percept.Click), before, [2]float64{})
	}
	if begins || percept.Moved {
		r.dropEligibility(math.Inf(1))
	}
	r.perceive(percept, begins)
	r.over = percept.Last
	if percept.Last && !percept.TimedOut {
		r.active = r.active[:0]
	}
	if !begins && !percept.Moved {
		r.predict(r.active, r.sums)
		now.Surprise = r.learn(reward, before, [2]float64(r.sums))
	}
	if !r.frozen {
		r.fade()
	}
	r.sum(r.active, r.sums)
	now.Hope, now.Fear, now.Reward = r.sums[food], r.sums[pain], reward
	r.remember(now)
	r.choose(max(-reward, 0))
	if r.over {
		clear(r.sums)
	}
	return agents.Response{Choice: r.act - firstResponse}
}

// Executed makes the act that was really made eligible. A teacher's is also strengthened at once.
func (r *Rat) Executed(response agents.Response, taught bool) {
	act := response.Choice + firstResponse
	if r.frozen || r.over || act < still || act >= len(r.sums) {
		return
	}
	clear(r.credit)
	r.credit[food], r.credit[pain] = 1, 1
	// She did not choose to freeze, so that earns neither credit nor blame.
	if taught || !r.froze || act != still {
		for i, chance := range r.chances {
			r.credit[still+i] = -chance
		}
		r.credit[act]++
	}
	r.makeEligible(taught)
}

// predict is equation 1, for the predictors alone.
func (r *Rat) predict(active []activity, sums []float64) {
	var hope, fear float64
	for _, unit := range active {
		row := r.matrix.Row(unit.row)
		hope += float64(row[food*synapse+weight] * unit.x)
		fear += float64(row[pain*synapse+weight] * unit.x)
	}
	sums[food], sums[pain] = hope, fear
}

// sum is equation 1: s_j = Σ w_ij x_i. The predictors' sums are her hope and her fear.
func (r *Rat) sum(active []activity, sums []float64) {
	clear(sums)
	for _, unit := range active {
		row := r.matrix.Row(unit.row)
		for j := range sums {
			sums[j] += float64(row[j*synapse+weight] * unit.x)
		}
	}
}

// choose is equation 2, a softmax over the acts' sums, and equation 3: fear freezes her, unless she is in pain.
func (r *Rat) choose(hurt float64) {
	copy(r.chances, r.sums[still:])
	r.chances[0] += r.params.Stillness
	coding.Softmax(r.chances) // (2)
	draw := r.stream.Float64()
	for i, chance := range r.chances {
		if draw >= 0 {
			r.act = still + i
		}
		draw -= chance
	}
	freezing := min(float64(r.params.Freezing*r.sums[pain]), mostFrozen) - float64(r.params.Rousing*hurt) // (3)
	r.froze = r.stream.Float64() < freezing
	if r.froze {
		r.act = still
	}
}

// makeEligible is equation 4, in which the active units share one lesson however many they are, and equation 7,
// which wears her present preferences down, so that a habit lasts only while it pays.
func (r *Rat) makeEligible(taught bool) {
	wear := min(r.params.Wear+float64(r.params.Loosening*math.Abs(r.Latest().Surprise)), 1)
	imitation := 0.0
	if taught {
		imitation = r.params.Imitation
	}
	total := 0.0
	for _, unit := range r.active {
		total += float64(unit.x * unit.x)
	}
	for _, unit := range r.active {
		row, share := r.matrix.Row(unit.row), unit.x/max(total, 1)
		if row[eligibility] == 0 {
			r.eligible = append(r.eligible, unit.row)
		}
		row[food*synapse+eligibility] += float64(share)
		row[pain*synapse+eligibility] += float64(share)
		for j := still; j < len(r.credit); j++ {
			s := (*[synapse]float64)(row[j*synapse:])
			s[eligibility] += float64(share * r.credit[j])                                           // (4)
			s[weight] += float64(share * (float64(imitation*r.credit[j]) - float64(wear*r.sums[j]))) // (7)
		}
	}
}

// learn is equation 5, the temporal-difference errors of her two predictors, and equation 6, which moves
// every eligible weight by them. It returns her surprise: how much better things are than she expected.
func (r *Rat) learn(reward float64, before, now [2]float64) (surprise float64) {
	p := &r.params
	moreFood := agents.Bound(max(reward, 0) + float64(p.Discount*now[food]) - before[food])  // (5)
	morePain := agents.Bound(max(-reward, 0) + float64(p.Discount*now[pain]) - before[pain]) // (5)
	surprise = moreFood - morePain
	if r.frozen {
		return surprise
	}
	steps := r.credit
	steps[food], steps[pain] = p.PredictorRate*moreFood, p.PredictorRate*morePain
	for j := still; j < len(steps); j++ {
		steps[j] = p.ActorRate * surprise
	}
	for _, index := range r.eligible {
		row := r.matrix.Row(index)
		for j, step := range steps {
			s := (*[synapse]float64)(row[j*synapse:])
			s[weight] += float64(step * s[eligibility]) // (6)
			s[eligibility] *= p.Trace
		}
	}
	r.dropEligibility(spent)
	return surprise
}

// dropEligibility ends that of the units which have no more than some.
func (r *Rat) dropEligibility(least float64) {
	kept := r.eligible[:0]
	for _, index := range r.eligible {
		row := r.matrix.Row(index)
		if row[eligibility] > least {
			kept = append(kept, index)
			continue
		}
		for j := eligibility; j < len(row); j += synapse {
			row[j] = 0
		}
	}
	r.eligible = kept
}

// fade is equation 8. Part of what she has lately learned goes, and the rest settles, so an old lesson
// comes back from under a newer one that undid it. Each tick has its share of the units.
func (r *Rat) fade() {
	r.lived++
	rate := fadeEvery / max(r.params.FadingTicks, fadeEvery)
	for index := r.lived % fadeEvery; index < len(r.matrix.Units); index += fadeEvery {
		row := r.matrix.Row(int32(index))
		for j := 0; j < len(row); j += synapse {
			s := (*[synapse]float64)(row[j:])
			fresh := float64(rate * (s[weight] - s[settled]))
			s[weight] -= float64(r.params.Fading * fresh)        // (8)
			s[settled] += float64((1 - r.params.Fading) * fresh) // (8)
		}
	}
}

// Rest implements [agents.Rester].
func (r *Rat) Rest() {
	r.dropEligibility(math.Inf(1))
	r.over, r.active = true, r.active[:0]
	clear(r.sums)
	if !r.frozen {
		r.fade()
	}
}

// Freeze stops or resumes learning, wear and fading.
func (r *Rat) Freeze(frozen bool) {
	if frozen {
		r.dropEligibility(math.Inf(1))
	}
	r.frozen = frozen
}
