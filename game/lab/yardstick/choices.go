package yardstick

import (
	"slices"

	"vivarium/agents/chance"
)

type arm struct{ chance, pays float64 }

// bandit is one choice among arms, of which the first is best. She wins by
// choosing it, whether it pays or not.
func bandit(dice *chance.Stream, arms []arm) problem {
	best := dice.IntN(len(arms))
	pull := func(choice int) moment {
		pulled := arms[(choice+len(arms)-best)%len(arms)]
		return verdict(choice == best, 1+choice).paying(pulled.pays * number(dice.Float64() < pulled.chance))
	}
	return problem{1, len(arms), func() moment { return ask(pull, best, 0) }}
}

// alternation is a T-maze that pays for the arm that she did not take last time.
func alternation(dice *chance.Stream) problem {
	taken := dice.IntN(2)
	turn := func(choice int) moment {
		other := choice != taken
		taken = choice
		return verdict(other, 2+choice)
	}
	leaveStem := func(int) moment { return ask(turn, 1-taken, 1) }
	return problem{1, 2, func() moment { return ask(leaveStem, 0, 0) }}
}

// tiger hides behind one of two doors. Listening costs 1, and misleads 15% of
// the time.
func tiger(dice *chance.Stream) problem {
	return problem{1, 3, func() moment {
		side := dice.IntN(2)
		var choose func(int) moment
		choose = func(choice int) moment {
			switch choice {
			case side:
				return verdict(false, 3).paying(-100)
			case 1 - side:
				return verdict(true, 4).paying(10)
			}
			heard := side
			if dice.Float64() < 0.15 {
				heard = 1 - side
			}
			return ask(choose, 1-side, 1+heard).paying(-1)
		}
		return ask(choose, 1-side, 0)
	}}
}

// lever lights a lamp after so many presses running, and she may then eat.
func lever(presses int) problem {
	const press, eat = 0, 1
	var after func(pressed int) moment
	after = func(pressed int) moment {
		choose := func(choice int) moment {
			switch {
			case choice == press:
				return after(pressed + 1)
			case choice == eat && pressed >= presses:
				return verdict(true, 2)
			}
			return after(0)
		}
		if pressed >= presses {
			return ask(choose, eat, 1)
		}
		return ask(choose, press, 0)
	}
	return problem{1, 3, func() moment { return after(0) }}
}

// knocks is a hall in which one door is open, and stays so for the trial.
func knocks(dice *chance.Stream) problem {
	const doors = 6
	return problem{1, doors, func() moment {
		open := dice.IntN(doors)
		var knock func(int) moment
		knock = func(door int) moment {
			if door == open {
				return verdict(true, 1)
			}
			return ask(knock, open, 0)
		}
		return ask(knock, open, 0)
	}}
}

func hubOf(sideRooms bool) func(*chance.Stream) problem {
	return func(dice *chance.Stream) problem { return hub(shuffled(dice, wayOut+1), sideRooms) }
}

// wayOut is the place of a hub's way out among its responses, after the errands.
const wayOut = 2

// hub has a way out that is a dead end until she has run two errands. Each is one
// response, which is made on the spot or leads into a side room.
func hub(responses []int, sideRooms bool) problem {
	var hall func(done [wayOut + 1]bool) moment
	hall = func(done [wayOut + 1]bool) moment {
		best := responses[slices.Index(done[:], false)]
		return ask(func(choice int) moment {
			errand := slices.Index(responses, choice)
			if errand == wayOut {
				return roomEnds.verdict(choice == best)
			}
			done[errand] = true
			next := hall(done)
			if sideRooms {
				return ask(func(int) moment { return next }, next.best, firstCue+errand)
			}
			return next
		}, best, inHall)
	}
	return problem{1, len(responses), func() moment { return hall([wayOut + 1]bool{}) }}
}
