// Package anatomy shows a network of receptors, motors and mediators from outside. Both
// Monas, classic and ours, are drawn, named and exported through it.
package anatomy

import "vivarium/agents"

// Network is a learner made of such neurons. Reading it changes nothing, and works
// before the first tick. Sense vectors are hers: read them, but do not write to them.
type Network interface {
	// Tick is her own clock, which stands still while a teacher waits.
	Tick() int
	// Size is the number of her mediators.
	Size() int
	// Firing is the receptor that her senses fire now, if she has one.
	Firing() (Receptor, bool)
	// Motors lists her motors, by response.
	Motors() []Motor
	// Mediators lists all of her mediators, oldest first, and Mediator finds one by its id.
	Mediators() []Mediator
	Mediator(id int) (Mediator, bool)
	// Relevant lists up to so many that bear on the present moment, and Strongest those
	// that have done best.
	Relevant(most int) []Mediator
	Strongest(most int) []Mediator
	// Decider is the id of the mediator that her Why names.
	Decider() (id int, ok bool)
	// Culls lists the last few mediators that she lost, oldest first.
	Culls() []Cull
	// Name is a mediator in a level's words.
	Name(d Mediator, words agents.Words) string
}

// Hypothesiser is a Network in the paper's manner. Mediators come and go on every tick,
// and motive is an amount that one neuron passes to the next.
type Hypothesiser interface {
	Network
	// Way is how motive reached her choice, traced from that motor back to a goal.
	Way() []Flow
	// Intents is up to so many responses that lie along the way.
	Intents(most int) []Intent
	// Births and Losses are the mediators of the latest tick that made any, and that culled any.
	Births() Batch
	Losses() Batch
}

// Flow is motive that passes between two neurons, which are named by their ids.
type Flow struct {
	From, To int
	Motive   float64
}

// MotorID stands for a response's motor in a [Flow].
func MotorID(response int) int { return -1 - response }

// Intent is one step that she has in view.
type Intent struct {
	Mediator, Response int
	// Senses is what she expects next.
	Senses []float64
}

// Batch is some mediators that came or went on one tick.
type Batch struct {
	Tick int
	// Mediators may have only the ID and Level of one that has gone.
	Mediators []Mediator
}

// Receptor is a view of the neuron attuned to one sense vector.
type Receptor struct {
	// ID is unique among her receptors and mediators, and never reused. It is 0
	// for the end of a trial, when that came with nothing to sense.
	ID     int
	Senses []float64
	// Goal says that it fires as a need falls.
	Goal bool
	// Stage says that it is one of several places that look alike, which she tells
	// apart by reckoning.
	Stage  bool
	Firing bool
	Motive float64

	// Ignored marks the senses that are no part of it, and Twin says that the same
	// senses have another receptor, for when they bring no reward.
	Ignored []bool
	Twin    bool
}

// Motor is a view of the neuron that makes one response.
type Motor struct {
	Response int
	// Motive is what reaches it from the receptor that is firing.
	Motive float64
	// Firing says that it is her proposal.
	Firing bool
}

// Mediator is a view of one mediator.
type Mediator struct {
	ID    int
	Level int
	// Innate is the name that a starting network gave it, if any.
	Innate string

	// At level 0 its events are Receptors, with one of Responses between each two.
	Receptors []Receptor
	Responses []int
	// Above that it is a bridge, from a cause to the mediator Effect, which may be
	// a bridge too. The cause is a mediator's id in Causes, or a receptor in Signs.
	Causes []int
	Signs  []Receptor
	Effect int
	// When is how the cause must have fired, in words to follow its name. It is
	// empty for once in the trial.
	When string

	// Base is its own enablement, and Enablement what a bridge's wager or this
	// trial's losses make of that. Both run from 0 to 1.
	Base, Enablement float64
	// Inhibits says that a bridge lowers its effect's enablement.
	Inhibits bool
	// Motive is what flows through it. Our Mona gives it as a share of her best goal's.
	Motive float64
	// Wagering says that its causes have fired and it expects its effect. Step is
	// how many of Responses are then behind her.
	Wagering bool
	Step     int
	// Fired says that it fired on this tick, and Taught that a lesson meant it.
	Fired, Taught bool
	// Born is the tick of its birth, by her own clock.
	Born int
}

// Cull records the loss of a mediator.
type Cull struct {
	ID    int
	Level int
	Tick  int
}
