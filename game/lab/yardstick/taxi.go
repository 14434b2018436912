package yardstick

import (
	"image"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
)

// taxi is Dietterich's: fetch a fare from one stand and take her to another.
type taxi struct {
	dice *chance.Stream
	at   image.Point
	// fare is the stand where she waits, or aboard.
	fare, destination int
}

const (
	aboard  = 4
	pickUp  = 4
	dropOff = 5
)

var (
	town   = image.Rect(0, 0, 5, 5)
	stands = []image.Point{{0, 0}, {4, 0}, {0, 4}, {3, 4}}
	// fenced are the places with a fence to their east.
	fenced = []image.Point{{1, 0}, {1, 1}, {0, 3}, {0, 4}, {2, 3}, {2, 4}}
)

func (t *taxi) shape() agents.Shape { return agents.Shape{Senses: 4, Responses: 6} }

func (t *taxi) begin() {
	order := shuffled(t.dice, len(stands))
	t.at, t.fare, t.destination = image.Pt(t.dice.IntN(town.Dx()), t.dice.IntN(town.Dy())), order[0], order[1]
}

func (t *taxi) look(senses []float64) {
	senses[0], senses[1], senses[2], senses[3] = float64(t.at.X), float64(t.at.Y), float64(t.fare), float64(t.destination)
}

func drive(from image.Point, move int) image.Point {
	to := from.Add(headings[move])
	if !to.In(town) || to.Y == from.Y && slices.Contains(fenced, image.Pt(min(from.X, to.X), to.Y)) {
		return from
	}
	return to
}

func (t *taxi) step(choice int) outcome {
	switch stand := slices.Index(stands, t.at); {
	case choice < len(headings):
		t.at = drive(t.at, choice)
	case choice == pickUp && stand == t.fare:
		t.fare = aboard
	case choice == dropOff && t.fare == aboard && stand >= 0:
		t.fare = stand
		if stand == t.destination {
			return outcome{reward: 20, over: true, won: true}
		}
	default:
		return outcome{reward: -10}
	}
	return outcome{reward: -1}
}

// best spreads out from the stand that she needs, until it comes to the taxi.
func (t *taxi) best() int {
	stand, onArrival := t.fare, pickUp
	if t.fare == aboard {
		stand, onArrival = t.destination, dropOff
	}
	advice := map[image.Point]int{stands[stand]: onArrival}
	for queue := []image.Point{stands[stand]}; len(queue) > 0; queue = queue[1:] {
		for move := range headings {
			next := drive(queue[0], move)
			if _, known := advice[next]; !known {
				advice[next], queue = opposite(move), append(queue, next)
			}
		}
	}
	return advice[t.at]
}
