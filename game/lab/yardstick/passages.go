package yardstick

import (
	"slices"

	"vivarium/agents/chance"
	"vivarium/world/lists"
)

// anyDoor marks a room that she leaves whatever she does.
const anyDoor = -1

// stop is the door that leads on from a room, and the room's look.
type stop struct {
	door int
	look []int
}

func at(door int, look ...int) stop { return stop{door, look} }

// ends are the looks of a passage's dead ends and of its goal.
type ends struct{ lost, won []int }

func (e ends) verdict(right bool) moment {
	if right {
		return verdict(true, e.won...)
	}
	return verdict(false, e.lost...)
}

// passage is a row of rooms that is dealt for each trial. A wrong door is a dead end.
func (e ends) passage(doors int, deal func() []stop) problem {
	return problem{len(e.won), doors, func() moment { return e.enter(deal()) }}
}

func (e ends) enter(ahead []stop) moment {
	door := ahead[0].door
	return ask(func(choice int) moment {
		right := door == anyDoor || door == choice
		if right && len(ahead) > 1 {
			return e.enter(ahead[1:])
		}
		return e.verdict(right)
	}, max(door, 0), ahead[0].look...)
}

// card shows ten random features, of which one names the door.
func card(dice *chance.Stream) problem {
	const features = 10
	telling := dice.IntN(features)
	return ends{slices.Repeat([]int{2}, features), slices.Repeat([]int{3}, features)}.passage(2, func() []stop {
		shown := lists.Make(features, func(int) int { return dice.IntN(2) })
		return []stop{{shown[telling], shown}}
	})
}

// The first sense of a task that shows cues, and later asks what they said.
const (
	atCue = iota + 1
	atDistractor
	atQuestion
	atEnd
)

var recallEnds = ends{[]int{atEnd, 0}, []int{atEnd, 1}}

// sample deals one of three cues, and one to six distractors of four kinds.
func sample(dice *chance.Stream) problem {
	const cues = 3
	return recallEnds.passage(cues, func() []stop {
		cue := dice.IntN(cues)
		stops := []stop{at(anyDoor, atCue, cue)}
		for range between(dice, 1, 6) {
			stops = append(stops, at(anyDoor, atDistractor, dice.IntN(4)))
		}
		return append(stops, at(cue, atQuestion, 0))
	})
}

// exclusiveOr deals two cues, of which neither says anything alone.
func exclusiveOr(dice *chance.Stream) problem {
	return recallEnds.passage(2, func() []stop {
		first, second := dice.IntN(2), dice.IntN(2)
		return []stop{at(anyDoor, atCue, first), at(anyDoor, atCue, 2+second), at(first^second, atQuestion, 0)}
	})
}

// The looks of rooms that have one sense. Cues follow.
const (
	inEntrance = iota
	inHall
	inLastRoom
	atGoal
	atDeadEnd
	firstCue
)

var roomEnds = ends{[]int{atDeadEnd}, []int{atGoal}}

// summedSigns draws signs with halls between. The last door is given by the sum of
// their faces, so that it takes all of them to say anything.
func summedSigns(signs, faces int) func(*chance.Stream) problem {
	return func(dice *chance.Stream) problem {
		halls, doors := between(dice, 0, 2), shuffled(dice, faces)
		return roomEnds.passage(faces, func() []stop {
			stops, sum := []stop{at(anyDoor, inEntrance)}, 0
			for sign := range signs {
				face := dice.IntN(faces)
				sum += face
				stops = append(stops, at(anyDoor, firstCue+sign*faces+face))
				stops = append(stops, slices.Repeat([]stop{at(anyDoor, inHall)}, halls)...)
			}
			return append(stops, at(doors[sum%faces], inLastRoom))
		})
	}
}

// cuedPath has a path through halls that look alike for each of three cues.
func cuedPath(dice *chance.Stream) problem {
	const cues, doors = 3, 3
	first, last := dice.IntN(doors), dice.IntN(doors)
	var paths [cues][]stop
	for cue := range paths {
		paths[cue] = []stop{at(first, firstCue+cue), at(last, inEntrance)}
	}
	for range between(dice, 2, 4) {
		for cue, door := range shuffled(dice, doors) {
			paths[cue] = append(paths[cue], at(door, inHall))
		}
	}
	for cue := range paths {
		paths[cue] = append(paths[cue], at(dice.IntN(doors), inLastRoom))
	}
	return roomEnds.passage(doors, func() []stop { return oneOf(dice, paths[:]...) })
}
