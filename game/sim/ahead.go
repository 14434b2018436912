package sim

import "vivarium/world"

// Holdup is what keeps a tick from running within a frame.
type Holdup uint8

// The holdups.
const (
	NoHoldup Holdup = iota
	// HeldByGuide is a long search, and HeldByCrowd is many brains that think or are copied.
	HeldByGuide
	HeldByCrowd
)

// Prepare does the slow parts of the next [Run.Step] until it is late, and the next call goes
// on from there. They are its checkpoint, its guide's search, and the thinking of a crowd.
// The tick is the same with or without, but for how long it takes.
//
// Meanwhile the run is shown as it was before the tick. So is the brain of the watched creature, who
// thinks last. Other brains have gone ahead, so whatever would change or copy the run first calls
// step, which must run the tick.
func (r *Run) Prepare(watched int, late func() bool, step func()) Holdup {
	if r.owed == nil {
		switch {
		case !r.checkpoint(late):
			return HeldByCrowd
		case !r.ponder(late):
			return HeldByGuide
		case len(r.now.creatures) == 1:
			return NoHoldup
		}
		r.catchUp(len(r.line.commands))
		r.cueRecorded(r.now)
	}
	r.owed = step
	if !r.now.thinkAhead(watched, late) {
		return HeldByCrowd
	}
	return NoHoldup
}

// Finish runs the tick for which creatures have begun to think, if there is one.
func (r *Run) Finish() {
	if step := r.owed; step != nil {
		r.owed = nil
		step()
	}
}

// cueRecorded readies a state's coming tick to go as it did, if it has run before.
func (r *Run) cueRecorded(s *state) {
	switch {
	case s.Tick < r.Resumed():
		s.rules = r.line.rulesOfTick(s.Tick)
		r.line.cue(s, asRecorded)
	case s.Tick < r.line.end:
		r.line.cue(s, relearning)
	}
}

// ponder has a slow guide search for what the coming tick will ask of it, and reports whether it has it all.
func (r *Run) ponder(late func() bool) (ready bool) {
	if r.now.teachingPhase() == nil {
		return true
	}
	guide, slow := r.now.guideOf(&r.now.creatures[0].Body).(world.Pondering)
	if !slow {
		return true
	}
	// The guide is also asked about where her move leads, which only the tick can tell.
	tryTick := func() {
		twin := r.now.clone()
		twin.guides = r.now.guides
		r.cueRecorded(twin)
		twin.step()
	}
	return guide.Ponder(tryTick, late)
}

// forethought is what would show of a turn that a creature took ahead of its tick.
type forethought struct {
	taken  bool
	step   [1]Step
	trial  Trial
	next   Next
	payoff float64
}

// thinkAhead gives at least one more creature her turn, and reports whether all have had it
// who can. A guest cannot, as her process hears only of ticks that run.
func (s *state) thinkAhead(watched int, late func() bool) (done bool) {
	if len(s.ahead) != len(s.creatures) {
		s.ahead = make([]forethought, len(s.creatures))
	}
	phase, atRest, begun := s.teachingPhase(), s.atRest(), false
	blinked := s.level.Blinked(s.Tick)
	for i, c := range s.creatures {
		f := &s.ahead[i]
		if f.taken || i == watched || c.Guest != nil {
			continue
		}
		if begun && late() {
			return false
		}
		trial, next, payoff, ring, newest := c.Trial, c.Next, c.Payoff, c.Trail.ring, c.Trail.newest
		c.Trail.ring = f.step[:0]
		s.turn(c, phase, atRest, blinked)
		f.taken, f.trial, f.next, f.payoff = true, c.Trial, c.Next, c.Payoff
		c.Trial, c.Next, c.Payoff, c.Trail.ring, c.Trail.newest = trial, next, payoff, ring, newest
		begun = true
	}
	return true
}

// reveal shows a turn that was taken ahead, now that its tick has come.
func (s *state) reveal(c *Creature, f *forethought) {
	*c.Trail.next(s.trailLength()) = f.step[0]
	c.Trial, c.Next, c.Payoff, c.cue = f.trial, f.next, f.payoff, nil
	f.taken = false
}
