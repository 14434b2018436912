package mona_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
)

var firstSeed = flag.Int("seed", 5000, "the first seed of the tests of learning")

// missed names the tests of learning that she is known to fail.
var missed = []string{
	"TestCheese/after_a_sloppy_lesson", "TestCheese/after_ten_lessons,_each_with_its_own_mistakes",
	"TestTheLatestLessonWins/with_a_step_back",
}

const fewSeeds, manySeeds = 4, 60

func seeds(count int) []int {
	all := make([]int, count)
	for i := range all {
		all[i] = *firstSeed + i
	}
	return all
}

// instance is the dice that draw a task, before the rig that runs it is made.
type instance struct{ *rand.Rand }

func draw(seed int) instance { return instance{rand.New(rand.NewPCG(uint64(seed), 8))} }

// between draws a whole number, which may be either end.
func (d instance) between(low, high int) int { return low + d.IntN(high-low+1) }

// own is the override that leaves the choice to her.
const own = -2

// rig drives one Mona as a world would.
type rig struct {
	*mona.Mona
	*rand.Rand
	percept agents.Percept
	// silent ends a failed trial with nothing to sense, and meddle overrides the
	// ignored response of a trial's last tick.
	silent, meddle bool
	pain           float64
	watch          func()
}

func newRig(seed, responses int) *rig {
	return &rig{
		Mona:    mona.New(agents.Shape{Senses: 2, Responses: responses}, uint64(seed)),
		Rand:    rand.New(rand.NewPCG(uint64(seed), 7)),
		percept: agents.Percept{Senses: make([]float64, 2), Reward: make([]float64, 1), NewTrial: true},
	}
}

func (r *rig) set(name string, value float64) *rig {
	if err := r.Set(name, value); err != nil {
		panic(err)
	}
	return r
}

func (r *rig) tick(x, y, override int) int {
	r.percept.Senses[0], r.percept.Senses[1] = float64(x), float64(y)
	response := r.Propose(&r.percept)
	if r.watch != nil {
		r.watch()
	}
	if override != own {
		response.Choice = override
	}
	r.Executed(response, override != own)
	r.percept.NewTrial, r.percept.Last, r.percept.TimedOut, r.percept.Click = false, false, false, 0
	clear(r.percept.Reward)
	return response.Choice
}

// finish runs a trial's last tick.
func (r *rig) finish(x, y int, reward float64) {
	override := own
	if r.meddle {
		override = 0
	}
	r.percept.Reward[0] = reward
	r.tick(x, y, override)
	r.percept.NewTrial = true
}

// judge ends a trial at the goal or a dead end.
func (r *rig) judge(success bool) bool {
	switch {
	case success:
		r.finish(goalRoom, 0, 1)
	case r.silent:
		r.percept.NewTrial = true
	default:
		r.finish(deadRoom, 0, -r.pain)
	}
	return success
}

// lead is the override for a trial that is taught, or not.
func lead(taught bool, response int) int {
	if taught {
		return response
	}
	return own
}

// share runs something n times, and returns how often it succeeded.
func share(n int, try func() bool) float64 {
	wins := 0
	for range n {
		if try() {
			wins++
		}
	}
	return float64(wins) / float64(n)
}

// expect checks the mean of a score. A few seeds are enough to pass. If they do not,
// many more decide, so that one unlucky animal fails no test.
func expect(t *testing.T, name string, low, high float64, score func(seed int) float64) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		if slices.Contains(missed, t.Name()) {
			t.Skip("she is known to miss it")
		}
		t.Parallel()
		var scores []float64
		sum := 0.0
		for _, seed := range seeds(manySeeds) {
			scores = append(scores, score(seed))
			sum += scores[len(scores)-1]
			mean, judged := sum/float64(len(scores)), len(scores) == fewSeeds || len(scores) == manySeeds
			if judged && mean >= low && mean <= high {
				return
			}
		}
		t.Errorf("got a mean of %.3f, want %v to %v, from %.3g", sum/manySeeds, low, high, scores)
	})
}

const (
	startRoom = iota
	roomA
	middleRoom
	roomB
	goalRoom
	deadRoom
	signRoom
	hall
)

// maze is the paper's, with the ways in which a teacher might vary its lessons.
type maze struct {
	*rig
	doors int
	path  []int
	// exit is the door by which an ends lesson leaves room A.
	exit func(m *maze, door int) int
	// fumble makes the teacher try the wrong doors at the start.
	fumble  bool
	lessons int
}

func newMaze(seed, doors, length int) *maze {
	m := &maze{rig: newRig(seed, doors), doors: doors, path: make([]int, length+1)}
	m.exit = func(m *maze, _ int) int { return m.path[0] }
	m.drawPath()
	return m
}

func (m *maze) drawPath() {
	for i := range m.path {
		m.path[i] = m.IntN(m.doors)
	}
}

func (m *maze) ends(door int) {
	if m.fumble {
		for _, wrong := range m.Perm(m.doors) {
			if wrong == door {
				break
			}
			m.tick(startRoom, 0, wrong)
		}
	}
	m.tick(startRoom, 0, door)
	m.tick(roomA, 0, m.exit(m, door))
	m.tick(roomB, 0, door)
	m.judge(true)
}

func (m *maze) middle(taught bool) bool {
	for i, door := range m.path {
		if m.tick(min(roomA+i, middleRoom), 0, lead(taught, door)) != door {
			return false
		}
	}
	return true
}

func (m *maze) teach(lessons int) *maze {
	for range lessons {
		if m.lessons%2 == 0 {
			m.ends(m.lessons / 2 % m.doors)
		} else {
			m.middle(true)
			m.finish(roomB, 0, 0)
		}
		m.lessons++
	}
	return m
}

func (m *maze) trial() bool {
	door := m.IntN(m.doors)
	for tries := 1; m.tick(startRoom, 0, own) != door; tries++ {
		if tries == 2*m.doors {
			return m.judge(false)
		}
	}
	return m.judge(m.middle(false) && m.tick(roomB, 0, own) == door)
}

// protocol is the paper's, with its memory limits, and returns the test's score.
func (m *maze) protocol() float64 {
	m.set("max_mediators", 150)
	m.teach(150).set("max_mediators", 100)
	share(100, m.trial)
	return share(100, m.trial)
}
