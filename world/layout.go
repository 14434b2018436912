package world

import "iter"

// Layout names one of the ways in which a world can be laid out for a trial. It is all
// that a state keeps of that, as the rest can be built from it.
type Layout struct {
	// Map is an index in the world's list of maps.
	Map int
	// Draw seeds what is left to chance. At 0 it stands for the map's sample.
	Draw uint64
}

// Draws says what differs between the layouts of a world's trials.
type Draws struct {
	// Maps counts those of a list, and ByChance says that they do not come in turn.
	Maps     int
	ByChance bool
	// Mazes says that each trial has a fresh one, and Things that some are scattered.
	Mazes, Things bool
}

// Any reports whether two trials can have different layouts.
func (d Draws) Any() bool { return d.Maps > 1 || d.Anew() }

// Anew reports whether each trial has a layout of its own.
func (d Draws) Anew() bool { return d.Mazes || d.Things }

// Drawn is a World that may have several layouts, each of which is a World too. Begin
// chooses one and notes it in the state. All else about that trial is to be asked of [In].
// The layouts offer the same moves, facts and events, but may differ in senses and needs.
type Drawn interface {
	World
	// Laid is the world of a layout, or of the nearest that there is.
	Laid(layout Layout) World
}

// In is a world as it is laid out in a state, which may be nil.
func In(w World, state *State) World {
	if drawn, is := w.(Drawn); is && state != nil {
		return drawn.Laid(state.Layout)
	}
	return w
}

// Samples yields one layout of each of a world's maps, with its index.
func Samples(w World) iter.Seq2[int, World] {
	return func(yield func(int, World) bool) {
		for i := range max(w.Offer().Draws.Maps, 1) {
			if !yield(i, In(w, &State{Layout: Layout{Map: i}})) {
				return
			}
		}
	}
}
