package sim

import (
	"slices"

	"vivarium/agents/chance"
	"vivarium/world"
)

// Double stands in for a creature in a copy of her world, so that a view can see where some
// moves would lead. It has no brain, any others in that world keep still, and the run never knows.
type Double struct {
	her  Creature
	tick int
	dice steadyDice
	// moves has one for each body of the state, of which hers is at seat.
	moves []world.Move
	seat  int
}

// steadyDice lets nothing befall her that is only a risk, such as a slip.
type steadyDice struct{ *chance.Stream }

func (steadyDice) Float64() float64 { return 1 - 1e-9 }

// Double makes one of a creature as she now stands.
func (r *Run) Double(creature int) *Double {
	c := r.now.creatures[creature]
	d := &Double{her: *c, tick: r.now.Tick, dice: steadyDice{new(chance.New(0, 0))}}
	d.her.Brain, d.her.Body, d.her.adapter = nil, c.Body.Clone(), c.adapter.clone()
	var bodies []*world.Body
	for seat, other := range r.now.companyOf(c) {
		if other == c {
			bodies, d.seat = append(bodies, &d.her.Body), seat
		} else {
			bodies = append(bodies, new(other.Body.Clone()))
		}
	}
	world.Gather(c.Body.State, bodies...)
	d.moves = slices.Repeat([]world.Move{world.Wait}, len(bodies))
	return d
}

// Senses are those that she would have, until the next call.
func (d *Double) Senses() []float64 { return d.her.perceive(d.tick).Senses }

// Body is only to be read.
func (d *Double) Body() *world.Body { return &d.her.Body }

// Walk makes a move.
func (d *Double) Walk(move world.Move) Step {
	body := &d.her.Body
	from := body.At
	d.moves[d.seat] = move
	d.her.adapter.world.Step(body.State, d.moves, d.tick, d.dice)
	d.tick++
	return Step{From: from, To: body.At, Move: move}
}

// Put sets her down, and reports whether she can stand there with a move to make.
func (d *Double) Put(at world.Point) bool {
	in := d.her.adapter.world
	settled, err := in.Settle(at)
	if err != nil || endingAt(in, settled) != "" {
		return false
	}
	d.her.Body.At = settled
	return true
}

// Isolate leaves on only the lamps and tones of a cue. She is not to walk after that.
func (d *Double) Isolate(cue world.Cue) {
	if lab, is := d.her.adapter.world.(world.Laboratory); is {
		lab.Isolate(d.her.Body.State, cue)
	}
}

// Arrived returns a copy of a creature who has sensed where her trial begins, as she herself will
// on her next tick. Only then does her brain know which place this is.
func (r *Run) Arrived(creature int) *Creature {
	c := r.now.creatures[creature].clone()
	r.now.notice(c, &Step{First: true}, false)
	c.Brain.Propose(&c.adapter.percept)
	return c
}
