package mona_test

import (
	"fmt"
	"slices"
	"testing"
)

// styles are ways in which a world might run the same maze.
var styles = []struct {
	name  string
	apply func(*maze)
}{
	{"plain", func(*maze) {}},
	{"another exit", func(m *maze) { m.exit = func(m *maze, _ int) int { return (m.path[0] + 1) % m.doors } }},
	{"any exit", func(m *maze) { m.exit = func(m *maze, _ int) int { return m.IntN(m.doors) } }},
	{"the same door as exit", func(m *maze) { m.exit = func(_ *maze, door int) int { return door } }},
	{"fumbling", func(m *maze) { m.fumble = true }},
	{"silent", func(m *maze) { m.silent = true }},
	{"painful and meddling", func(m *maze) { m.pain, m.meddle = 5, true }},
	{"all at once", func(m *maze) {
		m.exit = func(m *maze, _ int) int { return m.IntN(m.doors) }
		m.fumble, m.silent, m.meddle = true, true, true
	}},
}

func styled(seed, doors, length int, apply func(*maze)) *maze {
	m := newMaze(seed, doors, length)
	apply(m)
	return m
}

func TestThePapersProtocol(t *testing.T) {
	for _, style := range styles {
		// About one animal in sixty takes a fumbling teacher's start room for several.
		least := 0.995
		if style.name == "fumbling" {
			least = 0.96
		}
		expect(t, style.name+" small", least, 1, func(seed int) float64 {
			return styled(seed, 2, draw(seed).between(2, 3), style.apply).protocol()
		})
		expect(t, style.name+" large", 0.995, 1, func(seed int) float64 {
			return styled(seed, 5, draw(seed).between(7, 12), style.apply).protocol()
		})
	}
	expect(t, "10 doors, 100 rooms", 0.995, 1, func(seed int) float64 { return newMaze(seed, 10, 100).protocol() })
}

func TestSixLessons(t *testing.T) {
	for _, style := range styles {
		expect(t, style.name, 0.9, 1, func(seed int) float64 {
			return share(100, styled(seed, 3, draw(seed).between(4, 7), style.apply).teach(6).trial)
		})
	}
	expect(t, "frozen", 0.99, 1, func(seed int) float64 {
		m := newMaze(seed, 3, draw(seed).between(4, 7)).teach(6)
		m.Freeze(true)
		return share(100, m.trial)
	})
}

func TestWithoutBridgesTheLastDoorIsAGuess(t *testing.T) {
	for name, value := range map[string]float64{"max_level": 0, "history": 4} {
		expect(t, name, 0.27, 0.39, func(seed int) float64 {
			m := newMaze(seed, 3, 5)
			m.set(name, value)
			return m.protocol()
		})
	}
}

func TestSheFindsAChangedPathAlone(t *testing.T) {
	for _, style := range styles[:3] {
		expect(t, style.name, 0.55, 1, func(seed int) float64 {
			m := styled(seed, 3, 5, style.apply)
			m.protocol()
			m.drawPath()
			return share(100, m.trial)
		})
	}
}

func TestLessonsOfTheMiddleAloneChangeHerPath(t *testing.T) {
	for _, style := range styles[:3] {
		expect(t, style.name, 0.95, 1, func(seed int) float64 {
			d := draw(seed)
			m := styled(seed, 3, d.between(4, 7), style.apply)
			m.protocol()
			share(d.between(0, 50), m.trial)
			m.drawPath()
			for range 10 {
				m.middle(true)
				m.finish(roomB, 0, 0)
			}
			return share(100, m.trial)
		})
	}
}

func TestNoTeacher(t *testing.T) {
	for doors, longest := range map[int]int{3: 6, 4: 4} {
		expect(t, fmt.Sprint(doors, " doors"), 0.95, 1, func(seed int) float64 {
			m := newMaze(seed, doors, draw(seed).between(3, longest))
			share(300, m.trial)
			return share(100, m.trial)
		})
	}
}

// signs is a row of signs with halls between, then a choice that a table gives.
type signs struct {
	*rig
	count, values, halls int
	table                []int
}

func (s *signs) trial(taught bool) bool {
	s.tick(startRoom, 0, lead(taught, 0))
	shown := 0
	for i := range s.count {
		value := s.IntN(s.values)
		shown = shown*s.values + value
		s.tick(signRoom, 10*i+value, lead(taught, 0))
		for range s.halls {
			s.tick(hall, 0, lead(taught, 0))
		}
	}
	return s.judge(s.tick(roomB, 0, lead(taught, s.table[shown])) == s.table[shown])
}

type signTable struct {
	name                 string
	count, values, doors int
	table                []int
}

// draw gives the table's doors in any order, and up to two halls after each sign.
func (s signTable) draw(seed int) *signs {
	d := draw(seed)
	drawn, doors := &signs{newRig(seed, s.doors), s.count, s.values, d.between(0, 2), nil}, d.Perm(s.doors)
	for _, door := range s.table {
		drawn.table = append(drawn.table, doors[door])
	}
	return drawn
}

func TestSignsTogether(t *testing.T) {
	taught := []signTable{
		{"exclusive or", 2, 2, 2, []int{0, 1, 1, 0}},
		{"sum of threes", 2, 3, 3, []int{0, 1, 2, 1, 2, 0, 2, 0, 1}},
	}
	// The yardstick has those two untaught.
	either := []signTable{
		{"and", 2, 2, 2, []int{0, 0, 0, 1}},
		{"a door each", 2, 2, 4, []int{0, 1, 2, 3}},
		{"odd table", 2, 3, 3, []int{0, 0, 2, 1, 0, 0, 2, 1, 0}},
		{"one of three matters", 3, 2, 2, []int{0, 0, 1, 1, 0, 0, 1, 1}},
		{"a rare sign forbids", 1, 8, 3, []int{0, 0, 0, 0, 0, 0, 0, 2}},
	}
	for lessons, tasks := range map[int][]signTable{0: either, 60: slices.Concat(either, taught)} {
		for _, task := range tasks {
			expect(t, fmt.Sprint(task.name, ", lessons ", lessons), 0.85, 1, func(seed int) float64 {
				s := task.draw(seed)
				share(lessons, func() bool { return s.trial(true) })
				share(300-5*lessons, func() bool { return s.trial(false) })
				return share(100, func() bool { return s.trial(false) })
			})
		}
	}
}

func TestAReversedRule(t *testing.T) {
	expect(t, "after 40 trials", 0.97, 1, func(seed int) float64 {
		s := signTable{count: 1, values: 2, doors: 2, table: []int{0, 1}}.draw(seed)
		share(150+s.IntN(100), func() bool { return s.trial(false) })
		slices.Reverse(s.table)
		share(40, func() bool { return s.trial(false) })
		return share(100, func() bool { return s.trial(false) })
	})
}
