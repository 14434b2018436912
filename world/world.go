// Package world is the contract between a world and whatever runs it.
//
// A World is rules, and never changes once built. All that a trial changes is in
// a [State] and the bodies in it, so a run is copied by copying those.
//
// The kinds of world are in the sub-packages.
package world

// World is a place with rules.
type World interface {
	// Offer names the world's senses and moves.
	Offer() *Offer
	// Size is the extent of the coordinates.
	Size() Point
	// TimeLimit is a generous number of ticks for one trial of this body, or 0
	// where there is nothing to reach.
	TimeLimit(body *Body) int
	// Settle returns where a creature put down at a point stands, or says why
	// she cannot stand there.
	Settle(at Point) (Point, error)

	// Begin readies a state and its bodies for a new trial.
	Begin(state *State, opening Opening, dice Dice)
	// Smell fills in one value for each of the Offer's Odours, and returns the
	// odour of the attractants.
	Smell(body *Body, tick int, odours []float64) (payoff float64)
	// Step runs one tick, given a move for each of the state's bodies, and sets
	// their Reward, Events, Outcome, Reached and CutShort.
	Step(state *State, moves []Move, tick int, dice Dice)

	// NewGuide returns a guide for one goroutine.
	NewGuide() Guide
	// AppendLayout appends bytes that differ between layouts of one kind,
	// landmarks aside, for the hash of a run's state.
	AppendLayout(layout []byte) []byte
}

// Sight is one set of discrete senses.
type Sight interface {
	// Name is the word that levels use for it.
	Name() string
	// Symbols names the senses.
	Symbols() []string
	// Look fills in one value for each.
	Look(body *Body, symbols []float64)
	// Describe names what Look gave, in the level's words.
	Describe(symbols []float64) string
	// Read puts each of her senses into words.
	Read(symbols []float64) []Reading
	// Clause says that one of them has a value, as in "the cheese lies east".
	Clause(symbol int, value float64) string
	// AppendPlaces appends the places at which Look can give these symbols.
	AppendPlaces(places []Point, symbols []float64) []Point
}

// Blurred is a Sight that leaves something to chance.
type Blurred interface {
	// Blur turns what Look gave into what she senses this time.
	Blur(symbols []float64, dice Dice)
}

// Spec is the [world] table of one kind of world. Package levels fills it in
// by its fields' tags.
type Spec interface {
	// Build returns a *Fault if the level makes no sense.
	Build(parts Parts) (World, error)
}

// Seeded is a Spec that may have a seed of its own, for its Dice in place of the run's.
type Seeded interface {
	OwnSeed() (seed uint64, given bool)
}

// Parts is what a level gives a world besides its Spec.
type Parts struct {
	Landmarks Landmarks
	Walls     []Wall
	// Dice draws what the level leaves to the Seed.
	Dice Dice
	Seed uint64
	// DiceOf makes dice for a layout. For the Seed and a purpose of 0 they are like Dice.
	DiceOf func(seed, purpose uint64) Dice
	// Starts are the places at which creatures begin, where those are their own, and Stops the
	// others that the level names for them. Nothing is scattered on either.
	Starts, Stops []Point
	// Lists has the maps that the level gives: its own, and then each phase's list.
	Lists [][]string
}

// Dice is a source of random numbers.
type Dice interface {
	Float64() float64
	IntN(n int) int
}

// Offer names what a creature can sense and do. A sense keeps its name when
// the level is edited.
type Offer struct {
	// Moves is indexed by Move.
	Moves []MoveInfo
	// Calls lists those by which she only calls out.
	Calls []Move
	// Outputs names the bits that a graded learner sets to make a move.
	Outputs []string
	// Sights lists the discrete senses that a creature can be given, the
	// default first. A world may have only odours.
	Sights []Sight
	// Compose makes a Sight that Sights lacks from a level's words for it, or
	// returns a *Fault with no key. It is nil where there are no others.
	Compose func(words string) (Sight, *Fault)
	Odours  []string
	// Facts names what a condition can use, and Items what a creature can carry.
	Facts, Items []string
	// Needs names the body's needs, where there are several.
	Needs []string
	// Events names what can befall a body in a tick, such as a press.
	Events []string
	// Variants lists the kinds of trial, where there are several.
	Variants []VariantInfo
	// Draws says what is laid out for each trial.
	Draws Draws
	// Together says that all creatures share one State, and so one trial.
	Together bool
	// Continuous says that she can stand anywhere, so that a way has no count of steps.
	Continuous bool
	// Flaw is what spoils every trial in a world that still runs, if anything does.
	Flaw string
	// Blurs says that its Sights are Blurred.
	Blurs bool
	// Noise is the standard deviation of the noise on the payoff.
	Noise float64
}

// Sight finds a Sight by name, where no name means the default. It is nil if
// there is none.
func (o *Offer) Sight(name string) Sight {
	for _, sight := range o.Sights {
		if name == "" || sight.Name() == name {
			return sight
		}
	}
	if o.Compose != nil {
		if sight, fault := o.Compose(name); fault == nil {
			return sight
		}
	}
	return nil
}

// Guide knows the best way, for scripted teachers and for checking a level.
type Guide interface {
	// Lead returns the best move and how far there is to go: 0 on arrival, and
	// +Inf, with Wait, if there is no way.
	Lead(body *Body, aim Aim, tick int) (move Move, remaining float64)
}

// Aim is where a Guide leads. The zero Aim is the goal.
type Aim struct {
	ToPlace bool
	Place   Point
}
