package yardstick

import (
	"image"
	"slices"

	"vivarium/agents/chance"
)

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

// taxi is Dietterich's: fetch a fare from one stand and take her to another.
func taxi(dice *chance.Stream) problem {
	return problem{4, 6, func() moment {
		order := shuffled(dice, len(stands))
		return ride{image.Pt(dice.IntN(town.Dx()), dice.IntN(town.Dy())), order[0], order[1]}.moment()
	}}
}

type ride struct {
	at image.Point
	// fare is the stand where she waits, or aboard.
	fare, destination int
}

func (r ride) moment() moment {
	stand, best := r.fare, pickUp
	if r.fare == aboard {
		stand, best = r.destination, dropOff
	}
	if r.at != stands[stand] {
		best = ways[stand][r.at]
	}
	return ask(r.step, best, r.at.X, r.at.Y, r.fare, r.destination)
}

func drive(from image.Point, move int) image.Point {
	to := from.Add(headings[move])
	if !to.In(town) || to.Y == from.Y && slices.Contains(fenced, image.Pt(min(from.X, to.X), to.Y)) {
		return from
	}
	return to
}

func (r ride) step(choice int) moment {
	switch stand := slices.Index(stands, r.at); {
	case choice < len(headings):
		r.at = drive(r.at, choice)
	case choice == pickUp && stand == r.fare:
		r.fare = aboard
	case choice == dropOff && r.fare == aboard && stand == r.destination:
		return verdict(true, r.at.X, r.at.Y, stand, stand).paying(20)
	case choice == dropOff && r.fare == aboard && stand >= 0:
		r.fare = stand
	default:
		return r.moment().paying(-10)
	}
	return r.moment().paying(-1)
}

// ways has the best move towards each stand, from anywhere else.
var ways = func() (ways []map[image.Point]int) {
	for _, stand := range stands {
		way := map[image.Point]int{stand: 0}
		for queue := []image.Point{stand}; len(queue) > 0; queue = queue[1:] {
			for move := range headings {
				next := drive(queue[0], move)
				if _, known := way[next]; !known {
					way[next], queue = opposite(move), append(queue, next)
				}
			}
		}
		ways = append(ways, way)
	}
	return ways
}()
