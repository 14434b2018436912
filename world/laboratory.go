package world

// Laboratory is a World in which an experimenter can give stimuli and outcomes.
type Laboratory interface {
	World
	// Present has a cue's lamps and tones on, in place of the last cue's.
	Present(state *State, cue Cue, dice Dice)
	// Deliver adds to the Step just made: a shock of some size to everyone, and pellets in the first feeder.
	Deliver(state *State, shock float64, pellets int, dice Dice)
	// Isolate has a cue's lamps and tones on and all others off, whatever the rules say. The state is then only to be sensed.
	Isolate(state *State, cue Cue)
	// IsOn reports whether a lamp or tone is on among some facts.
	IsOn(stimulus string, facts Facts) bool
}

// Cue names some lamps and tones. Any of its numbers that is 0 leaves them their own.
type Cue struct {
	Stimuli              []string
	Loudness, Brightness float64
	Pitch                int
}
