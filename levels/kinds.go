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
