package sim

import (
	"time"

	"vivarium/world"
)

// Ponder gives a slow guide a moment to search for what the coming tick will ask of it, and
// reports whether it has it all. The tick is the same with or without, but for how long it takes.
func (r *Run) Ponder(now func() time.Time, moment time.Duration) (ready bool) {
	if r.now.teachingPhase() == nil {
		return true
	}
	guide, slow := r.now.guideOf(&r.now.creatures[0].Body).(world.Pondering)
	if !slow {
		return true
	}
	deadline := now().Add(moment)
	// The guide is also asked about where her move leads, which only the tick can tell.
	tryTick := func() {
		twin := r.now.clone()
		twin.guides = r.now.guides
		if twin.Tick < r.line.end {
			r.line.cue(twin, relearning)
		}
		twin.step()
	}
	return guide.Ponder(tryTick, func() bool { return now().After(deadline) })
}
