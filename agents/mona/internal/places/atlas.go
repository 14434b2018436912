// Package places answers one question for Mona: which place is this?
//
// An [Atlas] finds her by dead reckoning. A position is the sum of the strides of
// her moves, so their order does not matter, and a move that undoes another
// cancels it. As a move may slip and a sense may be misread, it keeps rival
// guesses at her last few steps, and maps a step only when later ones have had
// their say. A [Draft] tests whether an atlas foretells more than looks alone do.
package places

import (
	"maps"
	"slices"

	"vivarium/agents/portable"
)

// Look stands for all that she senses at once. An odd one came with a reward.
type Look uint64

func (l Look) rewarded() bool { return l&1 == 1 }

// Position is a point in a space that has an axis for each pair of opposite moves.
type Position uint64

// Placed is the motor of a step that no response led to.
const Placed int32 = -1

// Step is a look, with how she came to it and where she is then taken to be.
type Step struct {
	Look   Look
	Motor  int32
	Taught bool
	// Frozen says that the step is not to be mapped.
	Frozen bool
	Fix
}

// Fix is where a step led, and where it Seemed to before the steps after it. That
// is 0 if she was torn between two places.
type Fix struct{ At, Seemed Position }

// Premise is what an atlas takes for granted.
type Premise uint8

// The premises, in the order in which they are tried.
const (
	// Space is that her senses are right, and that her moves add up unless they slip.
	Space Premise = iota
	// Landmarks is that no move undoes another, and that a look which always does
	// the same is in one place.
	Landmarks
	// Misreading is that her moves add up, and that any look may be wrong.
	Misreading
	// Premises is their number.
	Premises
)

const (
	// priorSlips and priorMisreads are how often she expects each mishap before any evidence.
	priorSlips, priorMisreads = 0.003, 0.015
	// A look is taken for a misreading if it has come under fluke times, and one visit in rare more.
	fluke, rare = 1.5, 5
)

// MostSpots bounds the positions of an atlas, and its looks.
const MostSpots = 8192

// Atlas is what she has met at each position, and her guesses at where she is.
type Atlas struct {
	// Alike has the looks that stand for several places.
	Alike map[Look]bool

	premise Premise
	// signs has the looks that she knows to mean something, and never takes for others.
	signs []Look
	// undoes has, for each motor, 1 more than the earlier motor that it undoes, or 0.
	undoes []int32
	spots  map[Position]*spot
	starts tally[Position]
	lore   lore
	// slips counts the mapped steps that went astray, and misreads those whose look
	// was not the usual one of their position.
	slips, misreads rate

	// last is the latest step that has been mapped, and recent those since.
	last    Step
	recent  []Step
	guesses []guess

	search search
}

// spot is what has been mapped at one position.
type spot struct {
	looks tally[Look]
	ways  tally[way]
}

type way struct {
	motor int32
	to    Position
}

// New makes an empty atlas, in which no move is known to undo another.
func New(motors int, alike map[Look]bool) *Atlas {
	return &Atlas{Alike: alike, undoes: make([]int32, motors), spots: map[Position]*spot{}, lore: lore{looks: map[Look]*habits{}}}
}

// Clone is a copy that shares nothing. That of nil is nil.
func (a *Atlas) Clone() *Atlas {
	if a == nil {
		return nil
	}
	c := *a
	c.Alike, c.undoes, c.starts, c.lore = maps.Clone(a.Alike), slices.Clone(a.undoes), slices.Clone(a.starts), a.lore.clone()
	c.recent, c.guesses, c.search, c.spots = slices.Clone(a.recent), slices.Clone(a.guesses), search{}, make(map[Position]*spot, len(a.spots))
	for at, s := range a.spots {
		c.spots[at] = &spot{slices.Clone(s.looks), slices.Clone(s.ways)}
	}
	return &c
}

// Misreads reports whether an atlas, which may be nil, takes some looks for others.
func (a *Atlas) Misreads() bool { return a != nil && a.premise == Misreading }

// slipping is the chance that a move goes astray. She starts out expecting hardly any to.
func (a *Atlas) slipping() float64 { return a.slips.share(priorSlips) }

// misreading is the chance that a look is wrong.
func (a *Atlas) misreading() float64 {
	if !a.Misreads() {
		return 0
	}
	return a.misreads.share(priorMisreads)
}

