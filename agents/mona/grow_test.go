package mona_test

import (
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
)

func TestNewSensesAndResponsesLeaveALessonWhole(t *testing.T) {
	expect(t, "moves", 10, 10, func(seed int) float64 {
		g := newGrid(seed, cheese)
		g.trial(moves("EESSEENNEE")...)
		shape := agents.Shape{Senses: 3, Responses: 5}
		g.percept.Senses = make([]float64, shape.Senses)
		g.Grow(shape)
		g.Mona = reloaded(t, g.Mona, shape)
		return g.after(3)
	})
}

// reloaded fails unless she has the shape.
func reloaded(t *testing.T, m *mona.Mona, shape agents.Shape) *mona.Mona {
	t.Helper()
	loaded := mona.New(shape, 0)
	if err := loaded.UnmarshalJSON(saved(t, m)); err != nil {
		t.Fatal(err)
	}
	return loaded
}
