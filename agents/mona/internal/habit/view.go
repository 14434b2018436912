package habit

import (
	"cmp"
	"math"
	"slices"

	"vivarium/agents/coding"
	"vivarium/agents/portable"
	"vivarium/world/lists"
)

// Rule is a view of one weight of her matrix, of one fear, or of one trick.
type Rule struct {
	Unit  coding.Unit
	Motor int32
	// Strength is from 0 to 1.
	Strength float64
	// Right counts the times that a Source made it the right move, of so many Times that it made one so.
	Source       Source
	Right, Times int
	Trick        bool
	// Feared says that she shuns the move, which has then Hurt in so many of its Times.
	Feared bool
	Origin Origin
	Hurt   int
}

// ID is below 0, and stays the same for as long as she has the rule.
func (r Rule) ID() int { return -1 - int(portable.Mix(r.Unit.Key()+uint64(r.Motor))>>34) }

// rule is a unit's for a motor. Its strength is what the unit alone would make of the motor, against the next best.
func (h *Habits) rule(cue int, row, motor int32) Rule {
	rival, counts, unit := math.Inf(-1), h.matrix.Row(row), h.matrix.Units[row]
	for other := range counts {
		if other != int(motor) {
			rival = max(rival, h.weight(cue, row, other))
		}
	}
	lead := float64(max(h.weight(cue, row, int(motor))-rival, 0)*h.cues[cue].attention) + max(h.urgeLead(unit, motor), 0)
	return Rule{Unit: unit, Motor: motor, Strength: (1 - portable.Exp(-lead)) * counts[motor] / (sum(counts) + 1)}
}

// counted adds to a rule how she came by it: from lessons if any had a part, or else clicks, or else by herself.
func (h *Habits) counted(r Rule) Rule {
	var right, times [Sources]int
	for i := range h.examples {
		if e := &h.examples[i]; e.weight > 0 && e.excites(r.Unit) {
			times[e.source] += e.times
			if e.motor == r.Motor {
				right[e.source] += e.times
			}
		}
	}
	for _, source := range [...]Source{Won, Clicked, Led} {
		if right[source] > 0 {
			r.Source, r.Right, r.Times = source, right[source], times[source]
		}
	}
	return r
}

func (f fear) rule() Rule {
	return Rule{Unit: f.unit, Motor: f.motor, Strength: min(f.risk(), 1), Times: f.tries, Feared: true, Origin: f.origin, Hurt: f.hurt}
}

// faint is the strength below which a rule is not worth telling.
const faint = 0.1

// rules lists all that are worth telling, the strongest first, with no counts.
func (h *Habits) rules() (all []Rule) {
	all = lists.Map(h.tricks, trick.rule)
	for row, unit := range h.matrix.Units {
		cue := slices.IndexFunc(h.cues, func(c cue) bool { return c.senses == [2]int{unit[0].Sense, unit[1].Sense} })
		counts := h.matrix.Row(int32(row))
		all = append(all, h.rule(cue, int32(row), int32(slices.Index(counts, slices.Max(counts)))))
	}
	for _, f := range h.fears {
		if f.origin != Severed {
			all = append(all, f.rule())
		}
	}
	all = slices.DeleteFunc(all, func(r Rule) bool { return !(r.Strength >= faint) })
	slices.SortStableFunc(all, func(a, b Rule) int { return cmp.Compare(b.Strength, a.Strength) })
	return all
}

// Strongest lists up to n rules. It leaves out those that say much the same as another.
func (h *Habits) Strongest(n int) (list []Rule) {
	all := h.rules()
	for _, r := range all {
		if len(list) == n || slices.ContainsFunc(all, r.impliedBy) || slices.ContainsFunc(list, r.Overlaps) {
			continue
		}
		if !r.Feared && !r.Trick {
			r = h.counted(r)
		}
		list = append(list, r)
	}
	return list
}

// Overlaps reports whether two rules say the same of a motor, and share a feature.
func (r Rule) Overlaps(other Rule) bool {
	shared := func(f coding.Feature) bool { return f != coding.Always && slices.Contains(other.Unit[:], f) }
	return r.Motor == other.Motor && r.Feared == other.Feared && (r.Unit == other.Unit || slices.ContainsFunc(r.Unit[:], shared))
}

func (r Rule) impliedBy(single Rule) bool {
	pair := r.Unit[1] != coding.Always
	return pair && single.Unit[1] == coding.Always && single.Motor == r.Motor && single.Feared == r.Feared &&
		slices.Contains(r.Unit[:], single.Unit[0]) && 2*single.Strength > r.Strength
}

// Reason is the rule that speaks most for a motor in a scene, if any does.
func (h *Habits) Reason(scene Scene, motor int32) (reason Rule, found bool) {
	if trick, asked := h.Signalled(scene); asked && trick.Motor == motor {
		return trick, true
	}
	var active []Rule
	for i, c := range h.cues {
		if row := h.matrix.Find(c.unit(scene).Key()); row >= 0 {
			active = append(active, h.rule(i, row, motor))
		}
	}
	for _, r := range active {
		if r.Strength > reason.Strength && !slices.ContainsFunc(active, r.impliedBy) {
			reason, found = r, true
		}
	}
	return h.counted(reason), found
}

// Fear is the greatest that she has of a motor in a scene, if she has any.
func (h *Habits) Fear(scene Scene, motor int32) (greatest Rule, found bool) {
	for _, f := range h.fears {
		if f.concerns(scene, motor) && f.risk() > greatest.Strength {
			greatest, found = f.rule(), true
		}
	}
	return greatest, found
}

// Taught reports whether teachers have chosen a motor, and no other, in this very scene.
func (h *Habits) Taught(scene Scene, motor int32) bool {
	taught, _ := h.taughtIn(scene.key())
	return taught == motor
}

// Find is the rule that has an id, if one does.
func (h *Habits) Find(id int) (Rule, bool) {
	all := h.rules()
	if at := slices.IndexFunc(all, func(r Rule) bool { return r.ID() == id }); at >= 0 {
		return all[at], true
	}
	return Rule{}, false
}

// Cut takes out a rule, with the examples that taught it.
func (h *Habits) Cut(r Rule) {
	h.fears = slices.DeleteFunc(h.fears, func(f fear) bool { return f.unit == r.Unit && f.motor == r.Motor })
	if r.Feared {
		return
	}
	h.tricks = slices.DeleteFunc(h.tricks, func(t trick) bool { return t.rule().ID() == r.ID() })
	h.examples = slices.DeleteFunc(h.examples, func(e example) bool { return e.motor == r.Motor && e.weight > 0 && e.excites(r.Unit) })
	h.recount()
	h.weighUrges()
	h.fear(fear{unit: r.Unit, motor: r.Motor, origin: Severed, blame: 1})
}
