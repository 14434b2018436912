package sim

import (
	"errors"
	"math/bits"
	"slices"

	"vivarium/agents/chance"
	"vivarium/levels"
	"vivarium/world"
)

// A level whose test has a par is a puzzle like any other, until a pupil is enrolled in it.
// Then her lessons are counted, the player says when she is tested, and each test leads back to lessons.

// Sitting is how a pupil's stay in a level stands. It is part of the format of a saved run.
type Sitting struct {
	Enrolled bool `json:"enrolled"`
	// Helped says that the player has clicked, dragged or worked something in the present trial.
	Helped bool `json:"helped,omitzero"`
	// Tests counts those that are over, and Won has a bit for each trial that she won in the latest.
	Tests int    `json:"tests,omitzero"`
	Won   uint16 `json:"won,omitzero"`
}

var errNoPupil = errors.New("she is not a pupil of this level")

// Enrol makes a creature the pupil of a course's level in which nothing has yet happened. From is
// as for [Arrive]. Undo does not take that back, and it forfeits nothing.
func (r *Run) Enrol(pupil *StoredBrain, from string) error {
	return r.do(Command{Op: OpEnrol, Brain: pupil, From: from}, false)
}

// Entrant is the pupil as she was enrolled, or nil if none was.
func (r *Run) Entrant() *StoredBrain {
	if commands := r.line.commands; len(commands) > 0 && commands[0].Op == OpEnrol {
		return commands[0].Brain
	}
	return nil
}

// Standing is how a pupil is doing at the present tick.
type Standing struct {
	// Test is the level's.
	Test *levels.Phase
	// Mark counts the trial under way too, if that is a lesson.
	Mark
	Testing bool
	// Tests counts those that are over. Results has each decided trial of the one under way, or else of the last.
	Tests   int
	Results []bool
}

// Schooling reports whether the run has a pupil at the present tick.
func (r *Run) Schooling() bool { return r.now.schooling() }

// Standing is zero unless the run has a pupil.
func (r *Run) Standing() Standing {
	s := r.now
	if !s.schooling() {
		return Standing{}
	}
	her := s.creatures[0]
	standing := Standing{Test: s.level.CourseTest(), Mark: s.schoolingOf(her).In(s.level), Testing: s.testing(), Tests: s.Sitting.Tests}
	decided := min(standing.Tests, 1) * standing.Test.Trials
	if standing.Testing {
		decided = min(s.PhaseTrials, standing.Test.Trials)
	}
	for trial := range decided {
		standing.Results = append(standing.Results, s.Sitting.Won>>trial&1 == 1)
	}
	if standing.Testing && her.Ending() {
		standing.Results = append(standing.Results, her.Body.Outcome == world.Success)
	}
	return standing
}

// schooling is false again if an edit has taken the par away.
func (s *state) schooling() bool { return s.Sitting.Enrolled && s.level.CourseTest() != nil }

// prepareSchooling checks a command that only a course's level takes.
func (s *state) prepareSchooling(command Command) (act func(), err error) {
	switch {
	case command.Creature != 0 || command.Op != OpTakeTest && command.Brain == nil:
		return nil, errMalformed
	case command.Op == OpEnrol:
		return s.prepareEnrolment(command)
	case !s.schooling() || s.phase() == nil:
		return nil, errNoPupil
	case s.testing():
		return nil, errors.New("her test is under way")
	case command.Op == OpBeginAgain:
		return s.prepareNewBeginning(command)
	}
	return s.takeTest, nil
}

func (s *state) prepareEnrolment(command Command) (act func(), err error) {
	if s.level.CourseTest() == nil || s.Sitting.Enrolled || s.Tick > 0 || s.Commands > 0 {
		return nil, errors.New("a pupil can only be enrolled as a level of a course begins")
	}
	command.Number = 1
	arrive, err := s.prepareArrival(s.creatures[0], command)
	return func() {
		school, her := command.Brain.School, s.creatures[0]
		school.Entries++
		// With the level's own dice, each stay would have the layouts of the last.
		her.Dice = chance.New(her.Dice.Uint64(), uint64(school.Entries))
		arrive()
		s.creatures[0].Self.School, s.Sitting.Enrolled = school.with(school.In(s.level)), true
	}, err
}

