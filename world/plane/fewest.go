package plane

import (
	"math"

	"vivarium/world"
)

// FewestMoves is a number of moves that no way to a goal can beat, or +Inf if
// walls leave none. It is an A* search over her own steps, so it is exact unless
// a goal patrols or the search grows too large. With no goal it is 0.
func (w *World) FewestMoves(body *world.Body) float64 {
	const mostPlaces = 100_000
	if w.sealed(body.At) {
		return math.Inf(1)
	}
	if !w.HasGoal() {
		return 0
	}
	type visit struct {
		at    world.Point
		moves int
	}
	// Sums of the same steps in another order differ by rounding.
	key := func(at world.Point) [2]int64 {
		return [2]int64{int64(math.Round(at.X / body.Step * 1e4)), int64(math.Round(at.Y / body.Step * 1e4))}
	}
	least := w.movesWithoutWalls(body.At, body.Step)
	// Each queue holds the visits whose best hope is one move worse than the last's.
	queues, seen := [3][]visit{{{at: body.At}}}, map[[2]int64]bool{}
	for hope := least; len(queues[0])+len(queues[1])+len(queues[2]) > 0; hope++ {
		for len(queues[0]) > 0 {
			here := queues[0][len(queues[0])-1]
			queues[0] = queues[0][:len(queues[0])-1]
			if seen[key(here.at)] {
				continue
			}
			seen[key(here.at)] = true
			if len(seen) > mostPlaces || here.moves == hope && w.mayWin(here.at) {
				return float64(hope)
			}
			for move := range world.Move(len(world.Compass)) {
				to := w.stepped(&world.Body{At: here.at, Step: body.Step}, move)
				worse := min(max(here.moves+1+w.movesWithoutWalls(to, body.Step)-hope, 0), 2)
				queues[worse] = append(queues[worse], visit{to, here.moves + 1})
			}
		}
		queues = [3][]visit{queues[1], queues[2]}
	}
	// Her steps never land in a goal, as when a probe trial shrinks it on purpose.
	return float64(least)
}

// mayWin reports whether a place is in a goal, or near where one patrols.
func (w *World) mayWin(at world.Point) bool {
	for _, goal := range w.lures {
		if gap := gapTo(goal, at); goal.Goal && gap.Dot(gap) <= goal.Radius*goal.Radius && (len(goal.Patrol) > 0 || !w.crosses(at, goal.At)) {
			return true
		}
	}
	return false
}

// movesWithoutWalls is the fewest moves that could bring her within a goal's
// radius, given that each covers at most a step on each axis.
func (w *World) movesWithoutWalls(at world.Point, step float64) int {
	least := math.Inf(1)
	for _, goal := range w.lures {
		if !goal.Goal {
			continue
		}
		gap := gapTo(goal, at)
		// She closes the longer gap alone, unless the shorter is still open then.
		long, lead := max(gap.X, gap.Y), math.Abs(gap.X-gap.Y)
		left := goal.Radius
		if lead < goal.Radius {
			left = (lead + math.Sqrt(float64(2*goal.Radius*goal.Radius)-float64(lead*lead))) / 2
		}
		least = min(least, long-left)
	}
	const rounding = 1e-6
	return int(math.Ceil(max(least/step-rounding, 0)))
}

// gapTo is the distance on each axis to the box in which a landmark stays.
func gapTo(l *world.Landmark, at world.Point) world.Point {
	least, most := l.At, l.At
	for _, stop := range l.Patrol {
		least = world.Point{X: min(least.X, stop.X), Y: min(least.Y, stop.Y)}
		most = world.Point{X: max(most.X, stop.X), Y: max(most.Y, stop.Y)}
	}
	return world.Point{X: max(least.X-at.X, at.X-most.X, 0), Y: max(least.Y-at.Y, at.Y-most.Y, 0)}
}
