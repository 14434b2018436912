package input

// Action is something that a key and a button both do.
type Action uint8

// The actions, in the order of Bindings.
const (
	Reward Action = iota
	Punish
	Undo
	Redo
	RepeatLesson
	TestHer
	RunAnimals
	NextCreature
	TwoTeachers
	TakeAlong
	Pause
	Step
	StepBack
	Slower
	Faster
	NewTrial
	NextPhase
	StartOver
	Record
	Snapshot
	Mark
	Save
	BrainPanel
	ZoomIn
	ZoomOut
	Fit
	TextSize
	Mute
	FullScreen
	Picker
	PreviousLevel
	NextLevel
	Editor
	Help
	Quit
)

// Group is a heading in the help.
type Group string

// The groups, in the order of Bindings.
const (
	Teaching Group = "Teach"
	Time     Group = "Time"
	Keeping  Group = "Keep"
	Viewing  Group = "View"
	Levels   Group = "Levels"
)

// Binding ties an action to its key and its words.
type Binding struct {
	Group Group
	Chord Chord
	// Label is a button's text, and Help says a little more.
	Label, Help string
	// Repeats is set if holding the key does it again and again.
	Repeats bool
}

// Bindings holds every key but the overrides, by Action.
var Bindings = [...]Binding{
	Reward:       {Teaching, Chord{Key: Enter}, "Reward", "Reward what she just did", false},
	Punish:       {Teaching, Chord{Key: Backspace}, "Punish", "Punish what she just did", false},
	Undo:         {Teaching, Chord{'Z', Ctrl}, "Undo", "Undo, a taught move too", true},
	Redo:         {Teaching, Chord{'Y', Ctrl}, "Redo", "Redo what was undone", true},
	RepeatLesson: {Teaching, Chord{Key: 'L'}, "Repeat my lesson", "Repeat your last lesson", false},
	TestHer:      {Teaching, Chord{Key: 'T'}, "Test her", "Test a copy of her, 100 trials", false},
	RunAnimals:   {Teaching, Chord{Key: 'O'}, "Run 20 animals", "Run 20 animals, and plot them", false},
	NextCreature: {Teaching, Chord{Key: Tab}, "Next creature", "Select the next creature", true},
	TwoTeachers:  {Teaching, Chord{Key: 'U'}, "Two teachers", "Let a second person teach", false},
	TakeAlong:    {Teaching, Chord{'T', Shift}, "Take her along", "Take her to another level", false},

	Pause:     {Time, Chord{Key: Space}, "Pause", "Pause or play", false},
	Step:      {Time, Chord{Key: '.'}, "Step", "One tick on", true},
	StepBack:  {Time, Chord{Key: ','}, "Step back", "One tick back", true},
	Slower:    {Time, Chord{Key: '['}, "Slower", "Slower", true},
	Faster:    {Time, Chord{Key: ']'}, "Faster", "Faster", true},
	NewTrial:  {Time, Chord{Key: 'R'}, "New trial", "Begin a new trial", false},
	NextPhase: {Time, Chord{Key: 'N'}, "Next phase", "Run to the next phase", false},
	StartOver: {Time, Chord{'R', Shift}, "Start over", "Start over with a new brain", false},

	Record:   {Keeping, Chord{Key: 'G'}, "GIF", "Start or stop a GIF", false},
	Snapshot: {Keeping, Chord{Key: 'P'}, "PNG", "Take a PNG", false},
	Mark:     {Keeping, Chord{Key: 'M'}, "Mark", "Mark a stretch for a GIF", false},
	Save:     {Keeping, Chord{'S', Ctrl}, "Save", "Save the run", false},

	BrainPanel: {Viewing, Chord{Key: 'B'}, "Brain", "Show or hide the brain", false},
	ZoomIn:     {Viewing, Chord{Key: '+'}, "Zoom in", "Zoom in", true},
	ZoomOut:    {Viewing, Chord{Key: '-'}, "Zoom out", "Zoom out", true},
	Fit:        {Viewing, Chord{Key: 'F'}, "Fit", "Show the whole world", false},
	TextSize:   {Viewing, Chord{Key: 'A'}, "Text size", "Enlarge the text, for a hall", false},
	Mute:       {Viewing, Chord{'M', Shift}, "Mute", "Turn the sound off or on", false},
	FullScreen: {Viewing, Chord{Key: F11}, "Full screen", "Full screen", false},

	Picker:        {Levels, Chord{Key: Escape}, "Levels", "Choose a level", false},
	PreviousLevel: {Levels, Chord{Key: PageUp}, "Previous level", "Previous level", false},
	NextLevel:     {Levels, Chord{Key: PageDown}, "Next level", "Next level", false},
	Editor:        {Levels, Chord{Key: 'E'}, "Edit", "Edit the level", false},
	Help:          {Levels, Chord{Key: '?'}, "Help", "Show the keys", false},
	Quit:          {Levels, Chord{'Q', Ctrl}, "Quit", "Quit; nothing is lost", false},
}

// Tip is the action's tooltip: what it does, and its key.
func (a Action) Tip() string { return Bindings[a].Chord.Tip(Bindings[a].Help) }

// ActionOf returns the action that an event asks for.
func ActionOf(e Event) (Action, bool) {
	if e.Kind == Typed && e.Char == '=' {
		e.Char = '+' // its key, unshifted
	}
	if e.Key == 'Z' && e.Mods == Ctrl|Shift {
		e.Key, e.Mods = 'Y', Ctrl // Redo's other usual chord
	}
	for action, binding := range Bindings {
		if binding.Chord.Matches(e) && (binding.Repeats || !e.Repeat) {
			return Action(action), true
		}
	}
	return 0, false
}

// SearchChar begins a search of the levels.
const SearchChar = '/'

// Override is a set of keys that choose a creature's response.
type Override struct {
	Keys        []Key
	Label, Help string
}

// The overrides. Arrows and Doors are in the order of their responses.
var (
	Arrows = Override{[]Key{Up, Down, Left, Right}, "↑ ↓ ← →", "Lead her; paused, one tick a press"}
	Doors  = Override{[]Key{'1', '2', '3', '4', '5', '6', '7', '8', '9', '0'}, "1 to 9, 0", "Doors, or her other moves"}
	Wait   = Override{[]Key{'W'}, "W", "Make her wait"}
)

// Apparatus is the keys that work a level's apparatus, with its feeder first.
var Apparatus = Override{[]Key{'X', 'C', 'V', 'H', 'J'}, "X C V H J", "Feed, whistle, or work apparatus"}

// Feed labels the button of the first feeder.
const Feed = "Feed"
