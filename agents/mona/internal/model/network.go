package model

import (
	"iter"

	"vivarium/agents/mona/internal/places"
)

type (
	// ReceptorRef indexes Receptors.
	ReceptorRef int32
	// MediatorRef indexes Mediators.
	MediatorRef int32
)

const (
	// Nowhere is the effect of a response that leads to nothing that she knows.
	Nowhere ReceptorRef = 0
	// None stands for no mediator.
	None MediatorRef = 0
	// Teacher stands in a motor's place at the site that predicts the teacher.
	Teacher int32 = -1
)

// Receptor is the neuron attuned to one look: the senses that she attends to,
// with or without a reward.
type Receptor struct {
	ID int
	// Senses is the vector that first fired it. It never changes, so clones share it.
	Senses []float64
	Goal   bool
	Look   places.Look
	// Key is its Look, unless it is a stage: one of several places with that look.
	Key uint64
	// WentOn and Ended count the trials that went on from here, and that ended here.
	WentOn float64
	Ended  float64
	// Entry is the mediator by which she first came to a stage.
	Entry MediatorRef

	// uses counts the mediators that lead to it or from it.
	uses int32
}

// IsStage reports whether it is one of several places that look alike.
func (r *Receptor) IsStage() bool { return r.Key != uint64(r.Look) }

// GoesOn is the chance that a trial goes on from the receptor.
func (r *Receptor) GoesOn() float64 {
	if r.Ended == 0 {
		return 1
	}
	return r.WentOn / (r.WentOn + r.Ended)
}

// Mediator joins a cause to an effect, and wagers on the effect when the cause
// has fired. There is one kind, whose events are:
//
//	a step:    a receptor and a motor, then a receptor
//	a lesson:  a receptor, then the motor that a teacher chooses
//	a bridge:  a receptor or a mediator, then a mediator
//
// The effect of a bridge may be another bridge, which makes the hierarchy.
type Mediator struct {
	// Next is the next mediator of its site.
	Next MediatorRef
	// Base is the step or lesson at the foot of the hierarchy, Level counts the
	// bridges down to it, and Needs is their causes.
	Base  MediatorRef
	Needs Holding
	Motor int32
	// Won weighs its successful wagers. Its rivals' are the wagers that it lost.
	Won    float64
	Effect Event
	// Payoff is the mean that a step brings, and Need the one that it reduces. The
	// same step with and without pain is two mediators.
	Need   int32
	Payoff float64
	// Praise is how often a trainer was pleased when it ended a trial.
	Praise float64
	Level  int
	Cause  Condition
	Hurts  bool

	ID   int
	Born int
	// FiredIn is the number of the bout in which it last won, and FiredAt the tick.
	FiredIn int
	FiredAt int
}

// Event is a neuron. Only one field is set, and Motor counts from 1.
type Event struct {
	Receptor ReceptorRef
	Motor    int32
	Mediator MediatorRef
}

// Deed is a receptor and a motor, or a receptor and the teacher.
type Deed struct {
	Receptor ReceptorRef
	Motor    int32
}

// LessonsAt is the deed that predicts the teacher at a receptor.
func LessonsAt(r ReceptorRef) Deed { return Deed{r, Teacher} }

// Choosing is the effect of the lesson that chooses a motor.
func Choosing(motor int32) Event { return Event{Motor: motor + 1} }

// Site is what she knows of one deed.
type Site struct {
	// First begins the list of its mediators. Those that need the same causes are
	// rivals, and stand together. The first rivals whose causes hold are the ones
	// that wager, so bridges come before their effects.
	First   MediatorRef
	Tries   int32
	TriedAt int
	// Former is what it did before the world changed.
	Former MediatorRef
	Run    Run

	// lives counts the times that it has lost all its mediators, and its receptor.
	lives [lifetimes]uint32
}

// Run is a deed's latest results in one trial, all alike and in the context that Needs some causes.
type Run struct {
	Effect ReceptorRef
	Needs  Holding
	Length uint8
}

// Receptor finds one by its place.
func (m *Model) Receptor(r ReceptorRef) *Receptor { return &m.Receptors[r] }

// ReceptorWith finds one by its key, or gives Nowhere.
func (m *Model) ReceptorWith(key uint64) ReceptorRef { return m.receptorAt[key] }

// Mediator finds one by its place.
func (m *Model) Mediator(d MediatorRef) *Mediator { return &m.Mediators[d] }

// Site finds what she knows of a deed.
func (m *Model) Site(at Deed) *Site {
	return &m.sites[int(at.Receptor)*(m.Shape.Responses+1)+int(at.Motor)+1]
}

// DeedOf is the deed that a mediator is about.
func (m *Model) DeedOf(d *Mediator) Deed {
	base := m.Mediator(d.Base)
	return Deed{base.Cause.Receptor, base.Motor}
}

// From yields a site's mediators from one of them on.
func (m *Model) From(first MediatorRef) iter.Seq2[MediatorRef, *Mediator] {
	return func(yield func(MediatorRef, *Mediator) bool) {
		for ref := first; ref != None; ref = m.Mediator(ref).Next {
			if !yield(ref, m.Mediator(ref)) {
				return
			}
		}
	}
}

