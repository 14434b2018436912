package sim

import (
	"unicode/utf8"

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
	OpWork      Op = "work"
	OpNewTrial  Op = "new_trial"
	OpGiveUp    Op = "give_up"
	OpReset     Op = "reset"
	OpRepeat    Op = "repeat"
	OpFreeze    Op = "freeze"
	OpWipe      Op = "wipe"
	OpCut       Op = "cut"
	OpLoadBrain Op = "load_brain"
	OpArrive    Op = "arrive"
	OpName      Op = "name"
	OpSet       Op = "set"
	OpEdit      Op = "edit"

	OpTakeTest   Op = "take_test"
	OpBeginAgain Op = "begin_again"
	// OpProgram is made by [Run.Host], and OpEnrol by [Run.Enrol].
	OpProgram Op = "program"
	OpEnrol   Op = "enrol"
)

// Command is one act of the player's, made just before its Tick runs.
type Command struct {
	Tick     int `json:"tick"`
	Op       Op  `json:"op"`
	Creature int `json:"creature,omitempty"`

	Move     world.Move      `json:"move,omitempty"`
	Click    float64         `json:"click,omitempty"`
	Number   int             `json:"number,omitempty"`
	At       *world.Point    `json:"at,omitempty"`
	Variant  *world.Variant  `json:"lesson,omitempty"`
	Setting  *levels.Setting `json:"setting,omitempty"`
	Splice   *Splice         `json:"splice,omitempty"`
	Brain    *StoredBrain    `json:"brain,omitempty"`
	Guest    *Guest          `json:"program,omitempty"`
	Identity Identity        `json:"identity,omitzero"`
	From     string          `json:"from,omitempty"`
}

// Founds reports whether the command only says who takes part, and is no act of the player's to take back.
func (c Command) Founds() bool { return c.Op == OpProgram || c.Op == OpEnrol }

// Splice replaces the bytes from Start to End of the level's text.
type Splice struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// Apply returns a text with the splice made, if it fits.
func (s Splice) Apply(text string) (spliced string, fits bool) {
	if s.Start < 0 || s.Start > s.End || s.End > len(text) {
		return "", false
	}
	return text[:s.Start] + s.Text + text[s.End:], true
}

// Override replaces a creature's next response, unless she is [Creature.Ending].
func Override(creature int, move world.Move) Command {
	return Command{Op: OpOverride, Creature: creature, Move: move}
}

// Click rewards (1) or punishes (-1) her on her next tick.
func Click(creature int, size float64) Command {
	return Command{Op: OpClick, Creature: creature, Click: size}
}

// Drag puts her down at a place, within her trial or, if that has ended, the next.
func Drag(creature int, to world.Point) Command {
	return Command{Op: OpDrag, Creature: creature, At: &to}
}

// Work works by hand the piece of [Run.Apparatus] at a place, in her world.
func Work(creature int, at world.Point) Command {
	return Command{Op: OpWork, Creature: creature, At: &at}
}

// NewTrial ends her trial, as a failure unless it has yet to start or is won.
func NewTrial(creature int) Command { return Command{Op: OpNewTrial, Creature: creature} }

// NewTrialOf is NewTrial with the kind of the next trial chosen.
func NewTrialOf(creature int, variant world.Variant) Command {
	return Command{Op: OpNewTrial, Creature: creature, Variant: &variant}
}

// NewTrialIn is NewTrial in one of a list of maps, counted from 0.
func NewTrialIn(creature, index int) Command {
	return Command{Op: OpNewTrial, Creature: creature, Number: index + 1}
}

// GiveUp is NewTrial as her own choice, so that a puzzle's test allows it.
func GiveUp(creature int) Command { return Command{Op: OpGiveUp, Creature: creature} }

// Reset sets out again a trial in which she has yet to move, for a caller who numbers
// them. All that it leaves to chance then follows from the seed and that number,
// whatever she did before. She starts at a place, unless that is nil.
func Reset(creature, number int, at *world.Point) Command {
	return Command{Op: OpReset, Creature: creature, Number: number, At: at}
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
func LoadBrain(creature int, brain *StoredBrain) Command {
	return Command{Op: OpLoadBrain, Creature: creature, Brain: brain}
}

// Arrive puts a creature from elsewhere in her place, whatever their learners, and begins
// a trial. Unless she is to be taught, a level with scripted lessons ahead goes on to free
// play. From is the caller's note of where she was kept, for her [Self].
func Arrive(creature int, newcomer *StoredBrain, from string, taught bool) Command {
	command := Command{Op: OpArrive, Creature: creature, Brain: newcomer, From: from}
	if taught {
		command.Number = 1
	}
	return command
}

// TakeTest ends a pupil's lessons, until her test is over.
func TakeTest() Command { return Command{Op: OpTakeTest} }

// BeginAgain gives a pupil the brain and the count of lessons that she had as [Run.Entrant].
func BeginAgain(entrant *StoredBrain) Command { return Command{Op: OpBeginAgain, Brain: entrant} }

// Name makes her the player's own, or changes her name or colour.
func Name(creature int, identity Identity) Command {
	return Command{Op: OpName, Creature: creature, Identity: identity}
}

// Set changes one key of the running level, but not its text.
func Set(setting levels.Setting) Command { return Command{Op: OpSet, Setting: &setting} }

// EditIn is Edit for a run that stays in its group, which has this name in the new text.
func EditIn(group, before, after string) Command {
	command := Edit(before, after)
	command.Setting = new(levels.InGroup(group))
	return command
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
