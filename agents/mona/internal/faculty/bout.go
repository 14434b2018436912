package faculty

import (
	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/numbering"
	"vivarium/agents/portable"
)

const (
	// longestLoop is how many steps of a bout she keeps in mind.
	longestLoop = 512
	// mostPatience is the most steps that she compares, to tell a loop from looks that are only alike.
	mostPatience = 15
	// mostVague is how long nothing may be new to her but senses that she takes for noise.
	mostVague = 16
)

// bout is how one has gone so far, by which she notices that habit takes her round in circles.
type bout struct {
	account
	// met has the looks that she has had, her stretches, and the moves that she has made at each look and at all her senses.
	met numbering.Table
}

type account struct {
	Look places.Look
	// Need was her greatest there.
	Need int32
	// Senses stands for all that she senses, and Stretch for that over one more step than her patience.
	Senses, Stretch uint64
	// Stale counts her latest stretches that were nothing new, and Vague her latest looks. Wasted
	// counts the steps that she has taken in circles.
	Steps, Stale, Vague, Wasted int
	// Led counts the steps that habit led, Snags those at which it would have gone round again, and
	// Silences those at which her map knew a goal but no way to it.
	Led, Snags, Silences int
	// News sums how far her map was from expecting each step.
	News float64
	// Way stands for all her moves.
	Way  uint64
	Hurt bool

	// Of a lesson, Misses counts the moves that habit did not foretell, and Turns those that differ from the
	// last. Disputed says that teachers have made another move in one of its scenes, and MapErred that her map would have.
	Taught             bool
	Misses, Turns      int
	Disputed, MapErred bool

	// Wanted is the motor that habit last wanted. Aside says that she made another, and Resumes
	// that this has brought her somewhere new.
	Wanted         int
	Aside, Resumes bool
}

func (b *bout) begin(step *model.Step) {
	b.account = account{}
	b.met.Reset()
	b.meet(step, 0)
}

// meet notes a step, and reports whether its look and its stretch are new to the bout.
func (b *bout) meet(step *model.Step, patience int) (newLook, newStretch bool) {
	// The shift is such that a step has left the 64 bits once it is past her patience.
	shift := (64 + patience) / (patience + 1)
	b.Look, b.Senses = step.Look, agents.Fingerprint(step.Senses)
	b.Stretch = b.Stretch<<shift ^ b.Senses
	_, newLook = b.met.Number(uint64(b.Look))
	_, newStretch = b.met.Number(b.Stretch)
	return newLook, newStretch
}

// wins reports whether a step serves the need that was her greatest.
func (b *bout) wins(step *model.Step) bool { return step.Payoff > 0 && step.Need == b.Need }

// move stands for a motor at her present look.
func (b *bout) move(motor int) uint64 { return uint64(b.Look) + 2*uint64(motor+1) }

// step follows her. If she has made the move at these very senses, and yet it leads to something new or a
// teacher chose it, the looks were only alike. It then returns for how many steps they had been.
func (b *bout) step(motor int32, to *model.Step, taught bool, patience int) (alike int) {
	if b.Steps%longestLoop == longestLoop-1 {
		b.met.Reset()
	}
	b.met.Number(b.move(int(motor)))
	_, untried := b.met.Number(b.Senses + uint64(motor) + 1)
	newLook, newStretch := b.meet(to, patience)
	b.Taught, b.Way = b.Taught || taught, portable.Mix(b.Way+uint64(motor))
	b.Resumes, b.Aside = b.Aside && newLook && !taught, false
	b.Steps++
	b.Stale++
	b.Vague++
	if !untried && (newLook || taught) {
		alike = b.Vague
	}
	if newStretch || newLook {
		b.Stale = 0
	}
	if newLook {
		b.Vague = 0
	}
	if b.circles(patience) {
		b.Wasted++
	}
	return alike
}

// circles reports whether she has run out of patience.
func (b *bout) circles(patience int) bool {
	return b.Stale > patience || patience == 0 && b.Vague > mostVague
}

// barred reports whether she is going in circles, and has made a move here before.
func (b *bout) barred(motor, patience int) bool {
	return b.circles(patience) && b.met.Find(b.move(motor)) >= 0
}
