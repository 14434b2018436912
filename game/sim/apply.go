package sim

import (
	"errors"
	"fmt"
	"math"

	"vivarium/agents"
	"vivarium/levels"
	"vivarium/world"
)

// ErrUnaided refuses help during a puzzle's test.
var ErrUnaided = errors.New("this is her test: she must do it unaided")

var errMalformed = errors.New("the command is malformed")

// readied returns all that making a command does, or an error. It changes nothing.
func (s *state) readied(command Command) (apply func(), err error) {
	if command.Creature < 0 || command.Creature >= len(s.creatures) {
		return nil, fmt.Errorf("there is no creature %d", command.Creature+1)
	}
	c := s.creatures[command.Creature]
	act, err := s.prepare(c, command)
	return func() {
		// An override or a click only waits for her next tick. Anything else could
		// come between a trial's last move and what she learns from it.
		if command.Op != OpOverride && command.Op != OpClick {
			s.concludeEnded()
			defer s.present()
		}
		act()
		c.freeze(s.frozen(c))
	}, err
}

// prepare checks a command, and returns what makes it.
func (s *state) prepare(c *Creature, command Command) (act func(), err error) {
	switch command.Op {
	case OpOverride, OpClick, OpDrag, OpWork, OpNewTrial, OpRepeat:
		if s.testing() {
			return nil, ErrUnaided
		}
		teach, err := s.prepareTeaching(c, command)
		return func() {
			teach()
			// Her trial itself counts the moves that are taught.
			if s.schooling() && (command.Op == OpClick || command.Op == OpDrag || command.Op == OpWork) {
				s.Sitting.Helped = true
			}
		}, err
	case OpEnrol, OpTakeTest, OpBeginAgain:
		return s.prepareSchooling(command)
	case OpGiveUp:
		return func() { s.restart(c, nil, 0) }, nil
	case OpReset:
		return s.prepareReset(c, command.Number, command.At)
	case OpName:
		return s.prepareNaming(c, command.Identity)
	case OpFreeze:
		return func() { c.Frozen = command.Number != 0 }, nil
	case OpWipe:
		return func() {
			c.wipe(s.level)
			c.controller.forget(s)
			// A newborn may win a puzzle, but she is not the pupil.
			s.Tampered = s.Tampered || s.Sitting.Enrolled
		}, nil
	}
	tamper, err := s.prepareTampering(c, command)
	return func() {
		tamper()
		s.Tampered = true
	}, err
}

// testing reports whether the phase is a puzzle's test.
func (s *state) testing() bool { return s.phase() != nil && s.phase().Pass > 0 }

func (s *state) prepareTeaching(c *Creature, command Command) (act func(), err error) {
	const largestClick = 1000
	switch offer := s.level.World.Offer(); {
	case command.Op == OpOverride && (int(command.Move) < len(offer.Moves) || command.Move == world.Wait):
		return func() {
			c.Next.Override = &command.Move
			s.setRepeats(c, 0)
		}, nil
	case command.Op == OpOverride:
		return nil, fmt.Errorf("there are only %d moves here", len(offer.Moves))
	case command.Op == OpClick && math.Abs(command.Click) <= largestClick:
		return func() { s.click(c, command.Click) }, nil
	case command.Op == OpDrag && command.At != nil:
		if _, err := c.World().Settle(*command.At); err != nil {
			return nil, fmt.Errorf("that place is %w", err)
		}
		return func() { s.drag(c, *command.At) }, nil
	case command.Op == OpWork && command.At != nil:
		return s.prepareWork(c, *command.At)
	case command.Op == OpNewTrial && command.Variant != nil && len(offer.Variants) == 0:
		return nil, errors.New("this world has only one kind of trial")
	case command.Op == OpNewTrial && (command.Number < 0 || command.Number > offer.Draws.Maps):
		return nil, fmt.Errorf("there is no map %d", command.Number)
	case command.Op == OpNewTrial && command.Number > 0:
		return func() { s.turnTo(c, command.Number-1) }, nil
	case command.Op == OpNewTrial:
		return func() { s.restart(c, command.Variant, 0) }, nil
	case command.Op == OpRepeat && command.Number <= 0:
		return func() { s.setRepeats(c, 0) }, nil
	case command.Op == OpRepeat && !c.Lessons.CanRepeat():
		return nil, errors.New("there is no lesson to repeat: teach her a trial first")
	case command.Op == OpRepeat:
		return func() { s.restart(c, nil, command.Number) }, nil
	}
	return nil, errMalformed
}

