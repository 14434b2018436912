package view

import (
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/world"
)

// memory keeps the last two states that were drawn, as a run does not say where
// a cat came from.
type memory struct{ earlier, latest sighting }

type sighting struct {
	world world.World
	tick  int
	her   world.Body
	// company has the places of all who were in her state.
	company []world.Body
}

func (s *sighting) note(run *sim.Run, her *world.Body) {
	s.world, s.tick, s.company = world.In(run.Level().World, her.State), run.Tick(), s.company[:0]
	s.her.CopyFrom(her)
	for _, other := range her.Others() {
		s.company = append(s.company, world.Body{At: other.At})
	}
	s.her.State.Bodies = s.her.State.Bodies[:0]
	for i := range s.company {
		s.her.State.Bodies = append(s.her.State.Bodies, &s.company[i])
	}
}

// before notes her state, and returns that of the tick before if it led to this one.
func (m *memory) before(run *sim.Run, her *sim.Creature) *world.State {
	if run.Tick() != m.latest.tick {
		m.earlier, m.latest = m.latest, m.earlier
	}
	m.latest.note(run, &her.Body)
	was := &m.earlier
	step, stepped := canvas.Latest(her)
	if !stepped || step.Last || was.world != m.latest.world || was.tick != run.Tick()-1 || was.her.Name != her.Name || was.her.At != step.From {
		return nil
	}
	return was.her.State
}
