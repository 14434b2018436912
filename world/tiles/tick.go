package tiles

import (
	"iter"

	"vivarium/world"
)

// stage is a moment at which parts act, each in the order in which it was installed.
type stage int

const (
	// filling is the start of a trial, and comes again after an edit.
	filling stage = iota
	// waking is the start of a tick.
	waking
	// pressing follows each press of a lever and each gesture, and pushing each push of something heavy.
	pressing
	pushing
	// staying follows the creatures' moves.
	staying
	// moving is for parts that move themselves or her, for which the guide has to plan.
	// It and the rest are left out once the trial has ended.
	moving
	timing
	// settling sets the signals that follow from how things stand, and shining those that
	// follow from other signals. Both also come after an edit, a drag or the player's hand.
	settling
	shining
	// answering is for parts that heed a change in the signals.
	answering
	stageCount
)

// at has a part act at a stage.
func (w *World) at(s stage, act func(*tick)) { w.stages[s] = append(w.stages[s], act) }

// tick is one change to a state under way.
type tick struct {
	*World
	state *world.State
	dice  world.Dice
	// before is the facts with which it began, and order that in which the bodies act.
	before world.Facts
	order  []int
	// ender is the first tile to end the trial, result how it does, and paid
	// whether all get its reward.
	ender  *Tile
	result world.Outcome
	paid   bool
	// shoved has the things that have had their one push, by their first counts.
	shoved world.Facts
	// pressed has the facts of the levers that were pressed and the gestures that were made, and lever that of the latest.
	pressed  world.Facts
	lever    int
	gestured bool
	// scent leads to the creatures, once something has hunted them.
	scent *ripple
}

// newTick begins a change to a state, which ends the one before. What only reads a state must
// make a tick of its own, as other goroutines may be reading too.
func (w *World) newTick(state *world.State, dice world.Dice) *tick {
	k := world.Scratch[tick](state)
	*k = tick{}
	k.World, k.state, k.dice, k.before = w, state, dice, state.Facts
	return k
}

func (k *tick) run(stages ...stage) {
	for _, s := range stages {
		for _, act := range k.stages[s] {
			act(k)
		}
	}
}

// runAlone runs stages outside a Step.
func (w *World) runAlone(state *world.State, dice world.Dice, stages ...stage) {
	w.newTick(state, dice).run(stages...)
}

func (k *tick) set(fact int, holds bool) { k.state.Facts = k.state.Facts.Set(fact, holds) }

// on yields each creature who stands on a part, and her tile.
func (k *tick) on(kind Kind) iter.Seq2[*world.Body, *Tile] {
	return func(yield func(*world.Body, *Tile) bool) {
		for _, i := range k.order {
			body := k.state.Bodies[i]
			t := k.tile(k.cell(body.At))
			if t.Kind != kind {
				t = t.Ground()
			}
			if t.Kind == kind && !yield(body, t) {
				return
			}
		}
	}
}
