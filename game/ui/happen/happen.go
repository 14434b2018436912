// Package happen names what can befall a creature in a tick, in any world. Her
// reactions and all sounds follow from these, by way of kinds.Happenings.
package happen

import (
	"vivarium/agents"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/world"
)

// Set is some happenings, with a bit for each.
type Set uint64

// Her own moves, and how she came by them.
const (
	Walked Set = 1 << iota
	Bumped
	Pressed
	Pushed
	Took
	Dropped
	Called
	Sat
	Spun
	Begged
	Curious
	Torn

	// What she got. Rewarded is only the first tick of a reward that goes on by itself.
	Rewarded
	Ate
	Delivered
	Refused
	Shocked
	Waded
	Teleported
	Praised
	Scolded

	// How her trial ended. Caught and Trapped come with Lost, and to run out of time is none of these.
	Won
	Lost
	Caught
	Trapped

	// What changed round her, in a tick or by the player's hand.
	KeyTaken
	DoorMoved
	SwitchThrown
	PelletFell
	CatNeared

	Gestures = Sat | Spun | Begged
	Clicks   = Praised | Scolded
)

// Has reports whether any of some happenings is in the set.
func (s Set) Has(some Set) bool { return s&some != 0 }

// If is the set if something holds, and otherwise empty.
func (s Set) If(holds bool) Set {
	if holds {
		return s
	}
	return 0
}

// byEvent has what each of a world's events stands for.
var byEvent = map[string]Set{
	"press": Pressed, "push": Pushed, "take": Took, "drop": Dropped, "deliver": Delivered, "refuse": Refused,
	"eat": Ate, "shock": Shocked, "call": Called, "teleport": Teleported, "sit": Sat, "spin": Spun, "beg": Begged,
}

// InStep is what her latest step tells by itself. She makes no move in a trial's last.
func InStep(c *sim.Creature) Set {
	step, stepped := canvas.Latest(c)
	if !stepped {
		return 0
	}
	basking := step.Events == 0 && !step.First && c.Trail.Len() > 1 && c.Trail.Ago(1).Rewarded && !c.Ending()
	return ofEvents(c) | Walked.If(step.From != step.To) | Rewarded.If(step.Rewarded && !basking) | Click(float64(step.Click)) | demeanour(c, step)
}

func ofEvents(c *sim.Creature) (set Set) {
	if events := c.Trail.Latest().Events; events != 0 {
		for event := range c.World().Offer().EventNames(events) {
			set |= byEvent[event]
		}
	}
	return set
}

// Gestured reports whether the tick that has just run had a gesture of hers. It is cheap enough to ask at any speed.
func Gestured(c *sim.Creature) bool { return c.Trail.Len() > 0 && ofEvents(c).Has(Gestures) }

// demeanour is empty unless her own learner chose the step.
func demeanour(c *sim.Creature, step sim.Step) Set {
	brain, expressive := c.Brain.(agents.Expressive)
	if !expressive || step.Taught || step.Last || c.Driven() {
		return 0
	}
	how := brain.Demeanour()
	return Curious.If(how == agents.Curious) | Torn.If(how == agents.Torn)
}

// Ending is how a body's trial has ended, if it has.
func Ending(in world.World, body *world.Body) Set {
	caught := body.Events&in.Offer().EventNamed("caught") != 0
	return Won.If(body.Outcome == world.Success) | (Lost | Caught.If(caught)).If(body.Outcome == world.Failure && !body.CutShort)
}

// Click is what a click of some size is to her.
func Click(size float64) Set { return Praised.If(size > 0) | Scolded.If(size < 0) }

// WaitingClick is the size of the clicks that she will feel on her next tick.
func WaitingClick(run *sim.Run, c *sim.Creature) float64 {
	return c.Next.Clicks[run.Tick()%len(c.Next.Clicks)]
}

// Tone is one that is sounding.
type Tone struct {
	Hertz int
	// Loudness is usually 1, and at most 2.
	Loudness float64
	// Whistle says that it is a person's, and no loudspeaker's.
	Whistle bool
}
