package yardstick

import "vivarium/agents/chance"

// The moves of a living. The fourth does nothing.
const (
	goLeft = iota
	goRight
	pressLever
	livingMoves = 4
)

// living is one endless trial in a row of rooms, scored by how many of her last moves
// it counts. Act is told of each move, which has taken her from one room to another.
func living(rooms int, act func(choice, from, to int) moment) instance {
	const phases = "[world]\n[[phase]]\nticks = 2500\n[[phase]]\nticks = 500\n"
	room := 0
	var move func(int) moment
	move = func(choice int) moment {
		from := room
		switch choice {
		case goLeft:
			room = max(room-1, 0)
		case goRight:
			room = min(room+1, rooms-1)
		}
		now := act(choice, from, room)
		now.next = move
		return now
	}
	return instance{text: phases, bench: newBench(problem{2, livingMoves, func() moment { return ask(move, goRight, 0, 0) }}), score: measured("rate:" + countedEvent)}
}

// pastures has a lever in the first room that pays for every other press, and one in
// the last that pays for each. Her pay is counted.
func pastures(dice *chance.Stream) instance {
	rooms := between(dice, 6, 10)
	return living(rooms, func(choice, _, room int) moment {
		paid := choice == pressLever && (room == rooms-1 || room == 0 && dice.IntN(2) == 0)
		now := moment{senses: []int{room, 0}, best: goRight, reward: number(paid), counted: paid}
		if room == rooms-1 {
			now.best = pressLever
		}
		return now
	})
}

// feeder drops a pellet in the second room for every press in the first, then for every
// so many, until it runs out. Her presses are counted.
func feeder(dice *chance.Stream) instance {
	const thinsOut, runsOut = 1000, 2000
	ratio, presses, moves, pellets := between(dice, 3, 7), 0, 0, 0
	return living(2, func(choice, _, room int) moment {
		pressed, eaten := choice == pressLever && room == 0, 0
		presses, moves = presses+int(number(pressed)), moves+1
		if pressed && moves < runsOut && (moves < thinsOut || presses%ratio == 0) {
			pellets = 1
		}
		if room == 1 {
			eaten, pellets = pellets, 0
		}
		return moment{senses: []int{room, pellets}, best: goLeft, reward: float64(eaten), counted: pressed}
	})
}

// shuttle has two rooms. Now and then a tone sounds, and a few moves later her room's
// floor is live until she leaves it. Her shocks are counted.
func shuttle(dice *chance.Stream) instance {
	const hurdle = 0.2
	warning, toned := between(dice, 3, 7), 0
	return living(2, func(_, from, room int) moment {
		now := moment{best: goRight}
		if room != from {
			toned, now.reward = 0, -hurdle
		} else if toned > 0 || dice.IntN(20) == 0 {
			toned++
		}
		if toned > warning {
			now.reward, now.counted = -1, true
		}
		now.senses = []int{room, min(toned, 1)}
		// It is best to leave when the tone sounds, and otherwise to walk into the wall.
		if room == min(toned, 1) {
			now.best = goLeft
		}
		return now
	})
}
