package mona_test

import (
	"fmt"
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
		for _, size := range [][2]int{{2, 2}, {5, 10}} {
			least := 0.995
			// About one animal in sixty takes a fumbling teacher's start room for several.
			if style.name == "fumbling" && size[0] == 2 {
				least = 0.96
			}
			expect(t, fmt.Sprint(style.name, size), least, 1, func(seed int) float64 {
				return styled(seed, size[0], size[1], style.apply).protocol()
			})
		}
	}
	expect(t, "10 doors, 100 rooms", 0.995, 1, func(seed int) float64 { return newMaze(seed, 10, 100).protocol() })
}

func TestSixLessons(t *testing.T) {
	for _, style := range styles {
		expect(t, style.name, 0.9, 1, func(seed int) float64 {
			return share(100, styled(seed, 3, 5, style.apply).teach(6).trial)
		})
	}
	expect(t, "frozen", 0.99, 1, func(seed int) float64 {
		m := newMaze(seed, 3, 5).teach(6)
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

func TestAChangedPath(t *testing.T) {
	for _, style := range styles[:3] {
		for lessons, least := range map[int]float64{0: 0.55, 10: 0.95} {
			expect(t, fmt.Sprint(style.name, ", lessons ", lessons), least, 1, func(seed int) float64 {
				m := styled(seed, 3, 5, style.apply)
				m.protocol()
				m.drawPath()
				for range lessons {
					m.middle(true)
					m.finish(roomB, 0, 0)
				}
				return share(100, m.trial)
			})
		}
	}
}

func TestNoTeacher(t *testing.T) {
	for _, task := range []struct {
		doors, length int
		silent        bool
	}{{3, 3, false}, {3, 3, true}, {3, 6, false}, {4, 4, false}} {
		expect(t, fmt.Sprint(task), 0.95, 1, func(seed int) float64 {
			m := newMaze(seed, task.doors, task.length)
			m.silent = task.silent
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

func TestSignsTogether(t *testing.T) {
	for _, task := range []struct {
		name                 string
		count, values, doors int
		table                []int
	}{
		{"and", 2, 2, 2, []int{0, 0, 0, 1}},
		{"exclusive or", 2, 2, 2, []int{0, 1, 1, 0}},
		{"a door each", 2, 2, 4, []int{0, 1, 2, 3}},
		{"sum of threes", 2, 3, 3, []int{0, 1, 2, 1, 2, 0, 2, 0, 1}},
		{"odd table", 2, 3, 3, []int{0, 0, 2, 1, 0, 0, 2, 1, 0}},
		{"one of three matters", 3, 2, 2, []int{0, 0, 1, 1, 0, 0, 1, 1}},
		{"a rare sign forbids", 1, 8, 3, []int{0, 0, 0, 0, 0, 0, 0, 2}},
	} {
		for _, lessons := range []int{0, 60} {
			expect(t, fmt.Sprint(task.name, ", lessons ", lessons), 0.85, 1, func(seed int) float64 {
				s := signs{newRig(seed, task.doors), task.count, task.values, seed % 3, task.table}
				share(lessons, func() bool { return s.trial(true) })
				share(300-5*lessons, func() bool { return s.trial(false) })
				return share(100, func() bool { return s.trial(false) })
			})
		}
	}
}

func TestAReversedRule(t *testing.T) {
	expect(t, "after 40 trials", 0.97, 1, func(seed int) float64 {
		s := signs{newRig(seed, 2), 1, 2, 2, []int{0, 1}}
		share(200, func() bool { return s.trial(false) })
		s.table = []int{1, 0}
		share(40, func() bool { return s.trial(false) })
		return share(100, func() bool { return s.trial(false) })
	})
}

func TestSheTakesTheBetterGamble(t *testing.T) {
	expect(t, "80% against 30%", 0.74, 1, func(seed int) float64 {
		r := newRig(seed, 2)
		trial := func() bool { return r.judge(r.Float64() < []float64{0.3, 0.8}[r.tick(roomB, 0, own)]) }
		share(100, trial)
		return share(200, trial)
	})
}
