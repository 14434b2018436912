package schema

import (
	"slices"
	"strings"

	"vivarium/levels"
)

// Terms splits a case of a condition, or words for senses, at each "+".
func Terms(text string) (terms []string) {
	for term := range strings.SplitSeq(text, "+") {
		if term = strings.TrimSpace(term); term != "" {
			terms = append(terms, term)
		}
	}
	return terms
}

// JoinTerms undoes Terms.
func JoinTerms(terms []string) string { return strings.Join(terms, " + ") }

// Write is a list of values as TOML, where one stands for a list of one.
func Write(values []string) string {
	if len(values) == 1 {
		return values[0]
	}
	return "[" + strings.Join(values, ", ") + "]"
}

// renaming changes one name in the words that use it.
type renaming struct {
	sort     Names
	from, to string
	// facts tells a term that is a name from one that is only the same word, like the sense "cat".
	facts []string
}

// measured has the operands of measures that a name of each sort can be.
var measured = map[Names][]levels.Operand{
	Zones: {levels.OfZone, levels.OfPlace}, Facts: {levels.OfLever, levels.OfFeeder, levels.OfGoal}, Landmarks: {levels.OfGoal},
}

func (r renaming) apply(p Property, word string) string {
	switch {
	case p.Style == Measure:
		m, err := levels.ParseMeasure(word)
		if err != nil {
			return word
		}
		was := m
		if m.Of == r.from && slices.Contains(measured[r.sort], m.Operand()) {
			m.Of = r.to
		}
		if r.sort == Facts && m.Of == levels.Press+" "+r.from {
			m.Of = levels.Press + " " + r.to
		}
		m.While = r.inTerms(m.While)
		if m != was {
			return m.String()
		}
	case p.Style == Condition, p.Style == Senses:
		return r.inTerms(word)
	case (p.Uses == r.sort || p.Uses == Stimuli && r.sort == Facts) && word == r.from:
		return r.to
	}
	return word
}

// inTerms also renames either half of "nest wants stone".
func (r renaming) inTerms(text string) string {
	terms := Terms(text)
	for i, term := range terms {
		name := strings.TrimPrefix(term, "not ")
		halves := strings.Split(name, " wants ")
		if half := slices.Index([]Names{Facts, Items}, r.sort); half >= 0 && half < len(halves) && halves[half] == r.from && slices.Contains(r.facts, name) {
			halves[half] = r.to
			terms[i] = strings.TrimSuffix(term, name) + strings.Join(halves, " wants ")
		}
	}
	if slices.Equal(terms, Terms(text)) {
		return text
	}
	return JoinTerms(terms)
}
