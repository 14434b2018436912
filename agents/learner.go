// Package agents is the contract between a learner and whatever runs it.
//
// Each tick the caller passes a [Percept] to [Learner.Propose], decides what
// the creature really does, and reports that to [Learner.Executed]. A learner
// sees nothing else: no world, no level and no drawing.
//
// The learners are in the sub-packages, and package roster lists them.
package agents

import "encoding/json"

// Percept is all that a learner is told in one tick. Its slices belong to the
// caller, who reuses them.
type Percept struct {
	Senses []float64
	// Look holds, for a Graded learner, the discrete senses that a Symbolic one
	// would have here. It is empty in a world that has none.
	Look []float64
	// Needs holds the level of each need. It is empty for a creature with one
	// constant need.
	Needs []float64
	// Reward belongs to these senses. A Symbolic learner gets each need's
	// reduction, and a Graded one gets the payoff z as the only element.
	// Empty means none.
	Reward []float64
	// Click is the teacher's reward (above 0) or punishment (below 0). One
	// press of the key is 1, and it may come a few ticks after what earned it.
	Click float64
	// Place is another number when she is somewhere else, and the same again when she is back. An edit,
	// or things that are laid out anew, leave it as it was. It is 0 from a caller that does not say.
	Place uint64
	// NewTrial is set on a trial's first tick.
	NewTrial bool
	// Last says that this is a trial's last tick, whose response is not made, so
	// that all of the trial can be learned at once. A caller that cannot tell
	// may leave it out, and the trial then ends with the next NewTrial.
	Last bool
	// TimedOut, with Last, says that the trial was cut short here, by the clock
	// or by a teacher. The place itself ends nothing.
	TimedOut bool
	// Moved says that the creature or her surroundings were moved by hand, so
	// these senses are not the result of her last response.
	Moved bool
}

// Payoff is the sum of the rewards.
func (p *Percept) Payoff() float64 {
	sum := 0.0
	for _, reward := range p.Reward {
		sum += reward
	}
	return sum
}

// Relief is the need that fell most, and the bounded payoff.
func (p *Percept) Relief() (need int, payoff float64) { return greatest(p.Reward), Bound(p.Payoff()) }

// GreatestNeed is its index, or 0.
func (p *Percept) GreatestNeed() int { return greatest(p.Needs) }

func greatest(values []float64) (most int) {
	for i, value := range values {
		if value > values[most] {
			most = i
		}
	}
	return most
}

// Wait is the Choice of doing nothing. Only a teacher picks it.
const Wait = -1

// Response is what a creature does. A Symbolic learner uses Choice, counted
// from 0, and a Graded one uses Bits.
type Response struct {
	Choice int
	Bits   []bool
}

// Learner is a brain that updates once a tick. The same calls give the same
// bits on every machine.
type Learner interface {
	// Propose learns from the percept and returns the learner's own response.
	// Its Bits are valid until the next call of Propose.
	Propose(percept *Percept) Response
	// Executed reports what was really done, and whether a teacher chose it.
	// It follows every Propose.
	Executed(response Response, taught bool)
	// Set changes one of the Kind's Params, at any time.
	Set(name string, value float64) error
	// Freeze stops or resumes learning. A frozen learner still acts, and still
	// keeps track of the trial that she is in.
	Freeze(frozen bool)
	// Grow appends senses and responses, keeping all that was learned. A new sense
	// counts as having been 0 so far.
	Grow(shape Shape)
	// Clone returns a copy that shares nothing that either will change.
	Clone() Learner

	// MarshalJSON holds the whole state, random stream and parameters
	// included, and gives equal bytes for equal states.
	json.Marshaler
	// UnmarshalJSON restores it, as any Revision wrote it, into a new learner
	// of the same Shape. It refuses a state of another Shape, one with a key
	// that it does not know, and one that could fail later.
	json.Unmarshaler
}

// Shape is the number of a learner's senses and responses.
type Shape struct {
	Senses    int `json:"senses"`
	Responses int `json:"responses"`
}

// Style is the form in which a learner takes senses and gives responses.
type Style uint8

const (
	// Symbolic learners tell sense vectors apart only by equality, are
	// rewarded when a need falls, and choose one response.
	Symbolic Style = iota
	// Graded learners weigh odours, climb a payoff, and set output bits, of
	// which neighbours (0 and 1, 2 and 3) are opposites.
	Graded
)

// Kind describes a learner to levels, the command line and the window.
type Kind struct {
	// Name is the word that levels use.
	Name string
	// Title is the word that people read.
	Title string
	Style Style
	// Revision rises whenever the same percepts would give another state.
	Revision int
	Params   []Param
	// Retired lists the parameters that earlier releases had.
	Retired []Retired
	// New makes a learner with default parameters.
	New func(shape Shape, seed uint64) Learner
}