func (a *Atlas) stride(motor int32) Position {
	if int(motor) < len(a.undoes) && a.undoes[motor] > 0 {
		return -Position(portable.Mix(uint64(a.undoes[motor] - 1)))
	}
	return Position(portable.Mix(uint64(motor)))
}

// Add takes her next step. It returns her latest steps, that one last, each with
// where she now believes that it led.
func (a *Atlas) Add(next Step) []Step {
	if !next.Frozen {
		a.lore.note(a.latest().Look, next)
	}
	a.advance(next, func(Step) {})
	return a.recent
}

func (a *Atlas) latest() Step {
	if len(a.recent) == 0 {
		return a.last
	}
	return a.recent[len(a.recent)-1]
}

// advance maps the steps that no later one can shed light on, and guesses again.
func (a *Atlas) advance(next Step, mapped func(Step)) {
	for len(a.recent) == hindsight || next.Motor == Placed && len(a.recent) > 0 {
		mapped(a.recent[0])
		a.settle()
	}
	a.guess(next)
}

// settle maps the oldest of her recent steps, and drops the guesses that disagree.
func (a *Atlas) settle() {
	step := a.recent[0]
	if !step.Frozen {
		if s := a.spots[step.At]; s != nil {
			a.misreads.add(s.looks.commonest() != step.Look)
		}
		a.draw(a.last.At, step)
		if step.Motor != Placed {
			a.slips.add(a.guesses[0].way[0].astray)
		}
	}
	a.last, a.recent = step, slices.Delete(a.recent, 0, 1)
	a.guesses = slices.DeleteFunc(a.guesses, func(g guess) bool { return g.way[0].at != step.At })
	for i := range a.guesses {
		copy(a.guesses[i].way[:], a.guesses[i].way[1:])
	}
}

// draw counts a step from a position.
func (a *Atlas) draw(from Position, step Step) {
	if a.spots[step.At] == nil && len(a.spots) < MostSpots {
		a.spots[step.At] = &spot{}
	}
	s := a.spots[step.At]
	if s == nil {
		return
	}
	if h := a.lore.of(step.Look); s.looks.add(step.Look) == 1 && len(h.where) < mostKinds {
		h.where = append(h.where, step.At)
	}
	if step.Motor == Placed {
		a.starts.add(step.At)
	} else if left := a.spots[from]; left != nil {
		left.ways.add(way{step.Motor, step.At})
	}
}

// Name gives the look that a step is taken to have had, and the key of its place.
// Where senses are misread, a look that has been rare at its position is taken for
// the usual one there. The key is the look, unless that is Alike.
func (a *Atlas) Name(look Look, at Position) (believed Look, key uint64) {
	look = a.believe(look, at)
	if a != nil && a.Alike[look] {
		return look, stageKey(look, at)
	}
	return look, uint64(look)
}

func stageKey(look Look, at Position) uint64 {
	return portable.Mix(uint64(look) ^ portable.Mix(uint64(at)))
}

func (a *Atlas) believe(look Look, at Position) Look {
	if !a.Misreads() || a.spots[at] == nil || slices.Contains(a.signs, look) {
		return look
	}
	met := a.spots[at].looks
	if usual := met.commonest(); !usual.rewarded() && !look.rewarded() && met.of(look) < fluke+met.total()/rare {
		return usual
	}
	return look
}

// Bumps reports whether a motor seems to leave her where she is, at places with a
// look. It does not in an atlas that is nil.
func (a *Atlas) Bumps(look Look, motor int32) bool {
	if a == nil {
		return false
	}
	h := a.lore.habit(look, motor)
	return len(h.next) > 0 && a.bumping(look, h) > even
}

// Endow maps a step that she is born knowing, and returns it with its position.
func (a *Atlas) Endow(from Step, motor int32, look Look) Step {
	step := Step{Look: look, Motor: motor, Taught: true, Fix: Fix{At: Position(look)}}
	if a.Alike[look] && motor != Placed {
		step.At = from.At + a.stride(motor)
	}
	a.lore.note(from.Look, step)
	a.lore.of(look).recurs = a.Alike[look]
	a.draw(from.At, step)
	return step
}

// Resume puts her at the end of a step, with no doubt about it.
func (a *Atlas) Resume(last Step) { a.last, a.recent, a.guesses = last, nil, nil }
