package classic

import (
	"fmt"
	"strings"

	"vivarium/agents"
	"vivarium/agents/anatomy"
)

// Name is a mediator in a level's words, such as "(Start, door 2, room A) enables
// (room B, door 2, the cheese)".
func (n *Network) Name(d anatomy.Mediator, words agents.Words) string {
	if d.Innate != "" {
		return d.Innate
	}
	if d.Level == 0 {
		return d.Sequence(words)
	}
	part := func(id int) string {
		if below, known := n.Mediator(id); known && below.Level > 1 {
			return "a bridge"
		} else if known {
			return "(" + n.Name(below, words) + ")"
		}
		return "a culled mediator"
	}
	var causes []string
	for _, id := range d.Causes {
		causes = append(causes, part(id))
	}
	return strings.Join(causes, " then ") + " enables " + part(d.Effect)
}

// Why says what decided her last proposal. It implements [agents.Explainer].
func (n *Network) Why(words agents.Words) string {
	chosen, name := n.motors[n.choice], words.Response(n.choice)
	switch {
	case n.tick == 0:
		return "She has not chosen anything yet."
	case n.over:
		return "The trial is over, so there is nothing to choose."
	case n.altered:
		return fmt.Sprintf("Her network has been changed since she chose %s. Step on for her next reason.", name)
	case chosen.motive == 0 && len(n.goals) == 0:
		return anatomy.Sentence(name + ", at random: she knows no goal")
	case chosen.motive == 0:
		return anatomy.Sentence(name + ", at random: no motive reaches a motor from here")
	}
	why := fmt.Sprintf("%s has motive %s, through %s", name, anatomy.Amount(chosen.motive), n.carrier(chosen.source, words))
	return strings.Join([]string{anatomy.Sentence(why), n.origin(words), n.rival(words)}, " ")
}

// carrier names the mediator that passed motive to her choice, and what enables it.
func (n *Network) carrier(m *neuron, words agents.Words) string {
	view := n.view(m)
	text := "(" + n.Name(view, words) + ")"
	if len(view.Responses) > 1 {
		text = fmt.Sprintf("move %d of %s", view.Step+1, text)
	}
	text += ", which is " + anatomy.Percent(view.Enablement) + " enabled"
	if view.Enablement > view.Base {
		text += " by a wager since (" + n.Name(n.view(m.booster.cause()), words) + ") fired"
	}
	return text
}

// origin says from which goal the motive came, and whether it bypassed a mediator.
func (n *Network) origin(words agents.Words) string {
	way := n.way()
	goal := n.receptorView(way[len(way)-1].effect()).Name(words)
	for _, m := range way {
		if m.level > 0 && m.source == m.effect() {
			return anatomy.Sentence(fmt.Sprintf("it comes from %s, past (%s), which is not fully enabled", goal, n.Name(n.view(m.effect()), words)))
		}
	}
	return anatomy.Sentence("it comes from " + goal)
}

func (n *Network) rival(words agents.Words) string {
	second, motive := 0, 0.0
	for response, motor := range n.motors {
		if response != n.choice && motor.motive > motive {
			second, motive = response, motor.motive
		}
	}
	if motive == 0 {
		return "Nothing else has any."
	}
	return fmt.Sprintf("Next best: %s, with %s.", words.Response(second), anatomy.Amount(motive))
}
