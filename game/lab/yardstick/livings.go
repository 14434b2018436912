package yardstick

import (
	"vivarium/agents"
	"vivarium/agents/chance"
)

// lifetime is the moves of a living, which is a problem of one trial that never ends.
// Only the last lateMoves of them are scored.
const lifetime, lateMoves = 3000, 500

// living is the part that livings share: how often, late in life, something happened.
type living struct {
	panel
	moves, late int
}

func (l *living) begin(int) { l.show(0, 0) }

// count notes a move, and whether it was of the kind that is scored.
func (l *living) count(happened bool) {
	l.moves++
	if happened && l.moves > lifetime-lateMoves {
		l.late++
	}
}

func (l *living) course(p problem) course {
	return course{problem: p, test: 1, limit: lifetime, measure: func(trial) share { return share{100 * float64(l.late), lateMoves} }}
}

// The moves of a living. The fourth does nothing.
const (
	goLeft = iota
	goRight
	pressLever
	livingMoves = 4
)

// walk moves her along a row of so many rooms, which is her first sense.
func (l *living) walk(choice, rooms int) {
	switch choice {
	case goLeft:
		l.shown[0] = max(l.shown[0]-1, 0)
	case goRight:
		l.shown[0] = min(l.shown[0]+1, rooms-1)
	}
}

func (*living) shape() agents.Shape { return agents.Shape{Senses: 2, Responses: livingMoves} }

// pastures is a row of rooms. A lever in the first pays for every other press, and
// one in the last for each. Her pay is scored.
type pastures struct {
	living
	rooms int
}

func drawPastures(dice *chance.Stream) course {
	p := &pastures{living{panel: panel{dice: dice}}, between(dice, 6, 10)}
	return p.course(p)
}

func (p *pastures) best() int {
	if p.shown[0] == p.rooms-1 {
		return pressLever
	}
	return goRight
}

func (p *pastures) step(choice int) outcome {
	p.walk(choice, p.rooms)
	paid := choice == pressLever && (p.shown[0] == p.rooms-1 || p.shown[0] == 0 && p.dice.IntN(2) == 0)
	p.count(paid)
	return outcome{reward: number(paid)}
}

// feeder drops a pellet in the second room for every press in the first, then for every
// so many, until it runs out. Her presses are scored.
type feeder struct {
	living
	ratio, presses int
}

func drawFeeder(dice *chance.Stream) course {
	f := &feeder{living: living{panel: panel{dice: dice}}, ratio: between(dice, 3, 7)}
	return f.course(f)
}

func (*feeder) best() int { return goLeft }

func (f *feeder) step(choice int) outcome {
	const thinsOut, runsOut = 1000, 2000
	f.walk(choice, 2)
	pressed := choice == pressLever && f.shown[0] == 0
	f.presses += int(number(pressed))
	f.count(pressed)
	if pressed && f.moves < runsOut && (f.moves < thinsOut || f.presses%f.ratio == 0) {
		f.shown[1] = 1
	}
	if f.shown[0] == 1 && f.shown[1] == 1 {
		f.shown[1] = 0
		return outcome{reward: 1}
	}
	return outcome{}
}

// shuttle has two rooms. Now and then a tone sounds, and a few moves later her room's
// floor is live until she leaves it. Her shocks are scored.
type shuttle struct {
	living
	// toned counts the moves since the tone began, of which the first are its warning.
	toned, warning int
}

func drawShuttle(dice *chance.Stream) course {
	s := &shuttle{living: living{panel: panel{dice: dice}}, warning: between(dice, 3, 7)}
	return s.course(s)
}

// best leaves the room when the tone sounds, and otherwise walks into its wall.
func (s *shuttle) best() int {
	if s.shown[0] == s.shown[1] {
		return goLeft
	}
	return goRight
}

func (s *shuttle) step(choice int) outcome {
	const hurdle = 0.2
	from, result := s.shown[0], outcome{}
	s.walk(choice, 2)
	switch {
	case s.shown[0] != from:
		s.toned, result.reward = 0, -hurdle
	case s.toned > 0 || s.dice.IntN(20) == 0:
		s.toned++
		if s.toned > s.warning {
			result.reward = -1
		}
	}
	s.shown[1] = min(s.toned, 1)
	s.count(result.reward == -1)
	return result
}
