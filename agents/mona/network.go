package mona

import (
	"iter"
	"vivarium/agents/mona/places"
)

// network is her neurons. Motors need no record: each is its response's number.
type network struct {
	// The first receptor and the first mediator stand for none.
	Receptors []receptor
	Mediators []mediator
	// Sites has, for each receptor, the teacher's and then one for each motor.
	Sites         []site
	FreeReceptors []receptorRef
	FreeMediators []mediatorRef
	LastID        int
	// Hand is the mediator at which culling goes on.
	Hand  int
	Names []innateName
	Culls []Cull
}

type (
	receptorRef int32
	mediatorRef int32
)

const (
	// nowhere is the effect of a response that leads to nothing that she knows.
	nowhere receptorRef = 0
	none    mediatorRef = 0
	// teacher stands in a motor's place at the site that predicts the teacher.
	teacher int32 = -1
)

// receptor is the neuron attuned to one look: the senses that she attends to,
// with or without a reward.
type receptor struct {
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
	Entry mediatorRef

	// uses counts the mediators that lead to it or from it.
	uses int32
}

func (r *receptor) isStage() bool { return r.Key != uint64(r.Look) }

// goesOn is the chance that a trial goes on from the receptor.
func (r *receptor) goesOn() float64 {
	if r.Ended == 0 {
		return 1
	}
	return r.WentOn / (r.WentOn + r.Ended)
}

// mediator joins a cause to an effect, and wagers on the effect when the cause
// has fired. There is one kind, whose events are:
//
//	a step:    a receptor and a motor, then a receptor
//	a lesson:  a receptor, then the motor that a teacher chooses
//	a bridge:  a receptor or a mediator, then a mediator
//
// The effect of a bridge may be another bridge, which makes the hierarchy.
type mediator struct {
	ID     int
	Born   int
	Cause  condition
	Motor  int32
	Effect event
	// Won weighs its successful wagers. Its rivals' are the wagers that it lost.
	Won float64
	// FiredIn is the number of the bout in which it last won, and FiredAt the tick.
	FiredIn int
	FiredAt int
	// Next is the next mediator of its site.
	Next mediatorRef

	// Payoff is the mean that a step brings, and Need the one that it reduces. The
	// same step with and without pain is two mediators.
	Payoff float64
	Need   int32
	Hurts  bool
	// Praise is how often a trainer was pleased when it ended a trial.
	Praise float64

	// base is the step or lesson at the foot of the hierarchy, level counts the
	// bridges down to it, and needs is their causes.
	base  mediatorRef
	level int
	needs holding
}

// event is a neuron. Only one field is set, and Motor counts from 1.
type event struct {
	Receptor receptorRef
	Motor    int32
	Mediator mediatorRef
}

// deed is a receptor and a motor, or a receptor and the teacher.
type deed struct {
	Receptor receptorRef
	Motor    int32
}

// site is what she knows of one deed.
type site struct {
	// First begins the list of its mediators. Those that need the same causes are
	// rivals, and stand together. The first rivals whose causes hold are the ones
	// that wager, so bridges come before their effects.
	First   mediatorRef
	Tries   int32
	TriedAt int

	Run run
	// Surprise is the nats that it has cost her since it was last explained, and
	// Surprised those that it had cost before.
	Surprise  float32
	Surprised float32
	Queued    bool

	// Former is what it did before the world changed. She looks for that again in
	// the bout RetryIn, having waited RetryAfter bouts.
	Former     mediatorRef
	RetryIn    int32
	RetryAfter int32
	// Praise counts from 1 into clicks.Praise.
	Praise int32
}

func (m *Mona) receptor(r receptorRef) *receptor { return &m.s.Network.Receptors[r] }

func (m *Mona) mediator(d mediatorRef) *mediator { return &m.s.Network.Mediators[d] }

func (m *Mona) site(at deed) *site {
	return &m.s.Network.Sites[int(at.Receptor)*(m.s.Shape.Responses+1)+int(at.Motor)+1]
}

func (m *Mona) deedOf(d *mediator) deed {
	base := m.mediator(d.base)
	return deed{base.Cause.Receptor, base.Motor}
}

// from yields a site's mediators from one of them on.
func (m *Mona) from(first mediatorRef) iter.Seq2[mediatorRef, *mediator] {
	return func(yield func(mediatorRef, *mediator) bool) {
		for ref := first; ref != none; ref = m.mediator(ref).Next {
			if !yield(ref, m.mediator(ref)) {
				return
			}
		}
	}
}

// rivals is the mediators of a site that wager in some context.
type rivals struct {
	first mediatorRef
	needs holding
	// wagers is all that they have made, and kinds counts those that have won any.
	wagers float64
	kinds  int
}

// wagering finds the rivals that wager at a site while some conditions hold.
func (m *Mona) wagering(at *site, held holding) (found rivals) {
	for ref, d := range m.from(at.First) {
		if found.first == none && d.needs&^held == 0 {
			found.first, found.needs = ref, d.needs
		}
		if found.first == none {
			continue
		}
		if d.needs != found.needs {
			break
		}
		if found.wagers += d.Won; d.Won > 0 {
			found.kinds++
		}
	}
	return found
}

