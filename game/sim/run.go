package sim

import (
	"context"
	"errors"
	"slices"

	"vivarium/agents"
	"vivarium/levels"
)

// Run is a level being played.
type Run struct {
	now *state
	// start is the level as it was at tick 0.
	start *levels.Level
	line  line
	// recording is false in a Fork.
	recording bool
	// sparing is true if the run keeps no more checkpoints.
	sparing bool
	loaded  bool
	undos   undos
	redos   []redo
	// left is the branches that TakeLeft has yet to hand over.
	left []Branch
	// marking has the checkpoint that is under way, and marked the bytes that it has taken.
	marking Copier
	marked  uint64
	// owed runs the tick for which creatures have thought ahead, and is nil if none has.
	owed func()
	// relay is nil unless the run is host to a program. No copy has it.
	relay *relay
	// walks are those over its history that have not been stopped. No copy has them.
	walks []*Walk
}

// New starts a run of a level, with the level's seed.
func New(level *levels.Level) *Run {
	run := NewUnrecorded(level)
	run.recording, run.line = true, newLine(run.now)
	return run
}

// NewUnrecorded starts a run that keeps no history, for experiments. It cannot
// seek, undo or be saved.
func NewUnrecorded(level *levels.Level) *Run {
	return &Run{now: newState(level, todaysRules), start: level}
}

// NewWithBrain is NewUnrecorded, but the first creature has a symbolic learner of the
// caller's making. It is told only of the parameters that a phase changes.
func NewWithBrain(level *levels.Level, newBrain func(agents.Shape) agents.Learner) *Run {
	run := NewUnrecorded(level)
	her := run.now.creatures[0]
	her.Brain = newBrain(her.shape())
	her.adapter = newAdapter(her, run.Level().World)
	her.grade()
	her.Brain.Freeze(run.Frozen(her))
	return run
}

// Fork returns an unrecorded run that goes its own way from the present.
func (r *Run) Fork() *Run {
	r.Finish()
	fork := &Run{now: r.now.clone(), start: r.start}
	fork.now.Commands, fork.now.rules, fork.line.end = 0, todaysRules, r.now.Tick
	return fork
}

// Testing reports whether the present phase is a test, which she takes unaided.
func (r *Run) Testing() bool { return r.now.testing() }

// SpareMemory stops the run from keeping checkpoints, for one that will be saved
// but not rewound. A Seek then has to simulate more.
func (r *Run) SpareMemory() { r.sparing = true }

// Level is the level as it now is, after edits, drags and phases. Its Source has
// the edits alone.
func (r *Run) Level() *levels.Level { return r.now.level }

// StartLevel is the level with which the run began.
func (r *Run) StartLevel() *levels.Level { return r.start }

// Loaded reports whether the run came from a saved one, so that its level's
// name need not be that of a file.
func (r *Run) Loaded() bool { return r.loaded }

// Seed is the seed of the run's random streams.
func (r *Run) Seed() uint64 { return r.start.Seed }

// Tick counts the ticks that have run.
func (r *Run) Tick() int { return r.now.Tick }

// Creatures lists the creatures, of whom there is at least one. The first one's
// trials drive the phases. After a Seek or Undo they are new values.
func (r *Run) Creatures() []*Creature { return r.now.creatures }

// Frozen reports whether the player or the phase has stopped a creature's learning.
func (r *Run) Frozen(c *Creature) bool { return r.now.frozen(c) }

// Phase is the present phase, or nil if there is none or all are over.
func (r *Run) Phase() *levels.Phase { return r.now.phase() }

// PhaseIndex counts the phases that are over.
func (r *Run) PhaseIndex() int { return r.now.Phase }

// PhaseProgress is how many of the present phase's trials or ticks have run.
func (r *Run) PhaseProgress() (done, of int) {
	switch phase := r.Phase(); {
	case phase == nil:
		return 0, 0
	case phase.Trials > 0:
		return r.now.PhaseTrials, phase.Trials
	default:
		return r.now.PhaseTicks, phase.Ticks
	}
}

