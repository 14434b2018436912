package tiles

import (
	"slices"

	"vivarium/world"
)

// The needs, as indexes into a body's.
const (
	hunger = iota
	thirst
)

// World is a tile world. It knows no part by its kind: each installs itself.
type World struct {
	maze
	odours
	spec  Spec
	offer world.Offer
	// It is one layout among its level's: a plot, and what is scattered on that.
	layouts   *layouts
	layout    world.Layout
	plot      plot
	scattered []world.Point
	// facts names a state's facts, and counts labels its counts.
	facts  *facts
	counts []string

	// lively says that a tick is more than one creature's move by the compass.
	lively bool
	stages [stageCount][]func(*tick)
	// sensors make the senses that the parts offer.
	sensors []func(*sight) extra
	// things has them all, and bulky those that share a tile with no other.
	things, bulky, heavy, portable things
	// offerItem reports whether a part has taken what she drops. It is nil if none would.
	offerItem func(k *tick, body *world.Body, item *thing) bool
	apparatus []world.Apparatus
	// walks counts the moves that go or turn. Take and drop follow if there are items, then the calls, and
	// last the gestures, which can so be added with no change to the keys of the others.
	walks, firstCall, firstGesture world.Move
	// winnable marks the plain cells from which a trial can be won, if any.
	winnable func() []bool
}

// Offer implements world.World.
func (w *World) Offer() *world.Offer { return &w.offer }

// RunsFree reports whether the world is meant to go on with no trials.
func (w *World) RunsFree() bool { return w.spec.Endless || w.feeds && !w.HasGoal() }

// TimeLimit leaves time to try every move on every tile several times over.
func (w *World) TimeLimit(*world.Body) int {
	if w.RunsFree() {
		return 0
	}
	return max(200, 20*w.open)
}

// begin draws a start, if there are several, and a face for each sign.
func (w *World) begin(state *world.State, opening world.Opening, dice world.Dice) {
	state.Restart(opening.Variant)
	state.Layout = w.layout
	for _, i := range state.ByName() {
		state.Bodies[i].Fit(&w.offer)
		switch body, start := state.Bodies[i], opening.Starts[i]; {
		case start.Anywhere || start.At == nil && len(w.starts) == 0:
			body.Restart(w.anywhere(opening.Sealed, dice))
		case start.At != nil:
			body.Restart(*start.At)
		default:
			body.Restart(w.point(w.starts[dice.IntN(len(w.starts))]))
		}
	}
	for _, sign := range w.tiles {
		if len(sign.Shows) > 0 && !sign.echoes {
			state.Facts = state.Facts.With(sign.fact + slices.Index(sign.Faces, sign.Shows[dice.IntN(len(sign.Shows))]))
		}
	}
	if w.lively {
		w.runAlone(state, dice, filling)
		w.Refresh(state, nil)
	}
	for _, i := range state.ByName() {
		body := state.Bodies[i]
		if w.spec.Heading {
			body.Facing = w.facingAt(w.cell(body.At))
		}
		if len(w.offer.Needs) > 0 && body.Needs[hunger] == 0 && body.Needs[thirst] == 0 {
			body.Needs[hunger], body.Needs[thirst] = dice.Float64()/2, dice.Float64()/2
		}
		if len(body.Needs) > thirst && body.Needs[thirst] > body.Needs[hunger] {
			body.Wanted = thirst
		}
	}
}
