package habit

import (
	"math"
	"slices"

	"vivarium/agents/coding"
	"vivarium/agents/portable"
)

// Source is what says that a move was right, or wrong.
type Source uint8

// The sources. They are stored.
const (
	// Led is a teacher's move, and Won one of her own, as on her way to a reward.
	Led Source = iota
	Won
	Clicked
	Sources
)

const (
	// A cue that helps gains attention at attentionRate, less a cost, so that what does not help goes.
	attentionRate, attentionCost, mostAttention = 0.007, 0.015, 3.0
	// rehearsals is how many old examples she goes over for each new one, within mostWork weights.
	rehearsals, mostWork = 30, 100_000
	// heaviest is the most that one example counts for, however often it comes. It keeps the share
	// overruled when a teacher makes another move there, and below spent it disputes nothing.
	heaviest, overruled, spent = 2.0, 0.5, 0.1
	// She keeps so many examples that a teacher gave, and so many of her own, which hold mostCells senses at most.
	mostTaught, mostOwn, mostCells = 800, 150, 1 << 16
)

// example is a move to make more likely in a scene or, with a weight below 0, less.
type example struct {
	Scene
	motor  int32
	source Source
	weight float64
	times  int
	// rows has the row of each cue's unit, and urged that of its urges. They never change, so clones share them.
	rows, urged []int32
}

func exampleKey(scene uint64, motor int32, source Source) uint64 {
	return scene + uint64(motor)*uint64(Sources) + uint64(source)
}

// Learn takes in a move, whose senses must never change.
func (h *Habits) Learn(scene Scene, motor int32, source Source, weight float64) {
	key := scene.key()
	if source == Led {
		h.overrule(key, motor)
	}
	index, fresh := h.numbers.Number(exampleKey(key, motor, source))
	if fresh {
		h.examples = append(h.examples, example{Scene: scene, motor: motor, source: source, rows: h.rowsOf(scene), urged: h.urgeRowsOf(scene, &h.urges)})
	}
	e := &h.examples[index]
	e.times++
	h.reweigh(e, min(max(e.weight+weight, -heaviest), heaviest))
	if fresh {
		h.unreviewed++
		h.reviewIfDue()
		h.rehearse(rehearsals)
		h.weighUrges()
		h.suppose()
	}
}

// Retract takes back one lesson of a motor in a scene.
func (h *Habits) Retract(scene Scene, motor int32) {
	if e := h.lesson(scene.key(), motor); e != nil {
		e.times--
		h.reweigh(e, max(e.weight-1, 0))
	}
}

// lesson is the example of a teacher's motor in a scene, or nil.
func (h *Habits) lesson(scene uint64, motor int32) *example {
	if index := h.numbers.Find(exampleKey(scene, motor, Led)); index >= 0 && h.examples[index].weight > spent {
		return &h.examples[index]
	}
	return nil
}

// overrule weakens the other moves that teachers have made in a scene.
func (h *Habits) overrule(scene uint64, motor int32) {
	for other := range int32(h.shape.Responses) {
		if rival := h.lesson(scene, other); rival != nil && other != motor {
			h.reweigh(rival, rival.weight*overruled)
		}
	}
}

// taughtIn is the motor that teachers have lately chosen in a scene, or -1 if there was none or several.
func (h *Habits) taughtIn(scene uint64) (motor int32, several bool) {
	motor = -1
	for other := range int32(h.shape.Responses) {
		switch {
		case h.lesson(scene, other) == nil:
		case motor >= 0:
			return -1, true
		default:
			motor = other
		}
	}
	return motor, false
}

func (h *Habits) reweigh(e *example, weight float64) {
	if weight != e.weight {
		h.tally(e, -1)
		e.weight = weight
		h.tally(e, 1)
	}
}

// tally counts an example in, or with -1 out. A wrong move counts for all the others. Counts are
// multiples of a power of 2, so that a sum is the same in any order, and can be taken back exactly.
func (h *Habits) tally(e *example, sign float64) {
	const grain = 256
	if e.weight >= 0 {
		count := float64(sign * math.Round(e.weight*grain) / grain)
		for _, row := range e.rows {
			h.matrix.Row(row)[e.motor] += count
		}
		return
	}
	count := float64(sign * math.Round(-e.weight*grain/float64(max(h.shape.Responses-1, 1))) / grain)
	for _, row := range e.rows {
		counts := h.matrix.Row(row)
		for motor := range counts {
			counts[motor] += count
		}
		counts[e.motor] -= count
	}
}

func (h *Habits) rowsOf(scene Scene) []int32 {
	rows := make([]int32, len(h.cues))
	for i, c := range h.cues {
		rows[i] = h.matrix.Meet(c.unit(scene))
	}
	return rows
}

// recount makes her matrix from her examples and her cues.
func (h *Habits) recount() {
	h.matrix.Reset(h.shape.Responses)
	h.numbers.Reset()
	earlier := h.urges
	h.urges = coding.Matrix{Width: h.shape.Responses}
	for i := range h.examples {
		e := &h.examples[i]
		h.numbers.Number(exampleKey(e.key(), e.motor, e.source))
		e.rows, e.urged = h.rowsOf(e.Scene), h.urgeRowsOf(e.Scene, &earlier)
		h.tally(e, 1)
	}
}

// forgetOldest keeps what teachers gave apart from her own, so that practice cannot wear a lesson out.
func (h *Habits) forgetOldest() {
	const leastKept = 16
	room := max(mostCells/(1+h.shape.Senses), leastKept)
	taught, own := min(mostTaught, room), min(mostOwn, room)
	var kept []example
	for _, e := range slices.Backward(h.examples) {
		left := &taught
		if e.source == Won {
			left = &own
		}
		if *left > 0 {
			kept = append(kept, e)
			*left--
		}
	}
	slices.Reverse(kept)
	h.examples = kept
}

// rehearse goes over some of her examples, each with its own counts left out.
func (h *Habits) rehearse(times int) {
	for range min(times, len(h.examples), 1+mostWork/(len(h.cues)*h.shape.Responses)) {
		e := &h.examples[h.stream.IntN(len(h.examples))]
		h.tally(e, -1)
		h.attend(e)
		h.tally(e, 1)
	}
}

// attend moves her attention one step up the log likelihood of an example's move or, if that was wrong, of any other.
func (h *Habits) attend(e *example) {
	motors, errors := h.shape.Responses, h.errors
	h.weights = h.weights[:0]
	clear(errors)
	for i, row := range e.rows {
		for motor := range motors {
			h.weights = append(h.weights, h.weight(i, row, motor))
		}
		portable.AddScaled(errors, h.weights[i*motors:], h.cues[i].attention)
	}
	coding.Softmax(errors)
	size := min(max(e.weight, -1), 1)
	if chance := errors[e.motor]; size < 0 && chance < 0.5 {
		size *= chance / (1 - chance)
	}
	for motor := range errors {
		errors[motor] *= -size
	}
	errors[e.motor] += size
	for i := range h.cues {
		c := &h.cues[i]
		helped := portable.Dot(errors, h.weights[i*motors:])
		c.attention = min(max(c.attention+float64(attentionRate*(helped-attentionCost)), 0), mostAttention)
	}
}
