package sim_test

import (
	"testing"

	"vivarium/agents"
	"vivarium/game/sim"
	"vivarium/levels"
)

// traveller notes where she is told that she is, as each trial begins.
type traveller struct {
	agents.Learner
	places []uint64
}

func (l *traveller) Propose(percept *agents.Percept) agents.Response {
	if percept.NewTrial {
		l.places = append(l.places, percept.Place)
	}
	return l.Learner.Propose(percept)
}

// placesIn numbers from 1, as they come, the places of a level's first trials. It leaves 0 as it is.
func placesIn(t *testing.T, text string, trials int) string {
	t.Helper()
	level := parse(t, text, 1, levels.UseLearner("random"))
	her := new(traveller)
	run := sim.NewWithBrain(level, func(shape agents.Shape) agents.Learner {
		her.Learner = level.Agents[0].Kind.New(shape, 1)
		return her
	})
	must(t, run.Play(t.Context(), sim.Length{Trials: trials}, nil))
	numbers, text := map[uint64]int{0: 0}, ""
	for _, place := range her.places {
		if _, met := numbers[place]; !met {
			numbers[place] = len(numbers)
		}
		text += string(rune('0' + numbers[place]))
	}
	return text
}

func TestAnotherMazeIsAnotherPlace(t *testing.T) {
	const level = `phase = [
  { trials = 2 },
  { trials = 1, set = { world.maze.seed = 7 } },
  { trials = 1, set = { world.maze.loops = 0.5 } },
  { trials = 1, set = { world.maze.seed = 1 } },
]
world = { time_limit = 3, maze = { size = 7 } }`
	if got := placesIn(t, level, 5); got != "11221" {
		t.Errorf("her places are %s, want 11221", got)
	}
}
