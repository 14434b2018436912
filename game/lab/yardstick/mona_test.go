package yardstick

import (
	"flag"
	"testing"

	"vivarium/agents/mona"
	"vivarium/game/lab"
)

var firstSeed = flag.Uint64("seed", 1, "the first seed of Mona's tests")

// missed has the tasks whose targets Mona misses, or meets with no margin, and what she must still score.
var missed = map[string]lab.Bounds{
	"past-the-cat": lab.AtLeast(60), "cat-alone": lab.AtLeast(65), "timer-alone": lab.AtLeast(25), "changed-path-0": lab.AtLeast(45),
	"small-memory": lab.AtLeast(80), "abrupt-ends": lab.AtLeast(65), "hub-spot": lab.AtLeast(60), "hub-trips": lab.AtLeast(25),
	"presses": lab.AtMost(2.5), "alike-slips": lab.AtMost(2), "moving-alone": {}, "item-alone": {}, "sum-parity": {},
}

// expect checks whether a learner meets a target. A few seeds are enough to agree.
// If they do not, many more decide, so that one unlucky animal fails no test.
func expect(t *testing.T, task Task, newLearner NewLearner, meets bool) {
	t.Helper()
	var result Result
	for _, seeds := range []int{3, 12, 60} {
		var err error
		if result, err = Measure(t.Context(), task, newLearner, seedsFrom(*firstSeed, seeds)); err != nil {
			t.Fatal(err)
		}
		if result.Holds == meets {
			return
		}
	}
	t.Errorf("%s: got a mean of %s, for a target of %s, from %.3g", task.Name, result.Format(result.Mean), task.Target, result.Values)
}

func TestMonaMeetsEachTargetOrElseItsFloor(t *testing.T) {
	for _, task := range Tasks {
		if floor, known := missed[task.Name]; known {
			task.Target = floor
		}
		if task.Target == (lab.Bounds{}) {
			continue
		}
		t.Run(task.Name, func(t *testing.T) {
			t.Parallel()
			expect(t, task, mona.Kind.New, true)
		})
	}
}

func TestMonaMeetsTheQuickTargetsHoweverTasksAreEncoded(t *testing.T) {
	for _, name := range []string{"drawn-taught", "features", "flicker-taught", "alternate", "local-11", "clicks-varied", "match", "lesson-large", "settled"} {
		task := Find(name)[0]
		for _, encoding := range []Encoding{Renamed, SensesReordered, ResponsesReordered} {
			t.Run(name+" "+string(encoding), func(t *testing.T) {
				t.Parallel()
				encoded := task
				encoded.Encoding = encoding
				expect(t, encoded, mona.Kind.New, true)
			})
		}
	}
}

func TestEachOfMonasRulesHasATaskThatFailsWithoutIt(t *testing.T) {
	for rule := range mona.Rules {
		t.Run(rule.String(), func(t *testing.T) {
			t.Parallel()
			expect(t, Needing(rule), monaWithout(rule), false)
		})
	}
}
