package model

import (
	"math/bits"
	"slices"
)

// MaxContexts is the most conditions on which her bridges wager.
const MaxContexts = 24

// Holding has a bit for each context that holds.
type Holding uint32

// Astray marks a situation that she only imagines, after leaving a lesson. She does
// not follow there the contexts that only lessons need, as each would double her plan.
const Astray Holding = 1 << MaxContexts

// Manner is how a cause must have fired for its bridges to wager.
type Manner uint8

const (
	// Once holds for the rest of the trial, as a key does.
	Once Manner = iota
	// Oddly holds after an odd number of firings in the trial, as a switch does.
	Oddly
	// Lately holds until a rival fires. A receptor's rival is named. A mediator's
	// are the other ways on from its receptor, and it holds into the next trial.
	Lately
	// Manners is their number.
	Manners
)

// Condition is the cause of a mediator: a receptor or a mediator that has fired.
type Condition struct {
	Receptor ReceptorRef
	Mediator MediatorRef
	Manner   Manner
	Until    ReceptorRef
}

// Context is a condition that bridges use.
type Context struct {
	Condition Condition
	// FiredAt is when its event last fired.
	FiredAt int
	// Uses counts its bridges, and lessons those of them that are about a teacher.
	Uses, lessons int32
}

// ContextOf is the index of a condition among the contexts, or -1.
func (m *Model) ContextOf(c Condition) int {
	return slices.IndexFunc(m.Contexts, func(known Context) bool { return known.Condition == c })
}

// BitOf is the bit of a condition that is a context.
func (m *Model) BitOf(c Condition) Holding { return 1 << m.ContextOf(c) }

// InUse has a bit for each context on which some bridge wagers.
func (m *Model) InUse() (used Holding) {
	for i := range m.Contexts {
		if m.Contexts[i].Uses > 0 {
			used |= 1 << i
		}
	}
	return used
}

// Adopt makes a condition a context, in a place that is not kept, if there is room.
func (m *Model) Adopt(c Condition, kept Holding) bool {
	if m.ContextOf(c) >= 0 {
		return true
	}
	free := bits.TrailingZeros32(uint32(^(m.InUse() | kept)))
	if free >= MaxContexts {
		return false
	}
	if free >= len(m.Contexts) {
		m.Contexts = append(m.Contexts, Context{})
	}
	m.Contexts[min(free, len(m.Contexts)-1)] = Context{Condition: c}
	return true
}

// After is how the contexts follow one step, lived or imagined. It also returns
// those whose events fired.
func (m *Model) After(held Holding, from ReceptorRef, via MediatorRef, to ReceptorRef) (after, fired Holding) {
	for i := range m.Contexts {
		c, bit := &m.Contexts[i].Condition, Holding(1)<<i
		switch {
		case m.Contexts[i].Uses == 0:
			held &^= bit
		case c.Mediator != None && c.Mediator == via, c.Receptor == to && to != from && to != Nowhere:
			fired |= bit
			if c.Manner == Oddly {
				held ^= bit
			} else {
				held |= bit
			}
		case c.Manner != Lately:
		case c.Mediator == None && c.Until == to, c.Mediator != None && via != None && to != from && from == m.Mediator(c.Mediator).Cause.Receptor:
			held &^= bit
		}
	}
	return held, fired
}

// Follow brings the contexts up to date with a step that she lived at a tick.
func (m *Model) Follow(tick int, from ReceptorRef, next *Step) {
	now := &m.Now
	if next.First {
		from = Nowhere
	}
	for i := range m.Contexts {
		c := &m.Contexts[i]
		if next.First && (c.Condition.Manner != Lately || c.Condition.Mediator == None) || tick-c.FiredAt > m.Params.History {
			now.Holding &^= 1 << i
		}
	}
	var fired Holding
	now.Holding, fired = m.After(now.Holding, from, next.Via, next.Receptor)
	for ; fired != 0; fired &= fired - 1 {
		m.Contexts[bits.TrailingZeros32(uint32(fired))].FiredAt = tick
	}
}

// Recall finds which contexts hold from the history, once they have changed.
func (m *Model) Recall() {
	history := m.History
	if m.Now.Gap || len(history) == 0 {
		m.Now.Holding &= m.InUse()
		return
	}
	m.Now.Holding = 0
	from := Nowhere
	for i := TrialStart(history, TrialStart(history, len(history)-1)-1); i < len(history); i++ {
		m.Follow(m.TickOf(i), from, &history[i])
		from = history[i].Receptor
	}
}

// Stray is how she imagines some contexts once she has left a lesson.
func (m *Model) Stray(held Holding) Holding {
	for i := range m.Contexts {
		if c := &m.Contexts[i]; c.Uses > 0 && c.Uses == c.lessons {
			held = held&^(1<<i) | Astray
		}
	}
	return held
}
