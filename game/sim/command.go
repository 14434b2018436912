package sim

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"vivarium/agents"
	"vivarium/levels"
	"vivarium/world"
)

// Op is what a Command does.
type Op string

// The operations, each made by the function of the same name.
const (
	OpOverride  Op = "override"
	OpClick     Op = "click"
	OpDrag      Op = "drag"
	OpNewTrial  Op = "new_trial"
	OpRepeat    Op = "repeat"
	OpFreeze    Op = "freeze"
	OpWipe      Op = "wipe"
	OpCut       Op = "cut"
	OpLoadBrain Op = "load_brain"
	OpSet       Op = "set"
	OpEdit      Op = "edit"
)

// Command is one act of the player's, made just before its Tick runs.
type Command struct {
	Tick     int `json:"tick"`
	Op       Op  `json:"op"`
	Creature int `json:"creature,omitempty"`

	Move    world.Move      `json:"move,omitempty"`
	Click   float64         `json:"click,omitempty"`
	Number  int             `json:"number,omitempty"`
	At      *world.Point    `json:"at,omitempty"`
	Lesson  *world.Lesson   `json:"lesson,omitempty"`
	Setting *levels.Setting `json:"setting,omitempty"`
	Splice  *Splice         `json:"splice,omitempty"`
	Brain   *Brain          `json:"brain,omitempty"`
}

// Splice replaces the bytes from Start to End of the level's text.
type Splice struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// Override replaces a creature's next response, unless she is [Creature.Ending].
func Override(creature int, move world.Move) Command {
	return Command{Op: OpOverride, Creature: creature, Move: move}
}

// Click rewards (1) or punishes (-1) her on her next tick.
func Click(creature int, size float64) Command {
	return Command{Op: OpClick, Creature: creature, Click: size}
}

// Drag puts her down at a place, within her trial.
func Drag(creature int, to world.Point) Command {
	return Command{Op: OpDrag, Creature: creature, At: &to}
}

// NewTrial ends her trial, as a failure unless it has yet to start or is won.
func NewTrial(creature int) Command { return Command{Op: OpNewTrial, Creature: creature} }

// NewLesson is NewTrial with the next trial's part of a door maze chosen.
func NewLesson(creature int, lesson world.Lesson) Command {
	return Command{Op: OpNewTrial, Creature: creature, Lesson: &lesson}
}

// Repeat makes her next trials repeat the last one that the player taught. Zero
// times stops that.
func Repeat(creature, times int) Command {
	return Command{Op: OpRepeat, Creature: creature, Number: times}
}

// Freeze stops or resumes her learning.
func Freeze(creature int, frozen bool) Command {
	command := Command{Op: OpFreeze, Creature: creature}
	if frozen {
		command.Number = 1
	}
	return command
}

// Wipe gives her the brain that she was born with.
func Wipe(creature int) Command { return Command{Op: OpWipe, Creature: creature} }

// Cut takes a neuron out of her brain.
func Cut(creature, neuron int) Command { return Command{Op: OpCut, Creature: creature, Number: neuron} }

// LoadBrain gives her an exported brain.
func LoadBrain(creature int, brain *Brain) Command {
	return Command{Op: OpLoadBrain, Creature: creature, Brain: brain}
}

// Set changes one key of the running level, but not its text.
func Set(setting levels.Setting) Command { return Command{Op: OpSet, Setting: &setting} }

// SetParam changes a parameter of her learner, and of those who share her entry
// in the level.
func SetParam(c *Creature, param agents.Param, value float64) Command {
	entry := strconv.Itoa(c.AgentIndex + 1)
	return Set(levels.Setting{Key: "agent." + entry + "." + c.Learner + "." + param.Name, Value: param.Format(value)})
}

// Edit changes the level's text from what it is to what it shall be. Creatures
// keep their brains, by name.
func Edit(before, after string) Command {
	start, end, newEnd := 0, len(before), len(after)
	for start < end && start < newEnd && before[start] == after[start] {
		start++
	}
	for start > 0 && start < newEnd && !utf8.RuneStart(after[start]) {
		start--
	}
	for end > start && newEnd > start && before[end-1] == after[newEnd-1] {
		end, newEnd = end-1, newEnd-1
	}
	for newEnd < len(after) && !utf8.RuneStart(after[newEnd]) {
		end, newEnd = end+1, newEnd+1
	}
	return Command{Op: OpEdit, Splice: &Splice{start, end, after[start:newEnd]}}
}

// ErrUnaided refuses help during a puzzle's test.
var ErrUnaided = errors.New("this is her test: she must do it unaided")

