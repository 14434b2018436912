package yardstick

import (
	"slices"
	"testing"

	"vivarium/agents/mona"
)

// missed names the tasks whose targets Mona is known to miss.
var missed = []string{
	"changed-path-10", "changed-path-3", "longer-hall-2", "longer-hall-3", "striped-rooms",
	"two-blocks", "past-the-cat", "three-twigs", "timed-door", "moving-alone", "item-alone", "timer-alone", "cat-alone",
}

func TestMonaMeetsEachTargetThatSheIsNotKnownToMiss(t *testing.T) {
	for _, task := range slices.Concat(changes, puzzles, movingMazes) {
		t.Run(task.Name, func(t *testing.T) {
			if slices.Contains(missed, task.Name) {
				t.Skip("she is known to miss it")
			}
			if result := measure(t, task, mona.Kind.New, 8); !result.Holds {
				t.Errorf("got %v, want a mean of %s", result.Values, task.Target)
			}
		})
	}
}

func TestMonaMeetsTheQuickTargetsHoweverTasksAreEncoded(t *testing.T) {
	for _, name := range []string{"drawn-taught", "features", "flicker-taught", "alternate", "local-11", "clicks-varied", "match", "lesson-large", "settled"} {
		task := Find(name)[0]
		for _, task.Encoding = range []Encoding{Plain, Renamed, SensesReordered, ResponsesReordered} {
			result, err := Measure(t.Context(), task, mona.Kind.New, TuningSeeds(3))
			if err != nil || !result.Holds {
				t.Errorf("%s, %s: got %v and %v, want %s", name, task.Encoding, result.Values, err, task.Target)
			}
		}
	}
}

func TestEachOfMonasRulesHasATaskThatFailsWithoutIt(t *testing.T) {
	for rule := range mona.Rules {
		with, without, err := Ablate(t.Context(), rule, TuningSeeds(6))
		if err != nil || !with.Holds || without.Holds {
			t.Errorf("%s: got %v with it, %v without and %v, for a target of %s", rule, with.Mean, without.Mean, err, with.Bounds)
		}
	}
}
