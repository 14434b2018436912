package yardstick

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/world"
	"vivarium/world/rooms"
)

// doorMaze is the maze of the Mona paper.
type doorMaze struct {
	dice *chance.Stream
	// paths has the maze that is used from each of some trials on.
	paths map[int]*rooms.World
	// modular counts the first trials, which show the ends and the middle in turn.
	modular int
	// striped gives every other middle room a second look.
	striped bool

	world *rooms.World
	her   *world.Body
}

// drawPath draws the door out of room A and out of each middle room, from 1.
func drawPath(dice *chance.Stream, doors, length int) []int {
	path := make([]int, length+1)
	for i := range path {
		path[i] = between(dice, 1, doors)
	}
	return path
}

func buildRooms(doors int, path []int) *rooms.World {
	built, err := (&rooms.Spec{Doors: doors, Path: path}).Build(world.Parts{})
	if err != nil {
		panic(err)
	}
	return built.(*rooms.World)
}

// changedPath draws lessons and a long habit, and then another path, of which she
// gets so many lessons.
func changedPath(corrections int) func(*chance.Stream) course {
	return func(dice *chance.Stream) course {
		doors, length := between(dice, 3, 5), between(dice, 4, 8)
		c := course{lessons: between(dice, 10, 30), practice: between(dice, 150, 210), corrections: corrections, test: 100}
		before := drawPath(dice, doors, length)
		after := before
		for slices.Equal(after, before) {
			after = drawPath(dice, doors, length)
		}
		paths := map[int]*rooms.World{0: buildRooms(doors, before), c.lessons + c.practice: buildRooms(doors, after)}
		return c.through(&doorMaze{dice: dice, paths: paths})
	}
}

func drawStripedRooms(dice *chance.Stream) course {
	doors, length := between(dice, 3, 5), between(dice, 5, 10)
	c := course{lessons: between(dice, 120, 180), practice: 100, test: 100}
	paths := map[int]*rooms.World{0: buildRooms(doors, drawPath(dice, doors, length))}
	return c.through(&doorMaze{dice: dice, paths: paths, modular: c.lessons, striped: true})
}

// through sets a course in a door maze.
func (c course) through(m *doorMaze) course {
	c.problem, c.limit, c.measure = m, m.paths[0].TimeLimit(nil), wins
	return c
}

func (m *doorMaze) shape() agents.Shape {
	return agents.Shape{Senses: 1, Responses: len(m.paths[0].Offer().Moves)}
}

func (m *doorMaze) begin(trial int) {
	if changed, due := m.paths[trial]; due {
		m.world = changed
	}
	opening := world.Opening{Starts: []world.Start{{}}, Turn: trial / 2}
	if trial < m.modular {
		opening.Variant = []world.Variant{rooms.Ends, rooms.Middle}[trial%2]
	}
	m.her = world.Enter(m.world, 1, opening, m.dice)
}

func (m *doorMaze) room() int { return int(m.her.At.X) }

func (m *doorMaze) look(senses []float64) {
	const stripe = 100
	m.world.Offer().Sight("").Look(m.her, senses)
	inMiddle := m.her.At.Y == 0 && m.room() > rooms.A && m.room() < m.world.B()
	if m.striped && inMiddle && m.room()%2 == 1 {
		senses[0] = stripe
	}
}

func (m *doorMaze) step(choice int) outcome {
	world.Walk(m.world, m.her, world.Move(choice), 0, m.dice)
	return outcomeOf(m.her)
}

func (m *doorMaze) best() int { return int(m.world.RightDoor(m.her, m.room())) }
