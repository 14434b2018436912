package plane

import (
	"math"
	"slices"

	"vivarium/world"
)

// The counts of each cat. While it is astray from its place or patrol, they say where it is.
const (
	astray = iota
	catX
	catY
	catCounts

	// fineness is the counts in one unit of length.
	fineness = 1024
)

// Place is where a landmark is in a state, which a cat that gives chase depends on.
func (w *World) Place(state *world.State, landmark, tick int) world.Point {
	if first := catCounts * slices.Index(w.cats, landmark); first >= 0 && state.Count(first+astray) != 0 {
		return world.Point{X: float64(state.Count(first + catX)), Y: float64(state.Count(first + catY))}.Scale(1.0 / fineness)
	}
	return w.landmarks[landmark].Place(tick)
}

// smellCats moves the odours of the cats that are astray to where they are.
func (w *World) smellCats(body *world.Body, tick int, odours []float64) (payoff float64) {
	for cat, landmark := range w.cats {
		l := &w.landmarks[landmark]
		if body.State.Count(catCounts*cat+astray) == 0 || !l.Present(tick) || l.Flows {
			continue
		}
		odour := l.Odour(body.At.Distance(w.Place(body.State, landmark, tick)))
		if l.Attractant {
			payoff += odour - l.Odour(body.At.Distance(l.Place(tick)))
		} else {
			odours[slices.Index(w.offer.Odours, l.Name)] = odour
		}
	}
	return payoff
}

// hunt moves each cat, and ends the trial of one whom it catches.
func (w *World) hunt(state *world.State, tick int) {
	for cat, landmark := range w.cats {
		l := &w.landmarks[landmark]
		if !l.Present(tick) {
			continue
		}
		if l.Chase > 0 {
			w.stalk(state, cat, tick)
		}
		for _, body := range state.Bodies {
			if body.Outcome == world.Underway && w.within(body.At, w.Place(state, landmark, tick+1), l.Radius) {
				body.Reward[0], body.Outcome, body.Reached, body.Events = -1, world.Failure, l.Name, body.Events|caught
			}
		}
	}
}

func (w *World) within(a, b world.Point, reach float64) bool {
	return a.Distance(b) <= reach && !w.crosses(a, b)
}

// stalk takes a cat toward the nearest creature that it sees, or else back to its place.
func (w *World) stalk(state *world.State, cat, tick int) {
	l, first := &w.landmarks[w.cats[cat]], catCounts*cat
	from, aim, reach, chasing := w.Place(state, w.cats[cat], tick), l.Place(tick+1), l.Chase, false
	for _, i := range state.ByName() {
		if at := state.Bodies[i].At; w.within(from, at, reach) {
			aim, reach, chasing = at, from.Distance(at), true
		}
	}
	distance := from.Distance(aim)
	if !chasing && (state.Count(first+astray) == 0 || distance <= l.Speed) {
		state.SetCount(first+astray, 0)
		return
	}
	to := w.slid(from, from.Add(aim.Sub(from).Scale(l.Speed/max(distance, l.Speed, 1e-9))))
	state.SetCount(first+astray, 1)
	state.SetCount(first+catX, int(math.Round(to.X*fineness)))
	state.SetCount(first+catY, int(math.Round(to.Y*fineness)))
}

// nearCat reports whether a cat could catch one who ends a tick at a place.
func (w *World) nearCat(state *world.State, at world.Point, tick int) bool {
	return slices.ContainsFunc(w.cats, func(landmark int) bool {
		l := &w.landmarks[landmark]
		return l.Present(tick) && w.within(at, w.Place(state, landmark, tick), l.Radius+l.Speed)
	})
}

// Refresh implements world.Living. Creatures who are put down together walk apart by themselves.
func (w *World) Refresh(*world.State, *world.Body) {}

// Inherit implements world.Living.
func (w *World) Inherit(state *world.State, before world.World) {
	old, flat := before.(*World)
	if !flat {
		return
	}
	earlier := world.State{Counts: state.Counts}
	state.Counts = nil
	for cat, landmark := range w.cats {
		l := &w.landmarks[landmark]
		was := slices.IndexFunc(old.cats, func(i int) bool { return old.landmarks[i].Name == l.Name && old.landmarks[i].At == l.At })
		for count := 0; count < catCounts && was >= 0 && l.Chase > 0; count++ {
			state.SetCount(catCounts*cat+count, earlier.Count(catCounts*was+count))
		}
	}
}
