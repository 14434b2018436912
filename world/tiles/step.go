package tiles

import (
	"slices"

	"vivarium/world"
)

// Step implements world.World. Creatures move first, then things, and then the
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
	k := w.newTick(state, dice)
	if w.lively {
		k.live(moves)
	} else if body := state.Bodies[0]; moves[0] <= world.West && !k.walk(body, k.slipped(body, moves[0])) {
		body.Bumps++
	}
	if k.ender != nil {
		k.finish()
	}
}

func (k *tick) live(moves []world.Move) {
	k.order = k.state.Shuffled(k.dice)
	k.run(waking)
	k.act(moves)
	k.run(staying)
	if k.ender == nil {
		k.run(moving)
	}
	if k.ender == nil {
		k.run(timing, settling, shining, answering)
	}
}

// act makes everyone's move.
func (k *tick) act(moves []world.Move) {
	type walker struct {
		*world.Body
		way world.Move
	}
	waiting := make([]walker, 0, 128)
	for _, i := range k.order {
		body := k.state.Bodies[i]
		way, walks := k.intend(body, moves[i])
		if to, inside := k.beside(k.cell(body.At), way); walks && inside && k.tile(to).side == sideLever {
			k.tile(to).part.touch(k, body, k.tile(to))
			walks = false
		}
		if !k.blow(body, way, walks) && walks {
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
}

// intend makes a move that leaves her where she is, or returns the way that she will try to go.
func (k *tick) intend(body *world.Body, move world.Move) (way world.Move, walks bool) {
	switch facing := body.Facing % 4; {
	case int(move) >= len(k.offer.Moves):
	case move >= k.firstGesture:
		k.gesture(body, int(move-k.firstGesture))
	case move >= k.firstCall:
		body.Calling, body.Events = int(move-k.firstCall)+1, body.Events|calledOut
	case move == k.walks:
		k.takeItem(body)
	case move > k.walks:
		k.dropItem(body)
	case !k.spec.Heading:
		return k.slipped(body, move), true
	case move == Forward:
		return k.slipped(body, facing), true
	case move == TurnLeft:
		body.Facing = leftOf[facing]
	default:
		body.Facing = rightOf[facing]
	}
	return world.Wait, false
}

// walk moves her one tile, and reports whether it could.
func (k *tick) walk(body *world.Body, way world.Move) bool {
	moved := k.shift(body, way)
	if moved {
		k.land(body, way)
	}
	return moved
}

// shift is walk, but the tile does nothing to her.
func (k *tick) shift(body *world.Body, way world.Move) bool {
	to, moved := k.step(k.cell(body.At), k.state.Facts, way)
	if !moved || k.lively && !k.makeWay(body, to, way) {
		return false
	}
	body.At = k.point(to)
	return true
}

// land has the tile that she has come to, by going some way, act on her.
func (k *tick) land(body *world.Body, way world.Move) {
	t := k.tile(k.cell(body.At))
	if t.is(linked) {
		k.teleport(body, way)
		return
	}
	if t.part.touch != nil {
		t.part.touch(k, body, t)
	}
	k.state.Facts = t.entered(k.state.Facts)
	if outcome := k.outcome(t, k.state.Facts); outcome != world.Underway {
		paid := t.is(final) && t.Open(k.state.Facts)
		if paid && k.spurns(body, t) {
			outcome = world.Failure
		}
		k.end(t, outcome, paid)
	}
}

// makeWay reports whether a cell is free for her, once anything heavy in it is pushed on.
func (k *tick) makeWay(body *world.Body, cell int, way world.Move) bool {
	if k.occupied(cell) {
		return false
	}
	load := k.heavy.in(k.state, cell)
	if load == nil {
		return true
	}
	beyond, moved := k.step(cell, k.state.Facts, way)
	if !moved || k.shoved.Has(load.count) || !k.vacant(beyond) {
		return false
	}
	if exit := k.exit(beyond); exit != beyond && k.vacant(exit) {
		beyond = exit
	}
	load.put(k.state, beyond)
	k.run(pushing)
	body.Events, k.shoved = body.Events|pushed, k.shoved.With(load.count)
	return true
}

func (k *tick) end(t *Tile, outcome world.Outcome, paid bool) {
	if k.ender == nil {
		k.ender, k.result, k.paid = t, outcome, paid
	}
}

// finish ends the trial for all.
func (k *tick) finish() {
	paid := k.paid && k.ender.happens(k.dice)
	for _, body := range k.state.Bodies {
		body.Outcome, body.Reached = k.result, k.ender.called
		if paid {
			k.reward(body, k.ender)
		}
	}
}

func (t *Tile) happens(dice world.Dice) bool { return t.Chance == nil || dice.Float64() < *t.Chance }

// spurns reports whether a goal serves the lesser of her needs, both as they were
// at the start of the trial and as they are now.
func (k *tick) spurns(body *world.Body, t *Tile) bool {
	need := t.serves()
	return len(k.offer.Needs) > 0 && t.is(goal) && need != body.Wanted && body.Needs[need] < body.Needs[1-need]
}

func (t *Tile) serves() int { return thirst * count(t.is(quenching)) }

// reward feeds a need.
func (k *tick) reward(body *world.Body, t *Tile) {
	if len(k.offer.Needs) == 0 {
		body.Reward[hunger] += t.reward
		return
	}
	need := t.serves()
	fed := min(t.reward, body.Needs[need])
	body.Reward[need], body.Needs[need] = body.Reward[need]+fed, min(body.Needs[need]-fed, 1)
}

func (k *tick) vacant(cell int) bool { return !k.occupied(cell) && k.bulky.in(k.state, cell) == nil }

func (k *tick) occupied(cell int) bool {
	at := k.point(cell)
	return slices.ContainsFunc(k.state.Bodies, func(body *world.Body) bool { return body.At == at })
}
