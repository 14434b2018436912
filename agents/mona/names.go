package mona

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
)

var mannerWords = [model.Manners]string{model.Oddly: " an odd number of times", model.Lately: " last time"}

// Ignored names the senses that she takes for noise, or is empty.
func (m *Mona) Ignored(words agents.Words) string {
	var names []string
	for sense := range m.model.Shape.Senses {
		if m.Ignores(sense) {
			names = append(names, words.Sense(sense))
		}
	}
	return strings.Join(names, ", ")
}

// Name is a mediator in a level's words, such as "Start, door 2, room A". A long
// one is cut short in the middle.
func (m *Mona) Name(d Mediator, words agents.Words) string {
	if d.Innate != "" {
		return d.Innate
	}
	if d.Level == 0 {
		return d.Sequence(words)
	}
	bridge := m.model.WithID(d.ID)
	effect, known := m.Mediator(d.Effect)
	if bridge == model.None || !known {
		return "a culled bridge"
	}
	for effect.Level > 0 {
		effect, _ = m.Mediator(effect.Effect)
	}
	return fmt.Sprintf("%s %s (%s)", names(m.viewer().causes(bridge), words, cause.name), d.Verb(), m.Name(effect, words))
}

// cause is a view of one thing that a bridge needs.
type cause struct {
	manner model.Manner
	// sign is a receptor, which may hold only until another. If it is a step, that is the
	// last of the mediator.
	sign, until Receptor
	mediator    *Mediator
}

// causes lists those of a bridge and of the bridges beneath it, as it needs them all.
func (v *viewer) causes(bridge model.MediatorRef) (all []cause) {
	for d := v.net.Mediator(bridge); d.Level > 0; d = v.net.Mediator(d.Effect.Mediator) {
		c := cause{manner: d.Cause.Manner, sign: v.receptor(d.Cause.Receptor), until: v.receptor(d.Cause.Until)}
		if d.Cause.Mediator != model.None {
			c.mediator = new(v.mediator(d.Cause.Mediator))
		}
		all = append(all, c)
	}
	slices.Reverse(all)
	return all
}

func names(causes []cause, words agents.Words, word func(cause, agents.Words) string) string {
	all := make([]string, len(causes))
	for i, c := range causes {
		all[i] = word(c, words) + c.when(words)
	}
	return strings.Join(all, " and ")
}

func (c cause) name(words agents.Words) string {
	switch {
	case c.mediator == nil:
		return c.sign.Name(words)
	case c.mediator.Innate != "":
		return "(" + c.mediator.Innate + ")"
	}
	return "(" + c.mediator.Sequence(words) + ")"
}

// clause says that it has happened.
func (c cause) clause(words agents.Words) string {
	if c.mediator == nil {
		return "she has been at " + c.sign.Name(words)
	}
	last := len(c.mediator.Responses) - 1
	move, from, to := words.Response(c.mediator.Responses[last]), c.mediator.Receptors[last].Name(words), c.mediator.Receptors[last+1].Name(words)
	if from == to {
		return fmt.Sprintf("%s left her at %s", move, from)
	}
	return fmt.Sprintf("%s led from %s to %s", move, from, to)
}

func (c cause) when(words agents.Words) string {
	if c.manner == model.Lately && c.mediator == nil {
		return " more lately than " + c.until.Name(words)
	}
	return mannerWords[c.manner]
}