// prepareNewBeginning takes her brain, her count of lessons and the phases back. She keeps her name and her stars.
func (s *state) prepareNewBeginning(command Command) (act func(), err error) {
	command.Number = 1
	arrive, err := s.prepareArrival(s.creatures[0], command)
	return func() {
		self := s.creatures[0].Self
		mark := self.School.In(s.level)
		mark.Lessons = command.Brain.School.In(s.level).Lessons
		self.School = self.School.with(mark)
		arrive()
		s.creatures[0].Self, s.Sitting = self, Sitting{Enrolled: true}
		s.enterPhase(0, s.beforePhases())
		s.followPhases()
	}, err
}

func (s *state) takeTest() {
	if her := s.creatures[0]; her.Ending() {
		s.restart(her, nil, 0)
	} else {
		s.tally(her)
	}
	for !s.testing() {
		s.nextPhase()
	}
	for _, c := range s.creatures {
		c.Next.Override = nil
	}
	s.followPhases()
}

// isLesson reports whether her trial counts as one. Only a trial in which she shows what she
// knows is free: one with no help, that she has not lost, and in which she has not wandered.
func (s *state) isLesson(her *Creature) bool {
	switch {
	case her.Trial.Ticks == 0:
		return false
	case s.Sitting.Helped, her.Body.Outcome == world.Failure, her.Trial.Assisted > 1:
		return true
	case her.Trial.Assisted == 1 && her.Ending():
		// A lone move that ends nothing may be a key too many at the last goal.
		return true
	}
	way := &her.Lessons.Taking
	return len(way.Moves) > 0 && !way.direct(s.guideOf(&way.Start))
}

// tally notes a trial that is over as a lesson, or as part of the test, if it is a pupil's.
func (s *state) tally(c *Creature) {
	if !s.schooling() || s.examining || c != s.creatures[0] {
		return
	}
	if s.testing() {
		s.Sitting.Won &= 1<<s.PhaseTrials - 1
		if c.Body.Outcome == world.Success {
			s.Sitting.Won |= 1 << s.PhaseTrials
		}
	}
	c.Self.School, s.Sitting.Helped = s.schoolingOf(c), false
}

// schoolingOf is a creature's, with her present trial counted if that is a pupil's lesson.
func (s *state) schoolingOf(c *Creature) Schooling {
	if !s.schooling() || s.testing() || c != s.creatures[0] || !s.isLesson(c) {
		return c.Self.School
	}
	mark := c.Self.School.In(s.level)
	mark.Lessons++
	return c.Self.School.with(mark)
}

// leaveTest gives her the mark that she has earned, and goes back to the first phase.
func (s *state) leaveTest() {
	her, test := s.creatures[0], s.phase()
	mark := her.Self.School.In(s.level)
	if !s.Tampered && s.Sitting.wins() >= test.Pass {
		mark.Stars = max(mark.Stars, test.Stars(mark.Lessons))
		her.Self.School = her.Self.School.with(mark)
	}
	s.Sitting.Tests++
	s.enterPhase(0, s.beforePhases())
}

func (s Sitting) wins() int { return bits.OnesCount16(s.Won) }

// beforePhases has the level without what its phases have changed.
func (s *state) beforePhases() state {
	changes := slices.Clone(s.changes)
	for i := range s.level.Phases {
		for _, scripted := range s.level.Changes(i) {
			changes = slices.DeleteFunc(changes, func(change levels.Setting) bool { return change.Key == scripted.Key })
		}
	}
	level, err := levels.Parse(s.level.Source, s.level.Seed)
	if err == nil {
		level, err = level.With(changes...)
	}
	if err != nil {
		// The player's own changes need those of a phase, and win.
		return state{level: s.level, changes: s.changes}
	}
	return state{level: level, changes: changes}
}
