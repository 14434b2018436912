package schema

import (
	"slices"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/patch"
	"vivarium/world"
	"vivarium/world/lists"
)

// Shift moves every place that the level names.
func (s Schema) Shift(text *patch.Text, by world.Point) {
	for p := range s.Written() {
		p.move(text, func(place world.Point) world.Point { return place.Add(by) })
	}
}

// MoveStops moves the places at which something is to stand, which are all but the
// corners of zones. It reports whether any moved.
func (s Schema) MoveStops(text *patch.Text, to func(world.Point) world.Point) (moved bool) {
	for p := range s.Written() {
		if p.Target[0] != "zone" && p.move(text, to) {
			moved = true
		}
	}
	return moved
}

// move rewrites the places in a key's value, and reports whether they differ.
func (p Property) move(text *patch.Text, to func(world.Point) world.Point) bool {
	if m, err := levels.ParseMeasure(p.Value.Text); p.Style == Measure && err == nil {
		if place, placed := m.Place(); placed && to(place) != place {
			m.Of = to(place).String()
			text.Set(p.Path, document.Quote(m.String()))
			return true
		}
	}
	var places []world.Point
	if p.Type != document.PointType || document.Decode(p.Value, nil, &places) != nil {
		return false
	}
	if !slices.ContainsFunc(places, func(place world.Point) bool { return to(place) != place }) {
		return false
	}
	written := lists.Map(places, func(place world.Point) string { return to(place).String() })
	value := strings.Join(written, ", ")
	if p.List {
		value = "[" + value + "]"
	}
	text.Set(p.Path, value)
	return true
}
