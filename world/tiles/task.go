package tiles

import (
	"slices"

	"vivarium/world"
	"vivarium/world/lists"
)

// task is what wins a trial.
type task struct {
	goals []int
	// chores must all be done to win a map with no goal.
	chores []func(world.Facts) bool
	// morsels has the cells of the rewards that come once, and carriedMorsels their facts if they are few.
	morsels        []int
	carriedMorsels uint64
	// staged says that a chore is done by stages, each with a reward, and feeds that rewards come with no end.
	staged, feeds bool
	// spoiled reports whether a chore can no longer be done. It is nil unless moves can come to that.
	spoiled func(*world.State) bool
}

// HasGoal reports whether any trial can succeed.
func (t *task) HasGoal() bool { return len(t.goals)+len(t.chores) > 0 }

// cleared reports whether a map with no goal is won.
func (t *task) cleared(facts world.Facts) bool {
	return len(t.goals) == 0 && !slices.ContainsFunc(t.chores, func(done func(world.Facts) bool) bool { return !done(facts) })
}

// outcome is how a trial stands on entering a tile.
func (t *task) outcome(tile *Tile, after world.Facts) world.Outcome {
	switch {
	case tile.is(goal) && tile.Open(after), tile.is(morsel) && t.cleared(after):
		return world.Success
	case tile.is(final):
		return world.Failure
	}
	return world.Underway
}

// maze is all of a world that bears on one who only walks, and so all that the plain guide needs.
type maze struct {
	board
	task
	starts []int
	// Of the facts that moves can change, a search carries so many.
	carried int
}

// without is the maze in which no When has some terms.
func (m maze) without(dropped func(term) bool) *maze {
	m.tiles = copyTiles(m.tiles)
	for _, t := range m.tiles {
		t.when = lists.Map(t.when, func(c clause) clause { return slices.DeleteFunc(slices.Clone(c), dropped) })
	}
	return &m
}

// place puts a tile in a cell, and notes what it is.
func (m *maze) place(cell int, index uint16) {
	t := m.tiles[index]
	m.cells[cell], t.copies, t.onMap = index, t.copies+1, true
	t.Ground().onMap = true
	m.open += count(!t.is(solid))
	switch {
	case t.is(start):
		m.starts = append(m.starts, cell)
	case t.is(goal):
		m.goals = append(m.goals, cell)
	case t.is(morsel):
		m.morsels = append(m.morsels, cell)
	}
}
