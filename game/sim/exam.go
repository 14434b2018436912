package sim

import (
	"math"
	"slices"

	"vivarium/agents/chance"
	"vivarium/levels"
	"vivarium/world"
)

// Exam tests a copy of one creature, frozen and unaided. In a puzzle it goes by
// the rules of the puzzle's own test, and elsewhere by those of the present.
type Exam struct {
	// Of is the number of trials, and Score those done so far.
	Of int
	Score
	// Test is the phase whose rules it goes by, or nil.
	Test *levels.Phase
	// Endless says that the level's own trials never end.
	Endless bool
	// Stint, unless it is nil, takes the place of the trials.
	Stint *Stint
	// Moves counts those of the trials that she won, and Fewest those that the
	// guide needs for the same trials.
	Moves, Fewest int
	// Direct counts the trials that she won in at most twice those.
	Direct int

	// room has her, and any who share her world.
	room *state
	her  *Creature
	// began is her body as the present trial began.
	began *world.Body
}

// ExamTimeLimit ends a trial of a level that has no limit.
const ExamTimeLimit = 1000

// Examine readies an exam, with a Stint in place of the trials where none could be won.
// The run is left as it was.
func (r *Run) Examine(creature, trials int) *Exam { return r.ExamineWith(creature, trials) }

// ExamineWith is Examine in a level with some keys changed, if it can take them.
func (r *Run) ExamineWith(creature, trials int, settings ...levels.Setting) *Exam {
	room, her := r.examRoom(creature, settings)
	e := &Exam{Of: trials, Test: room.phase(), Endless: room.level.Endless(), room: room, her: her, began: her.Body.Alone()}
	if !e.Endless || slices.ContainsFunc(room.level.Landmarks, attracts) {
		return e
	}
	e.Stint = newStint(room.level)
	if !e.NeedsProgram() {
		e.Stint.twinRoom, e.Stint.twin = r.examRoom(creature, settings)
		e.Stint.twin.wipe(room.level)
		e.Stint.twin.freeze(true)
		e.Stint.Untaught = &Tally{}
	}
	return e
}

// Level is the one in which she is tested.
func (e *Exam) Level() *levels.Level { return e.room.level }

// examRoom copies a creature and her company into a state in which they learn nothing.
func (r *Run) examRoom(creature int, settings []levels.Setting) (room *state, her *Creature) {
	r.Finish()
	room = &state{progress: r.now.progress, rules: todaysRules, level: r.now.level, changes: r.now.changes, relay: r.relay}
	guested := r.now.companyOf(r.now.creatures[creature])[0].Guest != nil
	if guested && r.rewound() {
		r.relay.jump()
	}
	for _, c := range r.now.companyOf(r.now.creatures[creature]) {
		twin := c.clone()
		room.creatures = append(room.creatures, twin)
		if c == r.now.creatures[creature] {
			her = twin
		}
		room.conclude(twin)
	}
	room.examining = true
	if guested {
		r.relay.jump()
	}
	test := testOf(room.level, room.Phase)
	for room.Phase < test && test < len(room.level.Phases) {
		room.Phase++
		room.changeForPhase()
	}
	room.Phase = test
	// The exam's Level tells what came of them.
	_ = room.change(settings...)
	for _, c := range room.creatures {
		c.inhabit(room.level, min(c.AgentIndex, len(room.level.Agents)-1))
		c.Score, c.Next, c.Lessons, c.Turns, c.cue = Score{}, Next{}, Lessons{}, 0, nil
		c.freeze(true)
		if room.level.World.Offer().Draws.Anew() {
			// With her own dice it would draw the very layouts that the run has next.
			c.Dice = chance.New(c.Dice.Uint64(), dicePurpose)
		}
	}
	room.gather()
	for company := range room.companies {
		room.begin(company)
	}
	return room, her
}

// testOf is the index of the next phase with a pass mark, or else of the last,
// or else the number of phases.
func testOf(level *levels.Level, present int) int {
	test := len(level.Phases)
	for i, phase := range slices.Backward(level.Phases) {
		if phase.Pass > 0 && (i >= present || test == len(level.Phases)) {
			test = i
		}
	}
	return test
}

// Advance runs up to so many ticks, and reports whether the exam is over. Where
// trials never end, to come near an attractant is a success.
func (e *Exam) Advance(ticks int) (over bool) {
	c := e.her
	if e.Stint != nil {
		return e.Stint.advance(e.room, c, ticks)
	}
	for ; ticks > 0 && c.Trials < e.Of; ticks-- {
		ending := c.Ending()
		e.room.step()
		switch {
		case ending:
			e.measure(c)
		case c.timeLimit > 0 || c.Ending():
		case e.arrived(&c.Body, e.room.Tick-1):
			c.Body.Outcome = world.Success
		case c.Trial.Ticks+1 >= ExamTimeLimit:
			c.cutShort(world.Failure)
		}
		endTogether(e.room.companyOf(c))
	}
	e.Score = c.Score
	return c.Trials >= e.Of
}

// arrived reports whether a tick brought a body near an attractant, where trials never
// end. Once they have all been removed, their places stand for them.
func (e *Exam) arrived(body *world.Body, tick int) bool {
	if !e.Endless {
		return false
	}
	near := false
	for _, landmark := range e.room.level.Landmarks {
		if attracts(landmark) && !landmark.Removed {
			return body.Reward[0] > 0
		}
		near = near || attracts(landmark) && body.At.Distance(landmark.Place(tick)) <= landmark.Radius
	}
	return near || body.Reward[0] > 0
}

// GoesVia reports whether a creature, left alone, wins several trials running,
// each by way of some places. A program cannot be tried unawares, so it is trusted.
func (r *Run) GoesVia(creature int, places []world.Point) bool {
	const trials = 10
	if r.now.companyOf(r.now.creatures[creature])[0].Guest != nil {
		return true
	}
	e := r.Examine(creature, trials)
	e.Stint = nil
	c, missing := e.her, slices.Clone(places)
	for over := false; !over; {
		over = e.Advance(1)
		step := c.Trail.Ago(0)
		missing = slices.DeleteFunc(missing, func(place world.Point) bool {
			return place == step.To || c.Smells() && place.Distance(step.To) <= 3*c.Body.Step
		})
		if step.Last && (!c.Last.Success || len(missing) > 0) {
			return false
		} else if step.Last {
			missing = slices.Clone(places)
		}
	}
	return true
}

// measure sets a trial that she has just won beside the guide's walk from the
// same start. A walk is given up once it is as long as hers.
func (e *Exam) measure(c *Creature) {
	guided, dice := e.began, c.Dice
	e.began = c.Body.Alone()
	if !c.Last.Success {
		return
	}
	moves, fewest, tick := c.Last.Ticks-1, 0, c.Last.End-c.Last.Ticks
	for ; fewest < moves && guided.Outcome != world.Success && (fewest == 0 || !e.arrived(guided, tick-1)); fewest, tick = fewest+1, tick+1 {
		move, remaining := e.room.guideOf(guided).Lead(guided, world.Aim{}, tick)
		if guided.Outcome == world.Failure || math.IsInf(remaining, 1) {
			return
		}
		world.Walk(e.room.level.World, guided, move, tick, &dice)
	}
	e.Moves, e.Fewest = e.Moves+moves, e.Fewest+fewest
	if moves <= 2*fewest {
		e.Direct++
	}
}
