package world

// Located is a World that can be one of several places.
type Located interface {
	World
	// Location numbers the place that a state is in. An edit, or things that are laid out anew, leave it as it was.
	Location(state *State) uint64
}

// LocationOf is 0 in a world that is only ever one place.
func LocationOf(w World, state *State) uint64 {
	if located, is := w.(Located); is {
		return located.Location(state)
	}
	return 0
}
