package mona

import (
	"slices"
	"vivarium/agents/mona/places"
)

// inquiryWage is the credit that each tick gives her for thinking things over, and
// youth the ticks for which her history is short.
const inquiryWage, youth = 8000, 1000

// wearySurprise is the nats past which a deed's surprises make her no slower to look into it.
const wearySurprise = 300

// agenda is what she has yet to think over.
type agenda struct {
	// Puzzles is the deeds whose results have surprised her, oldest first.
	Puzzles []deed
	// Novel says that something new has happened since she last chose her senses,
	// and Conflict that one deed has had two results in one trial since she last
	// asked which places look alike.
	Novel    bool
	Conflict bool
	// AttendAt and LocateAt are the ticks at which she next may, unless she has
	// come to a Pause between bouts after a lesson.
	AttendAt int
	LocateAt int
	// Premises counts those on which she has yet to draw an atlas.
	Premises int
	Pause    bool
	Credit   int
}

// surprise notes what a result cost her in nats. The more a deed has surprised
// her before, the more it takes to send her looking for a reason again.
func (m *Mona) surprise(at deed, nats float64) {
	s := m.site(at)
	if s.Surprise += float32(nats); !s.Queued && s.Surprise > 0.3+float32(0.15*min(s.Surprised, wearySurprise)) {
		s.Queued, m.s.Inquiry.Puzzles = true, append(m.s.Inquiry.Puzzles, at)
	}
}

// reflect does as much of her agenda as one tick has time for.
func (m *Mona) reflect() {
	s, a := &m.s, &m.s.Inquiry
	if s.Frozen {
		return
	}
	a.Credit = min(a.Credit+inquiryWage, mostCredit)
	// While she is young, a lesson is thought over at once.
	lesson := a.Pause && len(s.History) > 1 && s.History[len(s.History)-2].Taught
	if a.Pause = false; a.Credit > 0 && a.Novel && (s.Tick >= a.AttendAt || lesson && s.Tick < youth) && m.follows(Attention) {
		a.Novel, a.AttendAt = false, s.Tick+min(s.Tick/4+8, 2000)
		m.attend()
	}
	// Later, lessons may bring forward the next two surveys.
	if wait := min(s.Tick/3+8, 3000); a.Conflict && m.follows(Places) && (s.Tick >= a.LocateAt || lesson && (s.Tick < youth || s.Tick+2*wait >= a.LocateAt)) {
		if a.Premises = int(places.Premises); s.Tick < youth {
			a.LocateAt = s.Tick
		}
		a.LocateAt = max(a.LocateAt, s.Tick) + wait
	}
	// Surveys are too rare to be paid for, but leave no time for anything else.
	work := 0
	for a.Premises > 0 && work < mostCredit/4 {
		work += m.tellPlacesApart()
	}
	if s.Tick >= s.Priors.EstimateAt {
		m.estimateChance()
	}
	explained := 0
	for floor := max(a.Credit+work-mostCredit, 0); explained < len(a.Puzzles) && a.Credit > floor; explained++ {
		m.explain(a.Puzzles[explained])
	}
	a.Puzzles = slices.Delete(a.Puzzles, 0, explained)
}
