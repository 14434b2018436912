// Package yardstick draws tasks from seeds, and scores any symbolic learner on
// them. docs/results.md describes the tasks.
package yardstick

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/game/lab"
	"vivarium/levels"
	"vivarium/world/lists"
)

// Task is a family of problems, of which each seed draws one.
type Task struct {
	Name, About, Unit string
	// Target bounds the mean over seeds.
	Target lab.Bounds
	// Distracting says that some senses may be irrelevant.
	Distracting bool
	// Encoding is how senses and responses reach the learner.
	Encoding Encoding

	draw func(dice *chance.Stream) instance
}

// NewLearner makes a learner. It is called from several goroutines at once.
type NewLearner = func(shape agents.Shape, seed uint64) agents.Learner

// Result is one learner's scores on one task. Its Values are in order of seed.
type Result struct {
	lab.Finding
	// PerTick and SlowestTick are the learner's own CPU time.
	PerTick, SlowestTick time.Duration
}

// Format writes a score with as many digits as its target needs.
func (r Result) Format(score float64) string {
	if r.Unit == inPercent {
		return lab.Round(score)
	}
	return fmt.Sprintf("%.2f", score)
}

// Each purpose has a random stream of its own, so that one seed gives the same
// problem to every learner and in every encoding.
const (
	forTask = iota + 1200
	forRehearsals
	forEncoding
)

// TuningSeeds are those to try ideas on. They stay below a million and one.
func TuningSeeds(count int) []uint64 { return seedsFrom(1, count) }

// ReportingSeeds are those that are run only to report a result.
func ReportingSeeds(count int) []uint64 { return seedsFrom(1_000_001, count) }

func seedsFrom(first uint64, count int) []uint64 {
	return lists.Make(count, func(i int) uint64 { return first + uint64(i) })
}

// Find lists the task of this name, or else those whose names begin with it.
func Find(prefix string) []Task {
	if task, found := lists.Find(Tasks, func(task Task) bool { return task.Name == prefix }); found {
		return []Task{task}
	}
	return lists.Filter(Tasks, func(task Task) bool { return strings.HasPrefix(task.Name, prefix) })
}

// Allows reports whether an encoding leaves the task the same. Packing does not
// where senses are irrelevant, since no learner could then leave them out.
func (t Task) Allows(encoding Encoding) bool { return encoding != Packed || !t.Distracting }

// Level is the text of the level that a seed draws, or "" for a task whose world
// no level can spell out.
func (t Task) Level(seed uint64) string {
	if drawn := t.instance(seed); drawn.bench == nil {
		return key("name", t.Name) + "\n" + drawn.text
	}
	return ""
}

func (t Task) instance(seed uint64) instance {
	dice := chance.New(seed, forTask)
	return t.draw(&dice)
}

// instance is what a seed draws: a level's text, and how its last phase is scored.
type instance struct {
	text string
	// bench is the world, if the text has none.
	bench *bench
	score score
	// baseline, if there is one, is played by another new learner, whose score divides hers.
	baseline *instance
}

func (i instance) level(seed uint64) (*levels.Level, error) {
	source := levels.Source{Name: "yardstick.toml", Text: i.text}
	if i.bench != nil {
		return levels.ParseIn(i.bench, source, seed)
	}
	return levels.Parse(source, seed)
}

// Measure gives a new learner the task that each seed draws, on all cores.
func Measure(ctx context.Context, task Task, newLearner NewLearner, seeds []uint64) (Result, error) {
	if !task.Allows(task.Encoding) {
		return Result{}, fmt.Errorf("%s has irrelevant senses, which cannot be packed", task.Name)
	}
	var scores []float64
	var total cost
	err := lab.Stream(ctx, len(seeds), func(ctx context.Context, job int) (*pupil, error) {
		// The CPU clock is the thread's.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		p := new(pupil)
		return p, p.study(ctx, task, seeds[job], newLearner)
	}, func(_ int, p *pupil) error {
		scores = append(scores, p.score)
		total.add(p.cost)
		return nil
	})
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", task.Name, err)
	}
	return Result{lab.Judge(task.About, task.Unit, task.Target, scores), total.spent / time.Duration(max(total.ticks, 1)), total.slowest}, nil
}
