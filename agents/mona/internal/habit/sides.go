package habit

import (
	"cmp"
	"slices"

	"vivarium/agents/coding"
	"vivarium/world/lists"
)

// If cheese beside her to the east has always called for east, and cheese to the north for north, then
// those senses are of a kind: each shows what lies where one motor leads. What she learns of a thing
// on one side then holds on the others.

const (
	// She shuns a thing that has lain on leastSides sides or more, leastAvoided times in all, and was never the right way.
	leastSides, leastAvoided = 3, 6
	// likeBlame is the blame of a fear that she has not felt, as a share of one that she has.
	likeBlame = 0.7
)

// side is a sense, one value of which has always called for a motor.
type side struct {
	sign  coding.Feature
	motor int32
}

func (s side) showing(value float64) coding.Unit {
	return coding.Unit{{Sense: s.sign.Sense, Value: value}, coding.Always}
}

// kinds lists the sets of sides that share a sign, and each have a motor of their own.
func (h *Habits) kinds() (kinds [][]side) {
	var sides []side
	for row, unit := range h.matrix.Units {
		if unit[0].Sense < 0 || unit[1] != coding.Always {
			continue
		}
		if motor := h.onlyMotor(int32(row)); motor >= 0 {
			sides = append(sides, side{unit[0], motor})
		}
	}
	slices.SortStableFunc(sides, func(a, b side) int {
		return cmp.Or(cmp.Compare(a.sign.Value, b.sign.Value), cmp.Compare(a.motor, b.motor))
	})
	sides = slices.CompactFunc(sides, func(a, b side) bool { return a.sign.Value == b.sign.Value && a.motor == b.motor })
	for first, last := 0, 1; last <= len(sides); last++ {
		if last < len(sides) && sides[last].sign.Value == sides[first].sign.Value {
			continue
		}
		if last-first > 1 {
			kinds = append(kinds, sides[first:last])
		}
		first = last
	}
	return kinds
}

// onlyMotor is the one that has been right at a unit, or -1 if there was none or several.
func (h *Habits) onlyMotor(row int32) int32 {
	counts, counted := h.matrix.Row(row), func(count float64) bool { return count > 0 }
	first := slices.IndexFunc(counts, counted)
	if first < 0 || slices.ContainsFunc(counts[first+1:], counted) {
		return -1
	}
	return int32(first)
}

// suppose makes afresh the fears that she has neither felt nor tried.
func (h *Habits) suppose() {
	h.fears = slices.DeleteFunc(h.fears, func(f fear) bool { return (f.origin == Supposed || f.origin == Avoided) && f.tries == 1 })
	felt := lists.Filter(h.fears, func(f fear) bool { return f.origin == Felt && f.risk() >= likely })
	for _, kind := range h.kinds() {
		for _, f := range felt {
			if slices.ContainsFunc(kind, func(s side) bool { return s.sign.Sense == f.unit[0].Sense && s.motor == f.motor }) {
				h.fearOnEachSide(kind, f.unit[0].Value, Supposed, f.risk())
			}
		}
		for _, value := range h.avoided(kind) {
			h.fearOnEachSide(kind, value, Avoided, 1)
		}
	}
}

func (h *Habits) fearOnEachSide(kind []side, value float64, origin Origin, risk float64) {
	for _, s := range kind {
		if into, _ := h.ways(s, value); into == 0 && len(h.fears) < mostFears {
			h.fear(fear{unit: s.showing(value), motor: s.motor, origin: origin, blame: likeBlame * risk})
		}
	}
}

// ways counts the right moves that were made with a value on a side: those into it, and all.
func (h *Habits) ways(s side, value float64) (into, all float64) {
	row := h.matrix.Find(s.showing(value).Key())
	if row < 0 {
		return 0, 0
	}
	return h.matrix.Row(row)[s.motor], sum(h.matrix.Row(row))
}

// avoided lists the values that have often been on some sides, and never been the right way.
func (h *Habits) avoided(kind []side) (values []float64) {
	for _, unit := range h.matrix.Units {
		value := unit[0].Value
		if len(kind) < leastSides || !slices.ContainsFunc(kind, func(s side) bool { return s.showing(value) == unit }) || slices.Contains(values, value) {
			continue
		}
		entered, met := 0.0, 0.0
		for _, s := range kind {
			into, all := h.ways(s, value)
			entered, met = entered+into, met+all
		}
		if entered == 0 && met >= leastAvoided {
			values = append(values, value)
		}
	}
	return values
}
