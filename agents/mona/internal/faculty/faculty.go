// Package faculty has what Mona does beyond counting wagers and following motive.
//
// A faculty owns its tables, its constants and its stored keys. It takes part through those
// of the interfaces here that it implements, and through [plan.Adviser]'s two methods. To
// switch one off is to leave it out of a [Set], and to add one is to list it in [All].
// Faculties meet only in what they are all handed, where the earlier may leave a note for
// the later.
package faculty

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
)

// Faculty is any of them.
type Faculty interface {
	// Clone is a copy that shares nothing.
	Clone() Faculty
}

// All is every faculty of a new Mona, in the order in which they have their say.
func All(shape agents.Shape, seed uint64) []Faculty {
	return []Faculty{
		Obedience{}, NewPraise(), &Persistence{Cautious: true}, &Return{},
		Curiosity{}, &Appetite{}, NewLikeness(), &Trust{}, &Thrift{}, &Frustration{}, Doubt{}, Restlessness{}, NewHabit(shape, seed),
	}
}

type (
	// listener hears a trainer's click, or her silence, before each tick.
	listener interface {
		Hear(m *model.Model, click *Click)
	}
	// witness sees a step before anything is learned from it.
	witness interface {
		Arrive(m *model.Model, a *Arrival)
	}
	// screen may say that a try only echoes the last, and is no evidence.
	screen interface {
		Echoes(m *model.Model, t *model.Transition) bool
	}
	// observer sees a try that she has learned from.
	observer interface {
		Observe(m *model.Model, t *model.Transition)
	}
	// mourner is told that a deed has another Former result.
	mourner interface {
		Changed(m *model.Model, at model.Deed)
	}
	// relearner is told that her history is about to be learned afresh.
	relearner interface{ Relearn() }
	// reviewer sees the end of a trial that was not cut short.
	reviewer interface {
		Review(m *model.Model, e *Ending)
	}
	// colourer has a say in her outlook.
	colourer interface{ Colour(o *plan.Outlook) }
	expecter interface{ Expect(p *plan.Prospect) }
	adjuster interface{ Adjust(p *plan.Prospect) }
	// swayer has a say in her choice, once motive has flowed.
	swayer interface{ Sway(c *Choice) }
	// keeper has a state. Load reports whether what it read is sound.
	keeper interface {
		Store(m *model.Model, into *stored.State)
		Load(m *model.Model, from *stored.State) bool
	}
)

// Click is a trainer's, or her silence if its Size is 0.
type Click struct {
	Size float64
	// Credit is the share that each of her last responses has in it, the latest first.
	Credit []float64
}

// Arrival is a step, from a deed.
type Arrival struct {
	From model.Deed
	Step *model.Step
	// Relived says that it is an old one, which she is learning again.
	Relived bool
}

// Ending is what faculties make of a trial's end.
type Ending struct {
	// Pleased says that a trainer was, and Puzzling that she may have missed a difference
	// between places.
	Pleased, Puzzling bool
}

// Choice is her motors' motives, just before the greatest wins.
type Choice struct {
	Outlook *plan.Outlook
	// Acts says that the response will be made.
	Acts bool
	// Flowed is what came back to each motor from her plan, and Motives what it has now,
	// because of its Term.
	Flowed, Motives []float64
	Terms           []plan.Term
	Stream          *chance.Stream
	// Forced is a motor that fires whatever its motive, or -1.
	Forced int
}

// Set is the faculties that she has. It hands each event to those that take part in it.
type Set struct {
	all        []Faculty
	listeners  []listener
	witnesses  []witness
	screens    []screen
	observers  []observer
	mourners   []mourner
	relearners []relearner
	reviewers  []reviewer
	colourers  []colourer
	expecters  []expecter
	adjusters  []adjuster
	swayers    []swayer
}

// NewSet makes one.
func NewSet(all []Faculty) *Set {
	return &Set{
		all, those[listener](all), those[witness](all), those[screen](all), those[observer](all), those[mourner](all),
		those[relearner](all), those[reviewer](all), those[colourer](all), those[expecter](all), those[adjuster](all), those[swayer](all),
	}
}

func those[T any](all []Faculty) (some []T) {
	for _, f := range all {
		if one, is := f.(T); is {
			some = append(some, one)
		}
	}
	return some
}

// Find gives a set's faculty of a type, if it has one.
func Find[T Faculty](s *Set) (found T, has bool) {
	for _, f := range s.all {
		if found, has = f.(T); has {
			break
		}
	}
	return found, has
}

// Without is a set that lacks the faculty of a type.
func Without[T Faculty](s *Set) *Set {
	return NewSet(slices.DeleteFunc(slices.Clone(s.all), func(f Faculty) bool {
		_, is := f.(T)
		return is
	}))
}

// Clone is a copy that shares nothing.
func (s *Set) Clone() *Set {
	all := make([]Faculty, len(s.all))
	for i, f := range s.all {
		all[i] = f.Clone()
	}
	return NewSet(all)
}

// Hear passes on a trainer's click.
func (s *Set) Hear(m *model.Model, click *Click) {
	for _, f := range s.listeners {
		f.Hear(m, click)
	}
}

// Arrive passes on a step.
func (s *Set) Arrive(m *model.Model, a *Arrival) {
	for _, f := range s.witnesses {
		f.Arrive(m, a)
	}
}

// Echoes reports whether any faculty takes a try for no evidence.
func (s *Set) Echoes(m *model.Model, t *model.Transition) (echo bool) {
	for _, f := range s.screens {
		echo = f.Echoes(m, t) || echo
	}
	return echo
}

// Observe passes on a try that she has learned from.
func (s *Set) Observe(m *model.Model, t *model.Transition) {
	for _, f := range s.observers {
		f.Observe(m, t)
	}
}

// Changed passes on that a deed has another Former result.
func (s *Set) Changed(m *model.Model, at model.Deed) {
	for _, f := range s.mourners {
		f.Changed(m, at)
	}
}

// Relearn passes on that her history is about to be learned afresh.
func (s *Set) Relearn() {
	for _, f := range s.relearners {
		f.Relearn()
	}
}

// Review passes on a trial's end.
func (s *Set) Review(m *model.Model) (e Ending) {
	for _, f := range s.reviewers {
		f.Review(m, &e)
	}
	return e
}

// Colour gives each its say in her outlook.
func (s *Set) Colour(o *plan.Outlook) {
	for _, f := range s.colourers {
		f.Colour(o)
	}
}

// Expect implements [plan.Adviser].
func (s *Set) Expect(p *plan.Prospect) {
	for _, f := range s.expecters {
		f.Expect(p)
	}
}

// Adjust implements [plan.Adviser].
func (s *Set) Adjust(p *plan.Prospect) {
	for _, f := range s.adjusters {
		f.Adjust(p)
	}
}

// Sway gives each its say in her choice.
func (s *Set) Sway(c *Choice) {
	for _, f := range s.swayers {
		f.Sway(c)
	}
}

// Store has each write its own keys.
func (s *Set) Store(m *model.Model, into *stored.State) {
	for _, f := range those[keeper](s.all) {
		f.Store(m, into)
	}
}

// Load has each read its own keys, and reports whether they are all sound.
func (s *Set) Load(m *model.Model, from *stored.State) bool {
	return !slices.ContainsFunc(those[keeper](s.all), func(f keeper) bool { return !f.Load(m, from) })
}
