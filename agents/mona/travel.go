package mona

import (
	"slices"

	"vivarium/agents/mona/internal/faculty"
)

// mostMaps is how many places she knows besides the one where she is.
const mostMaps = 32

// travel takes her and her habits to another place. All that she is here, apart from those, is
// put by as a Mona of its own, which nothing changes and so her clones share. If she has
// never been told where she is, this is the place that she knows.
func (m *Mona) travel(place uint64) {
	if m.place == 0 {
		m.place = place
		return
	}
	m.endTrial(true)
	left := *m
	left.elsewhere = nil
	there, others := New(m.model.Shape, 0), slices.Clone(m.elsewhere)
	if known := slices.IndexFunc(others, func(other *Mona) bool { return other.place == place }); known >= 0 {
		there = others[known].Clone().(*Mona)
		others = slices.Delete(others, known, known+1)
	}
	there.place, there.stream, there.elsewhere = place, m.stream, append(forgetOne(others), &left)
	there.Grow(m.model.Shape)
	there.Freeze(m.model.Frozen)
	if there.model.Params != m.model.Params {
		there.model.SetParams(m.model.Params)
	}
	left.habit().HandOver(left.model, there.habit())
	*m = *there
}

// Place is the [agents.Percept.Place] that her map is of, or 0 if she has never been told one.
func (m *Mona) Place() uint64 { return m.place }

// forgetOne makes room for another map. The one in which she has had the fewest bouts goes, and of
// equals the oldest, so that a string of places seen once does not cost her a home.
func forgetOne(maps []*Mona) []*Mona {
	if len(maps) < mostMaps {
		return maps
	}
	least := slices.MinFunc(maps, func(a, b *Mona) int { return a.model.Now.Bouts - b.model.Now.Bouts })
	return slices.DeleteFunc(maps, func(other *Mona) bool { return other == least })
}

func (m *Mona) habit() *faculty.Habit {
	found, _ := faculty.Find[*faculty.Habit](m.faculties)
	return found
}
