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
	// Cued reports whether a cue has any on.
	Cued(state *State) bool
	// Hertz is the pitch of the first tone that is sounding at one, or 0. HasPitch reports whether any can.
	Hertz(state *State) int
	HasPitch() bool

	// LampsAndTones, LeverNames and FeederNames list what it is fitted with.
	LampsAndTones() []Stimulus
	LeverNames() []string
	FeederNames() []string
	// PressOf is the event of a press of the levers of a name, or 0 if there are none.
	PressOf(lever string) Events
	// FeederAt names the feeder at a place, or is "".
	FeederAt(at Point) string
}

// Stimulus is a lamp, or else a tone.
type Stimulus struct {
	// Name is what a Cue calls it, and Symbol its key in the legend.
	Name, Symbol   string
	Lamp, AlwaysOn bool
	// Strength is its own brightness or loudness, and Pitch is 0 if it has none.
	Strength float64
	Pitch    int
}

// Cue names some lamps and tones. Any of its numbers that is 0 leaves them their own.
type Cue struct {
	Stimuli              []string
	Loudness, Brightness float64
	Pitch                int
}
