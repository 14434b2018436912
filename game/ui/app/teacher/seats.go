package teacher

import (
	"vivarium/game/sim"
	"vivarium/game/ui/input"
)

// seat is one person at the keyboard.
type seat struct {
	hand
	keys input.KeySet
	// pupil indexes the creature that each of a pair leads. One who sits alone
	// leads whoever is selected.
	pupil int
}

// Paired reports that two people are teaching.
func (t *Teacher) Paired() bool { return len(t.seats()) > 1 }

// seats sends the second person away once an edit has removed either's creature.
func (t *Teacher) seats() []*seat {
	if len(t.seated) > 1 && max(t.seated[0].pupil, t.seated[1].pupil) >= len(t.Run.Creatures()) {
		t.sitAlone()
	}
	if len(t.seated) == 1 {
		t.seated[0].pupil = t.Selected.Index()
	}
	return t.seated
}

func (t *Teacher) sitAlone() { t.seated = []*seat{{keys: input.Alone}} }

func (t *Teacher) pupilOf(s *seat) *sim.Creature { return t.Run.Creatures()[s.pupil] }

// TogglePair gives the next creature to a second person, or takes her back.
func (t *Teacher) TogglePair() {
	if t.Paired() {
		t.sitAlone()
		return
	}
	first := t.Selected.Index()
	t.seated = []*seat{{keys: input.RightSide, pupil: first}, {keys: input.LeftSide, pupil: (first + 1) % len(t.Run.Creatures())}}
}

// SitAs seats the people as they are with another teacher, as far as the run has their creatures.
func (t *Teacher) SitAs(other *Teacher) {
	t.Selected.Choose(min(other.Selected.Index(), len(t.Run.Creatures())-1))
	t.seated = nil
	for _, s := range other.seats() {
		t.seated = append(t.seated, &seat{keys: s.keys, pupil: s.pupil})
	}
}

// selectedSeat is that of whoever leads the selected creature, or else the first.
func (t *Teacher) selectedSeat() *seat {
	seats := t.seats()
	if last := seats[len(seats)-1]; last.pupil == t.Selected.Index() {
		return last
	}
	return seats[0]
}

// Select turns to another creature, who gets none of the keys meant for the last.
// Two people keep their own creatures, and a third goes to the first of them.
func (t *Teacher) Select(creature int) {
	if !t.Selected.Choose(creature) {
		return
	}
	if s := t.selectedSeat(); !t.Paired() || s.pupil != creature {
		s.pupil = creature
		s.drop()
	}
}

// LetGo forgets the keys, so that a held one must be pressed afresh.
func (t *Teacher) LetGo() {
	for _, s := range t.seated {
		s.drop()
	}
}
