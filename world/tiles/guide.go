package tiles

import (
	"math"

	"vivarium/world"
)

// NewGuide implements world.World.
func (w *World) NewGuide() world.Guide { return &guide{maze: w, known: map[quest]advice{}} }

// guide searches breadth first through tiles and the facts that moves change.
// It always finds the first of the shortest ways in the order of the compass,
// so what it remembers of one search is what a fresh search would say.
type guide struct {
	maze  *World
	known map[quest]advice
}

const (
	maxKnown    = 1 << 20
	carriedMask = 1<<MaxCarried - 1
)

type quest struct {
	cell  int
	facts uint64
	aim   world.Aim
	need  int
}

type advice struct {
	move      world.Move
	remaining float64
}

func (g *guide) Lead(body *world.Body, aim world.Aim, _ int) (world.Move, float64) {
	q := quest{g.maze.cell(body.At), body.Facts, aim, body.Wanted}
	if body.Outcome == world.Success || aim.ToPlace && g.maze.cell(aim.Place) == q.cell {
		return world.Wait, 0
	}
	if _, known := g.known[q]; !known {
		if len(g.known) > maxKnown {
			clear(g.known)
		}
		g.search(q)
	}
	return g.known[q].move, g.known[q].remaining
}

// visit is a situation that the search reached, and how.
type visit struct {
	cell, parent int32
	carried      uint16
	move         world.Move
}

func (g *guide) search(from quest) {
	w := g.maze
	shown := from.facts &^ carriedMask
	seen := make([]bool, len(w.cells)<<w.carried)
	visits := []visit{{cell: int32(from.cell), parent: -1, carried: uint16(from.facts & (1<<w.carried - 1))}}
	for next := 0; next < len(visits); next++ {
		here := visits[next]
		for move := range world.Move(4) {
			cell, facts, moved := w.step(int(here.cell), shown|uint64(here.carried), move)
			index := cell<<w.carried | int(facts&carriedMask)
			if !moved || seen[index] {
				continue
			}
			seen[index] = true
			there := visit{int32(cell), int32(next), uint16(facts & carriedMask), move}
			if g.arrived(from, cell, facts) {
				g.remember(from, visits, there)
				return
			}
			if w.outcome(cell, facts) == world.Underway {
				visits = append(visits, there)
			}
		}
	}
	g.known[from] = advice{world.Wait, math.Inf(1)}
}

func (g *guide) arrived(q quest, cell int, facts uint64) bool {
	w := g.maze
	if q.aim.ToPlace {
		return cell == w.cell(q.aim.Place)
	}
	return w.outcome(cell, facts) == world.Success && (len(w.offer.Needs) == 0 || w.tile(cell).need() == q.need)
}

func (g *guide) remember(from quest, visits []visit, end visit) {
	var last advice
	for remaining := 1.0; end.parent >= 0; remaining++ {
		before, q := visits[end.parent], from
		q.cell, q.facts = int(before.cell), from.facts&^carriedMask|uint64(before.carried)
		last = advice{end.move, remaining}
		g.known[q], end = last, before
	}
	g.known[from] = last
}
