package sim

// Copier copies a run a few creatures at a time, as a crowd's brains take longer
// than a frame. The zero value is ready.
type Copier struct {
	// twins are copies of the first creatures, as they were at a moment.
	twins []*Creature
	of    moment
}

type moment struct {
	state          *state
	tick, commands int
}

// Copy is [Run.Copy], but gives nil once it is late. Unless a tick is being prepared, each call
// copies at least one more creature. If the run has changed, it begins again.
func (c *Copier) Copy(r *Run, late func() bool) *Run {
	if r.owed != nil && late() {
		return nil
	}
	r.Finish()
	now := c.clone(r.now, late)
	if now == nil {
		return nil
	}
	return &Run{now: now, start: r.start, line: r.line.share(), recording: r.recording}
}

func (s *state) moment() moment { return moment{s, s.Tick, s.Commands} }

func (c *Copier) clone(s *state, late func() bool) *state {
	if now := s.moment(); now != c.of {
		*c = Copier{twins: make([]*Creature, 0, len(s.creatures)), of: now}
	}
	for i, creature := range s.creatures[len(c.twins):] {
		if i > 0 && late() {
			return nil
		}
		c.twins = append(c.twins, creature.clone())
	}
	twin := &state{progress: s.progress, rules: s.rules, examining: s.examining, level: s.level, changes: s.changes, creatures: c.twins}
	twin.gather()
	*c = Copier{}
	return twin
}

func never() bool { return false }

func (s *state) clone() *state { return new(Copier).clone(s, never) }

// Copy returns a run with the same present, past and future, but no undos.
func (r *Run) Copy() *Run { return new(Copier).Copy(r, never) }
