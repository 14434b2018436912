package monas

import (
	"vivarium/agents/mona"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
)

// mostForeseen is the size of the largest brain that can be copied within a frame.
const mostForeseen = 20_000

// arrival is what Mona will make of a trial that is about to begin. She learns where she
// is only on its first tick, and until then her own brain has the map of the last place.
type arrival struct {
	at base.Moment
	// her is a copy who has looked about, if she is in another place than before.
	her *sim.Creature
	// byHabit says that habit will choose her first move.
	byHabit bool
}

func (a *arrival) foresee(f *base.Frame) {
	m, ours := f.Her.Brain.(*mona.Mona)
	switch {
	case !ours || f.Her.Trial.Ticks > 0 || m.Size() > mostForeseen || view.Lingers(f.Her, f.Glide):
		*a = arrival{}
	case a.at != f.Moment():
		her := f.Run.Arrived(f.Selected)
		there := her.Brain.(*mona.Mona)
		*a = arrival{at: f.Moment(), byHabit: there.ByHabit()}
		if m.Place() != 0 && there.Place() != m.Place() {
			a.her = her
		}
	}
}

// frame turns to her map of the place where she is seen.
func (s *shared) frame(on *base.Frame) *frame {
	s.arrival.foresee(on)
	if s.arrival.her != nil {
		there := *on
		there.Her = s.arrival.her
		return &frame{&there, s}
	}
	return &frame{on, s}
}
