package classic

import (
	"vivarium/agents"
	"vivarium/agents/chance"
)

// The marks of the rooms of the paper's Figure 4.
const (
	start = iota
	roomA
	roomM
	roomB
	goalRoom
	deadEnd
)

// ownChoice stands for no override.
const ownChoice = -2

// mouse is a network that senses one number.
type mouse struct {
	*Network
	percept agents.Percept
}

func newMouse(responses int, seed uint64) *mouse {
	return &mouse{New(agents.Shape{Senses: 1, Responses: responses}, seed), agents.Percept{Senses: []float64{0}, Reward: []float64{0}, NewTrial: true}}
}

// step lets her sense a place, and returns her response or the teacher's.
func (m *mouse) step(place, taught int) int {
	m.percept.Senses[0] = float64(place)
	response := m.Propose(&m.percept)
	if taught != ownChoice {
		response.Choice = taught
	}
	m.Executed(response, taught != ownChoice)
	m.percept.NewTrial, m.percept.Last, m.percept.Reward[0] = m.percept.Last, false, 0
	return response.Choice
}

// finish ends a trial at a place.
func (m *mouse) finish(place int, reward float64) {
	m.percept.Last, m.percept.Reward[0] = true, reward
	m.step(place, ownChoice)
}

// maze is the paper's, with a path drawn from a seed.
type maze struct {
	*mouse
	doors int
	path  []int
	dice  chance.Stream
}

func newMaze(doors, rooms int, seed uint64) *maze {
	z := &maze{mouse: newMouse(doors, seed), doors: doors, dice: chance.New(seed, uint64(100*doors+rooms))}
	for range rooms + 1 {
		z.path = append(z.path, z.dice.IntN(doors))
	}
	return z
}

func roomOf(index int) int { return min(roomA+index, roomM) }

// teach takes the ends and the middle in turn.
func (z *maze) teach(lessons int) {
	for lesson := range lessons / 2 {
		door := lesson % z.doors
		z.step(start, door)
		z.step(roomA, z.path[0])
		z.step(roomB, door)
		z.finish(goalRoom, 1)
		for i, door := range z.path {
			z.step(roomOf(i), door)
		}
		z.finish(roomB, 0)
	}
}

// trial returns the room in which she went wrong, or the goal.
func (z *maze) trial() int {
	door := z.dice.IntN(z.doors)
	for tries := 1; z.step(start, ownChoice) != door; tries++ {
		if tries == 2*z.doors {
			z.finish(start, 0)
			return start
		}
	}
	for i, right := range z.path {
		if z.step(roomOf(i), ownChoice) != right {
			z.finish(deadEnd, 0)
			return roomM
		}
	}
	if z.step(roomB, ownChoice) != door {
		z.finish(deadEnd, 0)
		return roomB
	}
	z.finish(goalRoom, 1)
	return goalRoom
}

// endings counts trials by what trial returns.
type endings [goalRoom + 1]int

func (z *maze) trials(count int, into *endings) {
	for range count {
		into[z.trial()]++
	}
}

// protocol is section 2's, and then a test of 100 trials.
func (z *maze) protocol(into *endings) {
	z.params.MaxMediators = 150
	z.teach(150)
	z.params.MaxMediators = 100
	z.trials(100, &endings{})
	z.trials(100, into)
}
