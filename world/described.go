package world

// Conditional is a World whose facts can be put together into conditions.
type Conditional interface {
	World
	// Condition compiles one, for a measure.
	Condition(when string) (holds func(*State) bool, err error)
}

// Terminal is a World with goals and traps of its own, which are not landmarks.
type Terminal interface {
	World
	// EndNames lists what a body can have Reached.
	EndNames() []string
}

// Mapped is a World that a level can give as a map in text.
type Mapped interface {
	World
	// Map is that text, whether it was typed or drawn.
	Map() string
}
