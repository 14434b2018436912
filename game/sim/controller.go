package sim

import (
	"vivarium/agents"
	"vivarium/world"
)

// controller is who chooses a creature's move. A teacher may still override any.
type controller interface {
	// answer takes in her percept, and gives her step its move, unless a teacher has
	// or the step is her trial's last.
	answer(s *state, c *Creature, step *Step)
	// witness takes in where her last move led, with no move to follow. It reports
	// whether there was anyone to tell.
	witness(s *state, c *Creature) bool
	// forget is told that her brain has been wiped.
	forget(s *state)
}

// learner leaves her move to her own brain.
type learner struct{}

func (learner) answer(_ *state, c *Creature, step *Step) {
	proposed, response := c.moveOf(c.propose(&c.adapter.percept))
	step.Proposed = proposed
	if step.Taught {
		response = c.adapter.responseOf(step.Move)
	} else if !step.Last {
		step.Move = proposed
	}
	c.Brain.Executed(response, step.Taught)
}

func (learner) witness(s *state, c *Creature) bool {
	c.propose(c.perceive(s.Tick))
	c.Brain.Executed(agents.Response{Choice: agents.Wait}, false)
	return true
}

func (learner) forget(*state) {}

// recording makes the move that an older release recorded, and tells her learner
// that she made it.
type recording struct {
	learner
	move world.Move
}

func (r recording) answer(_ *state, c *Creature, step *Step) {
	proposed, response := c.moveOf(c.propose(&c.adapter.percept))
	step.Proposed = proposed
	if !step.Last {
		step.Move = r.move
	}
	if step.Taught || !step.Last && r.move != proposed {
		response = c.adapter.responseOf(r.move)
	}
	c.Brain.Executed(response, step.Taught)
}

// caller makes the move that someone outside chooses now, or chose when the tick first ran.
type caller world.Move

func (move caller) answer(_ *state, _ *Creature, step *Step) {
	if !step.Last {
		step.Proposed = world.Move(move)
	}
	if !step.Taught {
		step.Move = step.Proposed
	}
}

func (caller) witness(*state, *Creature) bool { return false }
func (caller) forget(*state)                  {}

// Driven reports whether someone outside chose her last move, and not her learner.
func (c *Creature) Driven() bool {
	switch c.controller.(type) {
	case caller, program:
		return true
	}
	return false
}

// takeCue hands her to the controller of her coming move. A learner who takes her
// back did not see how she came to be here.
func (c *Creature) takeCue() {
	if _, own := c.controller.(learner); own && c.cue == nil && c.Guest == nil {
		return
	}
	next, driven := c.cue, c.Driven()
	switch {
	case c.Guest != nil:
		next = guestOn(c.cue)
	case next == nil:
		next = learner{}
	}
	c.controller = next
	if c.Driven() != driven {
		c.Next.Moved = true
	}
}

// A run records a byte for each creature and tick: the move, with these added.
const (
	taughtBit = 0x80
	drivenBit = 0x40
	// drivenWait stands for a caller's world.Wait, which has drivenBit already.
	drivenWait = byte(world.Wait) - 1
)

// response is her last tick as a run records it.
func (c *Creature) response() byte {
	step := c.Trail.Latest()
	response := byte(step.Move)
	if !step.Last && c.Driven() {
		response = min(response|drivenBit, drivenWait)
	}
	if step.Taught {
		response |= taughtBit
	}
	return response
}

// A recorded move of her learner's is made again in one of three ways.
func relearning(world.Move) controller      { return learner{} }
func asRecorded(move world.Move) controller { return recording{move: move} }
func resting(move world.Move) controller    { return caller(move) }

// cue readies a state's coming tick to go as it was recorded, and reports whether it was.
func (l *line) cue(s *state, again func(world.Move) controller) bool {
	for i, c := range s.creatures {
		response, recorded := l.responses.at(s.Responses + i)
		response &^= taughtBit
		switch {
		case !recorded:
			return false
		case response == drivenWait:
			c.cue = caller(world.Wait)
		case response&drivenBit != 0 && response < drivenWait:
			c.cue = caller(response &^ drivenBit)
		default:
			c.cue = again(world.Move(response))
		}
	}
	return true
}

// playBack runs a state's next tick as it was recorded, and reports whether it was.
func (l *line) playBack(s *state, again func(world.Move) controller) bool {
	s.rules = l.rulesOfTick(s.Tick)
	recorded := l.cue(s, again)
	if recorded {
		s.step()
	}
	return recorded
}
