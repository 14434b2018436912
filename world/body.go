package world

import "slices"

// Body is all that a world knows about one creature. A plain copy shares her
// needs and her state, so use [Body.Alone] for one that may be moved.
type Body struct {
	// State is that of the world which she is in. It may be nil in a body that
	// only stands for a place, and is never moved.
	State *State
	// Name is hers, by which a shared world puts its bodies in order.
	Name string
	At   Point
	// Facing is a compass move, where she has a heading.
	Facing Move
	// Holding numbers what she carries and Calling the call that she has just
	// made, each from 1, with 0 for none.
	Holding, Calling int
	// Step is the length of a move where space is continuous.
	Step float64
	// Bumps counts this trial's moves that something blocked.
	Bumps int
	// Needs holds each need's level, from 0 to 1.
	Needs []float64
	// Wanted is the need that was greatest when the trial began.
	Wanted int
	// Reward is what the last move took off each need. It has at least one entry.
	Reward []float64
	// Events is what befell her in the last tick. A saved run does not hold it.
	Events  Events
	Outcome Outcome
	// Reached names the goal or trap that gave the Outcome, if one did.
	Reached string
	// CutShort says that the Outcome only stops the trial, at a place that ends
	// nothing by itself.
	CutShort bool
}

// Outcome is how a trial stands.
type Outcome uint8

// The outcomes of a trial.
const (
	Underway Outcome = iota
	Success
	Failure
)

// Fit makes room for a world's needs. She keeps those that it lacks, in case an
// edit brings them back.
func (b *Body) Fit(offer *Offer) {
	b.Needs, b.Reward = lengthened(b.Needs, len(offer.Needs)), lengthened(b.Reward, max(len(offer.Needs), 1))
}

// Restart clears what belongs to a trial, and keeps the rest.
func (b *Body) Restart(at Point) {
	clear(b.Reward)
	b.At, b.Bumps, b.Wanted, b.Outcome, b.CutShort = at, 0, 0, Underway, false
	b.Events, b.Reached, b.Facing, b.Holding, b.Calling = 0, "", 0, 0, 0
}

// Rewarded reports whether the last move reduced a need.
func (b *Body) Rewarded() bool {
	return slices.ContainsFunc(b.Reward, func(reward float64) bool { return reward > 0 })
}

// Earned is the last move's reward, over all needs.
func (b *Body) Earned() (sum float64) {
	for _, reward := range b.Reward {
		sum += reward
	}
	return sum
}

// Facts are those of her state.
func (b *Body) Facts() Facts {
	if b.State == nil {
		return Facts{}
	}
	return b.State.Facts
}

// Variant is the kind of trial that she is in.
func (b *Body) Variant() Variant {
	if b.State == nil {
		return 0
	}
	return b.State.Variant
}

// Layout is that of the trial that she is in.
func (b *Body) Layout() Layout {
	if b.State == nil {
		return Layout{}
	}
	return b.State.Layout
}

// Clone returns a copy with needs of its own, which still looks on her state.
func (b *Body) Clone() Body {
	twin := *b
	twin.Needs, twin.Reward = slices.Clone(b.Needs), slices.Clone(b.Reward)
	return twin
}

// Alone returns a copy that is the only body in a copy of her state.
func (b *Body) Alone() *Body {
	twin := b.Clone()
	Gather(b.State, &twin)
	return &twin
}

// CopyFrom makes the body and its state like another's, in the memory that they
// already have.
func (b *Body) CopyFrom(other *Body) {
	state, needs, reward := b.State, append(b.Needs[:0], other.Needs...), append(b.Reward[:0], other.Reward...)
	if state == nil {
		state = &State{}
	}
	state.CopyFrom(other.State)
	*b = *other
	b.State, b.Needs, b.Reward = state, needs, reward
}

// Enter returns a new body, with a step of some length, at the beginning of a
// trial in a state of her own.
func Enter(w World, step float64, opening Opening, dice Dice) *Body {
	body := &Body{Step: step}
	body.Fit(w.Offer())
	w.Begin(Gather(nil, body), opening, dice)
	return body
}

// Walk makes one move of a body that is alone in her state.
func Walk(w World, body *Body, move Move, tick int, dice Dice) {
	In(w, body.State).Step(body.State, []Move{move}, tick, dice)
}
