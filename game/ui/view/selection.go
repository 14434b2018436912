package view

import "vivarium/game/sim"

// Selection is the one creature who is taught, tested and reported on.
type Selection struct {
	run    *sim.Run
	chosen int
}

// SelectFirst selects a run's first creature.
func SelectFirst(run *sim.Run) *Selection { return &Selection{run: run} }

// Index is her place among the creatures, or the last if an edit has removed her.
func (s *Selection) Index() int { return min(s.chosen, len(s.run.Creatures())-1) }

// Creature is her as she now is.
func (s *Selection) Creature() *sim.Creature { return s.run.Creatures()[s.Index()] }

// Choose selects a creature, and reports whether that is a change.
func (s *Selection) Choose(creature int) (changed bool) {
	changed, s.chosen = creature != s.chosen, creature
	return changed
}
