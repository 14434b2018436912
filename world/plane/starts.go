package plane

import (
	"slices"

	"vivarium/world"
)

// Begin implements world.World.
func (w *World) Begin(state *world.State, opening world.Opening, dice world.Dice) {
	state.Restart(opening.Variant)
	for _, i := range state.ByName() {
		w.start(state.Bodies[i], opening.Starts[i], opening.Sealed, dice)
	}
}

// start puts a creature who has no place of her own anywhere that has a way
// to a goal, or if it finds no such place, anywhere that she can stand.
func (w *World) start(body *world.Body, start world.Start, sealed bool, dice world.Dice) {
	if start.At != nil && !start.Anywhere {
		body.Restart(*start.At)
		return
	}
	const attempts = 1000
	found := false
	for range attempts {
		at := world.Point{X: float64(dice.Float64() * w.size.X), Y: float64(dice.Float64() * w.size.Y)}
		inGoal := func(l *world.Landmark) bool { return l.Goal && at.Distance(l.At) <= l.Radius }
		free := !w.blocked(at, at) && !slices.ContainsFunc(w.lures, inGoal) && !w.nearCat(nil, at, 0)
		if free && (sealed || !w.sealed(at)) {
			body.Restart(at)
			return
		}
		if !found {
			body.Restart(at)
			found = free
		}
	}
}

// EndingAt is "a goal" within reach of one, and otherwise empty.
func (w *World) EndingAt(at world.Point) string {
	body := world.Body{At: at, Reward: []float64{0}}
	w.move(&body, world.Wait, 0)
	if body.Outcome == world.Success {
		return "a goal"
	}
	return ""
}

// sealed reports whether walls shut a place off from every goal, or with no
// goal, from every attractant.
func (w *World) sealed(at world.Point) (sealed bool) {
	hasGoal := w.HasGoal()
	for _, lure := range w.lures {
		if !lure.Goal && (hasGoal || lure.Peak <= 0) {
			continue
		}
		if !w.parted(at, lure.At) || w.patrolsThroughWalls(lure) {
			return false
		}
		sealed = true
	}
	return sealed
}

func (w *World) patrolsThroughWalls(l *world.Landmark) bool {
	from := l.At
	for _, stop := range l.Patrol {
		if w.blocked(from, stop) {
			return true
		}
		from = stop
	}
	return from != l.At && w.blocked(from, l.At)
}
