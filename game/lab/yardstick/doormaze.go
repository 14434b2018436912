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

// span is the least and the most of a number that is drawn.
type span [2]int

func (s span) draw(dice *chance.Stream) int { return between(dice, s[0], s[1]) }

// doorCourse is a family of courses in the paper's maze.
type doorCourse struct {
	doors, length, lessons, practice span
	// changed draws another path when the practice is over.
	changed, modular, striped bool
	// course has what is not drawn.
	course course
}

func (d doorCourse) draw(dice *chance.Stream) course {
	doors, length, c := d.doors.draw(dice), d.length.draw(dice), d.course
	c.lessons, c.practice, c.test = d.lessons.draw(dice), d.practice.draw(dice), 100
	path := drawPath(dice, doors, length)
	m := &doorMaze{dice: dice, paths: map[int]*rooms.World{0: buildRooms(doors, path)}, striped: d.striped}
	if d.modular {
		m.modular = c.lessons
	}
	if d.changed {
		other := path
		for slices.Equal(other, path) {
			other = drawPath(dice, doors, length)
		}
		m.paths[c.lessons+c.practice] = buildRooms(doors, other)
	}
	c.problem, c.limit, c.measure = m, m.paths[0].TimeLimit(nil), wins
	return c
}

// changedPath has lessons and a long habit, and then so many lessons of another path.
func changedPath(corrections int) doorCourse {
	return doorCourse{
		doors: span{3, 5}, length: span{4, 8}, lessons: span{10, 30}, practice: span{150, 210},
		changed: true, course: course{corrections: corrections},
	}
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