// Bridged reports whether a site has any bridge.
func (m *Model) Bridged(s *Site) bool { return m.Mediator(s.First).Level > 0 }

// Find is the step or lesson of a deed that has an effect, or None.
func (m *Model) Find(at Deed, effect Event, hurts bool) MediatorRef {
	for ref, d := range m.From(m.Site(at).First) {
		if d.Effect == effect && d.Hurts == hurts {
			return ref
		}
	}
	return None
}

// Lesson is the one that chooses a deed's motor at its receptor, or None.
func (m *Model) Lesson(done Deed) MediatorRef {
	return m.Find(LessonsAt(done.Receptor), Choosing(done.Motor), false)
}

// Hypothesise finds or makes the step or lesson of a deed that has an effect.
func (m *Model) Hypothesise(at Deed, effect Event, hurts bool) MediatorRef {
	if ref := m.Find(at, effect, hurts); ref != None {
		return ref
	}
	ref := m.AddMediator(Mediator{Cause: Condition{Receptor: at.Receptor}, Motor: at.Motor, Effect: effect, Hurts: hurts})
	last := &m.Site(at).First
	for *last != None {
		last = &m.Mediator(*last).Next
	}
	*last = ref
	if stage := m.Receptor(effect.Receptor); stage.IsStage() && stage.Entry == None && effect.Receptor != at.Receptor {
		stage.Entry = ref
	}
	return ref
}

// beside finds or makes the rival of a mediator that stands for a step or lesson.
func (m *Model) beside(rival, base MediatorRef) MediatorRef {
	if m.Mediator(rival).Level == 0 {
		return base
	}
	like := *m.Mediator(rival)
	for ref, d := range m.From(m.Site(m.DeedOf(&like)).First) {
		if d.Needs == like.Needs && d.Base == base {
			return ref
		}
	}
	ref := m.AddMediator(Mediator{Cause: like.Cause, Effect: Event{Mediator: m.beside(like.Effect.Mediator, base)}})
	m.Mediator(ref).Next, m.Mediator(rival).Next = m.Mediator(rival).Next, ref
	return ref
}

// AddMediator makes a mediator, which the caller puts in its site's list.
func (m *Model) AddMediator(born Mediator) MediatorRef {
	if born.ID == 0 {
		born.ID, born.Born = m.newID(), m.Tick
	}
	ref := MediatorRef(len(m.Mediators))
	if last := len(m.freeMediators) - 1; last >= 0 {
		ref, m.freeMediators = m.freeMediators[last], m.freeMediators[:last]
		m.Mediators[ref] = born
	} else {
		m.Mediators = append(m.Mediators, born)
	}
	m.derive(ref)
	m.tally(m.Mediator(ref), 1)
	m.Version.Structure++
	return ref
}

// Relist makes some mediators, in their order, all that a deed has.
func (m *Model) Relist(at Deed, order []MediatorRef) {
	link := &m.Site(at).First
	for _, ref := range order {
		*link, link = ref, &m.Mediator(ref).Next
	}
	*link = None
	m.Version.Meaning++
}

// derive finds a mediator's place in the hierarchy.
func (m *Model) derive(ref MediatorRef) {
	d := m.Mediator(ref)
	d.Base, d.Level, d.Needs = ref, 0, 0
	if d.Effect.Mediator != None {
		m.derive(d.Effect.Mediator)
		below := m.Mediator(d.Effect.Mediator)
		d.Base, d.Level, d.Needs = below.Base, below.Level+1, below.Needs|m.BitOf(d.Cause)
	}
}

// tally counts a mediator in, or with -1 out.
func (m *Model) tally(d *Mediator, count int32) {
	if m.Counted(d) {
		m.size += int(count)
	}
	if d.Level > 0 {
		c := &m.Contexts[m.ContextOf(d.Cause)]
		c.Uses += count
		if m.Mediator(d.Base).Motor == Teacher {
			c.lessons += count
		}
	} else if d.Motor != Teacher {
		m.Receptor(d.Cause.Receptor).uses += count
		m.Receptor(d.Effect.Receptor).uses += count
	}
}

// Counted reports whether a mediator counts towards her memory. A lesson counts
// with its step, and a step to a stage is an intermediate event of a long mediator.
// One that leads nowhere only holds the wagers that an innate rival has lost.
func (m *Model) Counted(d *Mediator) bool {
	if base := m.Mediator(d.Base); base.Effect == (Event{}) {
		return false
	}
	return d.Level > 0 || d.ID != 0 && d.Motor != Teacher && !m.Receptor(d.Effect.Receptor).IsStage()
}

// AddReceptor makes a receptor.
func (m *Model) AddReceptor(born Receptor) ReceptorRef {
	born.ID = m.newID()
	ref := ReceptorRef(len(m.Receptors))
	if last := len(m.freeReceptors) - 1; last >= 0 {
		ref, m.freeReceptors = m.freeReceptors[last], m.freeReceptors[:last]
		m.Receptors[ref] = born
	} else {
		m.Receptors, m.sites = append(m.Receptors, born), append(m.sites, make([]Site, m.Shape.Responses+1)...)
	}
	m.receptorAt[born.Key] = ref
	return ref
}

func (m *Model) newID() int {
	m.LastID++
	return m.LastID
}
