package tiles

import (
	"slices"

	"vivarium/world"
)

// tick is one Step under way.
type tick struct {
	*World
	state *world.State
	dice  world.Dice
	// ender is the first tile to end the trial, outcome how it does, and paid
	// whether all get its reward.
	ender   *Tile
	outcome world.Outcome
	paid    bool
	// shoved has the blocks that have had their one push, by their first counts.
	shoved world.Facts
}

// Step implements world.World. Creatures move first, then cats, and then the
// apparatus, so that every When holds through a tick as it stood at the start.
func (w *World) Step(state *world.State, moves []world.Move, _ int, dice world.Dice) {
	for _, body := range state.Bodies {
		clear(body.Reward)
		body.Events, body.Calling = 0, 0
		if len(w.offer.Needs) > 0 {
			body.Needs[hunger] = min(body.Needs[hunger]+w.spec.Hunger, 1)
			body.Needs[thirst] = min(body.Needs[thirst]+w.spec.Thirst, 1)
		}
	}
	k := tick{World: w, state: state, dice: dice}
	if w.lively {
		k.live(moves)
	} else if body := state.Bodies[0]; moves[0] <= world.West && !k.walk(body, w.slipped(body, moves[0], dice)) {
		body.Bumps++
	}
	if k.ender != nil {
		k.finish()
	}
}

func (k *tick) live(moves []world.Move) {
	before, order := k.state.Facts, k.state.Shuffled(k.dice)
	k.runIntervals(k.state, k.dice)
	levers := k.act(order, moves)
	for _, i := range order {
		k.stay(k.state.Bodies[i])
	}
	if k.stows() && k.cleared(k.state.Facts) {
		k.end(k.stowing.plate, world.Success, true)
	}
	if len(k.cats) > 0 && k.ender == nil {
		k.hunt()
	}
	if k.ender != nil {
		return
	}
	for _, t := range k.signals {
		if t.Kind == Lever {
			k.state.Facts = k.state.Facts.Set(t.fact, levers.Has(t.fact))
		}
	}
	k.runTimers(k.state, before, k.dice)
	k.settle(k.state)
	k.feedOnSignals(k.state, before, k.dice)
}

// act makes everyone's move, and returns the facts of the levers that were pressed.
func (k *tick) act(order []int, moves []world.Move) (levers world.Facts) {
	type walker struct {
		*world.Body
		way world.Move
	}
	waiting := make([]walker, 0, 128)
	for _, i := range order {
		body := k.state.Bodies[i]
		way, walks := k.intend(body, moves[i])
		if !walks {
			continue
		}
		if to, inside := k.beside(k.cell(body.At), way); inside && k.tile(to).Kind == Lever {
			lever := k.tile(to)
			body.Events, levers = body.Events|pressed|lever.event, levers.With(lever.fact)
			k.countPress(k.state, lever, k.dice)
		} else {
			waiting = append(waiting, walker{body, way})
		}
	}
	// One who is in another's way may yet leave it, so the rest try until none can move.
	for count := 0; count != len(waiting); {
		count = len(waiting)
		left := waiting[:0]
		for _, w := range waiting {
			if !k.walk(w.Body, w.way) {
				left = append(left, w)
			}
		}
		waiting = left
	}
	for _, w := range waiting {
		w.Bumps++
	}
	return levers
}

// intend makes a move that leaves her where she is, or returns the way that she will try to go.
func (k *tick) intend(body *world.Body, move world.Move) (way world.Move, walks bool) {
	switch facing := body.Facing % 4; {
	case int(move) >= len(k.offer.Moves):
	case move >= k.firstCall:
		body.Calling, body.Events = int(move-k.firstCall)+1, body.Events|calledOut
	case move == k.walks:
		k.takeItem(k.state, body)
	case move > k.walks:
		if nest := k.dropItem(k.state, body, k.dice); nest != nil && k.cleared(k.state.Facts) {
			k.end(nest, world.Success, false)
		}
	case !k.spec.Heading:
		return k.slipped(body, move, k.dice), true
	case move == Forward:
		return k.slipped(body, facing, k.dice), true
	case move == TurnLeft:
		body.Facing = leftOf[facing]
	default:
		body.Facing = rightOf[facing]
	}
	return world.Wait, false
}

// walk moves her one tile, and reports whether it could.
func (k *tick) walk(body *world.Body, way world.Move) bool {
	to, facts, moved := k.step(k.cell(body.At), k.state.Facts, way)
	if !moved || k.lively && !k.makeWay(body, to, way) {
		return false
	}
	t := k.tile(to)
	pays := t.part.pays != nil && t.part.pays(t, k.state.Facts)
	if k.stows() {
		facts = facts.Set(k.stowing.done, k.state.Facts.Has(k.stowing.done))
	}
	body.At, k.state.Facts = k.point(to), facts
	if pays && t.part.ending == "" {
		body.Events |= ate
		k.reward(body, t)
	}
	if outcome := k.World.outcome(to, facts); outcome != world.Underway {
		if pays = pays && t.part.ending != ""; pays && k.spurns(body, t) {
			outcome = world.Failure
		}
		k.end(t, outcome, pays)
	}
	return true
}

