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
			if !t.Pacer.Paused() {
				s.drop()
			}
		}
	}
	if c := t.Selected.Creature(); c.Ending() && !last {
		t.arrived(c)
	}
	if last && !t.Pacer.Paused() {
		t.beganTrial()
	}
}

// leaveGoal runs a trial's last tick, which takes no response.
func (t *Teacher) leaveGoal() {
	t.Tick()
	t.beganTrial()
}

// leaveGoalIfRested shows a paused player where the next trial begins, if there
// is no telling.
func (t *Teacher) leaveGoalIfRested() {
	c := t.Selected.Creature()
	rested := c.Ending() && t.arrival == t.Run.Tick() && t.Run.Tick() == t.Run.End() && t.Pacer.SinceTick() >= GoalRest
	if rested && (len(t.offer().Variants) > 0 || c.Agent.Anywhere || t.offer().Draws.Any() || t.changesAfterTrial()) {
		t.leaveGoal()
	}
}

// changesAfterTrial reports whether this trial ends a phase, and the next changes the level. A puzzle's test waits for the player.
func (t *Teacher) changesAfterTrial() bool {
	next := t.Run.PhaseAfterTrial()
	return next != nil && next.Pass == 0 && len(t.Run.Level().Changes(t.Run.PhaseIndex()+1)) > 0
}

// arrived is called when the selected creature's trial is decided.
func (t *Teacher) arrived(c *sim.Creature) {
	t.arrival = -1
	if c.Lessons.Taking.ByHand > 0 {
		t.arrival = t.Run.Tick()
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
	taught := t.arrival == t.Run.Tick()-1 && t.Run.Tick() == t.Run.End()
	if !taught || t.Run.Continue(sim.NewTrialOf(t.Selected.Index(), t.variant)) != nil {
		t.variant = wholeTask
	}
}

// chooseVariant begins a trial of one variant, and waits for the player.
func (t *Teacher) chooseVariant(variant world.Variant) {
	t.Halt()
	if t.Do(sim.NewTrialOf(t.Selected.Index(), variant)) {
		t.variant = variant
	}
}

// NewTrial cuts her trial short.
func (t *Teacher) NewTrial() {
	command := sim.NewTrial(t.Selected.Index())
	if t.variant != wholeTask && len(t.offer().Variants) > 0 {
		command = sim.NewTrialOf(t.Selected.Index(), t.variant)
	}
	deeds := t.deedsOnCuttingShort(tutor.DidTrial)
	if t.Do(command) {
		t.LetGo()
		t.Pacer.Land()
		t.Tutor.Did(deeds...)
	}
}

// deedsOnCuttingShort adds a lesson to a deed that ends one, where nothing else can.
func (t *Teacher) deedsOnCuttingShort(done tutor.Deed) []tutor.Deed {
	if c := t.Selected.Creature(); c.Ending() {
		return nil
	} else if c.Lessons.Taking.ByHand > 0 && c.TimeLimit() == 0 {
		return []tutor.Deed{done, tutor.DidLesson}
	}
	return []tutor.Deed{done}
}
