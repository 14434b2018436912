package faculty

import (
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/numbering"
	"vivarium/agents/portable"
)

// longestLoop is how many steps of a bout she keeps in mind.
const longestLoop = 512

// bout is how one has gone so far, by which she notices that habit takes her round in circles.
type bout struct {
	account
	// met has the looks that she has had, and the moves that she has made at them.
	met numbering.Table
}

type account struct {
	Look places.Look
	// Need was her greatest there.
	Need int32
	// Stale counts her latest looks that were nothing new, and Wasted the steps past her patience with that.
	Steps, Stale, Wasted int
	// Led counts the steps that habit led, Snags those at which it would have gone round again, and
	// Silences those at which her map knew a goal but no way to it.
	Led, Snags, Silences int
	// News sums how far her map was from expecting each step.
	News float64
	// Way stands for all her moves.
	Way  uint64
	Hurt bool

	// Of a lesson, Misses counts the moves that habit did not foretell, and Turns those that differ from the
	// last. Disputed says that teachers have
	// made another move in one of its scenes, and MapErred that her map would have.
	Taught             bool
	Misses, Turns      int
	Disputed, MapErred bool

	// Wanted is the motor that habit last wanted. Aside says that she made another, and Resumes
	// that this has brought her somewhere new.
	Wanted         int
	Aside, Resumes bool
}

func (b *bout) begin(look places.Look) {
	b.account = account{Look: look}
	b.met.Reset()
	b.met.Number(uint64(look))
}

// wins reports whether a step serves the need that was her greatest.
func (b *bout) wins(step *model.Step) bool { return step.Payoff > 0 && step.Need == b.Need }

// move stands for a motor at her present look.
func (b *bout) move(motor int) uint64 { return uint64(b.Look) + 2*uint64(motor+1) }

// step follows her to a look. If she has made the move before, and yet it leads to something new or a
// teacher chose it, the looks were only alike. It then returns for how many steps they had been.
func (b *bout) step(motor int32, to places.Look, taught bool, patience float64) (alike int) {
	if b.Steps%longestLoop == longestLoop-1 {
		b.met.Reset()
	}
	_, untried := b.met.Number(b.move(int(motor)))
	_, fresh := b.met.Number(uint64(to))
	b.Look, b.Taught = to, b.Taught || taught
	b.Resumes, b.Aside = b.Aside && fresh && !taught, false
	b.Way = portable.Mix(b.Way + uint64(motor))
	b.Steps++
	b.Stale++
	if !untried && (fresh || taught) {
		alike = b.Stale
	}
	if fresh {
		b.Stale = 0
	}
	if float64(b.Stale) > patience {
		b.Wasted++
	}
	return alike
}

// barred reports whether she has made a move here before, and has run out of patience.
func (b *bout) barred(motor int, patience float64) bool {
	return float64(b.Stale) > patience && b.met.Find(b.move(motor)) >= 0
}
