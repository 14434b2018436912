package teacher

import (
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/app/tutor"
	"vivarium/world"
)

// GoalRest is how long a paused creature stays at the goal when the player
// must see how her next trial begins.
const GoalRest = 600 * time.Millisecond

// wholeTask is the variant that every world has.
const wholeTask world.Variant = 0

// Ticked notes what came of a tick, which may have been the last of her trial.
func (t *Teacher) Ticked(last bool) {
	for _, s := range t.seats() {
		// A key held at the goal, or a tap too many, must not spill into the next trial.
		if t.pupilOf(s).Ending() {
			s.held, s.standing = nil, nil
			if !t.pacer.Paused() {
				s.drop()
			}
		}
	}
	if c := t.selected.Creature(); c.Ending() && !last {
		t.arrived(c)
	}
	if last && !t.pacer.Paused() {
		t.beganTrial()
	}
}

// leaveGoal runs a trial's last tick, which takes no response.
func (t *Teacher) leaveGoal() {
	t.tick()
	t.beganTrial()
}

// leaveGoalIfRested shows a paused player where the next trial begins, if there
// is no telling.
func (t *Teacher) leaveGoalIfRested() {
	c := t.selected.Creature()
	unforeseen := len(t.offer().Variants) > 0 || c.Agent.Anywhere
	if unforeseen && c.Ending() && t.arrival == t.run.Tick() && t.run.Tick() == t.run.End() && t.pacer.SinceTick() >= GoalRest {
		t.leaveGoal()
	}
}

// arrived is called when the selected creature's trial is decided.
func (t *Teacher) arrived(c *sim.Creature) {
	t.arrival = -1
	if c.Lessons.Taking.ByHand > 0 {
		t.arrival = t.run.Tick()
	}
}

// OnVariant reports that the player's trials cover less than the whole task.
func (t *Teacher) OnVariant() bool { return t.variant != wholeTask }

// beganTrial keeps to the chosen variant for as long as the player
// goes on teaching.
func (t *Teacher) beganTrial() {
	if t.variant == wholeTask {
		return
	}
	taught := t.arrival == t.run.Tick()-1 && t.run.Tick() == t.run.End()
	if !taught || t.run.Continue(sim.NewTrialOf(t.selected.Index(), t.variant)) != nil {
		t.variant = wholeTask
	}
}

// chooseVariant begins a trial of one variant, and waits for the player.
func (t *Teacher) chooseVariant(variant world.Variant) {
	t.Halt()
	if t.Do(sim.NewTrialOf(t.selected.Index(), variant)) {
		t.variant = variant
	}
}

// NewTrial cuts her trial short.
func (t *Teacher) NewTrial() {
	command := sim.NewTrial(t.selected.Index())
	if t.variant != wholeTask && len(t.offer().Variants) > 0 {
		command = sim.NewTrialOf(t.selected.Index(), t.variant)
	}
	deeds := t.deedsOnCuttingShort(tutor.DidTrial)
	if t.Do(command) {
		t.LetGo()
		t.pacer.Land()
		t.tutor.Did(deeds...)
	}
}

// deedsOnCuttingShort adds a lesson to a deed that ends one, where nothing else can.
func (t *Teacher) deedsOnCuttingShort(done tutor.Deed) []tutor.Deed {
	if c := t.selected.Creature(); c.Ending() {
		return nil
	} else if c.Lessons.Taking.ByHand > 0 && c.TimeLimit() == 0 {
		return []tutor.Deed{done, tutor.DidLesson}
	}
	return []tutor.Deed{done}
}
