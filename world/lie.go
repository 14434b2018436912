package world

// Lie is where something that she senses is, as far as that sense tells.
type Lie struct {
	// Side has north up, or her heading if she has one. Each axis is -1, 0 or 1.
	Side  Point
	Reach Reach
}

// Reach says how closely a Side places a thing.
type Reach uint8

// The reaches.
const (
	// Beside is on the next tile, or underfoot if there is no Side.
	Beside Reach = iota
	// Afar is at any distance on that side, and InLine on that side or the opposite.
	Afar
	InLine
	// Anywhere has no side, as a sound has none.
	Anywhere
)