// click waits for her next tick.
func (s *state) click(c *Creature, size float64) { c.Next.Clicks[s.Tick%len(c.Next.Clicks)] += size }

func (s *state) drag(c *Creature, to world.Point) {
	s.witness(c)
	if c.Ending() && s.rules.dragEndsTrial() {
		s.restart(c, nil, 0)
	}
	// That may have begun a phase or a layout in which she cannot be put there.
	at, err := c.World().Settle(to)
	if err != nil || s.testing() {
		return
	}
	c.Lessons.keep(false)
	clear(c.Body.Reward)
	c.Body.Reached = ""
	c.Body.At, c.Body.Outcome, c.Body.CutShort, c.Trial.Concluded = at, world.Underway, false, false
	c.Next.Moved, c.Next.Placed, c.Lessons.Arrived = true, true, false
	s.setRepeats(c, 0)
	s.refresh(c, &c.Body)
}

// restart ends the trial of her company, and begins the next.
func (s *state) restart(her *Creature, variant *world.Variant, repeats int) {
	for _, c := range s.companyOf(her) {
		s.conclude(c)
		if c.Trial.Ticks > 0 {
			if c.Ending() && s.rules.countsLastTick() {
				c.Trial.Ticks++
			}
			s.finish(c, s.Tick)
		}
		c.Trial.over, c.Lessons.Repeats, c.Next.Override = true, 0, nil
	}
	s.setRepeats(her, repeats)
	s.followPhases()
	if variant != nil && !s.testing() {
		s.beginAs(s.companyOf(her), *variant, nil)
	}
	her.Next.Placed = true
}

// prepareTampering checks a change to a brain or the level.
func (s *state) prepareTampering(c *Creature, command Command) (act func(), err error) {
	switch {
	case command.Op == OpCut:
		if _, able := c.Brain.(agents.Cutter); !able || !c.Brain.Clone().(agents.Cutter).Cut(command.Number) {
			return nil, errors.New("she has no such neuron or habit")
		}
		return func() { c.Brain.(agents.Cutter).Cut(command.Number) }, nil
	case command.Op == OpLoadBrain && command.Brain != nil:
		return s.prepareLoad(c, command.Brain)
	case command.Op == OpArrive && command.Brain != nil:
		return s.prepareArrival(c, command)
	case command.Op == OpProgram && command.Creature == 0 && command.Guest.valid():
		return func() { s.seat(command.Guest) }, nil
	case command.Op == OpSet && command.Setting != nil:
		next := state{level: s.level, changes: s.changes}
		err := next.change(*command.Setting)
		return func() { s.moveInto(next.level, next.changes) }, err
	case command.Op == OpEdit && command.Splice != nil:
		return s.prepareEdit(*command.Splice, command.Setting)
	}
	return nil, errMalformed
}

func (s *state) prepareEdit(splice Splice, group *levels.Setting) (act func(), err error) {
	text, fits := splice.Apply(s.level.Source.Text)
	if !fits {
		return nil, errMalformed
	}
	level, kept, err := s.level.EditedIn(group, text, s.changes)
	if err != nil {
		return nil, err
	}
	next := state{level: level, changes: kept}
	// As when a phase begins, the player's own changes win where they are in the way.
	_ = next.change(level.Rescripted(s.level, s.Phase)...)
	return func() { s.moveInto(next.level, next.changes) }, nil
}

// moveInto takes the creatures into a level that the player has changed.
func (s *state) moveInto(level *levels.Level, changes []levels.Setting) {
	if level.Setup.Kind != s.level.Setup.Kind {
		if guest := s.creatures[0].Guest; guest != nil {
			defer s.seat(guest)
		}
		s.creatures = nil
	}
	for _, c := range s.creatures {
		if level.World != s.level.World {
			s.witness(c)
		}
	}
	s.changes = changes
	s.setLevel(level)
}