// Verdict is how a puzzle stands.
type Verdict uint8

// The verdicts.
const (
	NoPuzzle Verdict = iota
	Undecided
	Won
	Lost
	// Forfeit follows a change to the level or to a brain.
	Forfeit
)

// Verdict grades the phases that have a pass mark, by the first creature.
func (r *Run) Verdict() Verdict {
	phases := r.Level().Phases
	if !slices.ContainsFunc(phases, func(phase levels.Phase) bool { return phase.Pass > 0 }) {
		return NoPuzzle
	}
	if r.now.Tampered {
		return Forfeit
	}
	if r.now.schooling() && r.now.creatures[0].Self.School.In(r.Level()).Stars > 0 {
		return Won
	}
	for i, phase := range phases {
		switch {
		case phase.Pass == 0:
		case i >= r.now.Phase:
			return Undecided
		case r.now.creatures[0].Phases[i].Successes < phase.Pass:
			return Lost
		}
	}
	return Won
}

// Length is how much more of a run to play: so many ticks, or trials of the
// first creature. The zero Length is the rest of the phases, or DefaultTicks
// if there are none.
type Length struct{ Ticks, Trials int }

// DefaultTicks is how long a level with no phases runs.
const DefaultTicks = 1000

// ErrEndless refuses to wait for the end of a trial that has none.
var ErrEndless = errors.New("no trial ends in this level, so count ticks instead, or give it a goal or world.time_limit")

// longestWait is how many ticks Play gives a trial that has no time limit.
const longestWait = 1_000_000

// ErrUnreached gives up waiting for the end of a trial that has no time limit.
var ErrUnreached = errors.New("a trial has gone on for 1,000,000 ticks, so count ticks instead, or set world.time_limit")

// Play runs for a length, or until the context ends. After each tick it calls
// each, unless that is nil, with the share of the work that is done.
func (r *Run) Play(ctx context.Context, length Length, each func(done float64)) error {
	if length == (Length{}) && r.Phase() == nil {
		length.Ticks = DefaultTicks
	}
	share := r.shareOf(length)
	for ticks, done := 0, 0.0; done < 1; ticks++ {
		const ticksAPoll = 64
		if ticks%ticksAPoll == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if length.Ticks == 0 && r.awaitsGoal() {
			if r.Level().Endless() {
				return ErrEndless
			}
			if ticks >= longestWait && r.Creatures()[0].Trial.Ticks >= longestWait {
				return ErrUnreached
			}
		}
		if err := r.Await(ctx); err != nil {
			return err
		}
		r.Step()
		done = share()
		if each != nil {
			each(done)
		}
	}
	return r.relay.drain(ctx)
}

func (r *Run) shareOf(length Length) func() float64 {
	tick, trials, phase := r.Tick(), r.Creatures()[0].Trials, r.PhaseIndex()
	switch {
	case length.Ticks > 0:
		return func() float64 { return float64(r.Tick()-tick) / float64(length.Ticks) }
	case length.Trials > 0:
		return func() float64 { return float64(r.Creatures()[0].Trials-trials) / float64(length.Trials) }
	}
	tests := r.now.Sitting.Tests
	return func() float64 {
		done, of := r.PhaseProgress()
		// A pupil's phases begin again after each test.
		if of == 0 || r.now.Sitting.Tests > tests {
			return 1
		}
		return (float64(r.PhaseIndex()-phase) + float64(min(done, of-1))/float64(of)) / float64(len(r.Level().Phases)-phase)
	}
}

// awaitsGoal reports whether no clock or teacher will end the first creature's trial or phase.
func (r *Run) awaitsGoal() bool {
	c, phase := r.Creatures()[0], r.Phase()
	idle := phase == nil || phase.Trials > 0 && phase.Teacher == levels.NoTeacher
	return idle && c.timeLimit == 0 && !c.Ending() && c.Lessons.Repeats == 0 && r.Tick() >= r.End()
}
