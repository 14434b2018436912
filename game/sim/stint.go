package sim

import (
	"slices"

	"vivarium/levels"
	"vivarium/world"
)

// Stint is the exam of a level in which there is nothing to reach, such as a
// Skinner box. It counts what she does in ExamTimeLimit ticks.
type Stint struct {
	// Event is the one that is counted, or "" if the level has none that matters.
	Event string
	Ticks int
	// Hers is her tally, and Untaught that of a newborn in her place. A program has no such twin.
	Hers     Tally
	Untaught *Tally

	twinRoom *state
	twin     *Creature
}

// Tally is how often a Stint's event befell a creature, and what she was paid.
type Tally struct {
	Count  int
	Reward float64
}

// newStint counts the event that matters most in a level.
func newStint(level *levels.Level) *Stint {
	s, measures := &Stint{}, level.Measures()
	for _, event := range []string{"shock", levels.Press} {
		if slices.Contains(measures, levels.Measure{Kind: levels.Count, Of: event}) {
			s.Event = event
		}
	}
	return s
}

func attracts(landmark world.Landmark) bool { return landmark.Attractant && landmark.Peak > 0 }

func (s *Stint) advance(room *state, her *Creature, ticks int) (over bool) {
	event := room.level.World.Offer().EventNamed(s.Event)
	for ; ticks > 0 && s.Ticks < ExamTimeLimit; ticks-- {
		s.Hers.step(room, her, event)
		if s.Untaught != nil {
			s.Untaught.step(s.twinRoom, s.twin, event)
		}
		s.Ticks++
	}
	return s.Ticks == ExamTimeLimit
}

func (t *Tally) step(room *state, c *Creature, event world.Events) {
	room.step()
	step := c.Trail.Ago(0)
	t.Reward += step.Reward
	if step.Events&event != 0 {
		t.Count++
	}
}
