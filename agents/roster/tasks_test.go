package roster

import (
	"testing"

	"vivarium/agents"
)

// task is a row of rooms, each with a sign and one right door of three.
type task []struct{ sign, door int }

// trial reports whether the learner passed every door.
func (rooms task) trial(learner agents.Learner, taught bool) bool {
	for i, room := range rooms {
		response := learner.Propose(&agents.Percept{Senses: []float64{float64(room.sign)}, NewTrial: i == 0})
		if taught {
			response.Choice = room.door
		}
		learner.Executed(response, taught)
		if response.Choice != room.door {
			learner.Executed(learner.Propose(&agents.Percept{Senses: []float64{-1}}), false)
			return false
		}
	}
	learner.Executed(learner.Propose(&agents.Percept{Senses: []float64{-2}, Reward: []float64{1}}), false)
	return true
}

func TestQLearningFindsAnotherWayWhenItsOwnIsShut(t *testing.T) {
	// A ring of 12 places has the goal at 3. Later the way there from 2 is shut.
	const ring, goal = 12, 3
	kind, _ := Find("q")
	for seed := range uint64(20) {
		learner := kind.New(agents.Shape{Senses: 1, Responses: 2}, seed)
		trial := func(shut bool) (moves int) {
			for at := 0; ; moves++ {
				percept := agents.Percept{Senses: []float64{float64(at)}, NewTrial: moves == 0}
				if at == goal {
					percept.Reward = []float64{1}
				}
				response := learner.Propose(&percept)
				learner.Executed(response, false)
				if at == goal {
					return moves
				}
				if next := (at + ring + 1 - 2*response.Choice) % ring; !shut || at != goal-1 || next != goal {
					at = next
				}
			}
		}
		for range 30 {
			trial(false)
		}
		if moves := trial(true); moves > 600 {
			t.Errorf("seed %d: took %d moves to go round", seed, moves)
		}
	}
}

func TestEachBaselineSolvesWhatItShould(t *testing.T) {
	const seeds, tests = 20, 50
	path := []task{{{1, 2}, {2, 0}, {3, 1}, {4, 1}, {5, 0}}}
	short := []task{path[0][:3]}
	long := []task{make(task, 100)}
	for i := range long[0] {
		long[0][i].sign, long[0][i].door = i, i*i%3
	}
	recall := []task{{{1, 0}, {3, 2}, {4, 0}}, {{2, 0}, {3, 2}, {4, 1}}}
	for _, c := range []struct {
		learner, name string
		tasks         []task
		lessons, free int
		least, most   int
	}{
		{"q", "a long path after one lesson", long, 1, 0, 100, 100},
		{"q", "a path untaught", path, 0, 100, 99, 100},
		{"q", "no recall of a sign", recall, 100, 0, 45, 55},
		{"elman", "a path after lessons", path, 60, 0, 95, 100},
		{"elman", "a path untaught", short, 0, 300, 90, 100},
		{"elman", "recall of a sign", recall, 100, 0, 95, 100},
		{"autoassociative", "a path after lessons", path, 60, 0, 95, 100},
		{"autoassociative", "a path untaught", short, 0, 300, 90, 100},
		{"autoassociative", "recall of a sign", recall, 100, 0, 95, 100},
		{"random", "nothing", short, 60, 60, 2, 6},
	} {
		kind, _ := Find(c.learner)
		passed := 0
		for seed := range uint64(seeds) {
			learner := kind.New(agents.Shape{Senses: 1, Responses: 3}, seed)
			for i := range c.lessons + c.free + 1 {
				c.tasks[i%len(c.tasks)].trial(learner, i < c.lessons)
			}
			learner.Freeze(true)
			for i := range tests {
				if c.tasks[i%len(c.tasks)].trial(learner, false) {
					passed++
				}
			}
		}
		percent := passed * 100 / (seeds * tests)
		t.Logf("%s, %s: %d%%", c.learner, c.name, percent)
		if percent < c.least || percent > c.most {
			t.Errorf("%s, %s: got %d%%, want %d to %d", c.learner, c.name, percent, c.least, c.most)
		}
	}
}
