package levels

import (
	"vivarium/world"
	"vivarium/world/plane"
	"vivarium/world/rooms"
	"vivarium/world/tiles"
)

// WorldKind is one value of world.kind.
type WorldKind struct {
	Name    string
	NewSpec func() world.Spec
}

// WorldKinds is every kind of world. The first is the default.
var WorldKinds = []WorldKind{
	{"tiles", func() world.Spec { return new(tiles.Spec) }},
	{"plane", func() world.Spec { return new(plane.Spec) }},
	{"rooms", func() world.Spec { return new(rooms.Spec) }},
}

// A world has these methods if they mean something in it.
type (
	withStarts interface {
		Starts() []world.Point
		CheckStart(anywhere bool) error
	}
	withEndings interface{ EndingAt(at world.Point) string }
	withGoal    interface{ HasGoal() bool }
	withRoom    interface{ Room() int }
	withPuzzle  interface{ BeginsWon(first *world.State) bool }
	// withFewest is a world whose guide does not count moves.
	withFewest interface {
		FewestMoves(body *world.Body) float64
	}
)
