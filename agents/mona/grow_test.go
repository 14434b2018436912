package mona_test

import (
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
)

func TestNewSensesAndResponsesLeaveALessonWhole(t *testing.T) {
	expect(t, "moves over the fewest", 1, 1, func(seed int) float64 {
		g := newSmallMaze(seed)
		g.trial(g.shortest()...)
		shape := agents.Shape{Senses: 3, Responses: 5}
		g.percept.Senses = make([]float64, shape.Senses)
		g.Grow(shape)
		var err error
		if g.Mona, err = reloaded(g.Mona, shape); err != nil {
			t.Error(err)
		}
		return g.excess(g.after(3))
	})
}

// reloaded fails unless she has the shape.
func reloaded(m *mona.Mona, shape agents.Shape) (*mona.Mona, error) {
	loaded := mona.New(shape, 0)
	data, err := m.MarshalJSON()
	if err != nil {
		return loaded, err
	}
	return loaded, loaded.UnmarshalJSON(data)
}
