package habit

import (
	"cmp"
	"slices"

	"vivarium/agents/coding"
	"vivarium/agents/numbering"
)

const (
	// She reads the mostSingles senses that best foretell her examples. Of the pairs among the best
	// pairable of those, she reads the mostPairs that add most. So a long list of senses costs her
	// only its length.
	mostSingles, pairable, mostPairs = 32, 12, 12
	// A new cue starts with this attention.
	singleAttention, pairAttention = 0.2, 0.05
	// She chooses her cues again when her examples are more by one part in reviewShare.
	reviewShare = 4
)

// cue is a sense or a pair of senses that she reads. The second of a single sense is coding.Nothing.
type cue struct {
	senses    [2]int
	attention float64
}

// bias is the cue of no sense.
var bias = cue{[2]int{coding.Nothing, coding.Nothing}, pairAttention}

func (c cue) unit(scene Scene) coding.Unit {
	return coding.Unit{scene.feature(c.senses[0]), scene.feature(c.senses[1])}
}

// reviewIfDue follows a new example.
func (h *Habits) reviewIfDue() {
	if reviewShare*h.unreviewed >= len(h.examples) || h.newlyVaried() {
		h.review()
	}
}

// newlyVaried reports whether her latest example is the first in which some sense has changed.
func (h *Habits) newlyVaried() bool {
	earlier, latest := h.examples[:len(h.examples)-1], h.examples[len(h.examples)-1]
	for sense := range h.shape.Senses {
		usual := earlier[0].feature(sense)
		if !latest.has(usual) && !slices.ContainsFunc(earlier, func(e example) bool { return !e.has(usual) }) {
			return true
		}
	}
	return false
}

// review forgets her oldest examples, and chooses her cues for the rest. One that she had keeps its attention.
func (h *Habits) review() {
	h.forgetOldest()
	cues := h.chooseCues()
	for i := range cues {
		if before := slices.IndexFunc(h.cues, func(c cue) bool { return c.senses == cues[i].senses }); before >= 0 {
			cues[i] = h.cues[before]
		}
	}
	h.cues, h.unreviewed = cues, 0
	h.recount()
}

// candidate is a cue, with each example's key for it, and how well it foretells them.
type candidate struct {
	cue
	keys  []uint64
	merit float64
}

func (h *Habits) chooseCues() []cue {
	judge := jury{examples: h.examples, motors: h.shape.Responses}
	var singles, pairs []candidate
	for sense := LastMove; sense < h.shape.Senses; sense++ {
		keys := make([]uint64, len(h.examples))
		for i := range h.examples {
			keys[i] = h.examples[i].feature(sense).Key()
		}
		// A sense that has never varied says no more than her bias.
		if slices.ContainsFunc(keys, func(key uint64) bool { return key != keys[0] }) {
			singles = append(singles, candidate{cue{[2]int{sense, coding.Nothing}, singleAttention}, keys, judge.merit(keys)})
		}
	}
	singles = best(singles, mostSingles)
	keys := make([]uint64, len(h.examples))
	for i, one := range singles[:min(pairable, len(singles))] {
		for _, other := range singles[:i] {
			for t := range keys {
				keys[t] = coding.Joint(one.keys[t], other.keys[t])
			}
			senses := [2]int{min(one.senses[0], other.senses[0]), max(one.senses[0], other.senses[0])}
			pairs = append(pairs, candidate{cue: cue{senses, pairAttention}, merit: judge.merit(keys) - other.merit})
		}
	}
	cues := []cue{bias}
	for _, c := range slices.Concat(singles, best(pairs, mostPairs)) {
		cues = append(cues, c.cue)
	}
	return cues
}

func best(candidates []candidate, most int) []candidate {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })
	return candidates[:min(most, len(candidates))]
}

// jury judges cues by some examples.
type jury struct {
	examples []example
	motors   int
	// values and moves number a cue's values, and those with a motor. Their counts add up weights.
	values, moves           numbering.Table
	valueCounts, moveCounts []float64
}

// merit is how many of the right moves would be guessed from the earlier ones that share their key.
func (j *jury) merit(keys []uint64) (hits float64) {
	j.values.Reset()
	j.moves.Reset()
	j.valueCounts, j.moveCounts = j.valueCounts[:0], j.moveCounts[:0]
	for t, key := range keys {
		weight := max(j.examples[t].weight, 0)
		alike := count(&j.values, &j.valueCounts, key)
		agreeing := count(&j.moves, &j.moveCounts, key+uint64(j.examples[t].motor))
		hits += float64(weight*(*agreeing+1/float64(j.motors))) / (*alike + 1)
		*alike += weight
		*agreeing += weight
	}
	return hits
}

func count(numbers *numbering.Table, counts *[]float64, key uint64) *float64 {
	index, fresh := numbers.Number(key)
	if fresh {
		*counts = append(*counts, 0)
	}
	return &(*counts)[index]
}
