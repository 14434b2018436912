package yardstick

import (
	"vivarium/agents"
	"vivarium/agents/chance"
)

// living is the part that problems of one endless trial share.
type living struct{ panel }

func (l *living) begin() { l.show(0, 0) }

// lifetime scores a living by how many of her last moves it counts.
func lifetime(p problem) instance {
	const phases = `[world]

[[phase]]
ticks = 2500

[[phase]]
ticks = 500
`
	return instance{phases, newBench(p), measured("rate:" + countedEvent)}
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

func drawPastures(dice *chance.Stream) instance {
	return lifetime(&pastures{living{panel{dice: dice}}, between(dice, 6, 10)})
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
	return outcome{reward: number(paid), counted: paid}
}

// feeder drops a pellet in the second room for every press in the first, then for every
// so many, until it runs out. Her presses are scored.
type feeder struct {
	living
	ratio, presses, moves int
}

func drawFeeder(dice *chance.Stream) instance {
	return lifetime(&feeder{living: living{panel{dice: dice}}, ratio: between(dice, 3, 7)})
}

func (*feeder) best() int { return goLeft }

func (f *feeder) step(choice int) outcome {
	const thinsOut, runsOut = 1000, 2000
	f.walk(choice, 2)
	pressed := choice == pressLever && f.shown[0] == 0
	f.presses += int(number(pressed))
	f.moves++
	if pressed && f.moves < runsOut && (f.moves < thinsOut || f.presses%f.ratio == 0) {
		f.shown[1] = 1
	}
	if f.shown[0] == 1 && f.shown[1] == 1 {
		f.shown[1] = 0
		return outcome{reward: 1}
	}
	return outcome{counted: pressed}
}

// shuttle has two rooms. Now and then a tone sounds, and a few moves later her room's
// floor is live until she leaves it. Her shocks are scored.
type shuttle struct {
	living
	// toned counts the moves since the tone began, of which the first are its warning.
	toned, warning int
}

func drawShuttle(dice *chance.Stream) instance {
	return lifetime(&shuttle{living: living{panel{dice: dice}}, warning: between(dice, 3, 7)})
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
			result = outcome{reward: -1, counted: true}
		}
	}
	s.shown[1] = min(s.toned, 1)
	return result
}
