package tiles

import (
	"slices"

	"vivarium/world"
)

// The moves of a creature with a heading.
const (
	Forward world.Move = iota
	TurnLeft
	TurnRight
)

// headedMoves have the headings of the arrow keys that make them. Left and right
// are the first outputs, as it is a pair of those that cancel.
var (
	headedOutputs = []string{"left", "right", "forward"}
	headedMoves   = []world.MoveInfo{
		Forward:   {Name: "forward", Outputs: 4, Heading: world.Point{Y: -1}},
		TurnLeft:  {Name: "left", Outputs: 1, Heading: world.Point{X: -1}},
		TurnRight: {Name: "right", Outputs: 2, Heading: world.Point{X: 1}},
	}
)

// leftOf and rightOf give the way that lies to each side of another.
var (
	leftOf  = [4]world.Move{world.North: world.West, world.South: world.East, world.East: world.North, world.West: world.South}
	rightOf = [4]world.Move{world.North: world.East, world.South: world.West, world.East: world.South, world.West: world.North}
)

// The events of a tile world. Where levers have several names, each name follows as one more.
const (
	pressed world.Events = 1 << iota
	ate
	shocked
	pushed
	took
	dropped
	delivered
	refused
	calledOut
	caught
)

var eventNames = []string{"press", "eat", "shock", "push", "take", "drop", "deliver", "refuse", "call", "caught"}

// offerMoves offers the moves that the map and its options call for.
func (w *World) offerMoves() (err error) {
	w.offer.Moves, w.offer.Outputs = world.Compass[:4], world.CompassOutputs
	if w.spec.Heading {
		w.offer.Moves, w.offer.Outputs = headedMoves, headedOutputs
	}
	w.walks = world.Move(len(w.offer.Moves))
	if w.layouts.hasItems {
		w.offer.AddMove("take")
		w.offer.AddMove("drop")
	}
	w.firstCall, err = w.offer.AddCalls(w.spec.Calls)
	w.firstGesture = world.Move(len(w.offer.Moves))
	for _, gesture := range w.spec.Gestures {
		w.offer.AddMove(string(gesture))
	}
	return err
}

// event offers one more event, unless it is there or there is no room for it.
func (w *World) event(name string) world.Events {
	if w.offer.EventNamed(name) == 0 && len(w.offer.Events) < world.MaxEvents {
		w.offer.Events = append(slices.Clip(w.offer.Events), name)
	}
	return w.offer.EventNamed(name)
}

// HasHeading reports whether creatures turn and go forward, so that a body's Facing counts.
func (w *World) HasHeading() bool { return w.spec.Heading }

// slipped is the way that she really goes.
func (k *tick) slipped(body *world.Body, way world.Move) world.Move {
	slip := k.spec.Slip
	if underfoot := k.ground(k.cell(body.At)); underfoot.slips {
		slip = underfoot.Slip
	}
	switch {
	case slip == 0 || k.dice.Float64() >= slip:
		return way
	case k.spec.Sideways:
		return [...]world.Move{leftOf[way], rightOf[way]}[k.dice.IntN(2)]
	}
	return (way + 1 + world.Move(k.dice.IntN(3))) % 4
}