var errMalformed = errors.New("the command is malformed")

// apply makes a command, or returns an error and changes nothing.
func (s *state) apply(command Command) (err error) {
	if command.Creature < 0 || command.Creature >= len(s.creatures) {
		return fmt.Errorf("there is no creature %d", command.Creature+1)
	}
	c := s.creatures[command.Creature]
	switch phase := s.phase(); command.Op {
	case OpOverride, OpClick, OpDrag, OpNewTrial, OpRepeat:
		if phase != nil && phase.Pass > 0 {
			return ErrUnaided
		}
		return s.teach(c, command)
	case OpFreeze:
		c.Frozen = command.Number != 0
	case OpWipe:
		c.wipe(s.level)
	default:
		if err = s.tamper(c, command); err != nil {
			return err
		}
		s.Tampered = true
	}
	c.Brain.Freeze(s.frozen(c))
	return nil
}

func (s *state) teach(c *Creature, command Command) error {
	const largestClick = 1000
	switch offer := s.level.World.Offer(); {
	case command.Op == OpOverride && (int(command.Move) < len(offer.Moves) || command.Move == world.Wait):
		c.Next.Override, c.Lessons.Repeats = &command.Move, 0
	case command.Op == OpOverride:
		return fmt.Errorf("there are only %d moves here", len(offer.Moves))
	case command.Op == OpClick && math.Abs(command.Click) <= largestClick:
		c.Next.Clicks[s.Tick%len(c.Next.Clicks)] += command.Click
	case command.Op == OpDrag && command.At != nil:
		return s.drag(c, *command.At)
	case command.Op == OpNewTrial && command.Lesson != nil && !offer.Lessons:
		return errors.New("only rooms have ends and middle trials")
	case command.Op == OpNewTrial:
		s.restart(c, command.Lesson, 0)
	case command.Op == OpRepeat && command.Number <= 0:
		c.Lessons.Repeats = 0
	case command.Op == OpRepeat && !c.Lessons.CanRepeat():
		return errors.New("there is no lesson to repeat: teach her a trial first")
	case command.Op == OpRepeat:
		s.restart(c, nil, command.Number)
	default:
		return errMalformed
	}
	return nil
}

func (s *state) drag(c *Creature, to world.Point) error {
	at, err := s.level.World.Settle(to)
	if err != nil {
		return fmt.Errorf("that place is %w", err)
	}
	c.Lessons.keep(false)
	c.Body.At, c.Body.Outcome, c.Body.Reward = at, world.Underway, [world.MaxNeeds]float64{}
	c.Next.Moved, c.Next.Placed, c.Lessons.Repeats = true, true, 0
	return nil
}

func (s *state) restart(c *Creature, lesson *world.Lesson, repeats int) {
	if c.Trial.Ticks > 0 {
		s.finish(c, s.Tick)
	}
	c.Trial.over, c.Lessons.Repeats, c.Next.Override = true, repeats, nil
	s.followPhases()
	if phase := s.phase(); lesson != nil && (phase == nil || phase.Pass == 0) {
		s.beginLesson(c, *lesson)
	}
	c.Next.Placed = true
}

// tamper changes a brain or the level.
func (s *state) tamper(c *Creature, command Command) error {
	switch {
	case command.Op == OpCut:
		if cutter, able := c.Brain.(agents.Cutter); !able || !cutter.Cut(command.Number) {
			return errors.New("she has no such neuron")
		}
	case command.Op == OpLoadBrain && command.Brain != nil:
		return c.adopt(command.Brain, s.level.World)
	case command.Op == OpSet && command.Setting != nil:
		if err := s.change(*command.Setting); err != nil {
			return err
		}
		s.setLevel(s.level)
	case command.Op == OpEdit && command.Splice != nil:
		return s.edit(*command.Splice)
	default:
		return errMalformed
	}
	return nil
}

func (s *state) edit(splice Splice) error {
	text := s.level.Source.Text
	if splice.Start < 0 || splice.Start > splice.End || splice.End > len(text) {
		return errMalformed
	}
	level, kept, err := s.level.Edited(text[:splice.Start]+splice.Text+text[splice.End:], s.changes)
	if err != nil {
		return err
	}
	if level.Setup.Kind != s.level.Setup.Kind {
		s.creatures = nil
	}
	rescripted := level.Rescripted(s.level, s.Phase)
	s.level, s.changes = level, kept
	// As when a phase begins, the player's own changes win where they are in the way.
	_ = s.change(rescripted...)
	s.setLevel(s.level)
	return nil
}
