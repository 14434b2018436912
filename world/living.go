package world

// Living is a World in which things other than creatures move or answer. Whoever
// changes one of its states from outside a Step tells it so.
type Living interface {
	World
	// Refresh brings a state up to date after an edit, or after a body has been
	// put down by hand. If there is no room for her there, it is she who gives way.
	Refresh(state *State, placed *Body)
	// Inherit fits a state to this world, in a trial that began in an earlier
	// edit of it. Each thing that both have stays as it was.
	Inherit(state *State, before World)
}

// Workable is a World with apparatus that the player can work by hand.
type Workable interface {
	World
	// Apparatus lists it. The list is only to be read.
	Apparatus() []Apparatus
	// Work works the piece at one of those places.
	Work(state *State, at Point, dice Dice)
}

// Apparatus is one thing that the player can work.
type Apparatus struct {
	// Name is what it is called, and Deed what working it does, as in "Drop a pellet".
	Name, Deed string
	At         Point
	// Feeds says that working it gives food.
	Feeds bool
	// Everywhere says that it has no place of its own, as a whistle has none. At then
	// lies outside the world, and only tells it from the rest.
	Everywhere bool
}

// Planned is a World whose guide may see only as far as the next reward.
type Planned interface {
	World
	// Staged reports whether it does. What remains then rises again at each reward.
	Staged() bool
	// Way counts the ticks in which all who are in a state can win its trial. It is
	// +Inf only if they surely cannot, and otherwise a guess unless it is the fewest.
	Way(state *State) (ticks float64, fewest bool)
	// SlowToSolve reports whether that may take long even in a small world.
	SlowToSolve() bool
}

// Pondering is a Guide whose long searches can be made a little at a time.
type Pondering interface {
	Guide
	// Ponder calls ask, unless its searches have all been short. It works on what ask wants
	// of Lead until stop says so, and reports whether it is done. Until then the answers are false.
	Ponder(ask func(), stop func() bool) (done bool)
}

// Sensory is a World in which a level picks a creature's senses, in words joined by "+".
type Sensory interface {
	World
	// Bases lists the senses of where she is, of which she has one.
	Bases() []string
	// SensesFor says what a world's words come to, and then a creature's own.
	SensesFor(worlds, own string) (base string, extras []Sense)
}

// Sense is one that a level can give a creature or take away.
type Sense struct {
	Name, Help string
	Has        bool
}

// Reading is one sense and what it now gives, in words.
type Reading struct {
	Name, Help, Value string
	// Idle says that it gives no news, as of plain floor.
	Idle bool
}
