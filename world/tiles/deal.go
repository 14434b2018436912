package tiles

import (
	"fmt"
	"math"
	"slices"

	"vivarium/world"
)

// effort is what has gone into looking for a layout that leaves a way. Its work is counted
// in cells and steps of a search, and not by the clock, so that every machine finds the same.
type effort struct{ tries, work int }

const (
	// A level is refused after so much work, and at least so many tries.
	mostWork, leastTries = 250_000, 8
	// workOfATry is that of building a world, whatever its size.
	workOfATry = 500
	// trialPatience is how many times as long a trial looks, before it makes do with the sample.
	trialPatience = 4
)

func (e effort) within(patience int) bool {
	return e.tries < patience*leastTries || e.work < patience*mostWork
}

func (e *effort) spendOn(w *World) {
	e.tries++
	e.work += workOfATry + len(w.cells)
}

// Begin draws a layout if there are several, and then a start and a face for each sign.
func (w *World) Begin(state *world.State, opening world.Opening, dice world.Dice) {
	if w.offer.Draws.Any() {
		w.layouts.deal(state, opening, dice)
	} else {
		w.begin(state, opening, dice)
	}
}

// deal begins a trial in one layout after another, until it is one that can be won.
func (l *layouts) deal(state *world.State, opening world.Opening, dice world.Dice) {
	layout := l.choose(opening, dice)
	sample := l.samples[layout.Map]
	for spent := (effort{}); l.draws.Anew() && spent.within(trialPatience); layout.Draw = drawBy(dice) {
		spent.spendOn(sample)
		if w, err := l.build(layout); err == nil && w.tryOut(state, opening, dice, &spent) {
			l.remember(w)
			return
		}
	}
	opening.Starts = slices.Clone(opening.Starts)
	for i, start := range opening.Starts {
		if !sample.hasRoomFor(start) {
			opening.Starts[i].At = nil
		}
	}
	sample.begin(state, opening, dice)
}

// choose gives the layout to try first.
func (l *layouts) choose(opening world.Opening, dice world.Dice) (layout world.Layout) {
	switch {
	case opening.Layout != nil:
		return l.find(*opening.Layout).layout
	case l.draws.ByChance:
		layout.Map = dice.IntN(len(l.samples))
	default:
		layout.Map = max(opening.Trial, 0) % len(l.samples)
	}
	if l.draws.Anew() {
		layout.Draw = drawBy(dice)
	}
	return layout
}

func drawBy(dice world.Dice) uint64 { return uint64(dice.Float64()*placeCount) + 1 }

// firstWithWay goes through a map's draws from a first, and refuses the level if none can be won.
func (l *layouts) firstWithWay(first *World) (*World, error) {
	if !l.draws.Things {
		return first, nil
	}
	var spent effort
	for layout := first.layout; spent.within(1); layout.Draw++ {
		spent.spendOn(first)
		if w, err := l.build(layout); err == nil && w.suitsAll(&spent) {
			return w, nil
		}
	}
	// The fault is laid on whatever there is most of.
	most := slices.MaxFunc(first.tiles, func(a, b *Tile) int { return a.Scatter - b.Scatter })
	return nil, most.locate(world.Faultf("scatter", "none of %d layouts of %s was found to leave a way to win: scatter less, or open up the map", spent.tries, first.mapName()))
}

func (w *World) mapName() string {
	if w.offer.Draws.Maps > 1 {
		return fmt.Sprint("map ", w.layout.Map+1)
	}
	return "the map"
}

// suitsAll tries out the world's own start and the creatures'.
func (w *World) suitsAll(spent *effort) bool {
	const mostStarts = 16
	parts := &w.layouts.parts
	var starts []world.Start
	for i := range min(len(parts.Starts), mostStarts) {
		// A place that no one can stand on is the level's to refuse.
		if at, err := w.Settle(parts.Starts[i]); err == nil {
			starts = append(starts, world.Start{At: &at})
		}
	}
	if len(starts) == 0 || len(w.starts) > 0 {
		starts = append(starts, world.Start{})
	}
	dice := parts.DiceOf(w.layout.Draw, 1)
	return !slices.ContainsFunc(starts, func(start world.Start) bool {
		return !w.tryOut(world.Gather(nil, new(world.Body)), world.Opening{Starts: []world.Start{start}}, dice, spent)
	})
}

func (w *World) hasRoomFor(start world.Start) bool {
	if start.At == nil {
		return true
	}
	_, err := w.Settle(*start.At)
	return err == nil && !slices.Contains(w.scattered, *start.At)
}

// tryOut begins a trial, and reports whether what was drawn for it will do.
func (w *World) tryOut(state *world.State, opening world.Opening, dice world.Dice, spent *effort) bool {
	if slices.ContainsFunc(opening.Starts, func(start world.Start) bool { return !w.hasRoomFor(start) }) {
		return false
	}
	w.begin(state, opening, dice)
	// All of a maze is joined, and where there is nothing to win there is no way to leave.
	if !w.offer.Draws.Things || !w.HasGoal() || w.walkable(state) {
		return true
	}
	if !w.needsPlans() {
		return false
	}
	p := w.newPlanner()
	found := p.way(state)
	spent.work += p.steps
	return found.shown
}

// walkable reports whether each can win by walking, and pushing nothing. That takes no planner.
func (w *World) walkable(state *world.State) bool {
	if w.gated() || w.Staged() || w.Stows() || len(w.stages[moving]) > 0 {
		return false
	}
	m := w.maze
	if len(w.heavy) > 0 {
		m.cells = slices.Clone(m.cells)
	}
	for _, load := range w.heavy {
		m.cells[load.cell(state)] = 0
	}
	guide := w.newPlainGuide(&m)
	return !slices.ContainsFunc(state.Bodies, func(body *world.Body) bool {
		_, moves := guide.Lead(body, world.Aim{}, 0)
		return math.IsInf(moves, 1)
	})
}
