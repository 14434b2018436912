package mona

import (
	"fmt"
	"strings"

	"vivarium/agents"
)

// Name is the receptor in a level's words, such as "room A".
func (r Receptor) Name(words agents.Words) string {
	if r.ID == 0 {
		return "the trial's end"
	}
	return words.Situation(r.Senses)
}

// Name is a mediator in a level's words, such as "Start, door 2, room A". A long
// one is cut short in the middle.
func (m *Mona) Name(d Mediator, words agents.Words) string {
	if d.Level == 0 || d.Innate != "" {
		return d.eventNames(words)
	}
	for i := range m.s.Bridges {
		if b := &m.s.Bridges[i]; b.ID == d.ID {
			verb := "enables"
			if d.Inhibits {
				verb = "inhibits"
			}
			return fmt.Sprintf("%s %s (%s)", m.causeNames(b, words), verb, m.viewMediator(m.whole(b.Effect)).eventNames(words))
		}
	}
	return "a culled bridge"
}

func (d Mediator) eventNames(words agents.Words) string {
	if d.Innate != "" || len(d.Responses) == 0 {
		return d.Innate
	}
	steps := len(d.Responses)
	names := []string{d.Receptors[0].Name(words), words.Response(d.Responses[0])}
	switch {
	case steps == 2:
		names = append(names, d.Receptors[1].Name(words), words.Response(d.Responses[1]))
	case steps > 2:
		names = append(names, fmt.Sprintf("%d more moves", steps-1))
	}
	return strings.Join(append(names, d.Receptors[steps].Name(words)), ", ")
}

func (m *Mona) causeNames(b *bridge, words agents.Words) string {
	var names []string
	for _, cause := range b.causes() {
		if cause.Mediator == none {
			names = append(names, m.viewReceptor(cause.Receptor).Name(words))
		} else {
			names = append(names, "("+m.viewMediator(m.whole(cause.Mediator)).eventNames(words)+")")
		}
	}
	return strings.Join(names, " and ")
}
