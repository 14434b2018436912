package sim

import "vivarium/world"

// Exam tests a copy of one creature, frozen and unaided, on whole trials.
type Exam struct {
	// Of is the number of trials, and Score those done so far.
	Of int
	Score
	// Endless says that the level's own trials never end.
	Endless bool
	room    *state
}

// examTimeLimit ends a trial of a level that has no goal and no limit.
const examTimeLimit = 1000

// Examine readies an exam. The run is left as it was.
func (r *Run) Examine(creature, trials int) *Exam {
	room := &state{clock: r.now.clock, level: r.now.level}
	c := r.now.creatures[creature].clone()
	room.creatures, room.Phase = []*Creature{c}, len(room.level.Phases)
	// She learns from a lesson on its last tick, which a paused teacher has yet to run.
	if c.Ending() {
		room.step(nil)
	}
	c.Score, c.Next, c.Lessons = Score{}, Next{}, Lessons{}
	c.Brain.Freeze(true)
	room.begin(c)
	return &Exam{Of: trials, Endless: c.timeLimit == 0, room: room}
}

// Advance runs up to so many ticks, and reports whether the exam is over. Where
// trials never end, to come near an attractant is a success.
func (e *Exam) Advance(ticks int) (over bool) {
	c := e.room.creatures[0]
	for ; ticks > 0 && c.Trials < e.Of; ticks-- {
		e.room.step(nil)
		switch {
		case c.timeLimit > 0 || c.Ending():
		case c.Body.Reward[0] > 0:
			c.Body.Outcome = world.Success
		case c.Trial.Ticks+1 >= examTimeLimit:
			c.Body.Outcome = world.Failure
		}
	}
	e.Score = c.Score
	return c.Trials >= e.Of
}
