package tiles

import (
	"math"

	"vivarium/world"
)

// NewGuide implements world.World.
func (w *World) NewGuide() world.Guide {
	if w.needsPlans() {
		return w.newPlanner()
	}
	return w.newPlainGuide(&w.maze)
}

func (w *World) newPlainGuide(m *maze) *guide {
	return &guide{maze: m, needy: len(w.offer.Needs) > 0, decisive: m.decisive(), known: map[quest]advice{}}
}

// guide searches breadth first through tiles and the facts that moves change.
// It always finds the first of the shortest ways in the order of the compass,
// so what it remembers of one search is what a fresh search would say.
type guide struct {
	maze *maze
	// needy says that only a goal for her greater need will do.
	needy    bool
	decisive uint64
	known    map[quest]advice
}

const maxKnown = 1 << 20

type quest struct {
	cell  int
	facts world.Facts
	aim   world.Aim
	need  int
}

type advice struct {
	move      world.Move
	remaining float64
}

func (g *guide) Lead(body *world.Body, aim world.Aim, _ int) (world.Move, float64) {
	facts := body.Facts()
	q := quest{g.maze.cell(body.At), facts.WithBits(facts.Bits() &^ (carriedMask &^ g.decisive)), aim, body.Wanted}
	if body.Outcome == world.Success || aim.ToPlace && g.maze.cell(aim.Place) == q.cell {
		return world.Wait, 0
	}
	given, known := g.known[q]
	if !known {
		if len(g.known) > maxKnown {
			clear(g.known)
		}
		g.search(q)
		given = g.known[q]
	}
	return given.move, given.remaining
}

// The search notes how it first came to each situation: the move, with these
// bits added.
const (
	moveBits = 3
	visited  = 4
	// changed says that the move changed the fact of the tile that it entered.
	changed = 8
)

func (g *guide) search(from quest) {
	w := g.maze
	notes := w.newSituations()
	frontier, next := []situation{{int32(from.cell), uint16(from.facts.Bits() & g.decisive)}}, []situation(nil)
	for moves := 1; len(frontier) > 0; moves++ {
		for _, here := range frontier {
			layer, before := notes.layer(here.carried), here.facts(from.facts)
			for move := range world.Move(4) {
				// Most moves lead to a tile that changes nothing and is already noted.
				if to := int(here.cell) + w.stride(move); to < 0 || to >= len(layer) || layer[to] != 0 && w.tile(to).carried == 0 && !w.tile(to).is(linked) {
					continue
				}
				cell, moved := w.step(int(here.cell), before, move)
				cell = w.exit(cell)
				facts := w.tile(cell).entered(before)
				there := situation{int32(cell), uint16(facts.Bits() & g.decisive)}
				note := notes.at(there)
				if !moved || *note != 0 {
					continue
				}
				*note = visited | uint8(move)
				if there.carried != here.carried {
					*note |= changed
				}
				if g.arrived(from, cell, facts) {
					g.remember(from, notes, there, moves)
					return
				}
				if w.outcome(w.tile(cell), facts) == world.Underway {
					next = append(next, there)
				}
			}
		}
		frontier, next = next, frontier[:0]
	}
	g.known[from] = advice{world.Wait, math.Inf(1)}
}

func (g *guide) arrived(q quest, cell int, facts world.Facts) bool {
	w := g.maze
	if q.aim.ToPlace {
		return cell == w.cell(q.aim.Place)
	}
	return w.outcome(w.tile(cell), facts) == world.Success && (!g.needy || w.tile(cell).serves() == q.need)
}

// remember walks back from the end of a way, and keeps the advice for each step.
func (g *guide) remember(from quest, notes situations, at situation, moves int) {
	var last advice
	for remaining := 1; remaining <= moves; remaining++ {
		note, q := *notes.at(at), from
		last = advice{world.Move(note & moveBits), float64(remaining)}
		if note&changed != 0 {
			at.carried ^= uint16(g.maze.tile(int(at.cell)).carried)
		}
		at.cell = int32(g.maze.entrances.follow(int(at.cell)) - g.maze.stride(last.move))
		q.cell, q.facts = int(at.cell), at.facts(from.facts)
		g.known[q] = last
	}
	g.known[from] = last
}
