package kinds

import (
	"vivarium/game/sim"
	"vivarium/game/ui/happen"
	"vivarium/world"
)

// Signs reads what only one kind of world can tell. Each may be left out.
type Signs struct {
	// Trapped reports whether one who has lost is in a trap, and Wading whether her shock is only mud.
	Trapped, Wading func(in world.World, body *world.Body) bool
	// Changes is what differs round her between two moments of one trial.
	Changes func(in world.World, before, after *world.Body) happen.Set
	// Tones lists those that sound in a state.
	Tones func(in world.World, state *world.State) []happen.Tone
}

// Happenings is what befell a creature in the tick that has just run. It reads the
// run alone, so it is the same after a rewind.
func Happenings(run *sim.Run, c *sim.Creature) happen.Set {
	if run.AtRest() {
		return 0
	}
	set := happen.InStep(c) | Ending(run, &c.Body)
	if !set.Has(happen.Shocked) {
		return set
	}
	if wading := Of(run.Level()).Signs.Wading; wading != nil && wading(c.World(), &c.Body) {
		return set&^happen.Shocked | happen.Waded
	}
	return set
}

// Ending is how a body's trial has ended, if it has.
func Ending(run *sim.Run, body *world.Body) happen.Set {
	if body.Outcome == world.Underway {
		return 0
	}
	in, trapped := world.In(run.Level().World, body.State), Of(run.Level()).Signs.Trapped
	set := happen.Ending(in, body)
	return set | happen.Trapped.If(set == happen.Lost && trapped != nil && trapped(in, body))
}

// Changes is what has happened round a creature since her body, and its state, were as before.
// A run keeps no such past, so whoever asks must.
func Changes(run *sim.Run, c *sim.Creature, before *world.Body) happen.Set {
	set := happen.Bumped.If(c.Body.Bumps > before.Bumps)
	if changes := Of(run.Level()).Signs.Changes; changes != nil {
		set |= changes(c.World(), before, &c.Body)
	}
	return set
}

// Tones lists those that a creature hears.
func Tones(run *sim.Run, c *sim.Creature) []happen.Tone {
	if tones := Of(run.Level()).Signs.Tones; tones != nil && !run.AtRest() {
		return tones(c.World(), c.Body.State)
	}
	return nil
}
