package schema

import (
	"cmp"
	"slices"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/patch"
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

// NameOf is the name that a key or a group gives, even if the text leaves it out.
func (s Schema) NameOf(giver Spot) string {
	table, _ := s.Find(giver.Path[:len(giver.Path)-1])
	switch kind := table.Value.Child("kind"); {
	case giver.Item:
		return giver.Path[len(giver.Path)-1]
	case giver.Value != nil:
		return giver.Value.Text
	case kind != nil:
		return kind.Text
	case giver.Gives == Phases:
		return "phase " + table.Path[len(table.Path)-1]
	}
	return ""
}

// Rename makes all that uses a name use another, unless something else has the old one too.
func (s Schema) Rename(text *patch.Text, giver Spot, to string) {
	from, sort := s.NameOf(giver), giver.Gives
	table, _ := s.Find(giver.Path[:len(giver.Path)-1])
	if kind := table.Value.Child("kind"); kind != nil {
		if to = cmp.Or(to, kind.Text); kind.Text == "item" {
			sort = Items
		}
	}
	if from == "" || to == "" || giver.Change || s.givenElsewhere(giver, from) {
		return
	}
	r := renaming{sort, from, to, s.FactNames()}
	var moved []Spot
	for p := range s.Written() {
		words := p.Words()
		for i := range words {
			words[i] = r.apply(p, words[i])
		}
		if !slices.Equal(words, p.Words()) {
			for i := range words {
				words[i] = document.Quote(words[i])
			}
			text.Set(p.Path, Write(words))
		}
		if r.isInKey(p, table) {
			moved = append(moved, p)
		}
	}
	for _, p := range moved {
		path := join(p.Path[:len(p.Path)-1], to)
		if p.Change {
			path = slices.Concat(p.Path[:slices.Index(p.Path, "set")+1], p.Target[:1], []string{to}, p.Target[2:])
		}
		text.Set(path, p.Value.String())
		text.Remove(p.Path)
	}
}

func (s Schema) givenElsewhere(giver Spot, name string) bool {
	list, _ := s.Find(giver.Path[:max(len(giver.Path)-2, 0)])
	return !giver.Item && slices.ContainsFunc(list.items(), func(item Spot) bool {
		other, _ := s.Find(join(item.Path, "name"))
		return !slices.Equal(other.Path, giver.Path) && s.NameOf(other) == name
	})
}

type renaming struct {
	sort     Names
	from, to string
	// facts tells a term that is a name from one that is only the same word, like the sense "cat".
	facts []string
}

// measured has the kinds of measure that go on with a name of each sort.
var measured = map[Names][]levels.MeasureKind{
	Zones: {levels.TimeIn, levels.Visits}, Facts: {levels.Share, levels.Reached}, Landmarks: {levels.Reached},
}

// isInKey reports whether a `set` or a `move` picks the renamed table by its name.
func (r renaming) isInKey(p, table Spot) bool {
	if p.Change {
		return len(table.Path) == 2 && len(p.Target) > 2 && p.Target[0] == table.Path[0] && p.Target[1] == r.from
	}
	return r.sort == Landmarks && p.role == role("move."+r.from)
}

func (r renaming) apply(p Spot, word string) string {
	switch {
	case p.Style == Measure:
		m, err := levels.ParseMeasure(word)
		if err != nil {
			return word
		}
		was := m
		if m.Of == r.from && slices.Contains(measured[r.sort], m.Kind) {
			m.Of = r.to
		}
		if r.sort == Facts && m.Of == levels.Press+" "+r.from {
			m.Of = levels.Press + " " + r.to
		}
		if m.While = r.inTerms(m.While); m != was {
			return m.String()
		}
	case p.Style == Condition, p.Style == Senses:
		return r.inTerms(word)
	case p.Uses == r.sort && word == r.from:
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
