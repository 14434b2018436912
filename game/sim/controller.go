package sim

import "vivarium/world"

// controller is who chooses a creature's move on one tick. A teacher may still
// override any of them.
type controller uint8

const (
	byLearner controller = iota
	// byRecording makes the move that an older release recorded, and tells her
	// learner that she made it.
	byRecording
	// byCaller makes the move that a caller outside chooses now, or chose when
	// the tick first ran. Her learner rests.
	byCaller
)

// cue is the controller of her coming tick, and its move unless it is her learner.
type cue struct {
	controller controller
	move       world.Move
}

// takeCue hands her to a caller, or back to her learner, who did not see how she
// came to be here.
func (c *Creature) takeCue() {
	if c.Guest != nil && c.cue.controller != byCaller {
		c.cue = cue{byCaller, world.Wait}
	}
	if driven := c.cue.controller == byCaller; driven != c.Driven {
		c.Driven, c.Next.Moved = driven, true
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
	step := c.Trail.latest()
	response := byte(step.Move)
	if c.Driven && !step.Last {
		response = min(response|drivenBit, drivenWait)
	}
	if step.Taught {
		response |= taughtBit
	}
	return response
}

// cueOf is the cue that makes a recorded response again.
func cueOf(response byte) cue {
	response &^= taughtBit
	switch {
	case response == drivenWait:
		return cue{byCaller, world.Wait}
	case response&drivenBit != 0 && response < drivenWait:
		return cue{byCaller, world.Move(response &^ drivenBit)}
	}
	return cue{byRecording, world.Move(response)}
}