// each yields some rivals.
func (m *Mona) each(some rivals) iter.Seq2[mediatorRef, *mediator] {
	return func(yield func(mediatorRef, *mediator) bool) {
		for ref, d := range m.from(some.first) {
			if d.needs != some.needs || !yield(ref, d) {
				return
			}
		}
	}
}

// enablement is the paper's equation: the successful wagers of a step or lesson
// over all the wagers that it and its rivals have made.
func (m *Mona) enablement(among rivals, base mediatorRef) float64 {
	for _, d := range m.each(among) {
		if d.base == base && d.Won > 0 {
			return d.Won / among.wagers
		}
	}
	return 0
}

// find is the step or lesson of a deed that has an effect, or none.
func (m *Mona) find(at deed, effect event, hurts bool) mediatorRef {
	for ref, d := range m.from(m.site(at).First) {
		if d.Effect == effect && d.Hurts == hurts {
			return ref
		}
	}
	return none
}

// hypothesise finds or makes the step or lesson of a deed that has an effect.
func (m *Mona) hypothesise(at deed, effect event, hurts bool) mediatorRef {
	if ref := m.find(at, effect, hurts); ref != none {
		return ref
	}
	ref := m.addMediator(mediator{Cause: condition{Receptor: at.Receptor}, Motor: at.Motor, Effect: effect, Hurts: hurts})
	last := &m.site(at).First
	for *last != none {
		last = &m.mediator(*last).Next
	}
	*last = ref
	if stage := m.receptor(effect.Receptor); stage.isStage() && stage.Entry == none && effect.Receptor != at.Receptor {
		stage.Entry = ref
	}
	return ref
}

// beside finds or makes the rival of a mediator that stands for a step or lesson.
func (m *Mona) beside(rival, base mediatorRef) mediatorRef {
	like := *m.mediator(rival)
	if like.level == 0 {
		return base
	}
	for ref, d := range m.from(m.site(m.deedOf(&like)).First) {
		if d.needs == like.needs && d.base == base {
			return ref
		}
	}
	ref := m.addMediator(mediator{Cause: like.Cause, Effect: event{Mediator: m.beside(like.Effect.Mediator, base)}})
	m.mediator(ref).Next, m.mediator(rival).Next = m.mediator(rival).Next, ref
	return ref
}

// addMediator makes a mediator, which the caller puts in its site's list.
func (m *Mona) addMediator(born mediator) mediatorRef {
	n := &m.s.Network
	if born.ID == 0 {
		born.ID, born.Born = n.newID(), m.s.Tick
	}
	ref := mediatorRef(len(n.Mediators))
	if last := len(n.FreeMediators) - 1; last >= 0 {
		ref, n.FreeMediators = n.FreeMediators[last], n.FreeMediators[:last]
		n.Mediators[ref] = born
	} else {
		n.Mediators = append(n.Mediators, born)
	}
	m.derive(ref)
	m.tally(m.mediator(ref), 1)
	m.s.Plan.Outdated = true
	return ref
}

// derive finds a mediator's place in the hierarchy.
func (m *Mona) derive(ref mediatorRef) {
	d := m.mediator(ref)
	if d.base, d.level, d.needs = ref, 0, 0; d.Effect.Mediator != none {
		m.derive(d.Effect.Mediator)
		below := m.mediator(d.Effect.Mediator)
		d.base, d.level, d.needs = below.base, below.level+1, below.needs|m.bitOf(d.Cause)
	}
}

// tally counts a mediator in, or with -1 out.
func (m *Mona) tally(d *mediator, count int32) {
	if m.counted(d) {
		m.size += int(count)
	}
	if d.level > 0 {
		c := &m.s.Contexts[m.contextOf(d.Cause)]
		if c.uses += count; m.mediator(d.base).Motor == teacher {
			c.lessons += count
		}
	} else if d.Motor != teacher {
		m.receptor(d.Cause.Receptor).uses += count
		m.receptor(d.Effect.Receptor).uses += count
	}
}

// counted reports whether a mediator counts towards her memory. A lesson counts
// with its step, and a step to a stage is an intermediate event of a long mediator.
// One that leads nowhere only holds the wagers that an innate rival has lost.
func (m *Mona) counted(d *mediator) bool {
	if base := m.mediator(d.base); base.Effect == (event{}) {
		return false
	}
	return d.level > 0 || d.ID != 0 && d.Motor != teacher && !m.receptor(d.Effect.Receptor).isStage()
}

func (m *Mona) addReceptor(born receptor) receptorRef {
	n := &m.s.Network
	born.ID = n.newID()
	ref := receptorRef(len(n.Receptors))
	if last := len(n.FreeReceptors) - 1; last >= 0 {
		ref, n.FreeReceptors = n.FreeReceptors[last], n.FreeReceptors[:last]
		n.Receptors[ref] = born
	} else {
		n.Receptors, n.Sites = append(n.Receptors, born), append(n.Sites, make([]site, m.s.Shape.Responses+1)...)
	}
	m.receptorAt[born.Key] = ref
	return ref
}

func (n *network) newID() int {
	n.LastID++
	return n.LastID
}
