package anatomy

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"vivarium/agents"
)

// partWords can name a situation without some of its senses.
type partWords interface {
	SituationWithout(senses []float64, ignored []bool) (name string, ok bool)
}

// Name is the receptor in a level's words, such as "room A". A stage has its id
// too, as no words tell it from the others of its look.
func (r Receptor) Name(words agents.Words) string {
	if r.ID == 0 {
		return "nothing"
	}
	name := words.Situation(r.Senses)
	if part, can := words.(partWords); can && slices.Contains(r.Ignored, true) {
		if heeded, ok := part.SituationWithout(r.Senses, r.Ignored); ok {
			name = heeded
		}
	}
	if r.Twin {
		name += " (paying)"
	}
	if r.Stage {
		name += fmt.Sprint(" #", r.ID)
	}
	return name
}

// Verb is what a bridge does to its effect. One about a lesson foretells the
// teacher's choice, and says nothing of where that leads.
func (d Mediator) Verb() string {
	switch {
	case d.Taught && d.Inhibits:
		return "inhibits the lesson"
	case d.Taught:
		return "enables the lesson"
	case d.Inhibits:
		return "inhibits"
	}
	return "enables"
}

// Sequence is a mediator of level 0 in a level's words, such as "Start, door 2, room A".
// A long one is cut short in the middle.
func (d Mediator) Sequence(words agents.Words) string {
	steps := len(d.Responses)
	if steps == 0 {
		return ""
	}
	names := []string{d.Receptors[0].Name(words), words.Response(d.Responses[0])}
	switch {
	case steps == 2:
		names = append(names, d.Receptors[1].Name(words), words.Response(d.Responses[1]))
	case steps > 2:
		names = append(names, fmt.Sprintf("%d more moves", steps-1))
	}
	return strings.Join(append(names, d.Receptors[steps].Name(words)), ", ")
}

// Percent words a share.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Amount words a motive in two or three figures, however faint it is.
func Amount(motive float64) string {
	switch {
	case motive >= 100:
		return fmt.Sprintf("%.3g", motive)
	case motive >= 0.1:
		return fmt.Sprintf("%.2f", motive)
	case motive >= 0.001 || motive == 0:
		return fmt.Sprintf("%.2g", motive)
	}
	return strings.Replace(fmt.Sprintf("%.1e", motive), "e-0", "e-", 1)
}

// Sentence gives some words a capital and a full stop. A level's name for a place may
// have ended them already.
func Sentence(text string) string {
	initial, size := utf8.DecodeRuneInString(text)
	if !strings.ContainsAny(text[len(text)-1:], ".!?") {
		text += "."
	}
	return string(unicode.ToUpper(initial)) + text[size:]
}