// makeWay reports whether a cell is free for her, once any block in it is pushed on.
func (k *tick) makeWay(body *world.Body, cell int, way world.Move) bool {
	if k.occupied(k.state, cell) {
		return false
	}
	block := k.find(k.state, k.blocks, cell)
	if block == nil {
		return true
	}
	beyond, _, moved := k.step(cell, k.state.Facts, way)
	if !moved || k.shoved.Has(block.count) || k.taken(k.state, beyond) {
		return false
	}
	k.put(k.state, block, beyond)
	k.noteStowed(k.state)
	body.Events, k.shoved = body.Events|pushed, k.shoved.With(block.count)
	return true
}

// stay is what a tile does to one who ends a tick on it.
func (k *tick) stay(body *world.Body) {
	switch cell := k.cell(body.At); k.tile(cell).Kind {
	case Feeder:
		k.eat(k.state, body, cell)
	case Shock:
		if t := k.tile(cell); t.Open(k.state.Facts) && t.happens(k.dice) {
			body.Events |= shocked
			k.reward(body, t)
		}
	}
}

// hunt moves the cats, unless someone has walked into one.
func (k *tick) hunt() {
	cat := k.catcher(k.state)
	if cat == nil {
		for i := range k.cats {
			k.prowl(k.state, &k.cats[i])
		}
		cat = k.catcher(k.state)
	}
	if cat != nil {
		k.end(cat, world.Failure, true)
	}
}

func (k *tick) end(t *Tile, outcome world.Outcome, paid bool) {
	if k.ender == nil {
		k.ender, k.outcome, k.paid = t, outcome, paid
	}
}

// finish ends the trial for all.
func (k *tick) finish() {
	paid := k.paid && k.ender.happens(k.dice)
	for _, body := range k.state.Bodies {
		body.Outcome, body.Reached = k.outcome, k.ender.called
		if paid {
			k.reward(body, k.ender)
		}
	}
}

func (t *Tile) happens(dice world.Dice) bool { return t.Chance == nil || dice.Float64() < *t.Chance }

// spurns reports whether a goal serves the lesser of her needs, both as they were
// at the start of the trial and as they are now.
func (w *World) spurns(body *world.Body, t *Tile) bool {
	need := t.part.serves
	return len(w.offer.Needs) > 0 && t.part.goal && need != body.Wanted && body.Needs[need] < body.Needs[1-need]
}

// reward feeds a need.
func (w *World) reward(body *world.Body, t *Tile) {
	if len(w.offer.Needs) == 0 {
		body.Reward[hunger] += t.reward
		return
	}
	need := t.part.serves
	fed := min(t.reward, body.Needs[need])
	body.Reward[need], body.Needs[need] = body.Reward[need]+fed, min(body.Needs[need]-fed, 1)
}

func (w *World) occupied(state *world.State, cell int) bool {
	at := w.point(cell)
	return slices.ContainsFunc(state.Bodies, func(body *world.Body) bool { return body.At == at })
}

// taken reports whether a creature, block or cat is in a cell.
func (w *World) taken(state *world.State, cell int) bool {
	return w.occupied(state, cell) || w.find(state, w.blocks, cell) != nil || w.find(state, w.cats, cell) != nil
}

// spread moves each creature who is on a block, or on one whose name comes
// earlier, to the nearest tile that is free.
func (w *World) spread(state *world.State) {
	order := state.ByName()
	for n, i := range order {
		body := state.Bodies[i]
		shares := slices.ContainsFunc(order[:n], func(j int) bool { return state.Bodies[j].At == body.At })
		if cell := w.cell(body.At); shares || w.find(state, w.blocks, cell) != nil {
			body.At = w.point(w.nearestFree(state, cell))
		}
	}
}

// nearestFree looks first where she could walk to, then beyond doors, and only then beyond walls.
func (w *World) nearestFree(state *world.State, from int) int {
	for _, passes := range [...]func(*Part) bool{
		func(part *Part) bool { return !part.solid && part.admits == nil && part.ending == "" },
		func(part *Part) bool { return !part.solid },
		func(*Part) bool { return true },
	} {
		seen := map[int]bool{from: true}
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for way := range world.Move(4) {
				to, inside := w.beside(queue[0], way)
				if !inside || seen[to] || !passes(w.tile(to).part) {
					continue
				}
				if w.tile(to).part.roomy() && !w.taken(state, to) {
					return to
				}
				seen[to], queue = true, append(queue, to)
			}
		}
	}
	return from
}
