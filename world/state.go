package world

import "slices"

// State is all that changes in a world. A creature has one to herself, unless
// the world's Offer says Together. What its facts and counts mean is the world's
// own affair, so a run can copy, save and hash the state of any world.
type State struct {
	// Bodies are those who are in it.
	Bodies []*Body
	// Variant is the kind of trial that is under way.
	Variant Variant
	// Layout is that of the trial, in a world that is [Drawn].
	Layout Layout
	// Facts is what holds: keys taken, switches on, the faces of signs.
	Facts Facts
	// Counts is what takes a whole number, such as which door is open.
	Counts []int

	// order is room for ByName.
	order []int
	// scratch is the [Scratch] of its world.
	scratch any
}

// Scratch is room in which a world can work while it changes a state, and so need not allocate. It is no
// part of the state, and no copy shares it. It holds whatever its last use left, so uses cannot nest.
func Scratch[T any](s *State) *T {
	room, has := s.scratch.(*T)
	if !has {
		room = new(T)
		s.scratch = room
	}
	return room
}

// Gather puts bodies together in a copy of a state, or in a new one for nil.
func Gather(like *State, bodies ...*Body) *State {
	state := &State{Bodies: slices.Clone(bodies)}
	state.CopyFrom(like)
	for _, body := range bodies {
		body.State = state
	}
	return state
}

// CopyFrom makes the state like another, but for who is in it.
func (s *State) CopyFrom(other *State) {
	if other == nil {
		other = &State{}
	}
	s.Variant, s.Layout = other.Variant, other.Layout
	s.Facts, s.Counts = other.Facts, append(s.Counts[:0], other.Counts...)
}

// Restart clears what belongs to a trial, for one of a kind.
func (s *State) Restart(variant Variant) { s.CopyFrom(&State{Variant: variant}) }

// Count is one of the Counts, which are 0 until they are set.
func (s *State) Count(index int) int {
	if s == nil || index >= len(s.Counts) {
		return 0
	}
	return s.Counts[index]
}

// SetCount sets one of the Counts.
func (s *State) SetCount(index, count int) {
	s.Counts = lengthened(s.Counts, index+1)
	s.Counts[index] = count
}

// AddCount adds to one of the Counts.
func (s *State) AddCount(index, more int) { s.SetCount(index, s.Count(index)+more) }

func lengthened[T any](items []T, length int) []T {
	for len(items) < length {
		var zero T
		items = append(items, zero)
	}
	return items
}

// Variant is a kind of trial, as an index into an Offer's Variants. The zero
// Variant is the whole task, which every world has.
type Variant uint8

// VariantInfo describes a kind of trial.
type VariantInfo struct {
	// Name is the word that levels use for it.
	Name string
	// TakesTurns says that such trials go through their cases in turn, and so
	// are counted for an Opening's Turn.
	TakesTurns bool
}

// VariantNamed finds a kind of trial, or the whole task and false.
func (o *Offer) VariantNamed(name string) (Variant, bool) {
	index := slices.IndexFunc(o.Variants, func(info VariantInfo) bool { return info.Name == name })
	return Variant(max(index, 0)), index >= 0
}

// TakesTurns reports whether trials of a kind do.
func (o *Offer) TakesTurns(variant Variant) bool {
	return int(variant) < len(o.Variants) && o.Variants[variant].TakesTurns
}

// Opening says how a trial begins.
type Opening struct {
	// Starts has an entry for each of the state's bodies.
	Starts []Start
	// Sealed lets a random start have no way to a goal, as revision 1 of the
	// rules did.
	Sealed  bool
	Variant Variant
	// Turn counts the earlier trials that took turns.
	Turn int
	// Trial counts the earlier trials, for maps that come in turn.
	Trial int
	// Layout, unless it is nil, is the one to have. If that leaves no way to win, its map still stays.
	Layout *Layout
}

// Start says where a body begins a trial. The zero Start is the world's own.
type Start struct {
	// At is a settled place to start from.
	At *Point
	// Anywhere draws a place at random.
	Anywhere bool
}
