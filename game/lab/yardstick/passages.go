package yardstick

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
)

// anyDoor marks a room that she leaves whatever she does.
const anyDoor = -1

// The looks of a passage's rooms. Cues follow.
const (
	inEntrance = iota
	inHall
	inLastRoom
	atGoal
	atDeadEnd
	firstCue
)

// stop is a room's look, and the door that leads on from it.
type stop struct{ look, door int }

// passage is a row of rooms that is dealt for each trial. A wrong door is a dead end.
type passage struct {
	panel
	doors int
	deal  func() []stop
	ahead []stop
}

func (p *passage) shape() agents.Shape { return agents.Shape{Senses: 1, Responses: p.doors} }
func (p *passage) best() int           { return max(p.ahead[0].door, 0) }

func (p *passage) begin() {
	p.ahead = p.deal()
	p.show(p.ahead[0].look)
}

func (p *passage) step(choice int) outcome {
	if door := p.ahead[0].door; door != anyDoor && door != choice {
		p.show(atDeadEnd)
		return verdict(false)
	}
	if p.ahead = p.ahead[1:]; len(p.ahead) == 0 {
		p.show(atGoal)
		return verdict(true)
	}
	p.show(p.ahead[0].look)
	return outcome{}
}

// summedSigns draws signs with halls between. The last door is given by the sum of
// their faces, so that it takes all of them to say anything.
func summedSigns(signs, faces int) func(*chance.Stream) instance {
	return func(dice *chance.Stream) instance {
		halls, doors := between(dice, 0, 2), shuffled(dice, faces)
		deal := func() []stop {
			stops, sum := []stop{{inEntrance, anyDoor}}, 0
			for sign := range signs {
				face := dice.IntN(faces)
				sum += face
				stops = append(stops, stop{firstCue + sign*faces + face, anyDoor})
				for range halls {
					stops = append(stops, stop{inHall, anyDoor})
				}
			}
			return append(stops, stop{inLastRoom, doors[sum%faces]})
		}
		return course{practice: 300, test: 100, limit: 20}.on(&passage{doors: faces, deal: deal}, wins)
	}
}

// drawCuedPath has a path through halls that look alike for each of three cues.
func drawCuedPath(dice *chance.Stream) instance {
	const cues, doors = 3, 3
	first, last := dice.IntN(doors), dice.IntN(doors)
	var paths [cues][]stop
	for cue := range paths {
		paths[cue] = []stop{{firstCue + cue, first}, {inEntrance, last}}
	}
	for range between(dice, 2, 4) {
		for cue, door := range shuffled(dice, doors) {
			paths[cue] = append(paths[cue], stop{inHall, door})
		}
	}
	for cue := range paths {
		paths[cue] = append(paths[cue], stop{inLastRoom, dice.IntN(doors)})
	}
	deal := func() []stop { return oneOf(dice, paths[:]...) }
	return course{practice: 400, test: 100, limit: 20}.on(&passage{doors: doors, deal: deal}, wins)
}

// hub has a way out that is a dead end until she has run two errands. Each is one
// response, which is made on the spot or leads into a side room.
type hub struct {
	panel
	sideRooms bool
	// responses has those of the errands, and then the way out.
	responses []int
	done      [2]bool
}

func hubOf(sideRooms bool, c course) func(*chance.Stream) instance {
	return func(dice *chance.Stream) instance {
		return c.on(&hub{sideRooms: sideRooms, responses: shuffled(dice, 3)}, wins)
	}
}

func (h *hub) shape() agents.Shape { return agents.Shape{Senses: 1, Responses: len(h.responses)} }

func (h *hub) begin() {
	h.done = [2]bool{}
	h.show(inHall)
}

func (h *hub) best() int {
	for errand, done := range h.done {
		if !done {
			return h.responses[errand]
		}
	}
	return h.responses[len(h.done)]
}

func (h *hub) step(choice int) outcome {
	switch errand := slices.Index(h.responses, choice); {
	case h.shown[0] != inHall:
		h.show(inHall)
	case errand < len(h.done):
		h.done[errand] = true
		if h.sideRooms {
			h.show(firstCue + errand)
		}
	case choice == h.best():
		h.show(atGoal)
		return verdict(true)
	default:
		h.show(atDeadEnd)
		return verdict(false)
	}
	return outcome{}
}
